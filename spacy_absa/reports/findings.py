"""What the reviews say about one aspect or topic."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

from spacy_absa.reports.mentions import Mention
from spacy_absa.reports.quotes import Quote
from spacy_absa.reports.terms import name_aspect, normalize

POSITIVE, NEUTRAL, NEGATIVE = "positive", "neutral", "negative"

_Z_95 = 1.96
_COMMON_WORDS = 50
#: Below this, even unanimous reviews agree by chance too often.
_MIN_CLEAR_REVIEWS = 5


class Evidence(NamedTuple):
    """source: a label for the review that the quote is from."""

    quote: Quote
    wording: tuple[str, ...]
    source: str


class Finding:
    """The counts, opinion words and best quotes of one aspect or topic.

    `positive` and `negative` count reviews, so that one long complaint weighs no more
    than a short one. A review that both praises and criticises is in both, and
    `neutral` counts those in neither.
    """

    __slots__ = (
        *("_evidence", "_max_quotes", "_words"),
        *("mentions", "negative", "neutral", "positive", "reviews", "title"),
    )

    def __init__(self, title: str | None = None, *, max_quotes: int = 3) -> None:
        """title: the name of a topic. An aspect goes by its commonest spelling."""
        self.title = title
        self.reviews = self.mentions = 0
        self.positive = self.neutral = self.negative = 0
        self._max_quotes = max_quotes
        # One table for all kinds of word, because most aspects are rare and small.
        self._words: dict[tuple[str, str], int] = {}
        self._evidence: dict[str, list[Evidence]] = {}

    def add(self, mentions: Sequence[Mention], source: str = "") -> None:
        """Count one review, given its mentions of this aspect or topic."""
        words = self._words
        sentiments = set()
        best: dict[str, Evidence] = {}
        for _, name, topic, label, opinions, quote in mentions:
            sentiment = label if label in (POSITIVE, NEGATIVE) else NEUTRAL
            sentiments.add(sentiment)
            keys = [("name", name), ("topic", topic or "")]
            for key in keys + [(sentiment, opinion) for opinion in opinions]:
                words[key] = words.get(key, 0) + 1
            if quote and (sentiment not in best or quote > best[sentiment].quote):
                best[sentiment] = Evidence(quote, opinions, source)
        self.reviews += 1
        self.mentions += len(mentions)
        self.positive += POSITIVE in sentiments
        self.negative += NEGATIVE in sentiments
        self.neutral += sentiments == {NEUTRAL}
        for sentiment, evidence in best.items():
            self._keep_if_good(self._evidence.setdefault(sentiment, []), evidence)

    @property
    def name(self) -> str:
        return self.names(1)[0] if self.title is None else self.title

    @property
    def topic(self) -> str | None:
        """The topic of most of the mentions."""
        return self._commonest("topic")[0][0] or None

    @property
    def net(self) -> float:
        """The share of reviews that praise, less the share that criticise."""
        return (self.positive - self.negative) / self.reviews

    @property
    def interval(self) -> tuple[float, float]:
        """A 95% interval for `net`, by Agresti and Min's rule for paired shares."""
        n = self.reviews + 2
        both = self.positive + self.negative + self.neutral - self.reviews
        praise = (self.positive - both + 0.5) / n
        blame = (self.negative - both + 0.5) / n
        centre = praise - blame
        margin = _Z_95 * math.sqrt((praise + blame - centre**2) / n)
        return (
            max(min(centre - margin, self.net), -1.0),
            min(max(centre + margin, self.net), 1.0),
        )

    @property
    def is_clear(self) -> bool:
        """Whether there are enough reviews, and the interval leaves out zero."""
        low, high = self.interval
        return self.reviews >= _MIN_CLEAR_REVIEWS and (low > 0 or high < 0)

    def names(self, n: int = 5) -> list[str]:
        """Return the most mentioned aspects here, each in its commonest spelling."""
        distinct: dict[str, str] = {}
        for name, _ in self._commonest("name"):
            distinct.setdefault(name_aspect(name)[1], name)
            if len(distinct) == n:
                break
        return list(distinct.values())

    def opinions(self, sentiment: str, n: int = 5) -> list[tuple[str, int]]:
        """Return the commonest opinion words, with any negation, and their counts."""
        return self._commonest(sentiment)[:n]

    def evidence(self, sentiment: str) -> list[Evidence]:
        """Return the best quotes, those in the commonest words first."""
        return sorted(
            self._evidence.get(sentiment, ()),
            key=lambda found: (
                -found.quote.merit
                * math.log(2 + self._frequency(sentiment, found.wording))
            ),
        )

    def quotes(self, sentiment: str) -> list[str]:
        return [
            " ".join(found.quote.text.split()) for found in self.evidence(sentiment)
        ]

    def to_record(self) -> dict[str, Any]:
        low, high = self.interval
        record: dict[str, Any] = {
            "level": "aspect" if self.title is None else "topic",
            "aspect": self.name if self.title is None else None,
            "topic": self.topic,
            "reviews": self.reviews,
            "mentions": self.mentions,
            POSITIVE: self.positive,
            NEUTRAL: self.neutral,
            NEGATIVE: self.negative,
            "net": round(self.net, 3),
            "net_low": round(low, 3),
            "net_high": round(high, 3),
        }
        for sentiment in (POSITIVE, NEGATIVE):
            counted = (f"{word} ({n})" for word, n in self.opinions(sentiment))
            record[f"{sentiment}_opinions"] = "; ".join(counted)
            record[f"{sentiment}_quote"] = next(iter(self.quotes(sentiment)), "")
        return record

    def forget_rare_words(self) -> None:
        """Free most of the memory of a Finding that has all its reviews."""
        kinds = {kind for kind, _ in self._words}
        self._words = {
            (kind, word): count
            for kind in kinds
            for word, count in self._commonest(kind)[:_COMMON_WORDS]
        }

    def __repr__(self) -> str:
        return f"<Finding {self.name!r}: +{self.positive} -{self.negative}>"

    def _commonest(self, kind: str) -> list[tuple[str, int]]:
        counts = {word: n for (of, word), n in self._words.items() if of == kind}
        return sorted(counts.items(), key=lambda item: (-item[1], item[0]))

    def _frequency(self, sentiment: str, wording: Sequence[str]) -> int:
        return max(
            (self._words.get((sentiment, word), 0) for word in wording), default=0
        )

    def _keep_if_good(self, kept: list[Evidence], new: Evidence) -> None:
        if len(kept) == self._max_quotes and new.quote <= kept[-1].quote:
            return
        text = normalize(new.quote.text)
        if all(normalize(old.quote.text) != text for old in kept):
            kept.append(new)
            kept.sort(reverse=True)
            del kept[self._max_quotes :]
