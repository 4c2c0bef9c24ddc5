"""Reading a user's labels from a table, or from JSON Lines with lists of spans."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from spacy_absa.reports.cells import (
    InputError,
    cell_label,
    is_blank,
    name_key,
    quote_names,
)
from spacy_absa.reports.reading import cell_text, find_text_column
from spacy_absa.reports.spreadsheet import unescape_formula
from spacy_absa.reports.tables import Table

#: The names that each field goes by, as `name_key` spells them. The first one wins.
_FIELDS = {
    "aspect": ("aspect", "aspectterm", "term", "target", "span"),
    "sentiment": ("sentiment", "polarity", "label"),
    "start": ("start", "from", "startchar"),
    "end": ("end", "to", "endchar"),
    "opinions": ("opinions", "opinion", "opinionterm"),
    "spans": ("spans", "aspects", "spansaspects", "spanssc", "ents"),
}
COLUMN_NAMES = ("aspect", "aspect term", "sentiment", "polarity")


@dataclass
class Entry:
    """What one row, or one span in it, says of a text. Nothing is checked yet.

    aspect: empty if only offsets are given, or if the text has no aspects.
    opinions: None if not annotated.
    rejected: whether whoever labelled the text did not accept it.
    """

    row: int
    text: str
    aspect: str = ""
    sentiment: str = ""
    start: str = ""
    end: str = ""
    opinions: list[str] | None = None
    rejected: bool = False


def read_entries(table: Table, text_column: str | None = None) -> Iterator[Entry]:
    keys = {name_key(column) for column in table.columns}
    if text_column is None and "text" in keys:
        text_column = "text"
    text_column = find_text_column(table, text_column)
    if keys.isdisjoint(_FIELDS["aspect"] + _FIELDS["spans"] + _FIELDS["start"]):
        raise InputError(
            f"{table.name} has no 'aspect' column, only {quote_names(table.columns)}. "
            "If it is in a public format, name that with --format."
        )
    for number, cells in table:
        if all(map(is_blank, cells.values())):
            continue
        text = unescape_formula(cell_text(cells.get(text_column)))
        fields = _find_fields(cells)
        if cells.get("answer") in ("reject", "ignore") and "spans" in keys:
            yield Entry(number, text, rejected=True)
        elif isinstance(spans := fields.get("spans"), list):
            yield Entry(number, text)
            for span in spans:
                if not isinstance(span, dict):
                    raise InputError(
                        f"Row {number} of {table.name} lists {span!r}, where an object "
                        "with 'start', 'end' and 'label' should be."
                    )
                named = {"aspect": span.get("text"), **_find_fields(span)}
                yield _make_entry(number, text, named)
        elif is_blank(spans):
            yield _make_entry(number, text, fields)
        else:
            yield _make_entry(number, text, {"aspect": spans, **fields})


def _find_fields(cells: Mapping[str, Any]) -> dict[str, Any]:
    by_key = {name_key(column): cell for column, cell in cells.items()}
    return {
        field: by_key[name]
        for field, names in _FIELDS.items()
        for name in reversed(names)
        if name in by_key
    }


def _make_entry(row: int, text: str, fields: Mapping[str, Any]) -> Entry:
    aspect = _read_cell(fields.get("aspect"))
    # pandas writes whole numbers as "5.0" in a column that has a gap.
    sentiment, start, end = (
        _read_cell(fields.get(name)).removesuffix(".0")
        for name in ("sentiment", "start", "end")
    )
    opinions = None
    if "opinions" in fields:
        listed = fields["opinions"]
        if not isinstance(listed, list):
            listed = _read_cell(listed).split(";")
        words = (
            item.get("text") if isinstance(item, dict) else item for item in listed
        )
        opinions = list(filter(None, map(cell_label, words)))
    return Entry(row, text, aspect, sentiment, start, end, opinions)


def _read_cell(cell: Any) -> str:
    return cell_label(unescape_formula(cell) if isinstance(cell, str) else cell)
