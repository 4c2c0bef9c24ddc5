"""The summary of a file, which can have more aspects than fit in memory."""

from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date
from typing import Any

from spacy_absa.reports.mentions import Mention
from spacy_absa.reports.reviews import Review
from spacy_absa.reports.store import MentionStore
from spacy_absa.reports.summary import Subject, Summary

#: How many of the most discussed aspects are kept, besides the likes and dislikes.
MAX_ASPECTS = 150

_FORGET_EVERY = 500


class FileSummary(Summary):
    """Counts topics as reviews come, and aspects one at a time in `finish`.

    groups, days: the number of reviews of each.
    """

    def __init__(self, store: MentionStore) -> None:
        super().__init__()
        self.store = store
        self.n_aspects = self.n_mentions = self.n_reviews_with_aspects = 0
        self.groups: Counter[str] = Counter()
        self.days: Counter[date] = Counter()
        self._group_names: dict[str, str] = {}

    def add_review(
        self, review: Review, mentions: Sequence[Mention], source: str
    ) -> None:
        self.add(mentions, source)
        self.n_mentions += len(mentions)
        self.n_reviews_with_aspects += bool(mentions)
        group = day = None
        if review.group is not None:
            group = self._group_names.setdefault(review.group.casefold(), review.group)
            self.groups[group] += 1
        if review.date:
            day = review.date.toordinal()
            self.days[review.date] += 1
        self.store.add(mentions, source, group, day)

    def finish(self) -> Iterator[dict[str, Any]]:
        """Yield every row of summary.csv, and keep only the leading aspects."""
        yield from (topic.to_record() for topic in self.topics)
        for key, entries in self.store.by_aspect():
            subject = ("aspect", key)
            for mentions, source in entries:
                super()._count(subject, mentions, source)
            yield self.findings[subject].to_record()
            self.n_aspects += 1
            if self.n_aspects % _FORGET_EVERY == 0:
                self._forget_minor_aspects()
        self._forget_minor_aspects()

    def _count(
        self, subject: Subject, mentions: Sequence[Mention], source: str
    ) -> None:
        if subject[0] == "topic":
            super()._count(subject, mentions, source)

    def _forget_minor_aspects(self) -> None:
        leading = {*self.likes(), *self.dislikes()}
        for subject in self.subjects("aspect")[MAX_ASPECTS:]:
            if self.findings[subject] not in leading:
                del self.findings[subject]
