"""Vocabularies, and static word vectors that can be trained further."""

from collections.abc import Iterable, Iterator, Sequence

import torch
from torch import Tensor, nn


class Index:
    """Numbers a list of names. Any other name gets the next number."""

    def __init__(self, names: Sequence[str]) -> None:
        self._numbers = {name: number for number, name in enumerate(names)}

    def __len__(self) -> int:
        return len(self._numbers)

    def __iter__(self) -> Iterator[str]:
        return iter(self._numbers)

    def find(self, names: Iterable[str]) -> list[int]:
        unknown = len(self._numbers)
        return [self._numbers.get(name, unknown) for name in names]


class WordTables(nn.Module):
    """Copies of the static vectors, side by side, each with its own changes.

    Only the changes are stored, and only for `words`.
    """

    def __init__(self, width: int, words: Sequence[str], n_tables: int) -> None:
        super().__init__()
        self.width, self.words, self.n_tables = width, Index(words), n_tables
        changes = torch.zeros(len(words) + 1, n_tables * width)
        self.changes = nn.Embedding.from_pretrained(
            changes, freeze=not words, padding_idx=len(words)
        )

    def forward(self, static: Tensor, rows: Tensor) -> Tensor:
        return static.repeat(1, self.n_tables) + self.changes(rows)
