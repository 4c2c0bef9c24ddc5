"""Writing CSV files that a spreadsheet opens as they were meant."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, TextIO

from spacy_absa.reports.mentions import Mention
from spacy_absa.reports.reviews import Review

#: Excel takes a file for UTF-8 only if it starts with a byte-order mark.
ENCODING = "utf-8-sig"
ASPECT_COLUMNS = (
    *("row", "id", "group", "date", "aspect", "sentiment", "confidence", "opinions"),
    *("negated", "topic", "quote", "start", "end", "text", "text_start"),
)
#: Separates the items of `opinions` and `negated`.
LIST_SEPARATOR = "; "
#: A longer review is written in passages. Excel's cells have a limit, and the whole
#: text on each of its rows would make the file grow with the square of its length.
MAX_PASSAGE_CHARACTERS = 5000

# Apostrophes of the text's own are matched too, which makes the escape reversible.
_FORMULA = re.compile(r"'*(?:[\t\r\n]|\s*[=+\-@＝＋－＠])")
_PASSAGE_END = re.compile(r"(?s:.*)(?:[.!?]\s|\n)|(?s:.*)\s")


def escape_formula(cell: str) -> str:
    """Put an apostrophe before text that a spreadsheet would run."""
    return f"'{cell}" if _FORMULA.match(cell) else cell


def unescape_formula(cell: str) -> str:
    """Undo `escape_formula`."""
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


class SheetWriter:
    """Writes a header and then rows, with all text kept as text."""

    def __init__(self, file: TextIO, columns: Sequence[str]) -> None:
        self._columns = columns
        self._writer = csv.writer(file)
        self._writer.writerow(columns)

    def write(self, rows: Iterable[dict[str, Any]]) -> None:
        for row in rows:
            cells = map(row.__getitem__, self._columns)
            self._writer.writerow(
                [escape_formula(c) if isinstance(c, str) else c for c in cells]
            )


def aspect_rows(
    review: Review, records: Sequence[dict[str, Any]], mentions: Sequence[Mention]
) -> Iterator[dict[str, Any]]:
    """Yield the rows of aspects.csv for one review."""
    passages = _cut_passages(review.text, records)
    start = end = 0
    for record, mention in zip(records, mentions, strict=True):
        while end <= record["start"]:
            start, end = next(passages)
        opinions = record["opinions"]
        confidence = (record["sentiment_scores"] or {}).get(record["sentiment"])
        yield {
            "row": review.row,
            "id": review.id,
            "group": review.group,
            "date": review.date,
            "aspect": record["text"],
            "sentiment": record["sentiment"],
            "confidence": confidence and round(confidence, 3),
            "opinions": LIST_SEPARATOR.join(o["text"] for o in opinions),
            "negated": LIST_SEPARATOR.join(o["text"] for o in opinions if o["negated"]),
            "topic": record["topic"],
            "quote": mention.quote and " ".join(mention.quote.text.split()),
            "start": record["start"] - start,
            "end": record["end"] - start,
            "text": review.text[start:end],
            "text_start": start,
        }


def _cut_passages(
    text: str, records: Sequence[dict[str, Any]]
) -> Iterator[tuple[int, int]]:
    """Tile the text, never parting an aspect from its opinions."""
    start = 0
    if len(text) > MAX_PASSAGE_CHARACTERS:
        parts = ([record, *record["opinions"]] for record in records)
        hulls = sorted(
            (min(span["start"] for span in spans), max(span["end"] for span in spans))
            for spans in parts
        )
        while (limit := start + MAX_PASSAGE_CHARACTERS) < len(text):
            found = _PASSAGE_END.match(text, start, limit)
            end = found.end() if found else limit
            for hull_start, hull_end in hulls:
                if hull_start < end < hull_end:
                    end = hull_end
            yield start, end
            start = end
    yield start, len(text)
