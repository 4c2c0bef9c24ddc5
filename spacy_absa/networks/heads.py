"""The default heads: an aspect tagger, and two small target-conditioned networks.

All take token vectors of shape (n_windows, max_length, width) and a mask of shape
(n_windows, max_length), which is None when nothing is padded. `targets` has a row
per aspect: its window, its first token and the one after its last.
"""

import torch
from torch import Tensor, nn
from torch.nn import functional

from spacy_absa.networks.labels import BEGIN, INSIDE
from spacy_absa.networks.losses import BANNED
from spacy_absa.networks.sequences import mean_of_target, signed_distances

_MAX_DISTANCE = 24
_ATTENTION_HEAD_WIDTH = 32


class TagScorer(nn.Module):
    """The emission and transition scores of a BIO CRF.

    n_kinds: how many kinds of span there are, each with its own two tags.
    crf: without it, the transitions stay zero, which leaves a softmax per word.
    """

    def __init__(self, width: int, n_kinds: int = 1, crf: bool = True) -> None:
        super().__init__()
        n_tags = 1 + 2 * n_kinds
        self.crf = crf
        self.emissions = nn.Linear(width, n_tags)
        self.transitions = nn.Parameter(torch.zeros(n_tags, n_tags), requires_grad=crf)

    def forward(self, states: Tensor) -> tuple[Tensor, Tensor]:
        transitions = add_bans(self.transitions) if self.crf else self.transitions
        return self.emissions(states), transitions


def add_bans(transitions: Tensor) -> Tensor:
    """Let an inside tag follow only the two tags of its own kind."""
    penalty = torch.zeros_like(transitions)
    for shift in range(0, len(transitions) - 1, 2):
        penalty[:, INSIDE + shift] = BANNED
        penalty[BEGIN + shift : INSIDE + shift + 1, INSIDE + shift] = 0
    return transitions + penalty


class AspectHead(nn.Module):
    def __init__(self, width: int, hidden_width: int, dropout: float) -> None:
        super().__init__()
        self.dropout = nn.Dropout(dropout)
        self.hidden = nn.Linear(width, hidden_width)
        self.tags = TagScorer(hidden_width)

    def forward(
        self, vectors: Tensor, mask: Tensor | None = None
    ) -> tuple[Tensor, Tensor]:
        """Return emissions, shape (n_windows, max_length, n_tags), and transitions."""
        return self.tags(functional.gelu(self.hidden(self.dropout(vectors))))


class TargetReader(nn.Module):
    """Reads a window's vectors again from the point of view of each target."""

    def __init__(
        self, width: int, hidden_width: int, depth: int, dropout: float
    ) -> None:
        super().__init__()
        if hidden_width % _ATTENTION_HEAD_WIDTH:
            raise ValueError(
                f"hidden_width must be a multiple of {_ATTENTION_HEAD_WIDTH}, "
                f"not {hidden_width}."
            )
        self.dropout = nn.Dropout(dropout)
        self.project = nn.Linear(width, hidden_width)
        self.target = nn.Linear(hidden_width, hidden_width)
        self.distance = nn.Embedding(2 * _MAX_DISTANCE + 1, hidden_width)
        nn.init.normal_(self.distance.weight, std=0.2)
        self.layers = nn.ModuleList(_Layer(hidden_width, dropout) for _ in range(depth))
        self.norm = nn.LayerNorm(hidden_width)

    def forward(self, vectors: Tensor, mask: Tensor | None, targets: Tensor) -> Tensor:
        """Return states of shape (n_targets, max_length, hidden_width)."""
        states = self.project(self.dropout(vectors)).index_select(0, targets[:, 0])
        distances = signed_distances(targets, vectors.shape[1])
        states = (
            states
            + self.target(mean_of_target(states, distances))
            + self.distance(
                distances.clamp(-_MAX_DISTANCE, _MAX_DISTANCE) + _MAX_DISTANCE
            )
        )
        keys = None if mask is None else mask[targets[:, 0], None, None, :]
        for layer in self.layers:
            states = layer(states, keys)
        return self.norm(states)


class SentimentScorer(nn.Module):
    """Pools a reader's states by attention, and scores the labels."""

    def __init__(self, width: int, n_labels: int) -> None:
        super().__init__()
        self.query = nn.Linear(width, width)
        self.logits = nn.Linear(width, n_labels)

    def forward(
        self, states: Tensor, mask: Tensor | None, targets: Tensor
    ) -> tuple[Tensor, Tensor]:
        """Return logits (n_targets, n_labels) and attention (n_targets, max_length)."""
        target = mean_of_target(states, signed_distances(targets, states.shape[1]))
        scores = self.query(target) @ states.transpose(1, 2) / states.shape[2] ** 0.5
        if mask is not None:
            scores = scores.masked_fill(~mask[targets[:, 0], None, :], BANNED)
        attention = scores.softmax(dim=-1)
        return self.logits((attention @ states)[:, 0]), attention[:, 0]


class OpinionHead(nn.Module):
    def __init__(
        self, width: int, hidden_width: int, depth: int, dropout: float
    ) -> None:
        super().__init__()
        self.reader = TargetReader(width, hidden_width, depth, dropout)
        self.opinion_tags = TagScorer(hidden_width)

    def forward(
        self, vectors: Tensor, mask: Tensor | None, targets: Tensor
    ) -> tuple[Tensor, Tensor]:
        return self.opinion_tags(self.reader(vectors, mask, targets))


class SentimentHead(nn.Module):
    def __init__(
        self, width: int, hidden_width: int, depth: int, dropout: float, n_labels: int
    ) -> None:
        super().__init__()
        self.reader = TargetReader(width, hidden_width, depth, dropout)
        self.sentiment = SentimentScorer(hidden_width, n_labels)

    def forward(
        self, vectors: Tensor, mask: Tensor | None, targets: Tensor
    ) -> tuple[Tensor, Tensor]:
        return self.sentiment(self.reader(vectors, mask, targets), mask, targets)


class _Layer(nn.Module):
    """A pre-norm transformer layer. Torch's own hides weights from quantisation."""

    def __init__(self, width: int, dropout: float) -> None:
        super().__init__()
        self.attention_norm = nn.LayerNorm(width)
        self.query_key_value = nn.Linear(width, 3 * width)
        self.attention_output = nn.Linear(width, width)
        self.feed_forward = nn.Sequential(
            nn.LayerNorm(width),
            nn.Linear(width, 2 * width),
            nn.GELU(),
            nn.Linear(2 * width, width),
        )
        self.dropout = nn.Dropout(dropout)

    def forward(self, states: Tensor, keys: Tensor | None) -> Tensor:
        query, key, value = (
            self.query_key_value(self.attention_norm(states))
            .unflatten(2, (-1, _ATTENTION_HEAD_WIDTH))
            .transpose(1, 2)
            .chunk(3, dim=1)
        )
        mixed = functional.scaled_dot_product_attention(query, key, value, keys)
        states = states + self.dropout(
            self.attention_output(mixed.transpose(1, 2).flatten(2))
        )
        return states + self.dropout(self.feed_forward(states))
