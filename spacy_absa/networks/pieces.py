"""Word pieces: what a transformer reads in place of words."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import torch
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

#: A longer token, such as a URL, is represented by its first pieces.
MAX_PIECES_PER_WORD = 24

_CACHED_WORDS = 50_000
#: The training sets are nearly all in ASCII punctuation.
_PLAIN_QUOTES = str.maketrans("‘’´`ʼ“”", "'''''\"\"")


class Pieces(NamedTuple):
    """A window's piece ids, and the position of each word's first piece."""

    ids: list[int]
    starts: list[int]


class PieceBatch(NamedTuple):
    """Padded windows: ids (n_windows, n_pieces) and starts (n_windows, n_words)."""

    ids: Tensor
    piece_mask: Tensor
    starts: Tensor
    word_mask: Tensor


class PieceTokenizer:
    """Splits each word on its own, so white space never changes the pieces."""

    def __init__(self, tokenizer_json: str) -> None:
        self.json = tokenizer_json
        self._tokenizer = Tokenizer.from_str(tokenizer_json)
        self._tokenizer.no_padding()
        self._tokenizer.no_truncation()
        # A review that quotes "[SEP]" or "<s>" means it as text.
        self._tokenizer.encode_special_tokens = True
        marked = self._tokenizer.encode("a")
        inner = [
            i for i, special in enumerate(marked.special_tokens_mask) if not special
        ]
        self._prefix, self._suffix = marked.ids[: inner[0]], marked.ids[inner[-1] + 1 :]
        self.split = lru_cache(_CACHED_WORDS)(self._split)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.json,)

    def sizes(self, words: Sequence[str]) -> list[int]:
        return [len(self.split(word)) for word in words]

    def encode(self, words: Sequence[str]) -> Pieces:
        """A word without pieces shares the position of the piece after it."""
        ids, starts = list(self._prefix), []
        for word in words:
            starts.append(len(ids))
            ids += self.split(word)
        return Pieces(ids + self._suffix, starts)

    def _split(self, word: str) -> tuple[int, ...]:
        if word.isspace():
            return ()
        spaced = " " + word.translate(_PLAIN_QUOTES)
        ids = self._tokenizer.encode(spaced, add_special_tokens=False).ids
        return tuple(ids[:MAX_PIECES_PER_WORD])


def pad_pieces(windows: Sequence[Pieces], device: torch.device) -> PieceBatch:
    return PieceBatch(
        *pad_indices([window.ids for window in windows], device),
        *pad_indices([window.starts for window in windows], device),
    )


def pad_indices(
    rows: Sequence[Sequence[int]], device: torch.device
) -> tuple[Tensor, Tensor]:
    """Return the rows padded with zeros, and a mask of what is not padding."""
    tensors = [torch.tensor(row) for row in rows]
    padded = pad_sequence(tensors, batch_first=True, padding_value=-1).to(device)
    return padded.clamp(min=0), padded >= 0


def batch_by_size(sizes: Sequence[int], max_padded_size: int) -> list[list[int]]:
    """Group indices so that each group's items are of nearly equal size."""
    batches: list[list[int]] = []
    for i in sorted(range(len(sizes)), key=sizes.__getitem__):
        if not batches or sizes[i] * (len(batches[-1]) + 1) > max_padded_size:
            batches.append([])
        batches[-1].append(i)
    return batches
