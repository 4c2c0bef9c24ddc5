"""Where topics start: at the user's seeds, and at clusters of the corpus's words."""

import warnings
from itertools import compress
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


class Terms(NamedTuple):
    """The words that topics are built from and described by, weightiest first."""

    words: list[str]
    weights: np.ndarray
    vectors: np.ndarray


def choose_terms(corpus: Corpus, space: WordSpace, things_only: bool) -> Terms:
    """Return the words for things, if asked and there are any, or else all."""
    weights = (things_only and _weigh_things(corpus)) or corpus.counts
    ranked = sorted(weights, key=weights.__getitem__, reverse=True)
    repeated = [word for word in ranked if corpus.counts[word] > 1]
    words = (repeated if len(repeated) >= _MIN_TERMS else ranked)[:_MAX_TERMS]
    vectors = space.embed(words)
    is_known = vectors.any(axis=1)
    words = list(compress(words, is_known))
    if not words:
        raise ValueError("No word of the texts has a vector. Choose other vectors.")
    return Terms(words, np.array([weights[w] for w in words]), unit(vectors[is_known]))


def _weigh_things(corpus: Corpus) -> dict[str, float]:
    """Weigh each word for a thing by how often it is likely to name an aspect.

    The evidence is what reviews in general suggest, plus the corpus's own aspects.
    """
    general = get_thing_scores()
    weights = {}
    for word, count in corpus.counts.items():
        balance = corpus.in_aspects[word] - corpus.in_opinions[word]
        score = general.get(word, _MIN_THING_SCORE)
        score += balance / (corpus.annotated[word] + _SMOOTHING_USES)
        if score >= _MIN_THING_SCORE:
            weights[word] = count * score
    return weights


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

    is_free = (terms.vectors @ seeded.T < CLAIMED_BY_SEEDS).all(axis=1)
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
    kmeans.fit(vectors, sample_weight=np.sqrt(terms.weights[is_free]))
    return unit(kmeans.cluster_centers_)
