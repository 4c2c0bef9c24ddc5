"""LSTM, AE-LSTM, AT-LSTM and ATAE-LSTM (Wang, Huang, Zhu and Zhao, EMNLP 2016)."""

import torch
from torch import Tensor, nn

from spacy_absa.networks.sequences import (
    attend,
    init_uniform,
    mean_of_target,
    signed_distances,
    state_at,
)


class AspectLSTM(nn.Module):
    """A left-to-right LSTM that is told the aspect.

    aspect_input: append the aspect's vector to every word's (AE).
    attention: classify from an attention over the states as well (AT).
    n_categories: if given, a target is a window and a category, whose vector is
        learnt. Otherwise it is a term, whose vector is the mean of its words'.
    """

    def __init__(
        self,
        width: int,
        n_labels: int,
        hidden_width: int,
        aspect_input: bool,
        attention: bool,
        dropout: float,
        n_categories: int = 0,
    ) -> None:
        super().__init__()
        self.aspect_input = aspect_input
        self.dropout = nn.Dropout(dropout)
        self.categories = nn.Embedding(n_categories, width) if n_categories else None
        input_width = 2 * width if aspect_input else width
        self.lstm = nn.LSTM(input_width, hidden_width, batch_first=True)
        self.attention = _Attention(hidden_width, width) if attention else None
        self.logits = nn.Linear(hidden_width, n_labels)
        init_uniform(self, 0.01)

    def forward(
        self, vectors: Tensor, mask: Tensor, targets: Tensor
    ) -> tuple[Tensor, Tensor]:
        """Return logits, and attention, which has no columns if there is none."""
        words, mask = vectors.index_select(0, targets[:, 0]), mask[targets[:, 0]]
        if self.categories is None:
            aspect = mean_of_target(words, signed_distances(targets, words.shape[1]))
        else:
            aspect = self.categories(targets[:, 1:])
        if self.aspect_input:
            words = torch.cat([words, aspect.expand_as(words)], dim=-1)
        states, _ = self.lstm(self.dropout(words))
        summary = state_at(states, mask.sum(dim=1) - 1)
        attention = summary[:, :0]
        if self.attention is not None:
            summary, attention = self.attention(states, mask, aspect, summary)
        return self.logits(self.dropout(summary)), attention


class _Attention(nn.Module):
    """As published: the aspect adds the same to every score, so it has no effect."""

    def __init__(self, width: int, aspect_width: int) -> None:
        super().__init__()
        self.states = nn.Linear(width, width, bias=False)
        self.aspect = nn.Linear(aspect_width, aspect_width, bias=False)
        self.score = nn.Linear(width + aspect_width, 1, bias=False)
        self.pooled = nn.Linear(width, width, bias=False)
        self.last = nn.Linear(width, width, bias=False)

    def forward(
        self, states: Tensor, mask: Tensor, aspect: Tensor, last: Tensor
    ) -> tuple[Tensor, Tensor]:
        repeated = self.aspect(aspect).expand(-1, states.shape[1], -1)
        keys = torch.cat([self.states(states), repeated], dim=-1).tanh()
        pooled, attention = attend(self.score(keys)[..., 0], mask, states)
        return (self.pooled(pooled) + self.last(last)).tanh(), attention
