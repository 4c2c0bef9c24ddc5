"""Operations on padded sequences that several networks share.

`vectors` has shape (n_windows, max_length, width), and `targets` has a row per
aspect: its window, its first token and the one after its last.
"""

import torch
from torch import Tensor, nn


def signed_distances(targets: Tensor, length: int) -> Tensor:
    """Return each token's distance to each target: 0 inside, negative before."""
    positions = torch.arange(length, device=targets.device)
    before = (positions - targets[:, 1:2]).clamp(max=0)
    return before + (positions - targets[:, 2:3] + 1).clamp(min=0)


def mean_of_target(states: Tensor, distances: Tensor) -> Tensor:
    """Return shape (n_targets, 1, width), from states with a row per target."""
    inside = (distances == 0).to(states.dtype)[:, None]
    return inside @ states / inside.sum(dim=2, keepdim=True)


def attend(scores: Tensor, mask: Tensor, values: Tensor) -> tuple[Tensor, Tensor]:
    """Return each row's weighted sum of values, and the weights."""
    attention = scores.masked_fill(~mask, -torch.inf).softmax(dim=-1)
    return (attention[:, None] @ values)[:, 0], attention


def pick(vectors: Tensor, rows: Tensor, positions: Tensor) -> Tensor:
    """Return `vectors[rows[:, None], positions]`, whose gradient is much slower."""
    length = vectors.shape[1]
    indices = rows[:, None] * length + positions.clamp(0, length - 1)
    picked = vectors.flatten(0, 1).index_select(0, indices.flatten())
    return picked.unflatten(0, indices.shape)


def state_at(states: Tensor, positions: Tensor) -> Tensor:
    return states[row_numbers(states), positions]


def row_numbers(tensor: Tensor) -> Tensor:
    return torch.arange(len(tensor), device=tensor.device)


def init_uniform(network: nn.Module, limit: float) -> None:
    for parameter in network.parameters():
        nn.init.uniform_(parameter, -limit, limit)


class RangeLSTM(nn.Module):
    """Reads a range of each row in one direction, from a zero state.

    Padding is never read before a word, so there is no need for packed sequences,
    which are far slower on a CPU.
    """

    def __init__(self, width: int, hidden_width: int, backwards: bool = False) -> None:
        super().__init__()
        self.lstm = nn.LSTM(width, hidden_width, batch_first=True)
        self.backwards = backwards

    def forward(
        self, vectors: Tensor, rows: Tensor, start: Tensor, end: Tensor
    ) -> Tensor:
        """Return the state at each position of `vectors[rows]`; zero out of range."""
        origin, step = (end - 1, -1) if self.backwards else (start, 1)
        positions = torch.arange(vectors.shape[1], device=vectors.device)
        order = origin[:, None] + step * positions[: int((end - start).max())]
        states, _ = self.lstm(pick(vectors, rows, order))
        in_range = (start[:, None] <= positions) & (positions < end[:, None])
        times = step * (positions - origin[:, None])
        return pick(states, row_numbers(states), times) * in_range[..., None]


class BiLSTM(nn.Module):
    def __init__(self, width: int, hidden_width: int) -> None:
        super().__init__()
        self.rightwards = RangeLSTM(width, hidden_width)
        self.leftwards = RangeLSTM(width, hidden_width, backwards=True)

    def forward(self, vectors: Tensor, lengths: Tensor) -> Tensor:
        where = row_numbers(vectors), torch.zeros_like(lengths), lengths
        states = self.rightwards(vectors, *where), self.leftwards(vectors, *where)
        return torch.cat(states, dim=-1)
