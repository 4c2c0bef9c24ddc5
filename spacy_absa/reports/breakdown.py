"""The leading subjects of a summary, split by group and by period."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple, TypeVar

from spacy_absa.reports.file_summary import FileSummary
from spacy_absa.reports.findings import Finding
from spacy_absa.reports.periods import MAX_PERIODS, Unit, choose_unit
from spacy_absa.reports.store import Entry
from spacy_absa.reports.summary import Subject, by_subject

MAX_GROUPS = 30
#: Stands for all the mentions of a review.
OVERALL: Subject = ("overall", "Overall")

_QUOTES_PER_SLICE = 3

Key = TypeVar("Key")


class Slice(NamedTuple):
    """The reviews of one group or period."""

    label: str
    n_reviews: int
    findings: dict[Subject, Finding]


class Breakdown(NamedTuple):
    """groups: the largest. periods: by their number in `unit`."""

    groups: list[Slice]
    periods: dict[int, Slice]
    unit: Unit | None


def break_down(summary: FileSummary, subjects: Sequence[Subject]) -> Breakdown:
    groups = {
        name: Slice(name or "(blank)", n_reviews, {})
        for name, n_reviews in summary.groups.most_common(MAX_GROUPS)
    }
    _fill(groups, summary.store.by_review("group_name"), subjects)
    if not summary.days:
        return Breakdown(list(groups.values()), {}, None)
    unit = choose_unit(summary.days.elements())
    sizes = Counter(map(unit.number, summary.days.elements()))
    periods = {
        number: Slice(unit.label(number), n_reviews, {})
        for number, n_reviews in sorted(sizes.most_common(MAX_PERIODS))
    }
    numbered = (
        (unit.number(date.fromordinal(day)), entry)
        for day, entry in summary.store.by_review("day")
    )
    _fill(periods, numbered, subjects)
    return Breakdown(list(groups.values()), periods, unit)


def _fill(
    slices: Mapping[Key, Slice],
    entries: Iterable[tuple[Key, Entry]],
    subjects: Sequence[Subject],
) -> None:
    """Give the slices their findings, from entries that are sorted by slice."""
    for key, same in groupby(entries, key=itemgetter(0)):
        if key not in slices:
            continue
        findings = slices[key].findings
        for _, (mentions, source) in same:
            filed = {**by_subject(mentions), OVERALL: mentions}
            for subject in filed.keys() & subjects:
                if subject not in findings:
                    findings[subject] = Finding(max_quotes=_QUOTES_PER_SLICE)
                findings[subject].add(filed[subject], source)
        for finding in findings.values():
            finding.forget_rare_words()
