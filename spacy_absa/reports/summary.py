"""The opinion summary of a corpus."""

import heapq
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from spacy.tokens import Doc

from spacy_absa.annotations import SENTIMENTS
from spacy_absa.records import to_records
from spacy_absa.reports.findings import NEGATIVE, POSITIVE, Finding
from spacy_absa.reports.mentions import Mention, find_mentions

COLUMNS = (
    *("level", "aspect", "topic", "reviews", "mentions"),
    *("positive", "neutral", "negative", "net", "net_low", "net_high"),
    *("positive_opinions", "positive_quote", "negative_opinions", "negative_quote"),
)
MAX_QUOTES = 8

#: "aspect" with the key of its spellings, or "topic" with its name.
Subject = tuple[str, str]


def summarize(docs: Iterable[Doc]) -> "Summary":
    """Count what reviews praise and criticise. `docs` is read once and not kept."""
    if isinstance(docs, Doc):
        docs = [docs]
    summary = Summary()
    for doc in docs:
        if not isinstance(doc, Doc):
            raise TypeError(
                f"summarize takes Docs, not {type(doc).__name__}. "
                "Pass it nlp.pipe(texts)."
            )
        if not is_empty(doc):
            summary.add(find_mentions(doc, to_records(doc)))
    return summary


def is_empty(doc: Doc) -> bool:
    return all(token.is_space for token in doc)


def by_subject(mentions: Iterable[Mention]) -> dict[Subject, list[Mention]]:
    """File each mention under its aspect, and under its topic if it has one."""
    filed: dict[Subject, list[Mention]] = {}
    for mention in mentions:
        filed.setdefault(("aspect", mention.key), []).append(mention)
        if mention.topic:
            filed.setdefault(("topic", mention.topic), []).append(mention)
    return filed


class Summary:
    """A Finding for each aspect and topic. Iterating gives the rows of summary.csv.

    n_reviews: how many reviews had text.
    other_labels: mentions by any label of a custom model that counts as neutral.
    """

    def __init__(self) -> None:
        self.n_reviews = 0
        self.other_labels: Counter[str] = Counter()
        self.findings: dict[Subject, Finding] = {}

    def add(self, mentions: Sequence[Mention], source: str = "") -> None:
        """Count one review."""
        self.n_reviews += 1
        for mention in mentions:
            if mention.sentiment not in SENTIMENTS:
                self.other_labels[mention.sentiment] += 1
        for subject, filed in by_subject(mentions).items():
            self._count(subject, filed, source)

    @property
    def aspects(self) -> list[Finding]:
        """The most discussed first."""
        return [self.findings[subject] for subject in self.subjects("aspect")]

    @property
    def topics(self) -> list[Finding]:
        """The most discussed first."""
        return [self.findings[subject] for subject in self.subjects("topic")]

    def subjects(self, level: str) -> list[Subject]:
        """Return the keys of the aspects or topics, the most discussed first."""
        return sorted(
            (subject for subject in self.findings if subject[0] == level),
            key=lambda subject: (-self.findings[subject].reviews, subject),
        )

    def likes(self, n: int = 5) -> list[Finding]:
        """Return the aspects whose praise most surely outnumbers their criticism."""
        return self._leading(+1, n)

    def dislikes(self, n: int = 5) -> list[Finding]:
        """Return the aspects whose criticism most surely outnumbers their praise."""
        return self._leading(-1, n)

    def to_dataframe(self) -> Any:
        """Return a pandas DataFrame with a row for each topic and aspect."""
        try:
            import pandas
        except ImportError as error:
            raise ImportError("A DataFrame needs pandas: pip install pandas") from error
        return pandas.DataFrame(self, columns=COLUMNS)

    def __iter__(self) -> Iterator[dict[str, Any]]:
        return (finding.to_record() for finding in self.topics + self.aspects)

    def __str__(self) -> str:
        lines = []
        for heading, sentiment, findings in (
            ("Likes", POSITIVE, self.likes()),
            ("Dislikes", NEGATIVE, self.dislikes()),
        ):
            lines += ["", heading if findings else f"{heading}: none"]
            for finding in findings:
                words = ", ".join(word for word, _ in finding.opinions(sentiment, 3))
                lines.append(
                    f"  {finding.name}: {finding.positive:,} praise, "
                    f"{finding.negative:,} criticise" + (f" ({words})" if words else "")
                )
                lines += [f'    "{quote}"' for quote in finding.quotes(sentiment)[:1]]
        # A review must not be able to send escape codes to a terminal.
        return "\n".join("".join(filter(str.isprintable, line)) for line in lines[1:])

    def _count(
        self, subject: Subject, mentions: Sequence[Mention], source: str
    ) -> None:
        if subject not in self.findings:
            title = subject[1] if subject[0] == "topic" else None
            self.findings[subject] = Finding(title, max_quotes=MAX_QUOTES)
        self.findings[subject].add(mentions, source)

    def _leading(self, sign: int, n: int) -> list[Finding]:
        def sure_lead(finding: Finding) -> tuple[float, ...]:
            cautious_net = min(sign * bound for bound in finding.interval)
            lead = sign * (finding.positive - finding.negative)
            return finding.is_clear * cautious_net * finding.reviews, lead, cautious_net

        leaning = (finding for finding in self.aspects if sign * finding.net > 0)
        return heapq.nlargest(n, leaning, key=sure_lead)
