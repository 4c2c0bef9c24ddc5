"""The components' scorers. They compare characters, so tokenisations may differ."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from statistics import fmean
from typing import Any

from spacy.scorer import PRFScore
from spacy.tokens import Doc, Span
from spacy.training import Example
from spacy.util import registry

from spacy_absa import annotations
from spacy_absa.gold import visible_edges

Offsets = tuple[int, int]


@registry.scorers("spacy_absa.aspect_scorer.v1")
def make_aspect_scorer() -> Callable[..., dict[str, Any]]:
    return score_aspects


@registry.scorers("spacy_absa.opinion_scorer.v1")
def make_opinion_scorer() -> Callable[..., dict[str, Any]]:
    return score_opinions


@registry.scorers("spacy_absa.sentiment_scorer.v1")
def make_sentiment_scorer() -> Callable[..., dict[str, Any]]:
    return score_sentiments


def score_aspects(
    examples: Iterable[Example], *, spans_key: str = annotations.ASPECTS
) -> dict[str, Any]:
    """Score exact matches. A guess in an unannotated stretch is not counted wrong."""
    score = PRFScore()
    for example in examples:
        if spans_key in example.reference.spans:
            guesses, gold = read_judged(example, spans_key, spans_key)
            score.score_set(set(guesses), set(gold))
    # The default score weights name the first, whatever the key.
    return _report("spans_aspects", score) | _report(f"spans_{spans_key}", score)


def score_opinions(
    examples: Iterable[Example],
    *,
    given: Iterable[Example],
    spans_key: str = annotations.ASPECTS,
) -> dict[str, Any]:
    """Score each gold aspect's opinions.

    given: the examples as predicted with the gold aspects given.
    """
    score = PRFScore()
    for example in given:
        ours, theirs = _Ruler(example.predicted), _Ruler(example.reference)
        for guess, gold in pair_aspects(example, spans_key):
            if annotations.has_opinions(gold):
                score.score_set(ours.opinions(guess), theirs.opinions(gold))
    return _report("spans_opinions", score)


def score_sentiments(
    examples: Iterable[Example],
    *,
    given: Iterable[Example],
    spans_key: str = annotations.ASPECTS,
) -> dict[str, Any]:
    """Score the gold aspects' sentiments, and the whole pipeline's pairs and triplets.

    given: the examples as predicted with the gold aspects given.
    """
    answers = [
        (guess.label_, gold.label_)
        for example in given
        for guess, gold in pair_aspects(example, spans_key)
        if gold.label_
    ]
    pairs, triplets = PRFScore(), PRFScore()
    for example in examples:
        if spans_key in example.reference.spans:
            _add_pairs(pairs, example, spans_key)
            _add_triplets(triplets, example, spans_key)
    return {
        **_report_labels("sentiment", answers),
        **_report("aspect_sentiment", pairs),
        **_report("triplets", triplets),
    }


def score_categories(
    examples: Iterable[Example], *, given: Iterable[Example]
) -> dict[str, Any]:
    """Score the gold categories' sentiments, and the whole pipeline's pairs.

    given: the examples as predicted with the gold categories given.
    """
    read = annotations.get_category_sentiments
    answers = [
        (read(example.predicted).get(category, ""), sentiment)
        for example in given
        for category, sentiment in read(example.reference).items()
    ]
    pairs = PRFScore()
    for example in examples:
        gold, cats = read(example.reference), example.reference.cats
        # A category may be marked present without a sentiment.
        guesses = {
            (category, sentiment)
            for category, sentiment in read(example.predicted).items()
            if category in gold or not cats.get(category)
        }
        pairs.score_set(guesses, set(gold.items()))
    return {
        **_report_labels("category_sentiment", answers),
        **_report("category_sentiment", pairs),
    }


def score_unpaired_opinions(
    examples: Iterable[Example], spans_key: str
) -> dict[str, Any]:
    score = PRFScore()
    for example in examples:
        aspects = annotations.get_spans(example.reference, spans_key)
        if annotations.has_all_opinions(example.reference, aspects):
            guesses, gold = (
                set(_Ruler(doc).index(annotations.OPINIONS))
                for doc in (example.predicted, example.reference)
            )
            score.score_set(guesses, gold)
    return _report("unpaired_opinions", score)


def pair_aspects(example: Example, spans_key: str) -> Iterator[tuple[Span, Span]]:
    """Yield each gold aspect, after the given aspect that stands for it."""
    guesses = _Ruler(example.predicted).index(annotations.ASPECTS)
    for edges, gold in _Ruler(example.reference).index(spans_key).items():
        # A given aspect is wider than the gold one if that misses a token's edge.
        around = (s for e, s in guesses.items() if _contains(e, edges))
        if guess := guesses.get(edges) or next(around, None):
            yield guess, gold


def _add_pairs(score: PRFScore, example: Example, spans_key: str) -> None:
    guesses, gold = read_judged(example, annotations.ASPECTS, spans_key)
    unlabelled = {edges for edges, aspect in gold.items() if not aspect.label_}
    found, wanted = (
        {
            (edges, span.label_)
            for edges, span in spans.items()
            if edges not in unlabelled
        }
        for spans in (guesses, gold)
    )
    score.score_set(found, wanted)


def _add_triplets(score: PRFScore, example: Example, spans_key: str) -> None:
    gold = annotations.get_spans(example.reference, spans_key)
    if all(map(annotations.has_opinions, gold)):
        score.score_set(
            _Ruler(example.predicted).triplets(annotations.ASPECTS),
            _Ruler(example.reference).triplets(spans_key),
        )


def read_judged(
    example: Example,
    predicted_key: str = annotations.ASPECTS,
    gold_key: str = annotations.ASPECTS,
) -> tuple[dict[Offsets, Span], dict[Offsets, Span]]:
    """Return the guesses that the gold can judge, and the gold aspects."""
    reference = _Ruler(example.reference)
    gold, unannotated = (
        reference.index(gold_key),
        reference.index(annotations.UNANNOTATED),
    )
    guesses = {
        edges: span
        for edges, span in _Ruler(example.predicted).index(predicted_key).items()
        if edges in gold or not any(_contains(gap, edges) for gap in unannotated)
    }
    return guesses, gold


def _contains(outer: Offsets, inner: Offsets) -> bool:
    return outer[0] <= inner[0] and inner[1] <= outer[1]


def _report_labels(prefix: str, answers: list[tuple[str, str]]) -> dict[str, Any]:
    """Score pairs of a guessed and a gold label."""
    by_label: dict[str, PRFScore] = defaultdict(PRFScore)
    for guess, gold in answers:
        if guess == gold:
            by_label[gold].tp += 1
        else:
            by_label[gold].fn += 1
            by_label[guess].fp += 1
    f_scores = [score.fscore for score in by_label.values()]
    return {
        f"{prefix}_acc": fmean(a == b for a, b in answers) if answers else None,
        f"{prefix}_macro_f": fmean(f_scores) if answers else None,
        f"{prefix}_per_type": {name: s.to_dict() for name, s in by_label.items()},
    }


def _report(prefix: str, score: PRFScore) -> dict[str, float | None]:
    has_gold = score.tp + score.fn > 0
    return {
        f"{prefix}_{k}": v if has_gold else None for k, v in score.to_dict().items()
    }


class _Ruler:
    """Measures a Doc's spans in characters, not counting white space."""

    def __init__(self, doc: Doc) -> None:
        self._doc = doc
        self._edges = visible_edges([token.text for token in doc])

    def index(self, key: str) -> dict[Offsets, Span]:
        return {self._measure(s): s for s in annotations.get_spans(self._doc, key)}

    def opinions(self, aspect: Span) -> set[Offsets]:
        return set(map(self._measure, annotations.get_aspect_opinions(aspect)))

    def triplets(self, key: str) -> set[Hashable]:
        return {
            (edges, opinion, aspect.label_)
            for edges, aspect in self.index(key).items()
            for opinion in self.opinions(aspect)
        }

    def _measure(self, span: Span) -> Offsets:
        return self._edges[span.start], self._edges[span.end]
