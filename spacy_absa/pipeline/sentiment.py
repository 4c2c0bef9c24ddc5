"""What classifying terms and categories shares: the labels, and their loss."""

from collections.abc import Callable, Iterable, Sequence

from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example
from torch import Tensor

from spacy_absa import annotations
from spacy_absa.architectures.heads import Scores
from spacy_absa.architectures.shim import get_shim
from spacy_absa.networks.labels import LabelledWindow
from spacy_absa.networks.losses import sentiment_loss
from spacy_absa.pipeline.targeted import TargetedPipe
from spacy_absa.runtime.exported import ExportedModel


class SentimentPipe(TargetedPipe):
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
                label
                for example in get_examples()
                for label in self._get_gold_sentiments(example.reference)
            }
            found |= set(self.cfg["labels"])
            # A small sample may lack some of the usual three by chance.
            is_sample = len(found) == 1 and found <= set(annotations.SENTIMENTS)
            labels = annotations.SENTIMENTS if is_sample else sorted(found)
        if set(labels) != set(self.cfg["labels"]):
            self.cfg.update(labels=list(labels), trained=False)
        super().initialize(get_examples, nlp=nlp)

    def _get_gold_sentiments(self, reference: Doc) -> set[str]:
        raise NotImplementedError

    def _is_annotated(self, reference: Doc) -> bool:
        return bool(self._get_gold_sentiments(reference))

    def _create_network(self, sample: list[Doc], source: ExportedModel | None) -> None:
        labels = self.cfg["labels"] or (source.config.labels if source else None)
        self.cfg["labels"] = list(labels or annotations.SENTIMENTS)
        self.model.set_dim("nO", len(self.labels), force=True)
        super()._create_network(sample, source)

    def _has_new_labels(self) -> bool:
        exported = self.exported
        known = exported.config.labels if exported else annotations.SENTIMENTS
        return not set(self.labels) <= set(known)

    def _sum_losses(self, scores: Scores, windows: Sequence[LabelledWindow]) -> Tensor:
        gold = [target.sentiment for window in windows for target in window.targets]
        if unknown := set().union(*gold) - set(self.labels):
            raise ValueError(
                f"'{self.name}' has the labels {list(self.labels)}, but the data also "
                f"has {sorted(unknown)}. To learn new labels, it must be "
                "initialized: in a config, give it a factory in place of a source."
            )
        return sentiment_loss(scores[0], gold, self.labels)
