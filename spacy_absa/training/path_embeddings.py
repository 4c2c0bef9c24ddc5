"""Learning word and dependency-path embeddings from unlabelled text."""

import logging
import random
from collections import Counter
from collections.abc import Sequence
from itertools import islice
from pathlib import Path

import numpy as np
import spacy
import torch
from spacy.tokens import Doc, DocBin
from spacy.util import minibatch
from spacy.vocab import Vocab

from spacy_absa.architectures import path_files
from spacy_absa.architectures.lookups import list_relations, read_trees
from spacy_absa.corpora.pool import read_docs, read_test_keys
from spacy_absa.networks.paths import EmbeddingLoss, PathEmbeddings
from spacy_absa.training.sentences import find_new_sentences, read_reviews

logger = logging.getLogger(__name__)

_MIN_COUNT = 3
_SENTENCES_PER_BATCH = 128
#: With pretrained vectors, this many of their commonest words join the vocabulary.
_N_PRETRAINED_WORDS = 20_000
_PARSING_COMPONENTS = ("tok2vec", "transformer", "parser")


def parse_reviews(
    data: Path,
    domain: str,
    output: Path,
    parser: str = "en_core_web_sm",
    size: int = 60_000,
) -> None:
    """Parse distinct sentences from DATA/unlabelled/DOMAIN, none in any test set."""
    nlp = spacy.load(parser)
    nlp.select_pipes(enable=[n for n in _PARSING_COMPONENTS if n in nlp.pipe_names])
    reviews = read_reviews(data / "unlabelled" / domain)
    random.Random(0).shuffle(reviews)
    sentences = find_new_sentences(nlp, reviews, read_test_keys(nlp, data))
    docs = nlp.pipe(Doc(nlp.vocab, words=words) for words in islice(sentences, size))
    output.parent.mkdir(parents=True, exist_ok=True)
    DocBin(attrs=["ORTH", "HEAD", "DEP"], docs=docs).to_disk(output)


def train_path_embeddings(
    parsed: Path,
    output: Path,
    vectors: str | None = None,
    width: int = 100,
    n_epochs: int = 2,
    learn_rate: float = 0.005,
    seed: int = 0,
) -> None:
    """Train on the PARSED DocBin, from scratch or from a pipeline's VECTORS."""
    torch.manual_seed(seed)
    docs = [doc for doc in read_docs(spacy.blank("xx"), parsed) if len(doc)]
    counts = Counter(token.lower_ for doc in docs for token in doc)
    words = [word for word, count in counts.most_common() if count >= _MIN_COUNT]
    if vectors:
        vocab = spacy.load(vectors).vocab
        common = (vocab.strings[key] for key in vocab.vectors)
        lower = islice(filter(str.islower, common), _N_PRETRAINED_WORDS)
        words = list(dict.fromkeys([*words, *lower]))
    embeddings = PathEmbeddings(words, list_relations(docs), width)
    if vectors:
        embeddings.word_vectors.weight.data[:-1] += _reduce(vocab, words, width)

    rng = random.Random(seed)
    rng.shuffle(docs)
    batches = [read_trees(b, embeddings) for b in minibatch(docs, _SENTENCES_PER_BATCH)]
    uses = torch.cat([trees.words for trees in batches]).bincount(
        minlength=len(words) + 1
    )
    objective = EmbeddingLoss(embeddings, uses)
    optimizer = torch.optim.Adam(objective.parameters(), learn_rate, fused=True)
    schedule = torch.optim.lr_scheduler.LinearLR(
        optimizer, 1, 0, n_epochs * len(batches)
    )
    for epoch in range(n_epochs):
        totals = torch.zeros(2)
        for trees in rng.sample(batches, len(batches)):
            losses = objective(trees)
            losses.sum().backward()
            optimizer.step()
            optimizer.zero_grad()
            schedule.step()
            totals += losses.detach() / len(batches)
        logger.info("epoch %d: path loss %.2f, linear %.2f", epoch, *totals.tolist())
    path_files.write(embeddings, output)


def _reduce(vocab: Vocab, words: Sequence[str], width: int) -> torch.Tensor:
    """Return the words' principal components, at a scale that suits a margin of 1."""
    if vocab.vectors_length < width:
        raise ValueError(
            f"The vectors have {vocab.vectors_length} dimensions, fewer than {width}."
        )
    vectors = torch.from_numpy(np.array([vocab.get_vector(word) for word in words]))
    is_known = vectors.any(dim=1, keepdim=True)
    centred = (vectors - vectors.sum(dim=0) / is_known.sum()) * is_known
    reduced = centred @ torch.linalg.svd(centred, full_matrices=False).Vh[:width].T
    return 0.3 * reduced / reduced.std()
