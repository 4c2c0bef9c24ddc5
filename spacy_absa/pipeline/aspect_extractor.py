"""The component that finds aspects."""

from collections.abc import Iterable, Sequence
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example
from thinc.api import Model
from torch import Tensor

from spacy_absa import annotations
from spacy_absa.architectures.heads import Queries, Scores
from spacy_absa.networks.labels import LabelledWindow
from spacy_absa.networks.losses import tagging_loss
from spacy_absa.pipeline.base import (
    AspectPipe,
    Prediction,
    Scorer,
    default_model,
    get_words,
)
from spacy_absa.runtime import results
from spacy_absa.runtime.backends import to_numpy


@Language.factory(
    "aspect_extractor",
    assigns=["doc.spans", "doc._.aspects", "span._.aspect_score"],
    default_config={
        "model": default_model("spacy_absa.AspectTagger.v1"),
        "spans_key": annotations.ASPECTS,
        "threshold": results.ASPECT_THRESHOLD,
        "scorer": {"@scorers": "spacy_absa.aspect_scorer.v1"},
    },
    default_score_weights={
        "spans_aspects_f": 1.0,
        "spans_aspects_p": 0.0,
        "spans_aspects_r": 0.0,
    },
)
def make_aspect_extractor(
    nlp: Language,
    name: str,
    model: Model,
    spans_key: str,
    threshold: float,
    scorer: Scorer | None,
) -> "AspectExtractor":
    if spans_key == annotations.ENTS:
        raise ValueError(f"'{name}' writes to doc.spans: spans_key cannot be 'ents'.")
    return AspectExtractor(
        nlp.vocab, model, name, spans_key=spans_key, threshold=threshold, scorer=scorer
    )


class AspectExtractor(AspectPipe):
    """Tags aspects with a CRF, and keeps those at least as likely as `threshold`.

    Aspects that the user or a ruler has set are left as they are.
    """

    task = "aspects"

    def predict(self, docs: Iterable[Doc]) -> list[Prediction]:
        docs = list(docs)
        is_open = [self._may_write(doc) for doc in docs]
        texts = [
            get_words(d) if ok else [] for d, ok in zip(docs, is_open, strict=True)
        ]
        if self.cfg["trained"]:
            found = self._tag(docs, texts)
        else:
            found = self._analyze(texts, [None] * len(docs))
        return [
            aspects if ok else None for aspects, ok in zip(found, is_open, strict=True)
        ]

    def set_annotations(self, docs: Iterable[Doc], scores: list[Prediction]) -> None:
        for doc, aspects in zip(docs, scores, strict=True):
            if aspects is not None:
                self._store_aspects(doc, aspects)

    def score(self, examples: Iterable[Example], **kwargs: Any) -> dict[str, Any]:
        return self.scorer(examples, spans_key=self.spans_key) if self.scorer else {}

    def _may_write(self, doc: Doc) -> bool:
        return self.spans_key not in doc.spans or annotations.were_extracted(
            annotations.get_spans(doc, self.spans_key)
        )

    def _tag(
        self, docs: list[Doc], texts: list[list[str]]
    ) -> list[list[results.AspectResult]]:
        passages = [
            passage
            for i, words in enumerate(texts)
            for passage in results.cut_passages(i, words, None)
        ]
        if passages:
            emissions, transitions = map(
                to_numpy, self.model.predict(Queries(docs, passages))
            )
            results.add_aspects(passages, emissions, transitions, self.threshold)
        return results.collect_aspects(passages, len(docs))

    def _is_annotated(self, reference: Doc) -> bool:
        return self.spans_key in reference.spans

    def _sum_losses(self, scores: Scores, windows: Sequence[LabelledWindow]) -> Tensor:
        emissions, transitions = scores
        return tagging_loss(emissions, transitions, [w.aspect_tags for w in windows])
