"""TNet (Li, Bing, Lam and Shi, ACL 2018), and TNet-ATT (Tang et al., ACL 2019)."""

from typing import Literal

import torch
from torch import Tensor, nn

from spacy_absa.networks.sequences import BiLSTM, attend, init_uniform, pick, state_at

Forwarding = Literal["lossless", "adaptive"]


class TNet(nn.Module):
    """Rewrites each word's state for the target, and weights it by its distance.

    hidden_width: of each direction of the LSTMs.
    reach: the distance at which a word's weight falls to zero (C).
    n_filters: of the convolution that pools the states. With none, attention does.
    """

    def __init__(
        self,
        width: int,
        n_labels: int,
        hidden_width: int,
        depth: int,
        forwarding: Forwarding,
        reach: float,
        n_filters: int,
        dropout: float,
    ) -> None:
        super().__init__()
        self.reach = reach
        self.dropout = nn.Dropout(dropout)
        self.sentence = BiLSTM(width, hidden_width)
        self.target = BiLSTM(width, hidden_width)
        width = 2 * hidden_width
        self.layers = nn.ModuleList(
            _Transformation(width, forwarding) for _ in range(depth)
        )
        self.filters = nn.Conv1d(width, n_filters, 3, padding=1) if n_filters else None
        self.logits = nn.Linear(n_filters or width, n_labels)
        init_uniform(self, 0.01)

    def forward(
        self, vectors: Tensor, mask: Tensor, targets: Tensor
    ) -> tuple[Tensor, Tensor]:
        """Return logits, and attention, which has no columns if there is none."""
        rows, start, end = targets.unbind(dim=1)
        states = self.sentence(self.dropout(vectors), mask.sum(dim=1))
        states, mask = states.index_select(0, rows), mask[rows]
        lengths = end - start
        offsets = torch.arange(int(lengths.max()), device=vectors.device)
        terms = self.dropout(pick(vectors, rows, start[:, None] + offsets))
        target = self.target(terms, lengths)
        weights = self._weigh_positions(start[:, None], end[:, None], mask)
        for layer in self.layers:
            states = layer(states, target, offsets < lengths[:, None])
            states = states * weights[..., None]

        if self.filters is None:
            rightwards, leftwards = target.chunk(2, dim=-1)
            query = torch.cat([state_at(rightwards, lengths - 1), leftwards[:, 0]], -1)
            pooled, attention = attend(
                (states @ query[..., None])[..., 0], mask, states
            )
        else:
            features = self.filters(states.transpose(1, 2)).relu() * mask[:, None]
            pooled, attention = features.amax(dim=2), weights[:, :0]
        return self.logits(self.dropout(pooled)), attention

    def _weigh_positions(self, start: Tensor, end: Tensor, mask: Tensor) -> Tensor:
        positions = torch.arange(mask.shape[1], device=mask.device)
        distances = torch.where(positions < end, end - positions, positions - start)
        return (1 - distances / self.reach).clamp(min=0) * mask


class _Transformation(nn.Module):
    """A context-preserving transformation layer."""

    def __init__(self, width: int, forwarding: Forwarding) -> None:
        super().__init__()
        self.mix = nn.Linear(2 * width, width)
        self.gate = nn.Linear(width, width) if forwarding == "adaptive" else None

    def forward(self, states: Tensor, target: Tensor, target_mask: Tensor) -> Tensor:
        scores = states @ target.transpose(1, 2)
        attention = scores.masked_fill(~target_mask[:, None], -torch.inf).softmax(-1)
        mixed = self.mix(torch.cat([states, attention @ target], dim=-1))
        if self.gate is None:
            return states + mixed.relu()
        return states.lerp(mixed.tanh(), self.gate(states).sigmoid())
