"""The leading subjects of a summary, split by group and by period."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date
from typing import IO, NamedTuple

from spacy_absa.reports.findings import Finding
from spacy_absa.reports.mentions import Mention
from spacy_absa.reports.periods import MAX_PERIODS, Unit, choose_unit
from spacy_absa.reports.quotes import Quote
from spacy_absa.reports.reviews import Review
from spacy_absa.reports.summary import Subject, by_subject

MAX_GROUPS = 30
#: Stands for all the mentions of a review.
OVERALL: Subject = ("overall", "Overall")

_QUOTES_PER_SLICE = 3


class Slice(NamedTuple):
    """The reviews of one group or period."""

    label: str
    n_reviews: int
    findings: dict[Subject, Finding]


class Breakdown(NamedTuple):
    """groups: the largest, of `n_groups`. periods: by their number in `unit`."""

    groups: list[Slice]
    n_groups: int
    periods: dict[int, Slice]
    unit: Unit | None


class MentionLog:
    """Keeps mentions on disk until it is known which subjects and slices to show."""

    def __init__(self, scratch: IO[str]) -> None:
        self.days: Counter[date] = Counter()
        self._scratch = scratch
        self._groups: Counter[str] = Counter()
        self._group_names: dict[str, str] = {}

    def add(self, review: Review, mentions: Sequence[Mention], source: str) -> None:
        group = None
        if review.group is not None:
            group = self._group_names.setdefault(review.group.casefold(), review.group)
            self._groups[group] += 1
        if review.date:
            self.days[review.date] += 1
        if mentions and (group is not None or review.date):
            day = review.date and review.date.toordinal()
            self._scratch.write(json.dumps([group, day, mentions, source]) + "\n")

    def break_down(self, subjects: Sequence[Subject]) -> Breakdown:
        groups = {
            name: Slice(name or "(blank)", n_reviews, {})
            for name, n_reviews in self._groups.most_common(MAX_GROUPS)
        }
        unit = choose_unit(self.days.elements()) if self.days else None
        periods = {}
        if unit:
            sizes = Counter(map(unit.number, self.days.elements()))
            for number, n_reviews in sorted(sizes.most_common(MAX_PERIODS)):
                periods[number] = Slice(unit.label(number), n_reviews, {})
        for group, day, mentions, source in self._entries():
            filed = {**by_subject(mentions), OVERALL: mentions}
            period = periods.get(unit.number(day)) if unit and day else None
            for part in filter(None, (groups.get(group), period)):
                for subject in filed.keys() & subjects:
                    if subject not in part.findings:
                        part.findings[subject] = Finding(max_quotes=_QUOTES_PER_SLICE)
                    part.findings[subject].add(filed[subject], source)
        return Breakdown(list(groups.values()), len(self._groups), periods, unit)

    def _entries(self) -> Iterator[tuple[str, date | None, list[Mention], str]]:
        self._scratch.seek(0)
        for group, day, stored, source in map(json.loads, self._scratch):
            mentions = [
                Mention(key, name, topic, sentiment, opinions, quote and Quote(*quote))
                for key, name, topic, sentiment, opinions, quote in stored
            ]
            yield group, day and date.fromordinal(day), mentions, source
