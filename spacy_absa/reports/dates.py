"""Reading a column of dates, however they are spelled."""

import re
from collections.abc import Iterable
from datetime import date, datetime, timedelta
from functools import lru_cache
from typing import Any

from spacy_absa.reports.cells import InputError, cell_label

ORDERS = ("dmy", "mdy", "ymd")

_YEAR_FIRST = re.compile(r"(\d{4})[./-](\d\d?)[./-](\d\d?)(?!\d)")
_THREE_NUMBERS = re.compile(
    r"(?<![\d:.])(\d\d?)([./ -]) ?(\d\d?)\2 ?(\d{4}|\d\d)(?![\d:])"
)
_NUMBER = re.compile(r"(\d{1,13})(?:[.,]\d+)?")
_MAX_CHARACTERS = 80
_SPREADSHEET_EPOCH = date(1899, 12, 30)
_UNIX_EPOCH = date(1970, 1, 1)


def settle_order(cells: Iterable[tuple[int, Any]], column: str) -> str:
    """Return the order of day, month and year that fits all the numbered cells."""
    possible = list(ORDERS)
    deciding = ""
    # For two orders, a cell that they read differently.
    disputed: dict[tuple[str, str], str] = {}
    for number, cell in cells:
        found = isinstance(cell, str) and _three_numbers(cell)
        if not found:
            continue
        readings = {order: _from_numbers(found, order) for order in ORDERS}
        fitting = [order for order in possible if readings[order]]
        example = f"'{cell_label(cell)}' in row {number}"
        if fitting:
            deciding = example if fitting != possible else deciding
            possible = fitting
        elif any(readings.values()):
            raise InputError(
                f"The column '{column}' mixes orders of day and month: {deciding} and "
                f"{example}. Write its dates one way, such as 2024-01-31."
            )
        for one, other in zip(fitting, fitting[1:] + fitting[:1], strict=True):
            if readings[one] != readings[other]:
                disputed.setdefault((one, other), example)
    for orders, example in disputed.items():
        if set(orders) <= set(possible):
            raise InputError(
                f"The dates in '{column}' are ambiguous: which part of {example} is "
                f"the day? Say with --date-order {' or '.join(possible)}."
            )
    return possible[0]


def read_date(cell: Any, order: str) -> date | None:
    """Return the day that a cell names, as written, or None if it names none."""
    if isinstance(cell, date):
        return date(cell.year, cell.month, cell.day) if cell == cell else None
    text = cell_label(cell)
    if len(text) > _MAX_CHARACTERS:
        return None
    if found := _YEAR_FIRST.match(text):
        return _valid_date(*map(int, found.groups()))
    if found := _three_numbers(text):
        return _from_numbers(found, order)
    if found := _NUMBER.fullmatch(text):
        return _from_number(int(found[1]))
    return _from_words(text)


def _three_numbers(text: str) -> re.Match[str] | None:
    return None if _YEAR_FIRST.match(text.strip()) else _THREE_NUMBERS.search(text)


def _from_numbers(found: re.Match[str], order: str) -> date | None:
    first, separator, second, third = found.groups()
    if order == "ymd" and (len(first), separator, len(third)) != (2, "-", 2):
        return None
    parts = dict(zip(order, map(int, (first, second, third)), strict=True))
    year = parts["y"]
    if year < 100:
        year += 2000 if year < 70 else 1900
    return _valid_date(year, parts["m"], parts["d"])


def _from_number(number: int) -> date | None:
    """Read a spreadsheet's serial day, 20240131, or Unix time in s or ms."""
    if 20_000 < number < 80_000:
        return _SPREADSHEET_EPOCH + timedelta(days=number)
    if 19_000_000 < number < 22_000_000:
        return _valid_date(number // 10_000, number // 100 % 100, number % 100)
    for per_second in (1, 1000):
        if 5 * 10**8 < number / per_second < 4 * 10**9:
            return _UNIX_EPOCH + timedelta(seconds=number / per_second)
    return None


@lru_cache(maxsize=10_000)
def _from_words(text: str) -> date | None:
    from dateutil.parser import parse

    try:
        # dateutil takes what is missing from its default, so two defaults show it.
        one, other = (
            parse(text, default=default, ignoretz=True, fuzzy=True).date()
            for default in (datetime(2000, 1, 1), datetime(2004, 3, 1))
        )
    except (ValueError, ArithmeticError):
        return None
    return one if one == other else None


def _valid_date(year: int, month: int, day: int) -> date | None:
    try:
        return date(year, month, day)
    except ValueError:
        return None
