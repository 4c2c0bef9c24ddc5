"""Estimating how often a word names an aspect, as "waiter" does and "rude" does not."""

from collections import Counter
from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression

from spacy_absa.corpora.pool import find_files
from spacy_absa.corpora.readers import read_corpus
from spacy_absa.topics.pretrained import embed_with_encoder
from spacy_absa.topics.vectors import WordTable, unit
from spacy_absa.topics.words import find_words

#: SemEval and MAMS are left out, as they overlap the Citysearch test set.
_LABELLED = {"memd": "memd/*/Train.json", "dmaste": "dmaste/*/train.txt"}


def estimate_thing_scores(table: WordTable, data: Path) -> np.ndarray:
    """Return the share of each word's uses that would be in an aspect.

    It is predicted from the word's vectors, so that it carries over to domains that
    have no labels.
    """
    uses: Counter[str] = Counter()
    in_aspects: Counter[str] = Counter()
    for format_name, pattern in _LABELLED.items():
        for path in find_files(data, pattern):
            for labelled in read_corpus(format_name, path):
                uses.update(find_words(labelled.text))
                for aspect in labelled.aspects:
                    in_aspects.update(
                        find_words(labelled.text[aspect.start : aspect.end])
                    )
    features = np.hstack(
        [unit(table(table.words)), unit(embed_with_encoder(table.words))]
    )
    counts = np.array([uses[word] for word in table.words])
    hits = np.array([in_aspects[word] for word in table.words])
    shares = np.minimum(hits / np.maximum(counts, 1), 1)
    # Each word is both a positive and a negative example, weighted by its share.
    weights = np.concatenate([shares, 1 - shares]) * np.tile(np.sqrt(counts), 2)
    is_aspect = np.repeat([True, False], len(features))
    classifier = LogisticRegression(max_iter=500)
    classifier.fit(np.vstack([features, features]), is_aspect, sample_weight=weights)
    return classifier.predict_proba(features)[:, 1]
