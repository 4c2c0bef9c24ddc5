"""From a CRF's scores to spans with probabilities."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from spacy_absa.networks.labels import BEGIN, INSIDE, OUTSIDE

Floats = NDArray[np.floating]


class ScoredSpan(NamedTuple):
    start: int
    end: int
    score: float


#: Takes emissions, transitions, lengths and a threshold, as `decode_spans` does.
Decoder = Callable[[Floats, Floats, Sequence[int], float], list[list[ScoredSpan]]]


def decode_spans(
    emissions: Floats, transitions: Floats, lengths: Sequence[int], threshold: float
) -> list[list[ScoredSpan]]:
    """Return each sequence's spans whose probability reaches `threshold`.

    A span's probability is that of all tag paths which contain it. Where spans
    overlap, the likeliest wins.

    emissions: shape (n_seqs, max_length, n_tags).
    transitions: shape (n_tags, n_tags), as for `tagging_loss`.
    """
    spans: list[list[ScoredSpan]] = [[] for _ in lengths]
    if not spans:
        return spans
    marginals, steps = _posterior(emissions, transitions, lengths)
    for row, start in np.argwhere(marginals[..., BEGIN] >= threshold).tolist():
        at_least_this_long, tag = marginals.item(row, start, BEGIN), BEGIN
        for end in range(start + 1, lengths[row] + 1):
            goes_on = steps.item(row, end, tag, INSIDE)
            score = at_least_this_long * (1 - goes_on)
            if score >= threshold:
                spans[row].append(ScoredSpan(start, end, round(score, 6)))
            at_least_this_long, tag = at_least_this_long * goes_on, INSIDE
            if at_least_this_long < threshold:
                break
    return [_without_overlaps(row) if len(row) > 1 else row for row in spans]


def decode_best_paths(
    emissions: Floats,
    transitions: Floats,
    lengths: Sequence[int],
    threshold: float,
    kind: int = 0,
) -> list[list[ScoredSpan]]:
    """As `decode_spans`, but only spans of one kind on the likeliest path (Viterbi).

    An inside tag that continues no span is ignored.
    """
    begin, inside = BEGIN + 2 * kind, INSIDE + 2 * kind
    marginals, steps = _posterior(emissions, transitions, lengths)
    paths = _find_best_paths(steps)
    spans: list[list[ScoredSpan]] = [[] for _ in lengths]
    for row, start in np.argwhere(paths == begin).tolist():
        score, tag, end = marginals.item(row, start, begin), begin, start + 1
        while paths[row, end] == inside:
            score *= steps.item(row, end, tag, inside)
            tag, end = inside, end + 1
        score *= 1 - steps.item(row, end, tag, inside)
        if score >= threshold:
            spans[row].append(ScoredSpan(start, end, round(score, 6)))
    return spans


def _find_best_paths(steps: Floats) -> NDArray[np.intp]:
    """Return the likeliest tags, given P(tag | the tag before) at each position."""
    n_seqs, length, n_tags, _ = steps.shape
    choices = np.empty((n_seqs, length, n_tags), dtype=np.intp)
    rest = np.ones((n_seqs, n_tags))
    for t in reversed(range(length)):
        options = steps[:, t] * rest[:, None, :]
        choices[:, t], rest = options.argmax(axis=2), options.max(axis=2)
    paths = np.full((n_seqs, length + 1), OUTSIDE)
    for t in range(length):
        paths[:, t + 1] = choices[np.arange(n_seqs), t, paths[:, t]]
    return paths[:, 1:]


def _posterior(
    emissions: Floats, transitions: Floats, lengths: Sequence[int]
) -> tuple[Floats, Floats]:
    """Run forward-backward, with one more outside tag after each sequence.

    Returns P(tag) at each position, and P(tag | the tag before). Sums go through
    einsum, not BLAS, whose rounding would depend on the size of the batch.
    """
    n_seqs, length, n_tags = len(lengths), max(lengths) + 1, len(transitions)
    scores = np.zeros((n_seqs, length, n_tags))
    scores[:, :-1] = emissions[:, : length - 1]
    weights = np.exp((scores - scores.max(axis=2, keepdims=True)).clip(min=-100))
    weights[np.arange(length) >= np.array(lengths)[:, None]] = np.eye(n_tags)[OUTSIDE]
    steps = weights[:, :, None, :] * np.exp(transitions.astype(np.float64))
    rest = np.ones((n_seqs, n_tags))
    for t in reversed(range(length)):
        step = steps[:, t]
        step *= rest[:, None, :]
        rest = step.sum(axis=2)
        step /= rest[:, :, None]
        rest /= rest[:, :1]
    marginals = np.empty_like(weights)
    marginals[:, 0] = steps[:, 0, OUTSIDE]
    for t in range(1, length):
        marginals[:, t] = np.einsum("ni,nij->nj", marginals[:, t - 1], steps[:, t])
    return marginals, steps


def _without_overlaps(spans: list[ScoredSpan]) -> list[ScoredSpan]:
    kept: list[ScoredSpan] = []
    for span in sorted(spans, key=lambda span: -span.score):
        if all(span.end <= other.start or other.end <= span.start for other in kept):
            kept.append(span)
    return sorted(kept)
