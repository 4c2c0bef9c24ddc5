"""A file of any supported format as named columns and numbered rows."""

import re
import shutil
import sys
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir
from typing import Any, NamedTuple

from spacy_absa.reports import formats, headers
from spacy_absa.reports.cells import TEXT_NAMES, InputError, name_key, quote_names
from spacy_absa.reports.formats import NumberedCells, NumberedRecord
from spacy_absa.reports.staging import explaining_full_disk

STANDARD_INPUT = "-"
#: The reader that each file extension, or name of a format, stands for.
FORMATS = {
    **dict.fromkeys(["csv", "tsv"], "delimited"),
    **dict.fromkeys(["xlsx", "xlsm", "xls", "ods"], "workbook"),
    **dict.fromkeys(["jsonl", "ndjson"], "jsonl"),
    **{name: name for name in ("json", "parquet", "text")},
}
_SIGNATURES = {
    b"PAR1": "parquet",
    b"PK\3\4": "workbook",
    b"\xd0\xcf\x11\xe0": "workbook",
}
# Other old encodings, and UTF-8 with a damaged byte, can pass for this one.
_ENCODING_NOTE = (
    f"The file is not valid Unicode and was read as {formats.WINDOWS_1252}. If accents "
    "look wrong, save it as UTF-8 or name its encoding with --encoding."
)


class Row(NamedTuple):
    """A row of a table.

    number: where its owner finds it, counting from 1: the row as a spreadsheet shows
        it, the line of plain text or JSON Lines, the place in a JSON list or Parquet.
    cells: by column name. A row may lack a column.
    """

    number: int
    cells: dict[str, Any]


@dataclass(frozen=True)
class Table:
    """Each iteration streams the rows from the file again.

    notes: what the user should know about how the file was read.
    """

    name: str
    columns: list[str]
    _read: Callable[[], Iterable[NumberedRecord]]
    notes: tuple[str, ...] = ()

    def __iter__(self) -> Iterator[Row]:
        return (Row(number, cells) for number, cells in self._read())

    def find_column(self, name: str) -> str:
        """Return the column of this name, forgiving letter case and spacing."""
        if name in self.columns:
            return name
        alike = [other for other in self.columns if name_key(other) == name_key(name)]
        if len(alike) != 1:
            raise InputError(
                f"{self.name} has no column '{name}'. "
                f"Its columns are {quote_names(self.columns)}."
            )
        return alike[0]


@contextmanager
def open_table(
    path: str | Path,
    *,
    expected: Iterable[str] = (),
    file_format: str | None = None,
    encoding: str | None = None,
    sheet: str | None = None,
) -> Iterator[Table]:
    """Open a file, or standard input for "-". Raises InputError for a bad one.

    expected: column names that help to tell the header from a title above it.
    file_format: a key of `FORMATS`, if the extension or content would mislead.
    """
    if file_format and file_format not in FORMATS:
        raise InputError(f"The format must be one of {quote_names(FORMATS)}.")
    names = TEXT_NAMES | {name_key(name) for name in expected} - {""}
    with _rereadable(path) as file:
        kind = FORMATS[file_format] if file_format else _binary_kind(file)
        if kind == "parquet":
            yield _from_records(file.name, partial(formats.read_parquet, file))
        elif kind == "workbook":
            read = partial(formats.read_sheet, _choose_sheet(file, sheet, names))
            yield _from_grid(file.name, read, names)
        else:
            used = encoding or formats.detect_encoding(file)
            table = _from_text(file, kind or _text_kind(file, used, names), used, names)
            if not encoding and used == formats.WINDOWS_1252:
                table = replace(table, notes=(*table.notes, _ENCODING_NOTE))
            yield table


@contextmanager
def _rereadable(path: str | Path) -> Iterator[Path]:
    """Yield the path of a plain file, copying what can be read only once."""
    is_stdin = str(path) == STANDARD_INPUT
    path = Path(path)
    if not is_stdin and (path.is_dir() or not path.exists()):
        raise InputError(f"There is no file {path}.")
    if not is_stdin and path.is_file():
        yield path
        return
    with TemporaryDirectory() as folder:
        copy = Path(folder, "standard input" if is_stdin else path.name)
        place = f"the temporary folder {gettempdir()} (set TMPDIR for another)"
        with explaining_full_disk(place), copy.open("wb") as target:
            if is_stdin:
                shutil.copyfileobj(sys.stdin.buffer, target)
            else:
                with path.open("rb") as pipe:
                    shutil.copyfileobj(pipe, target)
        yield copy


def _binary_kind(path: Path) -> str | None:
    with path.open("rb") as file:
        return _SIGNATURES.get(file.read(4))


def _text_kind(path: Path, encoding: str, expected: Collection[str]) -> str:
    if kind := FORMATS.get(path.suffix.lower().lstrip(".")):
        return kind
    lines = _first_lines(path, encoding)
    if re.match(r'\s*(\{\s*"|\[\s*(\{|"))', "".join(lines)):
        return "jsonl" if re.fullmatch(r"\s*\{.*\}\s*", lines[0]) else "json"
    has_header = headers.find_header_line(lines, expected) or headers.names_any(
        lines[:1], expected
    )
    return "delimited" if has_header else "text"


def _first_lines(path: Path, encoding: str) -> list[str]:
    return list(islice(filter(str.strip, formats.read_lines(path, encoding)), 5))


def _from_text(
    path: Path, kind: str, encoding: str, expected: Collection[str]
) -> Table:
    if kind == "delimited":
        header = headers.find_header_line(_first_lines(path, encoding), expected)
        dialect = formats.detect_dialect(path, encoding, header)
        grid = partial(formats.read_delimited, path, encoding, dialect)
        return _from_grid(path.name, grid, expected, dialect["delimiter"])
    if kind == "json":
        prefix = formats.find_json_list(path, encoding)
        read = partial(formats.read_json, path, encoding, prefix)
    elif kind == "jsonl":
        read = partial(formats.read_json_lines, path, encoding)
    else:
        read = partial(formats.read_plain_text, path, encoding)
    return _from_records(path.name, read)


def _choose_sheet(path: Path, name: str | None, expected: Collection[str]) -> Any:
    sheets = formats.load_sheets(path)
    if not sheets:
        raise InputError(f"{path.name} is empty.")
    if name is not None:
        fitting = [title for title in sheets if title.casefold() == name.casefold()]
    else:
        fitting = [
            title
            for title, sheet in sheets.items()
            if len(sheets) == 1
            or any(
                headers.names_any(cells, expected)
                for _, cells in _head(formats.read_sheet(sheet))
            )
        ]
    if len(fitting) != 1:
        raise InputError(
            f"{path.name} has the sheets {quote_names(sheets)}. "
            "Choose one with --sheet."
        )
    return sheets[fitting[0]]


def _head(rows: Iterable[NumberedCells]) -> list[NumberedCells]:
    filled = (row for row in rows if headers.width(row[1]))
    return list(islice(filled, headers.HEAD_ROWS))


def _from_records(name: str, read: Callable[[], Iterable[NumberedRecord]]) -> Table:
    columns = dict.fromkeys(column for _, record in read() for column in record)
    if not columns:
        raise InputError(f"{name} is empty.")
    return Table(name, list(columns), read)


def _from_grid(
    name: str,
    read_grid: Callable[[], Iterable[NumberedCells]],
    expected: Collection[str],
    delimiter: str = "",
) -> Table:
    head = _head(read_grid())
    if not head:
        raise InputError(f"{name} is empty.")
    header_number, header = headers.find_header(head, expected)
    if not delimiter and not any(header):
        # A worksheet's cells are never one text that was cut at its commas.
        header = [""] * len(head[0][1])
    columns = headers.name_columns(header)

    def read() -> Iterator[NumberedRecord]:
        for number, cells in islice(read_grid(), header_number, None):
            if len(columns) == 1:
                # Here a blank row is an empty cell, and a comma is part of the text.
                cells = cells if len(cells) == 1 else [delimiter.join(cells)]
            elif not headers.width(cells):
                continue
            elif headers.width(cells) > len(columns):
                raise InputError(
                    f"Row {number} of {name} has {headers.width(cells)} cells, but the "
                    f"header has {len(columns)}. A cell that holds {delimiter!r} must "
                    "be in quotation marks."
                )
            yield number, dict(zip(columns, cells, strict=False))

    notes: tuple[str, ...] = ()
    if len(columns) == 1 and any(header) and not headers.names_any(header, expected):
        notes = (f"Row {header_number}, {columns[0]!r}, was taken for the header.",)
    return Table(name, columns, read, notes)
