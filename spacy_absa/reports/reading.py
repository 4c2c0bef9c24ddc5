"""Finding the review text in a table."""

import warnings
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path
from statistics import fmean
from typing import Any

from spacy_absa.reports.cells import (
    TEXT_NAMES,
    InputError,
    is_blank,
    name_key,
    quote_names,
)
from spacy_absa.reports.cleaning import (
    MAX_CHARACTERS,
    clean_within_limits,
    replace_surrogates,
)
from spacy_absa.reports.tables import Table, open_table

_SAMPLE_ROWS = 1000
#: The mean number of words from which a column may be prose.
_PROSE_WORDS = 3


def read_texts(path: str | Path, text_column: str | None = None) -> Iterator[str]:
    """Yield the text of each row that has any, with HTML tags and entities resolved.

    A row past the limits is left out with a warning. Raises InputError, a ValueError,
    if the file cannot be read or its text column is unclear.
    """
    with open_table(path, expected=filter(None, [text_column])) as table:
        yield from table_texts(table, text_column, partial(warnings.warn, stacklevel=3))


def table_texts(
    table: Table, text_column: str | None, warn: Callable[[str], object]
) -> Iterator[str]:
    """`read_texts` for an open table. warn: is told of each row that is left out."""
    column = find_text_column(table, text_column)
    for row in table:
        clean, refusal = clean_within_limits(cell_text(row.cells.get(column)))
        if refusal:
            warn(f"Row {row.number} of {table.name} is left out: {refusal}.")
        elif clean.text.strip():
            yield clean.text


def cell_text(cell: Any) -> str:
    """Return the text of a cell. A null, number or date has none."""
    if isinstance(cell, bytes | list):
        raise InputError(
            f"The text column holds {type(cell).__name__} values, not plain text."
        )
    return replace_surrogates(cell) if isinstance(cell, str) else ""


def find_text_column(table: Table, name: str | None = None) -> str:
    """Return the column called `name`, or else the one that clearly holds reviews."""
    if name is not None:
        return table.find_column(name)
    if len(table.columns) == 1:
        return table.columns[0]
    texts: dict[str, list[str]] = {column: [] for column in table.columns}
    filled = set()
    for row in islice(table, _SAMPLE_ROWS):
        for column, cell in row.cells.items():
            if isinstance(cell, str) and any(map(str.isalpha, cell)):
                texts[column].append(cell[:MAX_CHARACTERS])
            if not is_blank(cell):
                filled.add(column)
    prose = [column for column in texts if _is_prose(texts[column])]
    named = [
        column
        for column in table.columns
        if name_key(column.rpartition(".")[2].partition(" (column ")[0]) in TEXT_NAMES
        # A column called "review" may hold stars, beside the real text.
        and (texts[column] or column not in filled)
    ]
    candidates = [column for column in named if column in prose] or [*named, *prose]
    if len(candidates) == 1:
        return candidates[0]
    raise InputError(
        f"It is not clear which column of {table.name} holds the reviews. Choose one "
        f"of {quote_names(candidates or table.columns)} with --text-column."
    )


def _is_prose(texts: list[str]) -> bool:
    # Product names can be long too, but they repeat.
    is_varied = len(set(texts)) > min(len(texts) / 10, 20)
    return is_varied and fmean(len(text.split()) for text in texts) >= _PROSE_WORDS
