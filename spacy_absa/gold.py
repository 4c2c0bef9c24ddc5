"""Turning a gold Doc into what a network trains on: labelled windows."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from spacy.tokens import Doc, Span

from spacy_absa import annotations
from spacy_absa.networks.labels import (
    NOT_FIRST_KIND,
    OUTSIDE,
    UNKNOWN,
    LabelledTarget,
    LabelledWindow,
    Range,
    write_span,
)
from spacy_absa.windows import Window, find_window


@dataclass
class _Place:
    """The tokens that a gold span touches, and whether it fills them exactly."""

    start: int
    end: int
    exact: bool


class TokenAligner:
    """Places a gold Doc's spans on another tokenisation of the same text."""

    def __init__(self, words: Sequence[str], reference: Doc) -> None:
        # Counting without white space allows for Examples that disagree on it.
        self._edges = visible_edges(words)
        self._gold_edges = visible_edges([token.text for token in reference])

    def place(self, span: Span) -> _Place:
        first, last = self._gold_edges[span.start], self._gold_edges[span.end]
        start, end = (
            bisect_right(self._edges, first) - 1,
            bisect_left(self._edges, last),
        )
        end = min(end, len(self._edges) - 1)
        return _Place(
            start, end, (self._edges[start], self._edges[end]) == (first, last)
        )


def place_gold_aspects(
    doc: Doc, reference: Doc, spans_key: str = annotations.ASPECTS
) -> list[Span]:
    """Return the gold aspects as spans of `doc`, widened to its tokens."""
    aligner = TokenAligner([token.text for token in doc], reference)
    places = map(aligner.place, annotations.get_spans(reference, spans_key))
    return [Span(doc, place.start, place.end, "ASPECT") for place in places]


def label_windows(
    words: Sequence[str],
    windows: Sequence[Window],
    reference: Doc,
    spans_key: str = annotations.ASPECTS,
    tag_opinions: bool = False,
) -> list[LabelledWindow]:
    """Return each window with the gold labels that fall in it.

    Whatever is not annotated, or misses the edges of `words`, is marked unknown.

    tag_opinions: put the opinions among the aspect tags, as a second kind of span.
    """
    if not windows:
        return []
    aligner = TokenAligner(words, reference)
    is_annotated = annotations.has_spans(reference, spans_key)
    tags = [OUTSIDE if is_annotated else UNKNOWN] * len(words)
    aspects = annotations.get_spans(reference, spans_key)
    if tag_opinions:
        if is_annotated and not annotations.has_all_opinions(reference, aspects):
            tags = [NOT_FIRST_KIND] * len(words)
        for place in map(aligner.place, annotations.get_opinions(reference)):
            write_span(tags, place.start, place.end, known=place.exact, kind=1)
    for span in annotations.get_spans(reference, annotations.UNANNOTATED):
        place = aligner.place(span)
        write_span(tags, place.start, place.end, known=False)
    targets: list[list[LabelledTarget]] = [[] for _ in windows]
    for aspect in aspects:
        place = aligner.place(aspect)
        write_span(tags, place.start, place.end, known=place.exact)
        index = find_window(windows, place.start)
        edges = windows[index].locate(place.start, place.end)
        targets[index].append(_label_target(aspect, edges, windows[index], aligner))
    return [
        LabelledWindow(
            [words[i] for i in window.tokens],
            [
                tags[i] if window.start <= i < window.end else UNKNOWN
                for i in window.tokens
            ],
            window_targets,
        )
        for window, window_targets in zip(windows, targets, strict=True)
    ]


def _label_target(
    aspect: Span, edges: Range, window: Window, aligner: TokenAligner
) -> LabelledTarget:
    tags = [OUTSIDE if annotations.has_opinions(aspect) else UNKNOWN] * len(
        window.tokens
    )
    opinions = [aligner.place(span) for span in annotations.get_aspect_opinions(aspect)]
    in_view = [
        place
        for place in opinions
        if place.end > window.tokens[0] and place.start <= window.tokens[-1]
    ]
    for place in in_view:
        write_span(tags, *window.locate(place.start, place.end), known=place.exact)
    # A sentiment whose evidence is all in other windows cannot be learnt here.
    is_learnable = bool(in_view) or not opinions
    sentiment = {aspect.label_: 1.0} if aspect.label_ and is_learnable else {}
    attention = {}
    for token, weight in annotations.get_attention(aspect) or ():
        place = aligner.place(token.doc[token.i : token.i + 1])
        if window.tokens[0] <= place.start <= window.tokens[-1]:
            attention[window.locate(place.start, place.end)[0]] = weight
    return LabelledTarget(*edges, tags, sentiment, attention)


def visible_edges(words: Sequence[str]) -> list[int]:
    return [0, *accumulate(len("".join(word.split())) for word in words)]
