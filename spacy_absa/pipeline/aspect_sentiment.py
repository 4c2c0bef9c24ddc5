"""The component that classifies each aspect's sentiment."""

from collections.abc import Iterable, Sequence
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc, Span
from spacy.training import Example
from spacy.vocab import Vocab
from thinc.api import Model
from torch import Tensor

from spacy_absa import annotations
from spacy_absa.architectures.heads import Queries, Scores
from spacy_absa.evaluation.scorers import (
    score_aspects,
    score_categories,
    score_sentiments,
)
from spacy_absa.networks.labels import LabelledWindow
from spacy_absa.networks.losses import attention_loss
from spacy_absa.pipeline.base import Scorer, default_model
from spacy_absa.pipeline.category_sentiment import CategorySentiment
from spacy_absa.pipeline.negation import NegationRule
from spacy_absa.pipeline.sentiment import SentimentPipe
from spacy_absa.runtime.decoding import Floats
from spacy_absa.runtime.results import (
    ASPECT_THRESHOLD,
    AspectResult,
    Passage,
    add_sentiments,
)


@Language.factory(
    "aspect_sentiment",
    assigns=[
        "doc.spans",
        "doc._.aspects",
        "span._.sentiment",
        "span._.sentiment_scores",
    ],
    default_config={
        "model": default_model("spacy_absa.SentimentClassifier.v1"),
        "spans_key": annotations.ASPECTS,
        "threshold": ASPECT_THRESHOLD,
        "explain": False,
        "attention_loss_weight": 0.0,
        "negation": {"@misc": "spacy_absa.english_negation.v1"},
        "scorer": {"@scorers": "spacy_absa.sentiment_scorer.v1"},
    },
    default_score_weights={
        "sentiment_acc": 1.0,
        "sentiment_macro_f": 0.0,
        "aspect_sentiment_f": 0.0,
        "triplets_f": None,
    },
)
def make_aspect_sentiment(
    nlp: Language,
    name: str,
    model: Model,
    spans_key: str,
    threshold: float,
    explain: bool,
    attention_loss_weight: float,
    negation: NegationRule,
    scorer: Scorer | None,
) -> SentimentPipe:
    settings: dict[str, Any] = {
        "spans_key": spans_key,
        "threshold": threshold,
        "negation": negation,
    }
    if model.attrs.get("task") != CategorySentiment.task:
        settings.update(explain=explain, attention_loss_weight=attention_loss_weight)
        return AspectSentiment(nlp.vocab, model, name, scorer=scorer, **settings)
    if explain or attention_loss_weight:
        raise ValueError(
            f"'{name}' has a model for categories, which have no span for attention: "
            "leave explain and attention_loss_weight off."
        )
    scorer = score_categories if scorer is score_sentiments else scorer
    return CategorySentiment(nlp.vocab, model, name, scorer=scorer, **settings)


class AspectSentiment(SentimentPipe):
    """Gives each aspect a sentiment. An exported model adds any missing opinions.

    explain: also store the attention behind each sentiment.
    attention_loss_weight: how much it costs to miss the gold aspects' attention.
    """

    task = "sentiment"

    def __init__(
        self,
        vocab: Vocab,
        model: Model[Queries, Scores],
        name: str,
        *,
        explain: bool,
        attention_loss_weight: float = 0.0,
        **settings: Any,
    ) -> None:
        super().__init__(vocab, model, name, **settings)
        self.explain = explain
        self.attention_loss_weight = attention_loss_weight

    def score(self, examples: Iterable[Example], **kwargs: Any) -> dict[str, Any]:
        examples = list(examples)
        scores = super().score(examples)
        if scores and self.exported and self.spans_key != annotations.ENTS:
            # An exported pipeline has no extractor to report on the aspects.
            scores |= score_aspects(examples, spans_key=self.spans_key)
        return scores

    def _add_results(self, passages: Sequence[Passage], *scores: Floats) -> None:
        logits, attention = scores
        add_sentiments(passages, logits, attention, self.labels)

    def _lacks_earlier_steps(self, doc: Doc) -> bool:
        return super()._lacks_earlier_steps(doc) or not annotations.has_all_opinions(
            doc, annotations.get_spans(doc, self.spans_key)
        )

    def _annotate(
        self, doc: Doc, aspects: list[Span], results: list[AspectResult]
    ) -> None:
        if self.exported and not annotations.has_all_opinions(doc, aspects):
            opinions = [
                annotations.get_aspect_opinions(aspect)
                if annotations.has_opinions(aspect)
                else [doc[start:end] for start, end in result.opinions]
                for aspect, result in zip(aspects, results, strict=True)
            ]
            self._store_opinions(doc, aspects, opinions)
        annotations.set_sentiments(doc, aspects, [r.sentiment for r in results])
        for aspect, result in zip(aspects, results, strict=True):
            weights = None
            if self.explain:
                weights = [(doc[i], weight) for i, weight in result.attention]
            annotations.set_attention(aspect, weights)

    def _get_gold_sentiments(self, reference: Doc) -> set[str]:
        aspects = annotations.get_spans(reference, self.gold_key)
        return {aspect.label_ for aspect in aspects} - {""}

    def _sum_losses(self, scores: Scores, windows: Sequence[LabelledWindow]) -> Tensor:
        loss = super()._sum_losses(scores, windows)
        if not self.attention_loss_weight:
            return loss
        if not scores[1].shape[1]:
            raise ValueError(f"The model of '{self.name}' has no attention to train.")
        wanted = [target.attention for window in windows for target in window.targets]
        return loss + self.attention_loss_weight * attention_loss(scores[1], wanted)
