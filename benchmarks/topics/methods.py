"""Each topic model behind one interface. Peers are imported only when they run."""

import random
from collections.abc import Callable, Hashable, Sequence
from functools import cache, partial
from typing import Any, NamedTuple

import numpy as np
import spacy
from sklearn.cluster import KMeans
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.preprocessing import normalize
from spacy.tokens import Doc

from spacy_absa.topics.start import DEFAULT_N_TOPICS as N_TOPICS
from topics.tasks import Task

ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
N_WORDS = 50

_MIN_COUNT = 10
_LDA_SWEEPS = 500
_BTM_SWEEPS = 100


class Fitted(NamedTuple):
    """assign: gives each text a topic, or None.

    words: each topic's top words.
    is_seeded: whether the topics are the task's labels already.
    """

    assign: Callable[[Sequence[str]], Sequence[Hashable]]
    words: Sequence[Sequence[str]]
    is_seeded: bool = False


def fit_ours(
    task: Task, seed: int, *, seeded: bool = False, fit: bool = True, **config: Any
) -> Fitted:
    nlp = spacy.blank("en")
    seeds = task.seeds if seeded else None
    config = {"seeds": seeds, "random_seed": seed, **config}
    pipe: Any = nlp.add_pipe("abae_topics", config=config)

    def to_docs(texts: Sequence[str]) -> list[Doc]:
        return [Doc(nlp.vocab, words=text.split()) for text in texts]

    def assign(texts: Sequence[str]) -> list[str | None]:
        return [next(iter(doc._.topics), None) for doc in nlp.pipe(to_docs(texts))]

    if fit:
        pipe.fit(to_docs(task.train), progress=False)
    return Fitted(assign, [topic.words for topic in pipe.topics if fit], seeded)


def fit_lda(task: Task, seed: int) -> Fitted:
    import tomotopy

    model = tomotopy.LDAModel(
        k=N_TOPICS, alpha=0.05, eta=0.1, min_cf=_MIN_COUNT, seed=seed
    )
    for text in task.train:
        model.add_doc(text.split())
    model.train(_LDA_SWEEPS, workers=1)

    def assign(texts: Sequence[str]) -> list[int | None]:
        known = set(model.used_vocabs)
        kept = [[word for word in text.split() if word in known] for text in texts]
        docs = [model.make_doc(words) for words in kept if words]
        mixtures = iter(model.infer(docs, workers=1)[0])
        return [int(next(mixtures).argmax()) if words else None for words in kept]

    words = [
        [word for word, _ in model.get_topic_words(topic, N_WORDS)]
        for topic in range(N_TOPICS)
    ]
    return Fitted(assign, words)


def fit_btm(task: Task, seed: int) -> Fitted:
    import bitermplus

    vectorizer = CountVectorizer(analyzer=str.split, min_df=_MIN_COUNT)
    counts = vectorizer.fit_transform(task.train)
    vocabulary = vectorizer.get_feature_names_out()
    model = bitermplus.BTM(
        # A seed of 0 would stand for the time of day.
        counts,
        vocabulary,
        T=N_TOPICS,
        alpha=50 / N_TOPICS,
        beta=0.1,
        seed=seed + 1,
    )
    biterms = bitermplus.get_biterms(
        bitermplus.get_vectorized_docs(task.train, vocabulary)
    )
    model.fit(biterms, iterations=_BTM_SWEEPS, verbose=False)

    def assign(texts: Sequence[str]) -> list[int | None]:
        docs = bitermplus.get_vectorized_docs(list(texts), vocabulary)
        mixtures = iter(
            model.transform([doc for doc in docs if len(doc)], verbose=False)
        )
        return [int(next(mixtures).argmax()) if len(doc) else None for doc in docs]

    ranks = np.argsort(-model.matrix_topics_words_)[:, :N_WORDS]
    return Fitted(assign, vocabulary[ranks].tolist())


def fit_bertopic(task: Task, seed: int, *, max_sentences: int) -> Fitted:
    """Cluster with k-means, which gives the same number of topics and no outliers."""
    from bertopic import BERTopic
    from umap import UMAP

    size = min(max_sentences, len(task.train))
    texts = random.Random(0).sample(task.train, size)
    model = BERTopic(
        # BERTopic's own settings, with a seed.
        umap_model=UMAP(n_components=5, min_dist=0, metric="cosine", random_state=seed),
        hdbscan_model=KMeans(N_TOPICS, random_state=seed),
        top_n_words=N_WORDS,
    ).fit(texts, _embed(tuple(texts)))

    def assign(texts: Sequence[str]) -> list[int]:
        cosines = _embed(tuple(texts)) @ normalize(model.topic_embeddings_).T
        return cosines.argmax(axis=1).tolist()

    words = [[word for word, _ in topic] for topic in model.get_topics().values()]
    return Fitted(assign, words)


@cache
def _embed(texts: tuple[str, ...]) -> np.ndarray:
    from sentence_transformers import SentenceTransformer

    return SentenceTransformer(ENCODER, device="cpu").encode(list(texts))


def list_methods(bertopic_sentences: int) -> dict[str, Callable[[Task, int], Fitted]]:
    return {
        "abae": fit_ours,
        "abae-no-attention": partial(fit_ours, model={"attention": "none"}),
        "abae-all-words": partial(fit_ours, things_only=False),
        "abae-word2vec": partial(fit_ours, vectors=["word2vec"], things_only=False),
        "seeded": partial(fit_ours, seeded=True, fit=False),
        "seeded-fitted": partial(fit_ours, seeded=True),
        # Untrained, the topics are scikit-learn's k-means centroids of the words.
        "k-means": partial(fit_ours, steps=0, things_only=False, threshold=-1),
        "loclda": fit_lda,
        "btm": fit_btm,
        "bertopic": partial(fit_bertopic, max_sentences=bertopic_sentences),
    }
