"""Finding the topics of a Doc's sentences and aspects."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from spacy.tokens import Doc

from spacy_absa.annotations import get_spans
from spacy_absa.topics.model import NO_TOPIC, TopicModel
from spacy_absa.topics.settings import Settings
from spacy_absa.topics.words import Words, find_sentences, words_between


class DocTopics(NamedTuple):
    """The token range and topic of each sentence and of each aspect."""

    sentences: list[tuple[range, str | None]]
    aspects: list[tuple[range, str | None]]

    def shares(self) -> dict[str, float]:
        """Return each topic's part of the mentions, largest first.

        An aspect is a mention. So is a sentence, unless its aspects have topics.
        """
        placed = {tokens.start for tokens, topic in self.aspects if topic}
        mentions = Counter(topic for _, topic in self.aspects if topic)
        mentions.update(
            topic
            for tokens, topic in self.sentences
            if topic and placed.isdisjoint(tokens)
        )
        total = mentions.total()
        return {topic: count / total for topic, count in mentions.most_common()}


def label_docs(
    docs: Iterable[Doc], model: TopicModel, settings: Settings
) -> list[DocTopics]:
    layouts = []
    passages: list[Words] = []
    for doc in docs:
        tokens = [token.text for token in doc]
        sentences = find_sentences(doc, tokens)
        aspects = [range(s.start, s.end) for s in get_spans(doc, settings.spans_key)]
        layouts.append((sentences, aspects))
        passages += [
            words_between(tokens, r.start, r.stop) for r in sentences + aspects
        ]
    topics, _ = model.assign(passages, settings.threshold)
    names = (None if i == NO_TOPIC else model.parts[i].name for i in topics.tolist())
    return [
        DocTopics(_pair(sentences, names), _pair(aspects, names))
        for sentences, aspects in layouts
    ]


def _pair(
    ranges: list[range], names: Iterator[str | None]
) -> list[tuple[range, str | None]]:
    return list(zip(ranges, islice(names, len(ranges)), strict=True))
