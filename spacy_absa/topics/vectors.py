"""Tables of word vectors, and the two ways to learn one from a corpus."""

from collections.abc import Sequence

import numpy as np

from spacy_absa.topics.words import Words

_COOCCURRENCE_WIDTH = 100
#: Flattens the context counts, without which rare words dominate (Levy et al. 2015).
_CONTEXT_SMOOTHING = 0.75
#: word2vec makes enough passes to see about this many words.
_WORD2VEC_WORDS = 3_000_000


class WordTable:
    """Looks words up. An unknown word gets zeros."""

    def __init__(self, words: Words, vectors: np.ndarray) -> None:
        self.words = list(words)
        self.vectors = vectors
        self._rows = {word: row for row, word in enumerate(words)}

    def __call__(self, words: Words) -> np.ndarray:
        rows = np.array([self._rows.get(word, -1) for word in words], dtype=int)
        found = np.zeros((len(rows), self.vectors.shape[1]), dtype=np.float32)
        found[rows >= 0] = self.vectors[rows[rows >= 0]]
        return found


def unit(vectors: np.ndarray) -> np.ndarray:
    """Scale rows to length 1, leaving rows of zeros as they are."""
    return vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9)


def learn_cooccurrence(
    sentences: Sequence[Words], vocabulary: Words, seed: int
) -> WordTable:
    """Factorise the positive pointwise mutual information of words in a sentence."""
    from sklearn.feature_extraction.text import CountVectorizer
    from sklearn.utils.extmath import randomized_svd

    occurs = CountVectorizer(
        analyzer=list, vocabulary=vocabulary, binary=True, dtype=np.float32
    ).transform(sentences)
    pairs = (occurs.T @ occurs).tocoo()
    pairs.data[pairs.row == pairs.col] = 0
    pairs.eliminate_zeros()
    totals = np.asarray(pairs.sum(axis=1)).ravel()
    contexts = totals**_CONTEXT_SMOOTHING
    expected = totals[pairs.row] * contexts[pairs.col] / contexts.sum()
    pairs.data = np.maximum(np.log(pairs.data / expected), 0)
    width = min(_COOCCURRENCE_WIDTH, len(vocabulary))
    left, values, _ = randomized_svd(pairs.tocsr(), width, random_state=seed)
    # A word without neighbours would get rounding noise.
    vectors = left * np.sqrt(values) * (totals > 0)[:, None]
    return WordTable(vocabulary, vectors.astype(np.float32))


def learn_word2vec(
    sentences: Sequence[Words],
    vocabulary: Words,
    seed: int,
    *,
    width: int = 200,
    window: int = 10,
    sample: float = 1e-3,
) -> WordTable:
    """Train skip-gram vectors. The default sizes are those of the ABAE paper."""
    try:
        from gensim.models import Word2Vec
    except ImportError as error:
        raise ImportError(
            'word2vec needs gensim. Run: pip install "spacy-absa[word2vec]"'
        ) from error

    known = set(vocabulary)
    kept = [[word for word in words if word in known] for words in sentences]
    model = Word2Vec(
        kept,
        vector_size=width,
        window=window,
        sample=sample,
        sg=1,
        min_count=1,
        epochs=int(np.clip(_WORD2VEC_WORDS / sum(map(len, kept)), 5, 30)),
        seed=seed,
        # More workers would make the result depend on their timing.
        workers=1,
    )
    return WordTable(vocabulary, model.wv[vocabulary])
