"""The component that classifies each aspect's sentiment."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc, Span
from spacy.training import Example
from spacy.vocab import Vocab
from thinc.api import Model
from torch import Tensor

from spacy_absa import annotations
from spacy_absa.architectures.heads import Queries, Scores
from spacy_absa.architectures.shim import get_shim
from spacy_absa.evaluation.scorers import score_aspects
from spacy_absa.networks.labels import LabelledWindow
from spacy_absa.networks.losses import sentiment_loss
from spacy_absa.pipeline.base import Scorer, default_model
from spacy_absa.pipeline.negation import NegationRule
from spacy_absa.pipeline.targeted import TargetedPipe
from spacy_absa.runtime.decoding import Floats
from spacy_absa.runtime.exported import ExportedModel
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
    negation: NegationRule,
    scorer: Scorer | None,
) -> "AspectSentiment":
    return AspectSentiment(
        nlp.vocab,
        model,
        name,
        spans_key=spans_key,
        threshold=threshold,
        explain=explain,
        negation=negation,
        scorer=scorer,
    )


class AspectSentiment(TargetedPipe):
    """Gives each aspect a sentiment. An exported model adds any missing opinions.

    explain: also store the attention behind each sentiment.
    """

    task = "sentiment"

    def __init__(
        self,
        vocab: Vocab,
        model: Model[Queries, Scores],
        name: str,
        *,
        explain: bool,
        **settings: Any,
    ) -> None:
        super().__init__(vocab, model, name, **settings)
        self.explain = explain

    @property
    def labels(self) -> tuple[str, ...]:
        if self.cfg["labels"]:
            return tuple(self.cfg["labels"])
        # `spacy.load` asks before it loads, which must not read the bundle.
        if self._awaits_bundle:
            return annotations.SENTIMENTS
        return tuple(self.exported.config.labels) if self.exported else ()

    @property
    def label_data(self) -> list[str]:
        return list(self.labels)

    def add_label(self, label: str) -> int:
        if label in self.labels:
            return 0
        if get_shim(self.model).is_built:
            raise ValueError(f"Add labels to '{self.name}' before initializing it.")
        self.cfg["labels"] = [*self.labels, label]
        return 1

    def initialize(
        self,
        get_examples: Callable[[], Iterable[Example]],
        *,
        nlp: Language | None = None,
        labels: Sequence[str] | None = None,
    ) -> None:
        """Prepare for training, with the given labels or else those in the data."""
        if labels is None:
            found = {
                aspect.label_
                for example in get_examples()
                for aspect in annotations.get_spans(example.reference, self.gold_key)
            }
            found = found - {""} | set(self.cfg["labels"])
            # A small sample may lack some of the usual three by chance.
            is_sample = len(found) == 1 and found <= set(annotations.SENTIMENTS)
            labels = annotations.SENTIMENTS if is_sample else sorted(found)
        if set(labels) != set(self.cfg["labels"]):
            self.cfg.update(labels=list(labels), trained=False)
        super().initialize(get_examples, nlp=nlp)

    def score(self, examples: Iterable[Example], **kwargs: Any) -> dict[str, Any]:
        examples = list(examples)
        scores = super().score(examples)
        if scores and self.exported and self.spans_key != annotations.ENTS:
            # An exported pipeline has no extractor to report on the aspects.
            scores |= score_aspects(examples, spans_key=self.spans_key)
        return scores

    def _create_network(self, sample: list[Doc], source: ExportedModel | None) -> None:
        labels = self.cfg["labels"] or (source.config.labels if source else None)
        self.cfg["labels"] = list(labels or annotations.SENTIMENTS)
        self.model.set_dim("nO", len(self.labels), force=True)
        super()._create_network(sample, source)

    def _has_new_labels(self) -> bool:
        exported = self.exported
        known = exported.config.labels if exported else annotations.SENTIMENTS
        return not set(self.labels) <= set(known)

    def _add_results(self, passages: Sequence[Passage], *scores: Floats) -> None:
        logits, attention = scores
        add_sentiments(passages, logits, attention, self.labels)

    def _lacks_earlier_steps(self, doc: Doc) -> bool:
        return super()._lacks_earlier_steps(doc) or _lacks_opinions(
            doc, annotations.get_spans(doc, self.spans_key)
        )

    def _annotate(
        self, doc: Doc, aspects: list[Span], results: list[AspectResult]
    ) -> None:
        if self.exported and _lacks_opinions(doc, aspects):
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

    def _is_annotated(self, reference: Doc) -> bool:
        aspects = annotations.get_spans(reference, self.gold_key)
        return any(aspect.label_ for aspect in aspects)

    def _sum_losses(self, scores: Scores, windows: Sequence[LabelledWindow]) -> Tensor:
        gold = [target.sentiment for window in windows for target in window.targets]
        if unknown := set().union(*gold) - set(self.labels):
            raise ValueError(
                f"'{self.name}' has the labels {list(self.labels)}, but the data also "
                f"has {sorted(unknown)}. To learn new labels, it must be "
                "initialized: in a config, give it a factory in place of a source."
            )
        return sentiment_loss(scores[0], gold, self.labels)


def _lacks_opinions(doc: Doc, aspects: Sequence[Span]) -> bool:
    if annotations.has_own_opinions(doc):
        return False
    is_tagged = annotations.has_spans(doc, annotations.OPINIONS)
    return not (is_tagged and all(map(annotations.has_opinions, aspects)))
