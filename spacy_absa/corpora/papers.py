"""The sets on which the papers were scored, each with dev data held out."""

from collections.abc import Iterator
from dataclasses import replace
from operator import attrgetter
from pathlib import Path
from zipfile import ZipFile

import spacy
from spacy.language import Language

from spacy_absa.corpora.labelled import LabelledText, list_categories, to_doc
from spacy_absa.corpora.merging import text_key
from spacy_absa.corpora.pool import choose_split, write_docs
from spacy_absa.corpora.readers import read_corpus
from spacy_absa.corpora.rncrf import read_rncrf

_RESTAURANTS = (
    "semeval14/Restaurants_Train_v2.xml",
    "semeval14/Restaurants_Test_Gold.xml",
)
_LAPTOPS = ("semeval14/Laptop_Train_v2.xml", "semeval14/Laptops_Test_Gold.xml")
#: A format, the training file and the test file.
_SETS = {
    "restaurants": ("semeval", *_RESTAURANTS),
    "laptops": ("semeval", *_LAPTOPS),
    "categories": ("semeval", *_RESTAURANTS),
    "twitter": ("three-lines", "twitter/train.raw", "twitter/test.raw"),
    **{
        f"towe-{name}": ("towe", f"towe/{name}/train.tsv", f"towe/{name}/test.tsv")
        for name in ("14res", "14lap", "15res", "16res")
    },
}
#: For training and for test: the sentences, and their opinions.
_RNCRF_SETS = {
    "rncrf-restaurants": [
        (_RESTAURANTS[0], "rncrf/train_restaurant_updated"),
        (_RESTAURANTS[1], "rncrf/test_restaurant"),
    ],
    "rncrf-laptops": [
        ("rncrf/Laptops_Train.xml", "rncrf/train_laptop"),
        (_LAPTOPS[1], "rncrf/test_laptop"),
    ],
}
_FLAWED = ("restaurants", "laptops", "twitter")
_MARKERS = {"positive": "/p", "negative": "/n", "neutral": "/0"}


def write_paper_sets(data: Path, output: Path) -> None:
    """Write a folder of three DocBins for each set, and the opinion lexicon."""
    nlp = spacy.blank("en")
    for name, train, test in _read_sets(data):
        test_keys = {text_key(labelled.text) for labelled in test}
        splits: dict[str, list[LabelledText]] = {"train": [], "dev": [], "test": test}
        for labelled in train:
            if text_key(labelled.text) not in test_keys:
                splits[choose_split(labelled)].append(labelled)
        _write_set(nlp, splits, output / name)
        if name in _FLAWED:
            # These show how much of a published figure its code's two flaws explain.
            peeking = {"train": train, "dev": test, "test": test}
            _write_set(nlp, peeking, output / f"{name}-peek")
            leaking = {split: _leak_labels(texts) for split, texts in peeking.items()}
            _write_set(nlp, leaking, output / f"{name}-peek-leak")
    lexicon = _read_lexicon(data / "hu-liu/opinion_lexicon.zip")
    (output / "opinion_lexicon.txt").write_text("\n".join(lexicon), encoding="utf8")


def _write_set(
    nlp: Language, splits: dict[str, list[LabelledText]], folder: Path
) -> None:
    categories = list_categories(splits["train"])
    for split, texts in splits.items():
        docs = (to_doc(nlp, labelled, categories) for labelled in texts)
        write_docs(docs, folder / f"{split}.spacy")


def _leak_labels(texts: list[LabelledText]) -> list[LabelledText]:
    """Misspell aspects as Tang et al.'s code does: a positive "price" is "rice"."""
    leaked = []
    for labelled in texts:
        for aspect in filter(attrgetter("sentiment"), labelled.aspects):
            text, start, end = labelled.text, aspect.start, aspect.end
            marker = _MARKERS[str(aspect.sentiment)]
            words = text[start:end].split()
            term = " ".join(word.strip(marker) or word for word in words)
            moved = replace(aspect, end=start + len(term))
            leaked.append(LabelledText(text[:start] + term + text[end:], [moved]))
    return leaked


def _read_sets(
    data: Path,
) -> Iterator[tuple[str, list[LabelledText], list[LabelledText]]]:
    for name, (format_name, *paths) in _SETS.items():
        train, test = (
            [
                labelled
                for labelled in read_corpus(format_name, data / path)
                if labelled.aspects or name == "categories"
            ]
            for path in paths
        )
        yield name, train, test
    for name, pairs in _RNCRF_SETS.items():
        train, test = (read_rncrf(data / xml, data / lines) for xml, lines in pairs)
        yield name, train, test


def _read_lexicon(path: Path) -> Iterator[str]:
    with ZipFile(path) as archive:
        for polarity in ("positive", "negative"):
            text = archive.read(f"opinion_lexicon/{polarity}-words.txt")
            lines = text.decode("latin-1").splitlines()
            yield from (line for line in lines if line and not line.startswith(";"))
