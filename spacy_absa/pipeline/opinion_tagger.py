"""The component that finds each aspect's opinion words."""

from collections.abc import Sequence

from spacy.language import Language
from spacy.tokens import Doc, Span
from thinc.api import Model
from torch import Tensor

from spacy_absa import annotations
from spacy_absa.architectures.heads import Scores
from spacy_absa.networks.labels import LabelledWindow
from spacy_absa.networks.losses import tagging_loss
from spacy_absa.pipeline.base import Scorer, default_model
from spacy_absa.pipeline.negation import NegationRule
from spacy_absa.pipeline.targeted import TargetedPipe
from spacy_absa.runtime.decoding import Floats, decode_best_paths
from spacy_absa.runtime.results import (
    ASPECT_THRESHOLD,
    AspectResult,
    Passage,
    add_opinions,
)


@Language.factory(
    "opinion_tagger",
    assigns=["doc.spans", "doc._.opinions", "span._.opinions", "span._.negated"],
    default_config={
        "model": default_model("spacy_absa.OpinionTagger.v1"),
        "spans_key": annotations.ASPECTS,
        "threshold": ASPECT_THRESHOLD,
        "negation": {"@misc": "spacy_absa.english_negation.v1"},
        "scorer": {"@scorers": "spacy_absa.opinion_scorer.v1"},
    },
    default_score_weights={
        "spans_opinions_f": 1.0,
        "spans_opinions_p": None,
        "spans_opinions_r": None,
    },
)
def make_opinion_tagger(
    nlp: Language,
    name: str,
    model: Model,
    spans_key: str,
    threshold: float,
    negation: NegationRule,
    scorer: Scorer | None,
) -> "OpinionTagger":
    return OpinionTagger(
        nlp.vocab,
        model,
        name,
        spans_key=spans_key,
        threshold=threshold,
        negation=negation,
        scorer=scorer,
    )


class OpinionTagger(TargetedPipe):
    """Tags the words that give an opinion of each aspect, with a CRF."""

    task = "opinions"

    def _add_results(self, passages: Sequence[Passage], *scores: Floats) -> None:
        emissions, transitions = scores
        if self.model.attrs.get("best_path"):
            add_opinions(passages, emissions, transitions, 0, decode_best_paths)
        else:
            add_opinions(passages, emissions, transitions)

    def _annotate(
        self, doc: Doc, aspects: list[Span], results: list[AspectResult]
    ) -> None:
        if self.spans_key != annotations.ASPECTS:
            annotations.show_as_aspects(doc, aspects)
        opinions = [[doc[start:end] for start, end in r.opinions] for r in results]
        self._store_opinions(doc, aspects, opinions)

    def _is_annotated(self, reference: Doc) -> bool:
        aspects = annotations.get_spans(reference, self.gold_key)
        return any(map(annotations.get_aspect_opinions, aspects))

    def _sum_losses(self, scores: Scores, windows: Sequence[LabelledWindow]) -> Tensor:
        emissions, transitions = scores
        tags = [target.opinion_tags for window in windows for target in window.targets]
        return tagging_loss(emissions, transitions, tags)
