"""Inward, Outward and Global LSTMs for opinion words (Fan et al., NAACL 2019)."""

import torch
from torch import Tensor, nn

from spacy_absa.networks.heads import TagScorer
from spacy_absa.networks.sequences import BiLSTM, RangeLSTM, signed_distances


class IOG(nn.Module):
    """Tags each target's opinion words from the states of the chosen encoders.

    inward: read from both ends of the sentence to the target.
    outward: read from the target to both ends.
    whole: read the whole sentence both ways, whatever the target ("global").
    crf: without it, each word is tagged on its own ("greedy").
    """

    def __init__(
        self,
        width: int,
        hidden_width: int,
        inward: bool,
        outward: bool,
        whole: bool,
        crf: bool,
        dropout: float,
    ) -> None:
        super().__init__()
        if not (inward or outward):
            raise ValueError("Without inward or outward, no encoder sees the target.")
        self.dropout = nn.Dropout(dropout)
        self.sides = nn.ModuleList(
            _BothSides(width, hidden_width, is_outward)
            for is_outward, is_used in [(False, inward), (True, outward)]
            if is_used
        )
        self.whole = BiLSTM(width, hidden_width) if whole else None
        self.tags = TagScorer((len(self.sides) + 2 * whole) * hidden_width, crf=crf)

    def forward(
        self, vectors: Tensor, mask: Tensor, targets: Tensor
    ) -> tuple[Tensor, Tensor]:
        vectors, lengths = self.dropout(vectors), mask.sum(dim=1)
        states = [encoder(vectors, lengths, targets) for encoder in self.sides]
        if self.whole is not None:
            states.append(self.whole(vectors, lengths).index_select(0, targets[:, 0]))
        return self.tags(self.dropout(torch.cat(states, dim=-1)))


class _BothSides(nn.Module):
    """An LSTM for each side. Both read the target, where their states are averaged."""

    def __init__(self, width: int, hidden_width: int, is_outward: bool) -> None:
        super().__init__()
        self.left = RangeLSTM(width, hidden_width, backwards=is_outward)
        self.right = RangeLSTM(width, hidden_width, backwards=not is_outward)

    def forward(self, vectors: Tensor, lengths: Tensor, targets: Tensor) -> Tensor:
        rows, start, end = targets.unbind(dim=1)
        left = self.left(vectors, rows, torch.zeros_like(end), end)
        right = self.right(vectors, rows, start, lengths[rows])
        inside = signed_distances(targets, vectors.shape[1]) == 0
        return (left + right) / (1 + inside[..., None])
