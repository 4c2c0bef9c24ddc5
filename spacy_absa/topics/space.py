"""One vector per word, joined from several sources."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, Self

import numpy as np
from spacy.vocab import Vocab

from spacy_absa.topics import pretrained
from spacy_absa.topics.corpus import Corpus
from spacy_absa.topics.vectors import (
    WordTable,
    learn_cooccurrence,
    learn_word2vec,
    unit,
)
from spacy_absa.topics.words import Words

Source = Literal["reviews", "encoder", "pipeline", "cooccurrence", "word2vec"]

LEARNERS = {"cooccurrence": learn_cooccurrence, "word2vec": learn_word2vec}

#: From this many words of text, learned vectors count as much as pretrained ones.
_TRUSTED_CORPUS_WORDS = 100_000
_MIN_COUNT = 5
_MAX_VOCABULARY = 9_000
#: The least number of words whose mean is the origin.
_MIN_REFERENCE_WORDS = 500
_MAX_CACHED_WORDS = 30_000
#: Its vector is saved, to notice when a pretrained source has been replaced.
_PROBE = ["service"]


@dataclass
class Part:
    """One source's columns in the joined vectors.

    origin: the mean word. Taking it away removes what all the words share, such
        as being about restaurants, and leaves unrelated words near cosine 0.
    table: the vectors, if they were learned from the corpus.
    """

    source: Source
    weight: float
    origin: np.ndarray
    probe: np.ndarray
    table: WordTable | None


class WordSpace:
    """Gives each word a vector of length up to 1, or none if no source knows it."""

    def __init__(self, vocab: Vocab, parts: Sequence[Part]) -> None:
        self.vocab = vocab
        self.parts = parts
        self.width = sum(len(part.origin) for part in parts)
        self._cache: dict[str, np.ndarray | None] = {}

    @classmethod
    def build(
        cls, vocab: Vocab, sources: Sequence[Source], corpus: Corpus, seed: int
    ) -> Self:
        """Learn or look up the sources. An empty corpus leaves the pretrained."""
        common = corpus.counts.most_common(_MAX_VOCABULARY)
        vocabulary = [word for word, count in common if count >= _MIN_COUNT]
        n_missing = max(_MIN_REFERENCE_WORDS - len(vocabulary), 0)
        # The most frequent review words lean towards the largest domains.
        general = pretrained.get_review_vectors().words[: 10 * n_missing : 10]
        has_pretrained = any(source not in LEARNERS for source in sources)
        parts = []
        for source in sources:
            table, weight, reference = None, 1.0, vocabulary + general
            if source in LEARNERS:
                if len(vocabulary) < 2:
                    continue
                table = LEARNERS[source](corpus.sentences, vocabulary, seed)
                reference = vocabulary
                if has_pretrained:
                    weight = min(corpus.counts.total() / _TRUSTED_CORPUS_WORDS, 1)
            vectors = _look_up(vocab, source, table, reference)
            origin = vectors.sum(axis=0) / max(int(vectors.any(axis=1).sum()), 1)
            probe = _look_up(vocab, source, table, _PROBE)
            parts.append(Part(source, weight, origin, probe, table))
        if not parts:
            raise ValueError(
                f"The vectors {list(sources)} are learned from text, which needs words "
                f"that occur at least {_MIN_COUNT} times. Call fit(texts) with more "
                "text, or add pretrained vectors such as 'reviews'."
            )
        return cls(vocab, parts)

    def embed(self, words: Words) -> np.ndarray:
        """Return the vectors of the words, shape (n_words, width)."""
        if not words:
            return np.zeros((0, self.width), dtype=np.float32)
        total = sum(part.weight for part in self.parts)
        columns = []
        for part in self.parts:
            vectors = _look_up(self.vocab, part.source, part.table, words)
            is_known = vectors.any(axis=1, keepdims=True)
            scale = (part.weight / total) ** 0.5
            columns.append(unit(vectors - part.origin) * is_known * scale)
        return np.hstack(columns, dtype=np.float32)

    def embed_sentences(
        self, sentences: Sequence[Words]
    ) -> tuple[np.ndarray, np.ndarray]:
        """Return the vectors of all known words, and their number per sentence."""
        # The cache is replaced, never emptied, as other threads may be reading it.
        if len(self._cache) > _MAX_CACHED_WORDS:
            self._cache = {}
        cache = self._cache
        if new := list({w for words in sentences for w in words if w not in cache}):
            for word, vector in zip(new, self.embed(new), strict=True):
                cache[word] = vector if vector.any() else None
        known = [
            [vector for word in words if (vector := cache[word]) is not None]
            for words in sentences
        ]
        vectors = np.array([vector for row in known for vector in row], np.float32)
        lengths = np.array([len(row) for row in known], dtype=np.int32)
        return vectors.reshape(-1, self.width), lengths

    def __getstate__(self) -> dict[str, Any]:
        return {**self.__dict__, "_cache": {}}

    def to_state(self) -> list[dict[str, Any]]:
        return [
            {
                **vars(part),
                "table": part.table and [part.table.words, part.table.vectors],
            }
            for part in self.parts
        ]

    @classmethod
    def from_state(cls, vocab: Vocab, state: list[dict[str, Any]]) -> Self:
        parts = [
            Part(**{**part, "table": part["table"] and WordTable(*part["table"])})
            for part in state
        ]
        for part in parts:
            probe = _look_up(vocab, part.source, part.table, _PROBE)
            if probe.shape != part.probe.shape or abs(probe - part.probe).max() > 0.02:
                raise ValueError(
                    f"These topics were fitted with other '{part.source}' vectors than "
                    "the ones found here. Fit them again."
                )
        return cls(vocab, parts)


def _look_up(
    vocab: Vocab, source: Source, table: WordTable | None, words: Words
) -> np.ndarray:
    if table is not None:
        return unit(table(words))
    if source == "reviews":
        return unit(pretrained.get_review_vectors()(words))
    if source == "encoder":
        return unit(pretrained.embed_with_encoder(words))
    return unit(pretrained.embed_with_pipeline(vocab, words))
