"""Recursive neural CRFs (Wang, Pan, Dahlmeier and Xiao, EMNLP 2016)."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional

from spacy_absa.networks.heads import TagScorer
from spacy_absa.networks.words import Index


class TreeNetwork(nn.Module):
    """Gives each word a state from its own vector and its dependents' states.

    relations: those that have a matrix of their own. All others share the last one.
    """

    def __init__(
        self, width: int, hidden_width: int, relations: Sequence[str], dropout: float
    ) -> None:
        super().__init__()
        self.relations = Index(relations)
        self.dropout = nn.Dropout(dropout)
        self.word = nn.Linear(width, hidden_width)
        self.matrices = nn.ModuleList(
            nn.Linear(hidden_width, hidden_width, bias=False)
            for _ in range(len(relations) + 1)
        )
        limit = (6 / (2 * hidden_width + 1)) ** 0.5
        for layer in [self.word, *self.matrices]:
            nn.init.uniform_(layer.weight, -limit, limit)  # type: ignore[arg-type]
        nn.init.zeros_(self.word.bias)

    def forward(self, vectors: Tensor, heads: Tensor, relations: Tensor) -> Tensor:
        """Run any number of trees together, a level at a time from the deepest.

        vectors: shape (n_words, width).
        heads: the index of each word's head. A root is its own.
        relations: the index of each word's relation to its head.
        """
        if not len(vectors):
            return self.word(vectors)
        depths = _find_depths(heads)
        order = (depths * len(self.matrices) + relations).argsort(stable=True)
        sizes = depths.bincount()
        places = order.argsort()
        places_in_level = places - (sizes.cumsum(0) - sizes)[depths]
        columns = (
            self.word(self.dropout(vectors)).index_select(0, order),
            relations[order],
            places_in_level[heads[order]],
        )
        levels = list(zip(*(c.split(sizes.tolist()) for c in columns), strict=True))
        states = [levels[-1][0].tanh()]
        for depth in range(len(levels) - 1, 0, -1):
            _, level_relations, parents = levels[depth]
            messages = self._send(states[-1], level_relations)
            states.append(levels[depth - 1][0].index_add(0, parents, messages).tanh())
        return torch.cat(states[::-1]).index_select(0, places)

    def _send(self, states: Tensor, relations: Tensor) -> Tensor:
        """Apply each relation's matrix to its words, which are next to each other."""
        kinds, counts = relations.unique_consecutive(return_counts=True)
        groups = zip(kinds.tolist(), states.split(counts.tolist()), strict=True)
        return torch.cat([self.matrices[kind](group) for kind, group in groups])


class WindowTagger(nn.Module):
    """Scores a word's tags from the states in a window around it.

    While `is_pretraining`, a softmax over each word's own state stands in.
    """

    def __init__(
        self, width: int, window: int, opinions: bool, crf: bool, dropout: float
    ) -> None:
        super().__init__()
        if window % 2 == 0:
            raise ValueError(f"window must be an odd number of words, not {window}.")
        self.window = window
        self.dropout = nn.Dropout(dropout)
        self.softmax = TagScorer(width, n_kinds=1 + opinions, crf=False)
        self.tags = TagScorer(window * width, n_kinds=1 + opinions, crf=crf)
        for parameter in self.tags.parameters():
            nn.init.zeros_(parameter)
        self.is_pretraining = nn.Buffer(torch.tensor(False))

    def forward(self, vectors: Tensor, mask: Tensor) -> tuple[Tensor, Tensor]:
        states = self.dropout(vectors) * mask[..., None]
        if self.is_pretraining:
            return self.softmax(states)
        length, margin = states.shape[1], self.window // 2
        padded = functional.pad(states, (0, 0, margin, margin))
        shifted = [padded[:, i : i + length] for i in range(self.window)]
        return self.tags(torch.cat(shifted, dim=-1))


def _find_depths(heads: Tensor) -> Tensor:
    """Count each word's ancestors, doubling the steps taken in every round."""
    depths = (heads != torch.arange(len(heads), device=heads.device)).long()
    for _ in range(len(heads).bit_length()):
        depths, heads = depths + depths[heads], heads[heads]
    if depths[heads].any():
        raise ValueError("The dependency parse has a cycle.")
    return depths
