"""A set of topics that is ready to label text."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass
from functools import cached_property
from typing import Any, Self

import numpy as np
import torch
from spacy.vocab import Vocab
from thinc.api import Model
from thinc.types import Ragged

from spacy_absa.architectures.abae import get_network
from spacy_absa.topics.catalog import Topic
from spacy_absa.topics.settings import Seeds
from spacy_absa.topics.space import WordSpace
from spacy_absa.topics.words import Words, find_words

NO_TOPIC = -1
#: Text with this cosine to a seeded topic is not open to the free ones, which would
#: otherwise take "pizza" and "dessert" away from the user's "Food".
CLAIMED_BY_SEEDS = 0.2

#: Bounds the memory that the word vectors of a batch take.
_SENTENCES_PER_CALL = 512


@dataclass
class TopicModel:
    """layer: the Thinc layer around the network.

    parts: a description of each of the network's topic vectors. Seeded ones come
        first, in the order of `seeds`.
    """

    layer: Model
    space: WordSpace
    parts: list[Topic]
    seeds: Seeds
    is_fitted: bool = False

    def assign(
        self, sentences: Sequence[Words], threshold: float
    ) -> tuple[np.ndarray, np.ndarray]:
        """Return each sentence's index in `parts` or NO_TOPIC, and its cosine."""
        topics = np.full(len(sentences), NO_TOPIC)
        similarities = np.zeros(len(sentences), dtype=np.float32)
        for start in range(0, len(sentences), _SENTENCES_PER_CALL):
            batch = sentences[start : start + _SENTENCES_PER_CALL]
            vectors, rows = self._embed(batch)
            if len(rows):
                scores = self.layer.predict(vectors)
                best = self._choose(scores.probabilities, scores.similarities)
                cosines = scores.similarities[np.arange(len(rows)), best]
                topics[start + rows] = np.where(cosines >= threshold, best, NO_TOPIC)
                similarities[start + rows] = cosines
        if self.seeds:
            # A seed belongs to its topic, however unlike the other seeds it is.
            for row, words in enumerate(sentences):
                if (topic := self._topics_of_seeds.get(tuple(words))) is not None:
                    topics[row] = topic
        return topics, similarities

    def _choose(self, scores: np.ndarray, similarities: np.ndarray) -> np.ndarray:
        """Return the best topic of each row. Both have shape (n_rows, n_topics)."""
        best = scores.argmax(axis=1)
        if not self.seeds:
            return best
        seeded = scores[:, : len(self.seeds)].argmax(axis=1)
        is_claimed = similarities[np.arange(len(best)), seeded] >= CLAIMED_BY_SEEDS
        return np.where(is_claimed, seeded, best)

    def make_batch(self, sentences: Sequence[Words]) -> Ragged | None:
        """Return the input of a training step, or None if there is too little."""
        vectors, rows = self._embed(sentences)
        return vectors if len(rows) > 1 else None

    def _embed(self, sentences: Sequence[Words]) -> tuple[Ragged, np.ndarray]:
        """Return the vectors and indices of the sentences that have known words."""
        vectors, lengths = self.space.embed_sentences(sentences)
        rows = np.flatnonzero(lengths)
        return Ragged(vectors, lengths[rows]), rows  # type: ignore[arg-type]

    @cached_property
    def _topics_of_seeds(self) -> dict[tuple[str, ...], int]:
        return {
            tuple(find_words(phrase)): topic
            for topic, phrases in enumerate(self.seeds.values())
            for phrase in phrases
        }

    def to_state(self) -> dict[str, Any]:
        weights = get_network(self.layer).state_dict()
        return {
            "weights": {name: tensor.numpy() for name, tensor in weights.items()},
            "space": self.space.to_state(),
            "parts": [astuple(part) for part in self.parts],
            "seeds": self.seeds,
            "is_fitted": self.is_fitted,
        }

    @classmethod
    def from_state(cls, layer: Model, vocab: Vocab, state: dict[str, Any]) -> Self:
        space = WordSpace.from_state(vocab, state["space"])
        weights = {
            name: torch.tensor(array) for name, array in state["weights"].items()
        }
        network = get_network(layer)
        has_attention = bool(weights["attention_matrix"].numel())
        if has_attention != (network.variant.attention != "none"):
            raise ValueError(
                f"These topics were fitted {'with' if has_attention else 'without'} "
                f"attention, but model.attention is '{network.variant.attention}'."
            )
        network.reset(weights["topics"], n_seeded=len(state["seeds"]))
        network.load_state_dict(weights)
        parts = [
            Topic(name, tuple(words), tuple(sentences), share)
            for name, words, sentences, share in state["parts"]
        ]
        return cls(layer, space, parts, state["seeds"], state["is_fitted"])
