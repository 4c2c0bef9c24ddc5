"""Turning a cell into text for the model, and its offsets back into the cell's."""

import html
import re
from bisect import bisect_left, bisect_right
from html.entities import html5
from typing import Any, NamedTuple

MAX_CHARACTERS = 100_000
#: The most punctuation marks or emoji in a row.
MAX_PUNCTUATION_RUN = 1_000

_BREAKING_TAGS = "br|p|div|li|ul|ol|hr|h[1-6]|tr|td|table|blockquote"
_INLINE_TAGS = "a|b|i|u|em|strong|span|font|img"
_ATTRIBUTES = r"(?:\s+[\w-]+=[^<>]*|\s*/?)"
# Only known tags count, because "<3" and "<sigh>" are text.
_MARKUP = re.compile(
    rf"(?P<line_break></?(?:{_BREAKING_TAGS}){_ATTRIBUTES}>)"
    rf"|(?P<inline></?(?:{_INLINE_TAGS}){_ATTRIBUTES}>)"
    r"|&(?:amp;)?(?P<entity>#\d{1,7}|#x[\da-f]{1,6}|[a-z][a-z\d]{1,30});",
    re.IGNORECASE,
)
_SURROGATE = re.compile("[\ud800-\udfff]")
_LONG_STRETCH = re.compile(r"(?<!\S)\S{50,}")


class _Edit(NamedTuple):
    start: int
    end: int
    cell_start: int
    cell_end: int


class CleanText:
    """A cell's text with HTML tags and entities resolved."""

    def __init__(self, cell: str) -> None:
        self.cell = cell
        self._edits: list[_Edit] = []
        self.text = _MARKUP.sub(self._replace, cell)

    def to_cell_offsets(self, records: list[dict[str, Any]]) -> list[dict[str, Any]]:
        """Return records of `self.text` so that they refer to `self.cell`."""
        if not self._edits:
            return records
        return [
            {**self._move(record), "opinions": [*map(self._move, record["opinions"])]}
            for record in records
        ]

    def _move(self, span: dict[str, Any]) -> dict[str, Any]:
        start, end = span["start"], span["end"]
        if i := bisect_right(self._edits, start, key=lambda edit: edit.start):
            edit = self._edits[i - 1]
            start = (
                edit.cell_start
                if start < edit.end
                else start - edit.end + edit.cell_end
            )
        if i := bisect_left(self._edits, end, key=lambda edit: edit.start):
            edit = self._edits[i - 1]
            end = edit.cell_end + max(end - edit.end, 0)
        return {**span, "text": self.cell[start:end], "start": start, "end": end}

    def _replace(self, match: re.Match[str]) -> str:
        if entity := match["entity"]:
            if entity[0] != "#" and f"{entity};" not in html5:
                return match[0]
            replacement = html.unescape(f"&{entity};")
        else:
            replacement = "\n" if match["line_break"] else ""
        start = match.start()
        if self._edits:
            start += self._edits[-1].end - self._edits[-1].cell_end
        self._edits.append(_Edit(start, start + len(replacement), *match.span()))
        return replacement


def replace_surrogates(text: str) -> str:
    """Replace halves of emoji, which no encoding can hold, keeping the offsets."""
    return text if text.isascii() else _SURROGATE.sub("\ufffd", text)


def clean_within_limits(cell: str) -> tuple[CleanText, str | None]:
    """Return the text to analyse, or an empty one and why the cell is refused."""
    if len(cell) > MAX_CHARACTERS:
        return CleanText(""), f"longer than {MAX_CHARACTERS:,} characters"
    clean = CleanText(cell)
    # spaCy's tokenizer scans a stretch without spaces once for each mark it splits off.
    scans = sum(
        len(stretch) * (len(stretch) - sum(map(str.isalnum, stretch)))
        for stretch in _LONG_STRETCH.findall(clean.text)
    )
    if scans > MAX_PUNCTUATION_RUN**2:
        return CleanText(""), "too much punctuation without a space"
    return clean, None
