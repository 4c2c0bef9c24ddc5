"""What is predicted for a passage, and how the networks' scores become that."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np

from spacy_absa.networks.labels import Range
from spacy_absa.runtime.decoding import (
    Decoder,
    Floats,
    ScoredSpan,
    decode_spans,
)
from spacy_absa.windows import Window, cut_windows, find_window

#: The least probability of an aspect and of an opinion. Both were set on dev data.
ASPECT_THRESHOLD = 0.5
OPINION_THRESHOLD = 0.5

#: Other ASCII marks can close a name: `15"`, `C++`, `soup (small)`.
_LOOSE_PUNCTUATION = ".,;:!?*-/"


@dataclass
class AspectResult:
    """An aspect. All positions are indices of the text's tokens.

    score: None for an aspect that was given.
    """

    start: int
    end: int
    score: float | None = None
    opinions: list[Range] = field(default_factory=list)
    sentiment: dict[str, float] = field(default_factory=dict)
    attention: list[tuple[int, float]] = field(default_factory=list)


@dataclass
class Passage:
    """A window of one of a batch's texts, with the aspects that it answers for.

    categories: the numbers of the categories that it answers for, in their place.
    """

    text_index: int
    window: Window
    words: list[str]
    aspects: list[AspectResult] = field(default_factory=list)
    needs_aspects: bool = True
    categories: Sequence[int] = ()


def cut_passages(
    text_index: int,
    words: Sequence[str],
    given: Sequence[AspectResult] | None,
    sizes: Sequence[int] | None = None,
) -> list[Passage]:
    """Return all of a text's passages or, if aspects are given, those that have any."""
    windows = cut_windows(words, sizes)
    if given and not windows:
        windows = [Window([0], 0, 1)]
    passages = [
        Passage(
            text_index, w, [words[i] for i in w.tokens], needs_aspects=given is None
        )
        for w in windows
    ]
    for aspect in given or ():
        passages[find_window(windows, aspect.start)].aspects.append(aspect)
    return [passage for passage in passages if passage.needs_aspects or passage.aspects]


def sort_by_length(passages: Iterable[Passage]) -> list[Passage]:
    """Put the longest first, so that neighbours in a batch need little padding."""
    return sorted(passages, key=lambda passage: -len(passage.words))


def collect_aspects(
    passages: Iterable[Passage], n_texts: int
) -> list[list[AspectResult]]:
    """Return each text's aspects. `passages` must be in text order."""
    by_text: list[list[AspectResult]] = [[] for _ in range(n_texts)]
    for passage in passages:
        aspects = by_text[passage.text_index]
        # A span found at the end of one window may reach into the next.
        taken = aspects[-1].end if aspects and passage.needs_aspects else 0
        aspects += [aspect for aspect in passage.aspects if aspect.start >= taken]
    return by_text


def iter_targets(passages: Sequence[Passage]) -> Iterator[tuple[Passage, AspectResult]]:
    return ((passage, aspect) for passage in passages for aspect in passage.aspects)


def locate_targets(passages: Sequence[Passage]) -> list[tuple[int, int, int]]:
    """Return each aspect's passage, and its start and end in that passage's words."""
    return [
        (i, *passage.window.locate(aspect.start, aspect.end))
        for i, passage in enumerate(passages)
        for aspect in passage.aspects
    ]


def add_aspects(
    passages: Sequence[Passage],
    emissions: Floats,
    transitions: Floats,
    threshold: float,
    decode: Decoder = decode_spans,
) -> None:
    """Fill in the aspects from scores that have a row per passage."""
    lengths = [len(passage.words) for passage in passages]
    decoded = decode(emissions, transitions, lengths, threshold)
    for passage, spans in zip(passages, decoded, strict=True):
        if passage.needs_aspects:
            passage.aspects = [
                AspectResult(*span)
                for span in _place_in_text(spans, passage)
                if passage.window.start <= span.start < passage.window.end
            ]


def add_opinions(
    passages: Sequence[Passage],
    emissions: Floats,
    transitions: Floats,
    threshold: float = OPINION_THRESHOLD,
    decode: Decoder = decode_spans,
) -> None:
    """Fill in the opinions from scores that have a row per aspect."""
    targets = list(iter_targets(passages))
    lengths = [len(passage.words) for passage, _ in targets]
    decoded = decode(emissions, transitions, lengths, threshold)
    for (passage, aspect), spans in zip(targets, decoded, strict=True):
        aspect.opinions = [
            (start, end)
            for start, end, _ in _place_in_text(spans, passage)
            if end <= aspect.start or aspect.end <= start
        ]


def add_sentiments(
    passages: Sequence[Passage],
    logits: Floats,
    attention: Floats,
    labels: Sequence[str],
) -> None:
    """Fill in the sentiment and attention from scores that have a row per aspect."""
    weights = np.exp(logits.astype(np.float64) - logits.max(axis=1, keepdims=True))
    probabilities = weights / weights.sum(axis=1, keepdims=True)
    rows = zip(
        iter_targets(passages), probabilities.tolist(), attention.tolist(), strict=True
    )
    for (passage, aspect), scores, padded_attention in rows:
        aspect.sentiment = dict(zip(labels, scores, strict=True))
        aspect.attention = list(
            zip(passage.window.tokens, padded_attention, strict=False)
        )


def _place_in_text(
    spans: Iterable[ScoredSpan], passage: Passage
) -> Iterator[ScoredSpan]:
    """Map spans to the text's indices, without emoji or punctuation at their ends."""
    words, tokens = passage.words, passage.window.tokens
    for start, end, score in spans:
        if not any(char.isalnum() for word in words[start:end] for char in word):
            continue
        while _is_loose(words[start]):
            start += 1
        while _is_loose(words[end - 1]):
            end -= 1
        yield ScoredSpan(tokens[start], tokens[end - 1] + 1, score)


def _is_loose(word: str) -> bool:
    return all(
        char in _LOOSE_PUNCTUATION or not (char.isascii() or char.isalnum())
        for char in word
    )
