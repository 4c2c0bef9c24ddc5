"""Finding the header of a CSV file or worksheet, below any title."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from typing import Any

from spacy_absa.reports.cells import cell_label, is_blank, name_key
from spacy_absa.reports.formats import DELIMITERS, NumberedCells

#: How many rows from the top are studied to find the header.
HEAD_ROWS = 50
_MAX_NAME_WORDS = 6


def find_header(
    head: Sequence[NumberedCells], expected: Collection[str]
) -> NumberedCells:
    """Return the header's row number and cells.

    For a table without a header, these are the number of the row before the data and
    as many empty cells as there are columns.

    head: the first rows that are not blank.
    expected: the `name_key` of names that would mark a row as the header.
    """
    widths = Counter(width(cells) for _, cells in head)
    usual = max(widths, key=lambda n_cells: (widths[n_cells], n_cells))
    named = None
    for number, cells in head:
        if names_any(cells, expected) and not _is_prose(cells):
            if width(cells) >= max(usual, 2):
                return number, cells
            named = named or (number, cells)
        # A title or a line such as "Exported, 3 May" has two cells at most.
        if width(cells) >= usual and sum(not is_blank(cell) for cell in cells) > 2:
            break
    number, cells = next(row for row in head if width(row[1]) >= usual)
    # A wide table can have "Reviews" as its title. But where the rows below are prose
    # cut at its commas, that word is the header of the only column.
    is_header = all(is_blank(cell) or _looks_like_name(cell) for cell in cells)
    if named and (usual == 1 or _is_prose(cells) or not is_header):
        return named
    if is_header:
        return number, cells
    n_columns = 1 if _is_prose(cells) else max(len(cells) for _, cells in head)
    return head[0][0] - 1, [""] * n_columns


def find_header_line(lines: Sequence[str], expected: Collection[str]) -> str | None:
    """Return the first line that names several columns, one of them expected."""
    for line in lines:
        cells = re.split(f"[{DELIMITERS}]", line)
        if len(cells) > 1 and names_any(cells, expected) and not _is_prose(cells):
            return line
    return None


def name_columns(header: Sequence[Any]) -> list[str]:
    """Return a distinct name for each cell of the header."""
    names: dict[str, None] = {}
    for position, cell in enumerate(header, 1):
        name = cell_label(cell) or f"column {position}"
        names[f"{name} (column {position})" if name in names else name] = None
    return list(names)


def names_any(cells: Sequence[Any], expected: Collection[str]) -> bool:
    return any(isinstance(cell, str) and name_key(cell) in expected for cell in cells)


def width(cells: Sequence[Any]) -> int:
    """Count the cells up to the last that is not blank."""
    n_cells = len(cells)
    while n_cells and is_blank(cells[n_cells - 1]):
        n_cells -= 1
    return n_cells


def _is_prose(cells: Sequence[Any]) -> bool:
    """Whether these cells are a line cut at its commas, which spaces follow."""
    return any(str(cell).startswith(" ") for cell in cells[1:])


def _looks_like_name(cell: Any) -> bool:
    if not isinstance(cell, str) or not any(map(str.isalpha, cell)):
        return False
    words = cell.rsplit(maxsplit=_MAX_NAME_WORDS)
    is_question = "?" in cell or words[-1].endswith(":")
    is_sentence = len(words) > _MAX_NAME_WORDS or (
        len(words) > 1 and words[-1][-1] in ".!"
    )
    return is_question or not is_sentence
