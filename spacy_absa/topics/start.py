"""Where topics start: at the user's seeds, and at clusters of the corpus's words."""

import warnings
from typing import NamedTuple

import numpy as np

from spacy_absa.topics.corpus import Corpus
from spacy_absa.topics.settings import Seeds, Settings
from spacy_absa.topics.space import WordSpace
from spacy_absa.topics.vectors import unit
from spacy_absa.topics.words import find_words

DEFAULT_N_TOPICS = 14

_MAX_TERMS = 3_000
#: Words seen once are left out, unless fewer than this many would remain.
_MIN_TERMS = 100
_TERMS_PER_DEFAULT_TOPIC = 3
#: A word names a thing if at least this share of its uses are in aspects.
_MIN_ASPECT_SHARE = 0.2
#: A word this close to a seeded topic does not start a free one.
_CLAIMED_BY_SEEDS = 0.3


class Terms(NamedTuple):
    """The words that topics are built from and described by, most frequent first.

    are_aspects: whether the corpus had aspects to choose them by.
    """

    words: list[str]
    counts: np.ndarray
    vectors: np.ndarray
    are_aspects: bool


def choose_terms(corpus: Corpus, space: WordSpace) -> Terms:
    """Return the words for things, if aspects tell which those are, or else all."""
    things = {
        word: count
        for word, count in corpus.in_aspects.most_common()
        if count > corpus.in_opinions[word]
        and count >= _MIN_ASPECT_SHARE * corpus.annotated[word]
    }
    ranked = list(things.items()) or corpus.counts.most_common()
    n_repeated = sum(corpus.counts[word] > 1 for word, _ in ranked)
    if n_repeated >= _MIN_TERMS:
        ranked = [(word, count) for word, count in ranked if corpus.counts[word] > 1]
    words = np.array([word for word, _ in ranked[:_MAX_TERMS]], dtype=object)
    counts = np.array([count for _, count in ranked[:_MAX_TERMS]])
    vectors = space.embed(words.tolist())
    known = vectors.any(axis=1)
    if not known.any():
        raise ValueError("No word of the texts has a vector. Choose other vectors.")
    return Terms(
        words[known].tolist(), counts[known], unit(vectors[known]), bool(things)
    )


def embed_seeds(seeds: Seeds, space: WordSpace) -> np.ndarray:
    """Return the mean of each topic's seeds, shape (n_topics, width)."""
    topics = np.zeros((len(seeds), space.width), dtype=np.float32)
    for topic, (name, phrases) in zip(topics, seeds.items(), strict=True):
        vectors = [space.embed(find_words(phrase)).sum(axis=0) for phrase in phrases]
        unknown = [p for p, v in zip(phrases, vectors, strict=True) if not v.any()]
        if len(unknown) == len(phrases):
            raise ValueError(
                f"No seed of the topic '{name}' has a word vector: {unknown}. Choose "
                "more common words, or add 'encoder' to vectors."
            )
        if unknown:
            message = f"Seeds of the topic '{name}' have no word vector: {unknown}."
            warnings.warn(message, stacklevel=2)
        topic += unit(np.array(vectors)).sum(axis=0)
    return unit(topics)


def cluster_terms(terms: Terms, seeded: np.ndarray, settings: Settings) -> np.ndarray:
    """Return the k-means centroids of the terms that no seeded topic claims."""
    from sklearn.cluster import KMeans

    is_free = (terms.vectors @ seeded.T < _CLAIMED_BY_SEEDS).all(axis=1)
    vectors = terms.vectors[is_free]
    n_distinct = len(np.unique(vectors, axis=0))
    n_topics = settings.n_topics
    if n_topics is None:
        room = max(n_distinct // _TERMS_PER_DEFAULT_TOPIC, 1)
        n_topics = 0 if settings.seeds else min(DEFAULT_N_TOPICS, room)
    if n_topics > n_distinct:
        raise ValueError(
            f"n_topics is {n_topics}, but the texts have only {n_distinct} distinct "
            "words to build topics from. Lower n_topics, or fit on more text."
        )
    if not n_topics:
        return vectors[:0]
    kmeans = KMeans(n_topics, n_init=5, random_state=settings.random_seed)
    kmeans.fit(vectors, sample_weight=np.sqrt(terms.counts[is_free]))
    return unit(kmeans.cluster_centers_)
