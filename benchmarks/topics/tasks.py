"""The Citysearch and BeerAdvocate tasks of the ABAE paper."""

import random
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from defusedxml import ElementTree

from spacy_absa.topics.words import find_words, sentence_key
from spacy_absa.training.review_vectors import read_sentences

_YELP_SENTENCES = 10_000
_SEMEVAL_TRAIN = (
    "semeval14/Restaurants_Train_v2.xml",
    "semeval16/ABSA16_Restaurants_Train_SB1_v2.xml",
)
_SEMEVAL_LABELS = {
    "food": "Food",
    "drinks": "Food",
    "service": "Staff",
    "ambience": "Ambience",
}
#: BeerAdvocate has no other labelled text, so one sentence in this many is dev data.
_DEV_ONE_IN = 10


class Labelled(NamedTuple):
    text: str
    label: str


@dataclass
class Task:
    """Every text is a sentence's content words, so all methods read the same.

    dev: for choosing settings, and for giving each unseeded topic a label. It also
        has labels that are not scored, and a topic that gets one costs recall.
    seeds: words for each label that is scored.
    """

    train: list[str]
    dev: list[Labelled]
    test: list[Labelled]
    seeds: dict[str, list[str]]


def read_citysearch(data: Path) -> Task:
    folder = data / "abae/citysearch"
    test = _read_labelled(folder / "preprocessed")
    # SemEval's sentences come from Citysearch, and most are in its test set.
    all_test = test + _read_labelled(folder / "raw")
    test_keys = {_key(text) for text, _ in all_test}
    dev = {
        key: sentence
        for name in _SEMEVAL_TRAIN
        for sentence in _read_semeval(data / name)
        if (key := _key(sentence.text)) and key not in test_keys
    }
    yelp = read_sentences(data / "unlabelled/restaurants/yelp_soul_food.txt")
    sample = random.Random(0).sample(sorted(set(yelp)), _YELP_SENTENCES)
    train = _read_lines(folder / "preprocessed/all.txt") + list(map(" ".join, sample))
    seeds = {
        "Food": ["food", "dish", "chicken", "dessert", "delicious"],
        "Staff": ["staff", "service", "waiter", "manager", "friendly"],
        "Ambience": ["ambience", "atmosphere", "decor", "music", "room"],
    }
    return Task(
        _without(train, [*all_test, *dev.values()]), [*dev.values()], test, seeds
    )


def read_beer(data: Path) -> Task:
    folder = data / "abae/beer/preprocessed"
    # The authors' code scores taste and smell as one label.
    labelled = [
        Labelled(text, "taste+smell" if label in ("taste", "smell") else label)
        for text, label in _read_labelled(folder)
    ]
    test = [
        sentence
        for i, sentence in enumerate(labelled)
        if i % _DEV_ONE_IN and sentence.label != "None"
    ]
    seeds = {
        "feel": ["mouthfeel", "body", "carbonation", "smooth", "thin"],
        "look": ["appearance", "color", "head", "pours", "lacing"],
        "taste+smell": ["taste", "flavor", "smell", "aroma", "malt"],
        "overall": ["overall", "beer", "recommend", "drinkable", "buy"],
    }
    train = _without(_read_lines(folder / "all.txt"), labelled)
    return Task(train, labelled[::_DEV_ONE_IN], test, seeds)


TASKS = {"Citysearch": read_citysearch, "BeerAdvocate": read_beer}


def _read_lines(path: Path) -> list[str]:
    return [_content(line) for line in path.read_text("utf8").splitlines()]


def _read_labelled(folder: Path) -> list[Labelled]:
    labels = (folder / "test_label.txt").read_text("utf8").splitlines()
    pairs = zip(_read_lines(folder / "test.txt"), labels, strict=True)
    return [Labelled(text, label.strip()) for text, label in pairs]


def _read_semeval(path: Path) -> Iterator[Labelled]:
    """Yield the sentences that have one category."""
    for sentence in ElementTree.parse(path).iter("sentence"):
        labels = {
            "Other"
            if category.endswith("#prices")
            else _SEMEVAL_LABELS.get(category.partition("#")[0], "Other")
            for node in sentence.iterfind(".//*[@category]")
            if (category := node.get("category").lower())
        }
        if len(labels) == 1:
            yield Labelled(_content(sentence.findtext("text")), labels.pop())


def _without(texts: Iterable[str], held_out: Iterable[Labelled]) -> list[str]:
    keys = {_key(text) for text, _ in held_out}
    return [text for text in texts if text and _key(text) not in keys]


def _content(text: str) -> str:
    return " ".join(find_words(text))


def _key(text: str) -> tuple[str, ...]:
    return sentence_key(text.split())
