"""Where topics start: at the user's seeds, and at clusters of the corpus's words."""

import warnings
from itertools import compress
from math import ceil
from typing import NamedTuple

import numpy as np

from spacy_absa.topics.corpus import Corpus
from spacy_absa.topics.model import CLAIMED_BY_SEEDS
from spacy_absa.topics.pretrained import get_thing_scores
from spacy_absa.topics.settings import Seeds, Settings
from spacy_absa.topics.space import WordSpace
from spacy_absa.topics.vectors import unit
from spacy_absa.topics.words import find_words

DEFAULT_N_TOPICS = 14

_MAX_TERMS = 3_000
#: Words seen once are left out, unless fewer than this many would remain.
_MIN_TERMS = 100
_TERMS_PER_DEFAULT_TOPIC = 3
#: Adjectives and most verbs score below this. Unknown words get exactly this.
_MIN_THING_SCORE = 0.08
#: Added to a word's uses, so that being an aspect once does not count as always.
_SMOOTHING_USES = 2
#: Room for the clusters of praise, time words and verbs, which then get no topic.
_CLUSTERS_PER_TOPIC = 1.4


class Terms(NamedTuple):
    """The corpus's frequent words.

    weights: how much each word matters to a topic. Zero for one that cannot
        describe any.
    """

    words: list[str]
    counts: np.ndarray
    weights: np.ndarray
    vectors: np.ndarray


def choose_terms(corpus: Corpus, space: WordSpace, things_only: bool) -> Terms:
    """Give weight only to words for things, if asked and there are any."""
    ranked = [word for word, _ in corpus.counts.most_common(_MAX_TERMS)]
    repeated = [word for word in ranked if corpus.counts[word] > 1]
    words = repeated if len(repeated) >= _MIN_TERMS else ranked
    vectors = space.embed(words)
    is_known = vectors.any(axis=1)
    words = list(compress(words, np.asarray(is_known)))
    if not words:
        raise ValueError("No word of the texts has a vector. Choose other vectors.")
    counts = np.array([corpus.counts[word] for word in words])
    weights = counts * np.array([_score_thing(word, corpus) for word in words])
    if not (things_only and weights.any()):
        weights = counts
    return Terms(words, counts, weights, unit(vectors[is_known]))


def _score_thing(word: str, corpus: Corpus) -> float:
    """Return how likely a word is to name an aspect, or zero if it is no thing.

    The evidence is what reviews in general suggest, plus the corpus's own aspects.
    """
    balance = corpus.in_aspects[word] - corpus.in_opinions[word]
    score = get_thing_scores().get(word, _MIN_THING_SCORE)
    score += balance / (corpus.annotated[word] + _SMOOTHING_USES)
    return score if score >= _MIN_THING_SCORE else 0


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
    is_free = (terms.vectors @ seeded.T < CLAIMED_BY_SEEDS).all(axis=1)
    vectors, weights = terms.vectors[is_free], terms.weights[is_free]
    n_distinct = _count_distinct(vectors[weights > 0])
    n_topics = settings.n_topics
    if n_topics is None:
        room = max(n_distinct // _TERMS_PER_DEFAULT_TOPIC, 1)
        n_topics = 0 if settings.seeds else min(DEFAULT_N_TOPICS, room)
    if n_topics > n_distinct:
        raise ValueError(
            f"n_topics is {n_topics}, but the texts have only {n_distinct} distinct "
            "words to build topics from. Lower n_topics, fit on more text, or set "
            "things_only to false."
        )
    if not n_topics:
        return vectors[:0]
    seed = settings.random_seed
    counts = np.sqrt(terms.counts[is_free])
    if not settings.things_only:
        return _cluster(vectors, counts, n_topics, seed)[0]
    # Things alone cluster badly: "food", "staff" and "decor" are used alike, and it
    # is "tasty", "rude" and "cosy" that draw them apart.
    n_clusters = min(ceil(n_topics * _CLUSTERS_PER_TOPIC), _count_distinct(vectors))
    centroids, clusters = _cluster(vectors, counts, n_clusters, seed)
    masses = np.bincount(clusters, weights, n_clusters)
    if np.count_nonzero(masses) < n_topics:
        centroids, masses = vectors, weights
    return _cluster(centroids[masses > 0], masses[masses > 0], n_topics, seed)[0]


def _cluster(
    vectors: np.ndarray, weights: np.ndarray, n_clusters: int, seed: int
) -> tuple[np.ndarray, np.ndarray]:
    """Return the centroids as unit vectors, and the cluster of each vector."""
    from sklearn.cluster import KMeans

    kmeans = KMeans(n_clusters, n_init=5, random_state=seed)
    kmeans.fit(vectors, sample_weight=weights)
    return unit(kmeans.cluster_centers_), kmeans.labels_


def _count_distinct(vectors: np.ndarray) -> int:
    return len({vector.tobytes() for vector in vectors})
