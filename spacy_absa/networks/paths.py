"""Word and dependency-path embeddings, and their CRF (Yin et al., IJCAI 2016)."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from spacy_absa.networks.heads import add_bans
from spacy_absa.networks.labels import N_TAGS
from spacy_absa.networks.words import Index

#: How many wrong paths are drawn for a path of one, two and three hops.
_PATH_NEGATIVES = (5, 3, 2)
_WORD_NEGATIVES = 5
_NOISE_EXPONENT = 0.75
#: The linear context of a word: a window of five.
_OFFSETS = (-2, -1, 1, 2)


class Trees(NamedTuple):
    """Texts joined end to end, with an entry per word.

    words, relations: indices in the embeddings' lists; one past the end if unknown.
    heads: the position of the word's head. A root is its own.
    texts: the number of the word's text.
    """

    words: Tensor
    heads: Tensor
    relations: Tensor
    texts: Tensor


class Paths(NamedTuple):
    """Paths of one length. A hop is twice its relation, plus one if it goes down."""

    origins: Tensor
    ends: Tensor
    hops: Tensor


def find_paths(heads: Tensor, relations: Tensor) -> Iterator[Paths]:
    """Yield every path of one hop, then of two, then of three, in both directions."""
    below = (heads != torch.arange(len(heads), device=heads.device)).nonzero()[:, 0]
    sources, order = torch.cat([below, heads[below]]).sort(stable=True)
    ends = torch.cat([heads[below], below])[order]
    hops = torch.cat([2 * relations[below], 2 * relations[below] + 1])[order, None]
    degrees = sources.bincount(minlength=len(heads))
    first_edges = degrees.cumsum(0) - degrees
    paths, previous = Paths(sources, ends, hops), sources
    yield paths
    for _ in _PATH_NEGATIVES[1:]:
        # Go on along every edge from each path's end, except the one that it came by.
        counts = degrees[paths.ends]
        rows = torch.repeat_interleave(counts)
        shifts = first_edges[paths.ends] - (counts.cumsum(0) - counts)
        edges = torch.arange(len(rows), device=heads.device) + shifts[rows]
        is_onward = ends[edges] != previous[rows]
        rows, edges = rows[is_onward], edges[is_onward]
        previous = paths.ends[rows]
        longer = torch.cat([paths.hops[rows], hops[edges]], dim=1)
        paths = Paths(paths.origins[rows], ends[edges], longer)
        yield paths


class PathEmbeddings(nn.Module):
    """Vectors such that a word's, plus a path's, is near the word at the path's end."""

    def __init__(
        self, words: Sequence[str], relations: Sequence[str], width: int
    ) -> None:
        super().__init__()
        self.words, self.relations, self.width = Index(words), Index(relations), width
        self.word_vectors = nn.Embedding(len(words) + 1, width)
        self.hop_vectors = nn.Embedding(2 * (len(relations) + 1), width)
        self.recurrence = nn.Linear(2 * width, width, bias=False)
        for table in (self.word_vectors, self.hop_vectors):
            nn.init.uniform_(table.weight, -0.5 / width, 0.5 / width)

    def compose(self, hops: Tensor) -> tuple[Tensor, Tensor]:
        """Return the vectors of the distinct paths, and each path's row among them."""
        shape = (self.hop_vectors.num_embeddings,) * hops.shape[1]
        places = shape[0] ** torch.arange(len(shape) - 1, -1, -1, device=hops.device)
        codes, rows = (hops * places).sum(dim=1).unique(return_inverse=True)
        state, *others = map(self.hop_vectors, torch.unravel_index(codes, shape))
        for hop in others:
            state = functional.hardtanh(self.recurrence(torch.cat([state, hop], -1)))
        return state, rows

    def dependency_context(self, trees: Trees) -> tuple[Tensor, Tensor]:
        """Return each word's mean of origin plus path, and how many paths end there."""
        vectors = self.word_vectors(trees.words)
        total, counts = torch.zeros_like(vectors), torch.zeros_like(trees.words)
        for origins, ends, hops in find_paths(trees.heads, trees.relations):
            distinct, rows = self.compose(hops)
            total.index_add_(0, ends, vectors[origins] + distinct[rows])
            counts += ends.bincount(minlength=len(counts))
        return total / counts.clamp(min=1)[:, None], counts


class EmbeddingLoss(nn.Module):
    """The two ranking losses that share the word vectors.

    counts: how often each word, and last the unknown word, is in the corpus.
    """

    def __init__(self, embeddings: PathEmbeddings, counts: Tensor) -> None:
        super().__init__()
        self.embeddings = embeddings
        self.contexts = nn.Embedding(len(counts), embeddings.width)
        nn.init.zeros_(self.contexts.weight)
        self.noise = nn.Buffer(counts**_NOISE_EXPONENT)

    def forward(self, trees: Trees) -> Tensor:
        """Return the path loss and the linear-context loss, per word."""
        vectors = self.embeddings.word_vectors(trees.words)
        losses = [self._path_loss(vectors, trees), self._linear_loss(vectors, trees)]
        return torch.stack(losses) / len(vectors)

    def _path_loss(self, vectors: Tensor, trees: Trees) -> Tensor:
        loss = vectors.new_zeros(())
        by_length = find_paths(trees.heads, trees.relations)
        for paths, n_negatives in zip(by_length, _PATH_NEGATIVES, strict=True):
            if not len(paths.hops):
                break
            distinct, rows = self.embeddings.compose(paths.hops)
            # The batch's own paths stand in for the corpus's.
            wrong = _draw(rows.bincount() ** _NOISE_EXPONENT, len(rows), n_negatives)
            candidates = functional.embedding(
                torch.cat([rows[:, None], wrong], dim=1), distinct
            )
            ends = vectors.index_select(0, paths.ends)
            gaps = ends - vectors.index_select(0, paths.origins)
            scores = (candidates * gaps[:, None]).sum(dim=-1)
            loss = loss + (1 - scores[:, :1] + scores[:, 1:]).relu().sum()
        return loss

    def _linear_loss(self, vectors: Tensor, trees: Trees) -> Tensor:
        positions, is_real = _find_neighbours(trees.texts)
        wrong = _draw(self.noise, len(vectors), _WORD_NEGATIVES)
        candidates = self.contexts(torch.cat([trees.words[positions], wrong], dim=1))
        scores = (candidates * vectors[:, None]).sum(dim=-1)
        right, wrong = scores.split([len(_OFFSETS), _WORD_NEGATIVES], dim=1)
        return (1 - right[..., None] + wrong[:, None]).relu()[is_real].sum()


class PathFeatures(nn.Module):
    """Each word's features, as bin numbers. The last bin means "there is none"."""

    def __init__(
        self,
        words: Sequence[str],
        relations: Sequence[str],
        width: int,
        linear: bool,
        dependency: bool,
        n_bins: int,
    ) -> None:
        super().__init__()
        self.embeddings = PathEmbeddings(words, relations, width).requires_grad_(False)
        self.linear, self.dependency, self.n_bins = linear, dependency, n_bins
        self.word_range = nn.Buffer(torch.zeros(2, width))
        self.context_range = nn.Buffer(torch.zeros(2, width))

    def fit_ranges(self, batches: Iterable[Trees]) -> None:
        """Take the words' range from their table, and the contexts' from the trees."""
        self.word_range.copy_(_find_range(self.embeddings.word_vectors.weight))
        ranges = [
            _find_range(self.embeddings.dependency_context(trees)[0])
            for trees in batches
        ]
        self.context_range.copy_(_find_range(torch.cat(ranges)))

    def forward(self, *columns: Tensor) -> Tensor:
        trees = Trees(*columns)
        own = self._bin(self.embeddings.word_vectors(trees.words), self.word_range)
        blocks = [own]
        if self.linear:
            positions, is_real = _find_neighbours(trees.texts)
            blocks.append(own[positions].where(is_real[..., None], self.n_bins))
        if self.dependency:
            context, n_paths = self.embeddings.dependency_context(trees)
            bins = self._bin(context, self.context_range)
            blocks.append(bins.where(n_paths[:, None] > 0, self.n_bins))
        return torch.cat([block.flatten(1) for block in blocks], dim=1)

    def _bin(self, values: Tensor, limits: Tensor) -> Tensor:
        low, high = limits
        shares = ((values - low) / (high - low)).where(high > low, 0)
        return (self.n_bins * shares).floor().clamp(0, self.n_bins - 1)


class IndicatorCRF(nn.Module):
    """A linear CRF with one indicator feature for each dimension and bin."""

    def __init__(self, width: int, n_bins: int, dropout: float) -> None:
        super().__init__()
        self.dropout = nn.Dropout(dropout)
        self.weights = nn.Parameter(torch.zeros(N_TAGS, width, n_bins + 1))
        self.transitions = nn.Parameter(torch.zeros(N_TAGS, N_TAGS))

    def forward(self, bins: Tensor, mask: Tensor) -> tuple[Tensor, Tensor]:
        columns = bins.detach()[mask].long().T.contiguous()
        scores = self.weights.gather(2, columns.expand(N_TAGS, -1, -1))
        kept = self.dropout(torch.ones_like(scores[0]))
        emissions = scores.new_zeros(*mask.shape, N_TAGS)
        emissions[mask] = (scores * kept).sum(dim=1).T
        return emissions, add_bans(self.transitions)


def _find_neighbours(texts: Tensor) -> tuple[Tensor, Tensor]:
    """Return the positions around each word, and whether they are in its text."""
    own = torch.arange(len(texts), device=texts.device)[:, None]
    wanted = own + texts.new_tensor(_OFFSETS)
    positions = wanted.clamp(0, len(texts) - 1)
    return positions, (positions == wanted) & (texts[positions] == texts[:, None])


def _draw(weights: Tensor, n_rows: int, n_columns: int) -> Tensor:
    return weights.multinomial(n_rows * n_columns, True).view(n_rows, n_columns)


def _find_range(vectors: Tensor) -> Tensor:
    return torch.stack(vectors.aminmax(dim=0))
