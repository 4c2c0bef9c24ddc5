"""The sentiment of a category, from contextual vectors such as a transformer's."""

from torch import Tensor, nn
from torch.nn import functional

from spacy_absa.networks.sequences import attend


class CategoryHead(nn.Module):
    """Each category attends to the words that speak of it.

    A target is a row of the vectors and a category.
    """

    def __init__(
        self,
        width: int,
        n_labels: int,
        n_categories: int,
        hidden_width: int,
        dropout: float,
    ) -> None:
        super().__init__()
        self.dropout = nn.Dropout(dropout)
        self.scores = nn.Sequential(
            nn.Linear(width, hidden_width),
            nn.GELU(),
            nn.Linear(hidden_width, n_categories),
        )
        self.hidden = nn.Linear(width, hidden_width)
        self.categories = nn.Embedding(n_categories, hidden_width)
        nn.init.normal_(self.categories.weight, std=0.2)
        self.logits = nn.Linear(hidden_width, n_labels)

    def forward(
        self, vectors: Tensor, mask: Tensor, targets: Tensor
    ) -> tuple[Tensor, Tensor]:
        rows, categories = targets.unbind(dim=1)
        vectors = self.dropout(vectors)
        scores = self.scores(vectors)[rows, :, categories]
        values = self.hidden(vectors).index_select(0, rows)
        pooled, attention = attend(scores, mask[rows], values)
        states = functional.gelu(pooled + self.categories(categories))
        return self.logits(states), attention
