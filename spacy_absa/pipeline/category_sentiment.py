"""aspect_sentiment for aspects that are categories, and not words of the text."""

import warnings
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example

from spacy_absa import annotations
from spacy_absa.architectures.heads import Queries
from spacy_absa.networks.labels import LabelledTarget, LabelledWindow
from spacy_absa.pipeline.base import get_words
from spacy_absa.pipeline.sentiment import SentimentPipe
from spacy_absa.runtime.exported import ExportedModel
from spacy_absa.runtime.results import Passage, sort_by_length
from spacy_absa.windows import Window


class CategorySentiment(SentimentPipe):
    """Gives a sentiment to each of `doc.cats` whose score reaches `threshold`."""

    task = "categories"

    @property
    def categories(self) -> tuple[str, ...]:
        return tuple(self.cfg.get("categories", ()))

    def initialize(
        self,
        get_examples: Callable[[], Iterable[Example]],
        *,
        nlp: Language | None = None,
        labels: Sequence[str] | None = None,
    ) -> None:
        found = {
            category
            for example in get_examples()
            for category in annotations.get_category_sentiments(example.reference)
        }
        if found:
            self.cfg["categories"] = sorted(found)
        super().initialize(get_examples, nlp=nlp, labels=labels)

    def predict(self, docs: Iterable[Doc]) -> list[dict[str, str]]:
        if not self.cfg["trained"]:
            raise ValueError(f"'{self.name}' has no trained weights: train it first.")
        docs = list(docs)
        passages = sort_by_length(
            passage
            for i, doc in enumerate(docs)
            if (passage := self._make_passage(i, doc, self._choose_categories(doc)))
        )
        by_doc: list[dict[str, str]] = [{} for _ in docs]
        if passages:
            logits, _ = self.model.predict(Queries(docs, passages))
            asked = [(p.text_index, c) for p in passages for c in p.categories]
            likeliest = logits.argmax(dim=1).tolist()
            for (i, category), label in zip(asked, likeliest, strict=True):
                by_doc[i][self.categories[category]] = self.labels[label]
        return by_doc

    def set_annotations(
        self, docs: Iterable[Doc], scores: list[dict[str, str]]
    ) -> None:
        for doc, sentiments in zip(docs, scores, strict=True):
            annotations.set_category_sentiments(doc, sentiments)

    def score(self, examples: Iterable[Example], **kwargs: Any) -> dict[str, Any]:
        """Score the pipeline's results, and this component's on gold categories."""
        examples = list(examples)
        if self.scorer is None:
            return {}
        return self.scorer(examples, given=self.predict_given(examples))

    def _with_gold_aspects(self, example: Example) -> Doc:
        doc = example.predicted.copy()
        gold = annotations.get_category_sentiments(example.reference)
        doc.cats = dict.fromkeys(gold, 1.0)
        return doc

    def _choose_categories(self, doc: Doc) -> list[str]:
        chosen = [name for name, score in doc.cats.items() if score >= self.threshold]
        # No error, as another classifier may write to `doc.cats` too.
        if unknown := sorted(set(chosen) - set(self.categories)):
            warnings.warn(
                f"'{self.name}' gave no sentiment to {unknown} in doc.cats. It knows "
                f"only {list(self.categories)}.",
                stacklevel=2,
            )
        return [name for name in chosen if name not in unknown]

    def _make_passage(
        self, text_index: int, doc: Doc, categories: Sequence[str]
    ) -> Passage | None:
        """Any sentence may speak of a category, so the passage is the whole Doc."""
        words = get_words(doc)
        tokens = [i for i, word in enumerate(words) if not word.isspace()]
        if not (tokens and categories):
            return None
        return Passage(
            text_index,
            Window(tokens, 0, len(doc)),
            [words[i] for i in tokens],
            categories=[self.categories.index(name) for name in categories],
        )

    def _read_gold(
        self, examples: Sequence[Example]
    ) -> tuple[list[Passage], list[LabelledWindow]]:
        passages, windows = [], []
        for i, example in enumerate(examples):
            gold = annotations.get_category_sentiments(example.reference)
            if unknown := sorted(set(gold) - set(self.categories)):
                raise ValueError(
                    f"'{self.name}' has the categories {list(self.categories)}, but "
                    f"the data also has {unknown}. Initialize it to learn new ones."
                )
            if passage := self._make_passage(i, example.predicted, list(gold)):
                targets = [LabelledTarget(0, 0, [], {s: 1.0}) for s in gold.values()]
                passages.append(passage)
                windows.append(LabelledWindow(passage.words, [], targets))
        return passages, windows

    def _get_gold_sentiments(self, reference: Doc) -> set[str]:
        return set(annotations.get_category_sentiments(reference).values())

    def _describe_gold(self) -> str:
        return "doc._.category_sentiments"

    def _create_network(self, sample: list[Doc], source: ExportedModel | None) -> None:
        self.model.attrs["n_categories"] = len(self.categories)
        super()._create_network(sample, source)
