"""Aspect identification and topic coherence."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence

import numpy as np
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.metrics import f1_score

from topics.tasks import Labelled

NO_LABEL = "no label"


def map_topics(
    topics: Sequence[Hashable], dev: Sequence[Labelled]
) -> dict[Hashable, str]:
    """Give each topic the commonest label of its dev sentences. None gets none."""
    votes: dict[Hashable, Counter[str]] = defaultdict(Counter)
    for topic, (_, label) in zip(topics, dev, strict=True):
        if topic is not None:
            votes[topic][label] += 1
    return {topic: counts.most_common(1)[0][0] for topic, counts in votes.items()}


def score_labels(
    predicted: Sequence[str], gold: Sequence[Labelled], labels: Sequence[str]
) -> dict[str, float]:
    """Return each label's F1 and their support-weighted mean, as percentages."""
    pairs = [(g.label, p) for g, p in zip(gold, predicted, strict=True)]
    true, found = zip(*(pair for pair in pairs if pair[0] in labels), strict=True)
    scores = 100 * f1_score(true, found, labels=labels, average=None, zero_division=0)
    mean = np.average(scores, weights=[true.count(label) for label in labels])
    return {"F1": float(mean), **dict(zip(labels, scores.tolist(), strict=True))}


class Coherence:
    """Scores top words by how often they share a sentence of `texts`."""

    def __init__(self, texts: Sequence[str]) -> None:
        vectorizer = CountVectorizer(analyzer=str.split, binary=True)
        self.occurs = vectorizer.fit_transform(texts).tocsc()
        self.columns = vectorizer.vocabulary_

    def __call__(self, topics: Sequence[Sequence[str]], n: int) -> dict[str, float]:
        """Return the mean over word pairs and topics. Higher is better.

        UMass (Mimno et al. 2011) is the paper's measure, and favours rare words.
        NPMI (Bouma 2009) is -1 for words that never meet, so it favours common ones.
        """
        umass, npmi = [], []
        n_texts = self.occurs.shape[0]
        for words in topics:
            known = [self.columns[word] for word in words if word in self.columns][:n]
            if len(known) < 2:
                continue
            counts = (self.occurs[:, known].T @ self.occurs[:, known]).toarray()
            first, second = np.triu_indices(len(known), 1)
            both, alone = counts[first, second], counts.diagonal()
            umass.append(np.log((both + 1) / alone[first]).mean())
            joint = np.maximum(both, 1) / n_texts
            pmi = np.log(joint * n_texts**2 / alone[first] / alone[second])
            npmi.append(np.where(both, pmi / -np.log(joint), -1).mean())
        return {f"UMass@{n}": float(np.mean(umass)), f"NPMI@{n}": float(np.mean(npmi))}
