"""Reading each file format, as numbered rows of cells or as numbered records."""

import csv
import json
import re
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import accumulate, islice
from pathlib import Path
from typing import Any

from spacy_absa.reports import workbooks
from spacy_absa.reports.cells import InputError

NumberedCells = tuple[int, list[Any]]
NumberedRecord = tuple[int, dict[str, Any]]

#: The column of a file that holds texts and nothing else.
ONLY_COLUMN = "text"
DELIMITERS = ",;\t|"
WINDOWS_1252 = "Windows-1252"

MAX_JSON_DEPTH = 200
#: A workbook may take this much memory, and this much more for each byte of its file.
WORKBOOK_BYTES, WORKBOOK_EXPANSION = 10**9, 100

_CHUNK_BYTES = 2**16
#: Few, because each row may unpack to megabytes.
_PARQUET_ROWS = 32
_DEPTH_CHANGES = {"start_map": 1, "start_array": 1, "end_map": -1, "end_array": -1}
_LONG_WORD = re.compile(rf"""[^\s"'\\{DELIMITERS}]{{100,}}""")
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    WINDOWS_1252,
)


def detect_encoding(path: Path) -> str:
    import chardet

    # All of the file, because its first accent can be on the last line.
    encoding = chardet.detect(
        path.read_bytes(),
        max_bytes=sys.maxsize,
        include_encodings=_ENCODINGS,
        no_match_encoding=None,
    )["encoding"]
    if encoding is None:
        raise InputError(
            f"{path.name} is not Parquet, a workbook, or text in one encoding. Save it "
            "as UTF-8, or name its encoding with --encoding."
        )
    return encoding


def read_lines(path: Path, encoding: str) -> Iterator[str]:
    """Yield each line with its own line ending."""
    with _decoding(path, encoding), path.open(encoding=encoding, newline="") as file:
        yield from file


def read_plain_text(path: Path, encoding: str) -> Iterator[NumberedRecord]:
    for number, line in enumerate(read_lines(path, encoding), 1):
        yield number, {ONLY_COLUMN: line.rstrip("\r\n")}


def detect_dialect(path: Path, encoding: str, header: str | None) -> dict[str, Any]:
    """Return arguments for `csv.reader`. header: that line of the file, if known."""
    import clevercsv

    lines = list(islice(read_lines(path, encoding), 100))
    # The punctuation of a title says nothing about the table below it.
    sample = "".join(lines[lines.index(header) if header in lines else 0 :])
    # clevercsv takes quadratic time on a long word, which tells it nothing.
    sample = _LONG_WORD.sub("word", sample[:_CHUNK_BYTES])
    delimiters = [mark for mark in DELIMITERS if mark in (header or "")]
    dialect = clevercsv.Detector().detect(sample, delimiters=delimiters or DELIMITERS)
    if dialect is None or not dialect.delimiter:
        usual = "\t" if path.suffix.lower() == ".tsv" else ","
        return {"delimiter": delimiters[0] if delimiters else usual}
    # In many tab-separated files a quotation mark is only a character.
    is_literal = dialect.delimiter == "\t" and '"' in sample and not dialect.quotechar
    # Standard CSV cannot hold \"word. Any other backslash belongs to the text.
    is_escaped = dialect.escapechar == "\\" and re.search(r'\\"\w', sample)
    return {
        "delimiter": dialect.delimiter,
        "quoting": csv.QUOTE_NONE if is_literal else csv.QUOTE_MINIMAL,
        "escapechar": "\\" if is_escaped else None,
    }


def read_delimited(
    path: Path, encoding: str, dialect: dict[str, Any]
) -> Iterator[NumberedCells]:
    # An overlong cell is refused later, on its own, and must not end the reading.
    csv.field_size_limit(2**31 - 1)
    # A lenient reader lets one stray quotation mark swallow the rows after it.
    rows = csv.reader(read_lines(path, encoding), strict=True, **dialect)
    number = 0
    try:
        for number, cells in enumerate(rows, 1):
            yield number, cells
    except csv.Error as error:
        raise InputError(
            f"Row {number + 1} of {path.name} has a quotation mark that is not closed "
            f'or, inside a quoted cell, not doubled as "" ({error}).'
        ) from error


def load_sheets(path: Path) -> dict[str, Any]:
    """Return the visible worksheets that hold anything, by name."""
    import python_calamine as calamine

    limit = WORKBOOK_BYTES + WORKBOOK_EXPANSION * path.stat().st_size
    if not workbooks.loads_within(path, limit):
        raise InputError(
            f"{path.name} is too large in memory, where it may take {limit / 1e9:.1f} "
            "GB. Delete any stray cells far from the table, or save it as CSV."
        )
    try:
        sheets = workbooks.load_visible_sheets(path)
    except calamine.CalamineError as error:
        raise InputError(f"{path.name} is not a readable workbook: {error}") from error
    return {sheet.name: sheet for sheet in sheets if sheet.start is not None}


def read_sheet(sheet: Any) -> Iterator[NumberedCells]:
    for number, cells in enumerate(sheet.iter_rows(), 1):
        # One stray cell can add a million blank rows, each as wide as the sheet.
        yield number, cells if cells.count("") < len(cells) else []


def read_parquet(path: Path) -> Iterator[NumberedRecord]:
    import pyarrow.parquet

    try:
        with pyarrow.parquet.ParquetFile(
            path, buffer_size=_CHUNK_BYTES, pre_buffer=False
        ) as file:
            batches = file.iter_batches(batch_size=_PARQUET_ROWS, use_threads=False)
            rows = (row for batch in batches for row in batch.to_pylist())
            yield from enumerate(map(_as_record, rows), 1)
    except pyarrow.ArrowException as error:
        raise InputError(f"{path.name} is not readable Parquet: {error}") from error


def read_json_lines(path: Path, encoding: str) -> Iterator[NumberedRecord]:
    for number, line in enumerate(read_lines(path, encoding), 1):
        try:
            if line.strip():
                yield number, _as_record(json.loads(line))
        except (json.JSONDecodeError, RecursionError) as error:
            raise InputError(
                f"Line {number} of {path.name} is not valid JSON: {error}"
            ) from error


def find_json_list(path: Path, encoding: str) -> str:
    """Return the ijson prefix of the reviews, which an API may have wrapped."""
    import ijson

    _check_depth(path, encoding)
    objects: Counter[str] = Counter()
    with _json_stream(path, encoding) as stream:
        for prefix, event, _ in ijson.parse(stream, multiple_values=True):
            if (prefix, event) == ("", "start_array"):
                return "item"
            if event == "start_map":
                objects[prefix] += 1
            if objects[""] > 1:
                return ""
    lists = [
        prefix
        for prefix, _ in objects.most_common()
        if prefix.endswith(".item") and ".item." not in prefix
    ]
    if not lists:
        raise InputError(
            f'{path.name} holds no list of reviews such as [{{"text": "..."}}]. '
            "From pandas, save it with orient='records'."
        )
    return lists[0]


def read_json(path: Path, encoding: str, prefix: str) -> Iterator[NumberedRecord]:
    import ijson

    with _json_stream(path, encoding) as stream:
        items = ijson.items(stream, prefix, multiple_values=True)
        yield from enumerate(map(_as_record, items), 1)


def _check_depth(path: Path, encoding: str) -> None:
    """ijson's prefixes take memory that grows with the square of the depth."""
    import ijson

    with _json_stream(path, encoding) as stream:
        events = ijson.basic_parse(stream, multiple_values=True)
        depths = accumulate(_DEPTH_CHANGES.get(event, 0) for event, _ in events)
        if any(depth > MAX_JSON_DEPTH for depth in depths):
            raise InputError(
                f"{path.name} is nested over {MAX_JSON_DEPTH} levels deep."
            )


def _as_record(value: Any, prefix: str = "") -> dict[str, Any]:
    """Flatten nested objects into columns with dotted names."""
    if not isinstance(value, dict):
        return {} if value is None else {ONLY_COLUMN: value}
    record = {}
    for name, cell in value.items():
        if isinstance(cell, dict):
            record.update(_as_record(cell, f"{prefix}{name}."))
        else:
            record[prefix + name] = cell
    return record


@contextmanager
def _json_stream(path: Path, encoding: str) -> Iterator[Any]:
    import ijson

    with _decoding(path, encoding), path.open(encoding=encoding) as file:
        try:
            # ijson reads only UTF-8, and without a byte-order mark.
            yield ijson.from_iter(iter(lambda: file.read(_CHUNK_BYTES).encode(), b""))
        except ijson.JSONError as error:
            raise InputError(f"{path.name} is not valid JSON: {error}") from error


@contextmanager
def _decoding(path: Path, encoding: str) -> Iterator[None]:
    try:
        yield
    except UnicodeDecodeError as error:
        near = error.object[max(error.start - 30, 0) : error.end + 10]
        raise InputError(
            f"{path.name} is not valid {encoding} near {near!r}. Save it as UTF-8, or "
            "name its encoding with --encoding."
        ) from error
    except LookupError as error:
        raise InputError(f"'{encoding}' is not the name of an encoding.") from error
