"""Word vectors that exist before any fit."""

from functools import cache
from pathlib import Path

import numpy as np
from spacy.vocab import Vocab

from spacy_absa.runtime.exported import get_bundled
from spacy_absa.topics.storage import unpack
from spacy_absa.topics.vectors import WordTable
from spacy_absa.topics.words import Words

REVIEW_VECTORS = Path(__file__).with_name("review_vectors.msgpack")


@cache
def get_review_vectors() -> WordTable:
    """Return the bundled word2vec vectors of review words, most frequent first."""
    state = unpack(REVIEW_VECTORS.read_bytes())
    return WordTable(state["words"], state["vectors"])


@cache
def get_thing_scores() -> dict[str, float]:
    """Return the estimated share of each review word's uses that name an aspect."""
    state = unpack(REVIEW_VECTORS.read_bytes())
    return dict(zip(state["words"], state["thing_scores"].tolist(), strict=True))


def embed_with_encoder(words: Words) -> np.ndarray:
    """Average word-piece embeddings, which gives even a misspelt word a vector."""
    return get_bundled().embed_words(words)


def embed_with_pipeline(vocab: Vocab, words: Words) -> np.ndarray:
    if not vocab.vectors.size:
        raise ValueError(
            "The topics use vectors = ['pipeline'], but this pipeline has no word "
            "vectors. Use one that has, such as en_core_web_md, or other vectors."
        )
    vectors = (vocab.get_vector(word) for word in words)
    # Vectors on a GPU have to be fetched.
    return np.array([v.get() if hasattr(v, "get") else v for v in vectors], np.float32)
