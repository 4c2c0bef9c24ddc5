"""From settings and a corpus to described topics."""

import random
from collections.abc import Iterable
from dataclasses import dataclass, replace

import numpy as np
import torch
from spacy.vocab import Vocab
from thinc.api import Adam, Model

from spacy_absa.architectures.abae import get_network
from spacy_absa.topics.catalog import Topic
from spacy_absa.topics.corpus import Corpus
from spacy_absa.topics.model import TopicModel
from spacy_absa.topics.naming import choose_name, rank_sentences, rank_words
from spacy_absa.topics.settings import Settings
from spacy_absa.topics.space import WordSpace
from spacy_absa.topics.start import Terms, choose_terms, cluster_terms, embed_seeds
from spacy_absa.topics.vectors import unit

#: More passes than the paper's would only memorise a small corpus.
_MAX_EPOCHS = 15
_GRADIENT_CLIP = 10.0


def start_from_seeds(layer: Model, vocab: Vocab, settings: Settings) -> TopicModel:
    """Return topics that need no text: a sentence gets the nearest seeds."""
    space = WordSpace.build(vocab, settings.vectors, Corpus(), settings.random_seed)
    return _start(layer, space, embed_seeds(settings.seeds, space), settings)


@dataclass
class Fitting:
    """A topic model together with the text that it is learning from."""

    model: TopicModel
    corpus: Corpus
    terms: Terms
    settings: Settings

    @classmethod
    def start(
        cls, layer: Model, vocab: Vocab, corpus: Corpus, settings: Settings
    ) -> "Fitting":
        """Learn the word vectors and place the topics."""
        if not corpus.sentences:
            raise ValueError(
                "There is nothing to find topics in: the texts are empty, or hold "
                "only stop words, numbers and symbols."
            )
        space = WordSpace.build(vocab, settings.vectors, corpus, settings.random_seed)
        terms = choose_terms(corpus, space, settings.things_only)
        seeded = embed_seeds(settings.seeds, space)
        topics = np.vstack([seeded, cluster_terms(terms, seeded, settings)])
        model = _start(layer, space, topics, settings)
        model.is_fitted = True
        return cls(model, corpus, terms, settings)

    def plan_steps(self) -> range:
        n_batches = len(self.corpus.sentences) / self.settings.batch_size
        return range(min(self.settings.steps, int(n_batches * _MAX_EPOCHS)))

    def train(self, steps: Iterable[int]) -> None:
        model, settings = self.model, self.settings
        sentences = self.corpus.sentences
        size = min(settings.batch_size, len(sentences))
        optimizer = Adam(
            settings.learn_rate, grad_clip=_GRADIENT_CLIP, use_averages=False
        )
        generator = random.Random(settings.random_seed)
        for _ in steps:
            batch = model.make_batch(generator.sample(sentences, size))
            if batch is not None:
                _, backprop = model.layer.begin_update(batch)
                backprop(1.0)
                model.layer.finish_update(optimizer)

    def describe(self) -> None:
        """Bring the topics' words, sentences and shares up to date."""
        model, quotes = self.model, self.corpus.quotes
        vectors = unit(get_network(model.layer).topics.detach().numpy())
        topics, similarities = model.assign(
            self.corpus.sentences[: len(quotes)], self.settings.threshold
        )
        for topic, words in enumerate(rank_words(self.terms, vectors)):
            rows = np.flatnonzero(topics == topic)
            model.parts[topic] = replace(
                model.parts[topic],
                words=words or model.parts[topic].words,
                sentences=rank_sentences([quotes[i] for i in rows], similarities[rows]),
                share=len(rows) / len(quotes),
            )

    def name_free_topics(self) -> None:
        parts = self.model.parts
        for topic in range(len(self.model.seeds), len(parts)):
            name = choose_name(parts[topic].words, {p.name for p in parts[:topic]})
            parts[topic] = replace(parts[topic], name=name)


def _start(
    layer: Model, space: WordSpace, topics: np.ndarray, settings: Settings
) -> TopicModel:
    seeds = settings.seeds
    get_network(layer).reset(torch.tensor(topics), len(seeds), settings.random_seed)
    parts = [Topic(name, tuple(phrases)) for name, phrases in seeds.items()]
    parts += [Topic(f"topic {i + 1}") for i in range(len(seeds), len(topics))]
    return TopicModel(layer, space, parts, seeds)
