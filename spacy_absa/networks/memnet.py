"""The one-hop memory network that Tang et al. (ACL 2019) supervise."""

from torch import Tensor, nn

from spacy_absa.networks.sequences import (
    attend,
    init_uniform,
    mean_of_target,
    signed_distances,
)


class MemoryNetwork(nn.Module):
    """Attends from the target to the other words.

    separate_tables: the vectors are three tables side by side, for the memory's
        keys, the target and the memory's values. Otherwise one serves for all.
    """

    def __init__(
        self, width: int, n_labels: int, separate_tables: bool, dropout: float
    ) -> None:
        super().__init__()
        if separate_tables and width % 3:
            raise ValueError(f"Vectors of width {width} cannot be three tables.")
        self.separate_tables = separate_tables
        width = width // 3 if separate_tables else width
        self.dropout = nn.Dropout(dropout)
        self.query = nn.Linear(width, width, bias=False)
        self.target = nn.Linear(width, width, bias=False)
        self.logits = nn.Linear(width, n_labels, bias=False)
        init_uniform(self, 0.01)

    def forward(
        self, vectors: Tensor, mask: Tensor, targets: Tensor
    ) -> tuple[Tensor, Tensor]:
        words = self.dropout(vectors).index_select(0, targets[:, 0])
        mask = mask[targets[:, 0]]
        keys, terms, values = (
            words.chunk(3, dim=-1) if self.separate_tables else [words] * 3
        )
        distances = signed_distances(targets, words.shape[1])
        target = mean_of_target(terms, distances)[:, 0]
        context = mask & (distances != 0)
        # A text that is nothing but its target has no other memory.
        context = context.where(context.any(dim=1, keepdim=True), mask)
        scores = (keys @ self.query(target)[..., None])[..., 0]
        pooled, attention = attend(scores, context, values)
        return self.logits(self.dropout(pooled) + self.target(target)), attention
