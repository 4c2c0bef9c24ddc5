"""Attention-based aspect extraction (He, Lee, Ng and Dahlmeier, ACL 2017)."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.functional import normalize

#: "tanh" is the authors' code, "bilinear" their paper, and "none" their ABAE⁻.
Attention = Literal["tanh", "bilinear", "none"]

#: Scales cosines into logits that are decisive but still have a gradient.
_SHARPNESS = 10.0


@dataclass(frozen=True)
class Variant:
    """The choices that `spacy_absa.ABAE.v1` describes."""

    attention: Attention
    normalize: bool
    n_negatives: int
    orthogonality: float
    squared_penalty: bool
    warm_start: bool
    seed_pull: float


class Encoding(NamedTuple):
    """A batch of sentences, a row each."""

    means: Tensor  # y
    attended: Tensor  # z
    probabilities: Tensor  # p


class ABAE(nn.Module):
    """An autoencoder that rebuilds a sentence from a few topic vectors.

    It has no topics until `reset` is called.
    """

    def __init__(self, variant: Variant) -> None:
        super().__init__()
        self.variant = variant
        self.generator = torch.Generator()
        self.reset(torch.zeros(0, 0))

    def reset(self, topics: Tensor, n_seeded: int = 0, seed: int = 0) -> None:
        """Start again from `topics`, shape (n_topics, width).

        The first `n_seeded` of them are held near their start.
        """
        self.generator.manual_seed(seed)
        topics = normalize(topics)
        size = 0 if self.variant.attention == "none" else topics.shape[1]
        self.topics = nn.Parameter(topics.clone())  # T
        self.attention_matrix = nn.Parameter(torch.zeros(size, size))  # M
        self.attention_bias = nn.Parameter(torch.zeros(1))
        self.classifier = nn.Parameter(topics * _SHARPNESS)  # W
        self.classifier_bias = nn.Parameter(torch.zeros(len(topics)))  # b
        self.anchors = nn.Buffer(topics[:n_seeded].clone())
        # A random classifier would cut seeded topics off from their names.
        if not (self.variant.warm_start or n_seeded):
            for matrix in (self.attention_matrix, self.classifier):
                if matrix.numel():
                    nn.init.xavier_uniform_(matrix, generator=self.generator)

    def forward(self, vectors: Tensor, lengths: Tensor) -> Encoding:
        """Encode sentences. They are not padded, so a long one costs only its words.

        vectors: the words of all sentences in a row, shape (n_words, width).
        lengths: each sentence's number of words, at least 1, shape (n_sentences,).
        """
        owners = torch.repeat_interleave(lengths)
        attended = means = _sum_by(owners, vectors, len(lengths)) / lengths[:, None]
        if self.variant.attention != "none":
            weights = self.attend(vectors, owners, means)
            attended = _sum_by(owners, vectors * weights[:, None], len(lengths))
        logits = nn.functional.linear(attended, self.classifier, self.classifier_bias)
        return Encoding(means, attended, logits.softmax(dim=1))

    def attend(self, vectors: Tensor, owners: Tensor, means: Tensor) -> Tensor:
        """Return each word's weight in its sentence, whose index is in `owners`."""
        queries = nn.functional.linear(means, self.attention_matrix)
        scores = (vectors * queries.index_select(0, owners)).sum(dim=1)
        if self.variant.attention == "tanh":
            scores = torch.tanh(scores + self.attention_bias)
        else:
            peaks = scores.new_zeros(len(means)).scatter_reduce(
                0, owners, scores.detach(), "amax", include_self=False
            )
            scores = scores - peaks[owners]
        weights = scores.exp()
        return weights / _sum_by(owners, weights, len(means)).index_select(0, owners)

    def similarities(self, encoding: Encoding) -> Tensor:
        """Return the cosine of each sentence with each topic."""
        return normalize(encoding.attended) @ normalize(self.topics).T

    def loss(self, encoding: Encoding) -> Tensor:
        """Return J + λU, plus the drift of seeded topics from their start."""
        topics = normalize(self.topics)
        overlaps = topics @ topics.T - torch.eye(len(topics))
        power = 2 if self.variant.squared_penalty else 1
        drift = 1 - (topics[: len(self.anchors)] * self.anchors).sum(dim=1)
        return (
            self._margin_loss(encoding)
            + self.variant.orthogonality * overlaps.norm() ** power
            + self.variant.seed_pull * drift.sum()
        )

    def _margin_loss(self, encoding: Encoding) -> Tensor:
        means, attended = encoding.means, encoding.attended
        rebuilt = encoding.probabilities @ self.topics  # r
        if self.variant.normalize:
            means, attended, rebuilt = map(normalize, (means, attended, rebuilt))
        # A batch is a random draw, so its other sentences serve as the negatives.
        size = len(means)
        shape = (size, self.variant.n_negatives)
        offsets = torch.randint(1, max(size, 2), shape, generator=self.generator)
        others = (torch.arange(size)[:, None] + offsets) % size
        negative = (rebuilt @ means.T).gather(1, others)
        positive = (rebuilt * attended).sum(dim=1, keepdim=True)
        return (1 - positive + negative).relu().sum(dim=1).mean()


def _sum_by(owners: Tensor, values: Tensor, n_owners: int) -> Tensor:
    return values.new_zeros(n_owners, *values.shape[1:]).index_add_(0, owners, values)
