"""New training windows made from labelled ones, for what reviews have too little of.

In most sentences all aspects share one sentiment, so a model can get by without
asking which words belong to which aspect. These windows make it ask.
"""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace

from spacy_absa.networks.labels import (
    BEGIN,
    INSIDE,
    OUTSIDE,
    LabelledTarget,
    LabelledWindow,
)

_CLAUSE_JOINS = [
    [",", "but"],
    ["but"],
    [",", "and"],
    ["and"],
    [","],
    [],
    [";"],
    ["-"],
    [",", "although"],
    [",", "however"],
    ["..."],
]
_LIST_JOINS = [[","], [","], [","], [], ["and"], ["but"], [";"], ["/"], ["-"]]
_COPULAS = frozenset({"is", "was", "are", "were"})
_NEGATIONS = [["not"], ["not"], ["n't"], ["not", "very"], ["not", "that"], ["never"]]
_END_MARKS = frozenset(".!?")
_MIN_CONFIDENCE = 0.93
_MAX_CLAUSE_WORDS = 16
_MAX_FRAGMENT_WORDS = 6


def augment(
    windows: Sequence[LabelledWindow], size: int, rng: random.Random
) -> list[LabelledWindow]:
    """Return joined clauses, lists of fragments and negated praise."""
    clear = [w for w in windows if w.targets and all(map(_is_clear, w.targets))]
    clauses = [_strip(w) for w in clear if len(w.words) <= _MAX_CLAUSE_WORDS]
    fragments = [part for window in clear for part in _fragments(window)]
    negated = [new for clause in clauses if (new := _negate(clause, rng))]
    made = rng.sample(negated, min(len(negated), size // 10))
    for parts, joins, lengths, count in [
        (clauses + negated[::3], _CLAUSE_JOINS, (2, 2, 2, 3), size * 6 // 10),
        (fragments, _LIST_JOINS, (1, 2, 3, 3, 4, 5), size * 3 // 10),
    ]:
        # Praise is commoner, so each sentiment gets an equal chance.
        by_sentiment: dict[str, list[LabelledWindow]] = {}
        for part in parts:
            by_sentiment.setdefault(_likeliest(part.targets[0]), []).append(part)
        groups = list(by_sentiment.values())
        for _ in range(count if groups else 0):
            chosen = [
                rng.choice(rng.choice(groups)) for _ in range(rng.choice(lengths))
            ]
            made.append(_join(chosen, joins, rng))
    return made


def _likeliest(target: LabelledTarget) -> str:
    return max(target.sentiment, key=target.sentiment.__getitem__)


def _is_clear(target: LabelledTarget) -> bool:
    label = _likeliest(target)
    is_sure = target.sentiment[label] >= _MIN_CONFIDENCE
    return is_sure and label != "neutral" and BEGIN in target.opinion_tags


def _cut(window: LabelledWindow, start: int, end: int) -> LabelledWindow:
    targets = [
        LabelledTarget(
            t.start - start, t.end - start, t.opinion_tags[start:end], t.sentiment
        )
        for t in window.targets
        if start <= t.start and t.end <= end
    ]
    return LabelledWindow(
        window.words[start:end], window.aspect_tags[start:end], targets
    )


def _strip(window: LabelledWindow) -> LabelledWindow:
    end = len(window.words)
    while (
        end > max(t.end for t in window.targets)
        and set(window.words[end - 1]) <= _END_MARKS
    ):
        end -= 1
    return _cut(window, 0, end)


def _fragments(window: LabelledWindow) -> Iterator[LabelledWindow]:
    """Yield an aspect with its one opinion, as in "cold soup" or "soup was cold"."""
    if any(
        word.lower() in ("not", "n't", "n’t", "nt", "no", "never")
        for word in window.words
    ):
        return
    for target in window.targets:
        opinion = [i for i, tag in enumerate(target.opinion_tags) if tag != OUTSIDE]
        start, end = min(target.start, opinion[0]), max(target.end, opinion[-1] + 1)
        is_before = opinion[-1] + 1 == target.start
        is_after = opinion[0] > target.end and window.words[target.end] in _COPULAS
        if (is_before or is_after) and end - start <= _MAX_FRAGMENT_WORDS:
            fragment = _cut(window, start, end)
            if len(fragment.targets) == 1 and fragment.aspect_tags[0] != INSIDE:
                yield fragment


def _negate(clause: LabelledWindow, rng: random.Random) -> LabelledWindow | None:
    """Turn a clause that ends "... was good" into "... was not good"."""
    target, *others = clause.targets
    last = len(clause.words) - 1
    if others or _likeliest(target) != "positive" or target.end != last - 1:
        return None
    if (
        clause.words[last - 1] not in _COPULAS
        or target.opinion_tags[:last] != [OUTSIDE] * last
    ):
        return None
    words = [*clause.words[:last], *rng.choice(_NEGATIONS), clause.words[last]]
    outside = [OUTSIDE] * len(words)
    negative = replace(
        target, opinion_tags=[*outside[1:], BEGIN], sentiment={"negative": 1.0}
    )
    return LabelledWindow(
        words, (clause.aspect_tags + outside)[: len(words)], [negative]
    )


def _join(
    parts: Sequence[LabelledWindow], joins: Sequence[list[str]], rng: random.Random
) -> LabelledWindow:
    words: list[str] = []
    starts = []
    for part in parts:
        words += rng.choice(joins) if words else []
        starts.append(len(words))
        words += part.words
    words += rng.choice([["."], []])

    def pad(tags: list[int], start: int) -> list[int]:
        return [OUTSIDE] * start + tags + [OUTSIDE] * (len(words) - start - len(tags))

    joined = LabelledWindow(words, [OUTSIDE] * len(words), [])
    for part, start in zip(parts, starts, strict=True):
        joined.aspect_tags[start : start + len(part.words)] = part.aspect_tags
        joined.targets += [
            LabelledTarget(
                t.start + start, t.end + start, pad(t.opinion_tags, start), t.sentiment
            )
            for t in part.targets
        ]
    return joined
