"""The user's settings for finding topics, checked on arrival."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import inf

from spacy_absa.topics.space import Source
from spacy_absa.topics.words import find_words

Seeds = Mapping[str, Sequence[str]]

#: Topic names are keys in `config.cfg`, which would be saved but not load again.
_BREAKS_CONFIG = re.compile(r"[:=\r\n]|^[#;@\[\s]|\s$")
_RANGES = {
    "n_topics": (0, inf),
    "threshold": (-1, 1),
    "steps": (0, inf),
    "batch_size": (2, inf),
    "learn_rate": (0, inf),
    "max_sentences": (1, inf),
    "random_seed": (0, 2**32 - 1),
}


@dataclass(frozen=True)
class Settings:
    """The options of `abae_topics`. Its factory has their defaults.

    seeds: topic name → words or phrases that belong to it.
    n_topics: how many topics to discover besides the seeded ones (K). None means
        14, or fewer for a tiny corpus, and none if there are seeds.
    vectors: the sources of word vectors (E), which are joined side by side.
    things_only: build topics from words for things ("room"), not from all ("nice").
    threshold: the cosine with its topic below which a text gets no topic.
    spans_key: the group of `doc.spans` that holds the aspects, or "ents".
    steps, batch_size, learn_rate: the Adam updates of `fit`, in sentences. A small
        corpus gets fewer steps.
    max_sentences: a larger corpus is fitted on a random sample of its texts.
    random_seed: makes fitting repeatable.
    """

    seeds: Seeds
    n_topics: int | None
    vectors: Sequence[Source]
    things_only: bool
    threshold: float
    spans_key: str
    steps: int
    batch_size: int
    learn_rate: float
    max_sentences: int
    random_seed: int

    def __post_init__(self) -> None:
        for name, (low, high) in _RANGES.items():
            value = getattr(self, name)
            if value is not None and not low <= value <= high:
                bounds = f"at least {low}" if high == inf else f"from {low} to {high}"
                raise ValueError(f"{name} must be {bounds}, not {value}.")
        if self.n_topics == 0 and not self.seeds:
            raise ValueError("n_topics = 0 leaves no topics, as there are no seeds.")
        if not self.vectors:
            raise ValueError("vectors must name at least one source of word vectors.")
        _check_seeds(self.seeds)


def _check_seeds(seeds: Seeds) -> None:
    owners: dict[tuple[str, ...], str] = {}
    for name, phrases in seeds.items():
        if not name.strip():
            raise ValueError("A seeded topic needs a name.")
        if _BREAKS_CONFIG.search(name):
            raise ValueError(
                f"spaCy's config cannot hold the topic name {name!r}. Leave out ':', "
                "'=' and leading symbols, or give it that name with rename()."
            )
        if not phrases:
            raise ValueError(f"The topic '{name}' needs at least one seed word.")
        for phrase in phrases:
            words = tuple(find_words(phrase))
            if not words:
                raise ValueError(
                    f"The seed '{phrase}' of the topic '{name}' has no content word: "
                    "stop words, numbers and symbols are ignored. Choose another."
                )
            if owners.setdefault(words, name) != name:
                raise ValueError(
                    f"'{phrase}' is a seed of both '{owners[words]}' and '{name}'. "
                    "Keep it in one of them."
                )
