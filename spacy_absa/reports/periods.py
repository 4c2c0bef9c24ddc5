"""Cutting a range of dates into few enough periods for a trend."""

from collections.abc import Callable, Iterable
from datetime import date
from itertools import pairwise
from typing import NamedTuple

MAX_PERIODS = 26
#: With fewer reviews in the average period, a trend shows mostly noise.
_MIN_REVIEWS = 10
_MIN_PERIODS = 3


class Unit(NamedTuple):
    """number: gives consecutive periods consecutive numbers. label: names a number."""

    name: str
    number: Callable[[date], int]
    label: Callable[[int], str]


def label_day(day: date) -> str:
    return f"{day.day} {day:%b} {day.year}"


_UNITS = (
    Unit("day", date.toordinal, lambda n: label_day(date.fromordinal(n))),
    # Day 1 of the calendar is a Monday.
    Unit(
        "week",
        lambda day: (day.toordinal() - 1) // 7,
        lambda n: label_day(date.fromordinal(7 * n + 1)),
    ),
    Unit(
        "month",
        lambda day: 12 * day.year + day.month - 1,
        lambda n: f"{date(n // 12, n % 12 + 1, 1):%b} {n // 12}",
    ),
    Unit(
        "quarter",
        lambda day: 4 * day.year + (day.month - 1) // 3,
        lambda n: f"Q{n % 4 + 1} {n // 4}",
    ),
    Unit("year", lambda day: day.year, str),
)


def choose_unit(days: Iterable[date]) -> Unit:
    """Return the shortest unit that suits these days, one for each review."""
    ordered = sorted(days)
    # A few mistyped years must not flatten the whole trend.
    strays = len(ordered) // 100
    first, last = ordered[strays], ordered[-1 - strays]
    # "March 2024" is read as the first of the month.
    units = _UNITS[2:] if all(day.day == 1 for day in ordered) else _UNITS
    for unit, longer in pairwise(units):
        n_periods = len(set(map(unit.number, ordered)))
        is_short = unit.number(last) - unit.number(first) < MAX_PERIODS
        is_too_thin = (
            len(ordered) < _MIN_REVIEWS * n_periods
            and len(set(map(longer.number, ordered))) >= _MIN_PERIODS
        )
        if is_short and n_periods <= MAX_PERIODS and not is_too_thin:
            return unit
    return units[-1]
