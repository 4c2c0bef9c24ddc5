"""From a CRF's scores to spans with probabilities."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from spacy_absa.networks.labels import BEGIN, INSIDE, N_TAGS, OUTSIDE

Floats = NDArray[np.floating]

_ONLY_OUTSIDE = np.eye(N_TAGS)[OUTSIDE]


class ScoredSpan(NamedTuple):
    start: int
    end: int
    score: float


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


def _posterior(
    emissions: Floats, transitions: Floats, lengths: Sequence[int]
) -> tuple[Floats, Floats]:
    """Run forward-backward, with one more outside tag after each sequence.

    Returns P(tag) at each position, and P(tag | the tag before). Sums go through
    einsum, not BLAS, whose rounding would depend on the size of the batch.
    """
    n_seqs, length = len(lengths), max(lengths) + 1
    scores = np.zeros((n_seqs, length, N_TAGS))
    scores[:, :-1] = emissions[:, : length - 1]
    weights = np.exp((scores - scores.max(axis=2, keepdims=True)).clip(min=-100))
    weights[np.arange(length) >= np.array(lengths)[:, None]] = _ONLY_OUTSIDE
    steps = weights[:, :, None, :] * np.exp(transitions.astype(np.float64))
    rest = np.ones((n_seqs, N_TAGS))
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
