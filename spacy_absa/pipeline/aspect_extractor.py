"""The component that finds aspects."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, NamedTuple

from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example
from thinc.api import Model
from torch import Tensor

from spacy_absa import annotations
from spacy_absa.architectures.heads import Queries, Scores
from spacy_absa.evaluation.scorers import score_unpaired_opinions
from spacy_absa.networks.labels import LabelledWindow
from spacy_absa.networks.losses import tagging_loss
from spacy_absa.pipeline.base import (
    AspectPipe,
    Scorer,
    default_model,
    get_words,
)
from spacy_absa.runtime import results
from spacy_absa.runtime.backends import to_numpy
from spacy_absa.runtime.decoding import Decoder, decode_best_paths, decode_spans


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


class Found(NamedTuple):
    """A Doc's aspects, and its opinions if the model tags those too."""

    aspects: list[results.AspectResult]
    opinions: list[results.AspectResult] | None = None


class AspectExtractor(AspectPipe):
    """Tags aspects with a CRF, and keeps those at least as likely as `threshold`.

    Aspects that the user or a ruler has set are left as they are.
    """

    task = "aspects"

    def initialize(
        self,
        get_examples: Callable[[], Iterable[Example]],
        *,
        nlp: Language | None = None,
    ) -> None:
        def have_gold(key: str) -> bool:
            return any(eg.reference.spans.get(key) for eg in get_examples())

        if (
            self.model.attrs.get("tags_opinions")
            and have_gold(self.spans_key)
            and not have_gold(annotations.OPINIONS)
        ):
            raise ValueError(
                f"'{self.name}' is to tag opinions too, but the training Docs have "
                "none. Label them, or set `opinions = false` in its model."
            )
        super().initialize(get_examples, nlp=nlp)

    def predict(self, docs: Iterable[Doc]) -> list[Found | None]:
        docs = list(docs)
        is_open = [self._may_write(doc) for doc in docs]
        texts = [
            get_words(d) if ok else [] for d, ok in zip(docs, is_open, strict=True)
        ]
        if self.cfg["trained"]:
            by_doc = self._tag(docs, texts)
        else:
            by_doc = list(map(Found, self._analyze(texts, [None] * len(docs))))
        return [
            found if ok else None for found, ok in zip(by_doc, is_open, strict=True)
        ]

    def set_annotations(self, docs: Iterable[Doc], scores: list[Found | None]) -> None:
        for doc, found in zip(docs, scores, strict=True):
            if found is None:
                continue
            self._store_aspects(doc, found.aspects)
            if found.opinions is not None:
                opinions = [doc[span.start : span.end] for span in found.opinions]
                annotations.set_unpaired_opinions(doc, opinions)

    def score(self, examples: Iterable[Example], **kwargs: Any) -> dict[str, Any]:
        if self.scorer is None:
            return {}
        examples = list(examples)
        scores = self.scorer(examples, spans_key=self.spans_key)
        if self.model.attrs.get("tags_opinions"):
            scores |= score_unpaired_opinions(examples, self.spans_key)
        return scores

    def _may_write(self, doc: Doc) -> bool:
        return self.spans_key not in doc.spans or annotations.were_extracted(
            doc, self.spans_key
        )

    def _tag(self, docs: list[Doc], texts: list[list[str]]) -> list[Found]:
        passages = [
            passage
            for i, words in enumerate(texts)
            for passage in results.cut_passages(i, words, None)
        ]
        by_length = results.sort_by_length(passages)
        scores = self.model.predict(Queries(docs, by_length)) if passages else ()
        by_kind = []
        for decode in self._get_decoders():
            if scores:
                emissions, transitions = map(to_numpy, scores)
                results.add_aspects(
                    by_length, emissions, transitions, self.threshold, decode
                )
            by_kind.append(results.collect_aspects(passages, len(docs)))
        return list(map(Found, *by_kind))

    def _get_decoders(self) -> list[Decoder]:
        if not self.model.attrs.get("best_path"):
            return [decode_spans]
        n_kinds = 2 if self.model.attrs.get("tags_opinions") else 1
        return [partial(decode_best_paths, kind=kind) for kind in range(n_kinds)]

    def _is_annotated(self, reference: Doc) -> bool:
        return self.spans_key in reference.spans

    def _sum_losses(self, scores: Scores, windows: Sequence[LabelledWindow]) -> Tensor:
        emissions, transitions = scores
        return tagging_loss(emissions, transitions, [w.aspect_tags for w in windows])
