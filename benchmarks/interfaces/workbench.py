"""What the cases work with: new texts, labels for them, and a scratch folder."""

import random
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count, cycle, islice
from pathlib import Path
from time import perf_counter

from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example
from timing.inputs import split_review

import spacy_absa
from spacy_absa.corpora.pool import find_files, write_docs

_REVIEWS = "unlabelled/*/amazon_*.txt"


class Workbench:
    """parser, vectors: the names or paths of pipelines that have them."""

    def __init__(
        self, data: Path, folder: Path, fraction: float, parser: str, vectors: str
    ) -> None:
        self.parser, self.vectors = parser, vectors
        self.seconds: dict[str, float] = {}
        self._folder, self._fraction = folder, fraction
        self._numbers = count()
        self._labeller = spacy_absa.load()
        reviews = read_reviews(data)
        sentences = [part for review in reviews for part in split_review(review)]
        random.Random(0).shuffle(sentences)
        self._texts = {"reviews": cycle(reviews), "sentences": cycle(sentences)}

    @contextmanager
    def timing(self, name: str) -> Iterator[None]:
        """Time a step whose input has no size."""
        start = perf_counter()
        yield
        self.seconds[name] = perf_counter() - start

    def scale(self, size: int) -> int:
        return max(round(size * self._fraction), 1)

    def take(self, unit: str, size: int) -> list[str]:
        return list(islice(self._texts[unit], size))

    def new_path(self, suffix: str = "") -> Path:
        return self._folder / f"{next(self._numbers)}{suffix}"

    def label(self, texts: list[str]) -> list[Doc]:
        """Stand in for gold Docs, with the bundled model's results and a category."""
        docs = list(self._labeller.pipe(texts))
        for doc in docs:
            doc.cats = {"product": float(bool(doc._.aspects))}
            if doc._.aspects:
                doc._.category_sentiments = {"product": doc._.aspects[0]._.sentiment}
        return docs

    def write_corpus(self, size: int) -> Path:
        path = self.new_path(".spacy")
        write_docs(self.label(self.take("sentences", size)), path)
        return path

    def make_examples(self, nlp: Language, texts: list[str]) -> list[Example]:
        return [Example(nlp.make_doc(doc.text), doc) for doc in self.label(texts)]

    def give_aspects(self, nlp: Language, texts: list[str]) -> list[Doc]:
        """Return bare Docs with their aspects and categories set."""
        docs = []
        for example in self.make_examples(nlp, texts):
            doc, gold = example.predicted, example.reference
            doc._.aspects = [doc[span.start : span.end] for span in gold._.aspects]
            doc.cats = gold.cats
            docs.append(doc)
        return docs


def read_reviews(data: Path) -> list[str]:
    reviews = [
        line
        for path in find_files(data, _REVIEWS)
        for line in path.read_text("utf8").splitlines()
        if line.strip()
    ]
    random.Random(0).shuffle(reviews)
    return reviews
