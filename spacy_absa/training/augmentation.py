"""New training windows made from labelled ones, for what reviews have too little of.

In most sentences all aspects share one sentiment, so a model can get by without
asking which words belong to which aspect. These windows make it ask.
"""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from spacy_absa.networks.labels import (
    BEGIN,
    INSIDE,
    OUTSIDE,
    LabelledTarget,
    LabelledWindow,
)
from spacy_absa.windows import HEADINGS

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
_RUN_ON_JOINS = [[], [], ["and"], ["but"], [","], ["so"]]
_COPULAS = frozenset({"is", "was", "are", "were"})
_NEGATIONS = [["not"], ["not"], ["n't"], ["not", "very"], ["not", "that"], ["never"]]
_END_MARKS = frozenset(".!?")
_MIN_CONFIDENCE = 0.93
_MAX_CLAUSE_WORDS = 16
_MAX_FRAGMENT_WORDS = 6


def augment(
    windows: Sequence[LabelledWindow], size: int, rng: random.Random
) -> list[LabelledWindow]:
    """Return about `size` new windows of five kinds."""
    clear = [w for w in windows if w.targets and all(map(_is_clear, w.targets))]
    clauses = [_strip(w) for w in clear if len(w.words) <= _MAX_CLAUSE_WORDS]
    fragments = [part for window in clear for part in _fragments(window)]
    negated = [new for clause in clauses if (new := _negate(clause, rng))]
    short = [w for w in windows if len(w.words) <= _MAX_CLAUSE_WORDS]
    if not (clauses and fragments):
        return []
    draw_clauses = _balance(clauses + negated[::3], rng)
    draw_fragments = _balance(fragments, rng)

    def contrast() -> LabelledWindow:
        return _join(draw_clauses(rng.choice([2, 2, 2, 3])), _CLAUSE_JOINS, rng)

    def fragment_list() -> LabelledWindow:
        return _join(draw_fragments(rng.randint(1, 5)), _LIST_JOINS, rng)

    def pros_and_cons() -> LabelledWindow:
        lists = [_head(draw_fragments(rng.randint(1, 3)), rng) for _ in range(2)]
        return _join(lists[: rng.choice([1, 1, 2])], [[], [";"]], rng)

    def run_on() -> LabelledWindow:
        parts = rng.choices(short, k=rng.randint(4, 10))
        return _join(list(map(_strip, parts)), _RUN_ON_JOINS, rng)

    kinds = rng.choices(
        [contrast, fragment_list, pros_and_cons, run_on],
        [57, 22, 6, 5],
        k=size * 9 // 10,
    )
    return [make() for make in kinds] + rng.sample(
        negated, min(len(negated), size // 10)
    )


def _balance(
    parts: Sequence[LabelledWindow], rng: random.Random
) -> Callable[[int], list[LabelledWindow]]:
    """Return a function that draws parts, with blame as likely as praise."""
    by_sentiment: dict[str, list[LabelledWindow]] = {}
    for part in parts:
        by_sentiment.setdefault(_likeliest(part.targets[0]), []).append(part)
    groups = list(by_sentiment.values())
    return lambda count: [rng.choice(rng.choice(groups)) for _ in range(count)]


def _head(fragments: Sequence[LabelledWindow], rng: random.Random) -> LabelledWindow:
    """List the fragments under "Pros:" or "Cons:", most without their opinion."""
    heading = rng.choice(["pros", "cons"] * 6 + list(HEADINGS))
    items = []
    for fragment in fragments:
        (target,) = fragment.targets
        if _likeliest(target) != HEADINGS[heading] or rng.random() < 0.3:
            fragment = _cut(fragment, target.start, target.end)
            fragment.targets[0].sentiment = {HEADINGS[heading]: 1.0}
        items.append(fragment)
    words = [heading, *rng.choice([[":"], [":"], [":", "-"], ["-"], []])]
    title = LabelledWindow(words, [OUTSIDE] * len(words), [])
    listed = _strip(_join(items, [[","], [","], ["and"], ["-"]], rng))
    return _join([title, listed], [[]], rng)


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
    least = max((target.end for target in window.targets), default=1)
    while end > least and set(window.words[end - 1]) <= _END_MARKS:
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
