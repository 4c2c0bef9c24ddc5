"""What the components that answer a question about each aspect share."""

import warnings
from collections.abc import Iterable, Sequence
from typing import Any

from spacy.tokens import Doc, Span
from spacy.training import Example
from spacy.util import filter_spans, minibatch
from spacy.vocab import Vocab
from thinc.api import Model

from spacy_absa import annotations
from spacy_absa.architectures.heads import MissingVectorsError, Queries, Scores
from spacy_absa.gold import place_gold_aspects
from spacy_absa.pipeline.base import AspectPipe, Prediction, Scorer, get_words
from spacy_absa.pipeline.negation import NegationRule
from spacy_absa.runtime.backends import to_numpy
from spacy_absa.runtime.decoding import Floats
from spacy_absa.runtime.results import (
    AspectResult,
    Passage,
    cut_passages,
    sort_by_length,
)

_SCORING_BATCH_SIZE = 128


class TargetedPipe(AspectPipe):
    """Reads the aspects under `spans_key`, and writes to `doc.spans["aspects"]`.

    Where no aspects have been set, the exported model finds them, keeping those at
    least as likely as `threshold`.
    """

    def __init__(
        self,
        vocab: Vocab,
        model: Model[Queries, Scores],
        name: str,
        *,
        spans_key: str,
        threshold: float,
        negation: NegationRule,
        scorer: Scorer | None,
    ) -> None:
        super().__init__(
            vocab, model, name, spans_key=spans_key, threshold=threshold, scorer=scorer
        )
        self.negation = negation

    def predict(self, docs: Iterable[Doc]) -> list[Any]:
        docs = list(docs)
        texts = [get_words(doc) for doc in docs]
        answers = [self._get_given(doc) for doc in docs]
        if not self.cfg["trained"]:
            return list(self._analyze(texts, answers))
        if self.exported and any(map(self._lacks_earlier_steps, docs)):
            answers = list(self._analyze(texts, answers))
        elif None in answers:
            # No error, as `spacy train` evaluates a lone component on bare Docs.
            warnings.warn(
                f"'{self.name}' left Docs without doc.spans['{self.spans_key}'] as "
                "they were. Add an aspect_extractor before it, or set the aspects.",
                stacklevel=2,
            )
        passages = sort_by_length(
            passage
            for i, (words, aspects) in enumerate(zip(texts, answers, strict=True))
            if aspects
            for passage in cut_passages(i, words, aspects)
        )
        if passages:
            scores = self.model.predict(Queries(docs, passages))
            self._add_results(passages, *map(to_numpy, scores))
        return answers

    def set_annotations(self, docs: Iterable[Doc], scores: list[Any]) -> None:
        for doc, results in zip(docs, scores, strict=True):
            if results is None:
                continue
            if not annotations.has_spans(doc, self.spans_key):
                self._store_aspects(doc, results)
            self._annotate(doc, annotations.get_spans(doc, self.spans_key), results)

    def score(self, examples: Iterable[Example], **kwargs: Any) -> dict[str, Any]:
        """Score the pipeline's results, and this component's on the gold aspects."""
        if self.scorer is None:
            return {}
        examples = list(examples)
        given = self.predict_given(examples)
        return self.scorer(examples, given=given, spans_key=self.gold_key)

    def predict_given(self, examples: Sequence[Example]) -> list[Example]:
        """Return the examples as this component predicts them from the gold aspects."""
        docs = [self._with_gold_aspects(example) for example in examples]
        try:
            for batch in minibatch(docs, _SCORING_BATCH_SIZE):
                self.set_annotations(batch, self.predict(batch))
        except MissingVectorsError:
            return []  # A doc_cleaner has removed what we would need.
        return [Example(d, eg.reference) for d, eg in zip(docs, examples, strict=True)]

    def _add_results(self, passages: Sequence[Passage], *scores: Floats) -> None:
        raise NotImplementedError

    def _annotate(
        self, doc: Doc, aspects: list[Span], results: list[AspectResult]
    ) -> None:
        raise NotImplementedError

    def _lacks_earlier_steps(self, doc: Doc) -> bool:
        return not annotations.has_spans(doc, self.spans_key)

    def _get_given(self, doc: Doc) -> Prediction:
        if not annotations.has_spans(doc, self.spans_key):
            return None
        aspects = annotations.get_spans(doc, self.spans_key)
        if not all(map(len, aspects)):
            raise ValueError(f"'{self.name}' was given an aspect that has no tokens.")
        return [AspectResult(aspect.start, aspect.end) for aspect in aspects]

    def _store_opinions(
        self, doc: Doc, aspects: Sequence[Span], opinions: Sequence[Sequence[Span]]
    ) -> None:
        annotations.set_opinions(doc, aspects, opinions)
        for aspect, linked in zip(aspects, opinions, strict=True):
            for opinion in linked:
                if self.negation(opinion, aspect):
                    annotations.set_negated(opinion, True)

    def _with_gold_aspects(self, example: Example) -> Doc:
        doc = example.predicted.copy()
        aspects = place_gold_aspects(doc, example.reference, self.gold_key)
        if self.spans_key == annotations.ENTS:
            doc.set_ents(filter_spans(aspects))
        else:
            annotations.set_aspects(doc, aspects, self.spans_key)
        return doc
