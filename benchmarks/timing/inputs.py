"""The texts to time, and separate ones for training, tuning and warming up."""

import random
import re
import textwrap
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from spacy_absa.corpora.readers import read_semeval
from timing.examples import Example

TRAIN = "semeval14/Restaurants_Train_v2.xml"
TEST = "semeval14/Restaurants_Test_Gold.xml"
REVIEWS = "unlabelled/products/amazon_kitchen_negative.txt"

# The space is often missing where a paragraph ended.
SENTENCE_BREAK = re.compile(r"(?<=[.!?])\s+|(?<=[a-z][.!?])(?=[A-Z])")
# Well within the 256 word pieces at which SetFit's encoder truncates.
MAX_SENTENCE_CHARS = 400


@dataclass(frozen=True)
class Inputs:
    training: list[Example]
    warm_up: list[str]
    tuning: list[str]
    singles: list[str]
    sentences: list[str]
    gold_aspects: int
    reviews: list[str]
    review_sentences: list[str]


def read_inputs(data: Path, fraction: float) -> Inputs:
    """Read the inputs, keeping this `fraction` of each list that is timed."""
    others = _read_semeval(data / TRAIN)
    random.Random(0).shuffle(others)
    # Tokenizers cache their results, so no text serves two purposes.
    unused = iter(others)

    def scaled(count: int) -> int:
        return max(1, round(count * fraction))

    def take_texts(count: int) -> list[str]:
        return [example["text"] for example in islice(unused, scaled(count))]

    test = _read_semeval(data / TEST)
    test = test[: scaled(len(test))]
    with (data / REVIEWS).open(encoding="utf8") as file:
        reviews = [line.strip() for line in islice(file, scaled(100))]
    return Inputs(
        training=list(islice(unused, 400)),
        warm_up=take_texts(30),
        tuning=take_texts(120),
        singles=take_texts(50),
        sentences=[example["text"] for example in test],
        gold_aspects=sum(len(example["aspects"]) for example in test),
        reviews=reviews,
        review_sentences=[part for review in reviews for part in split_review(review)],
    )


def _read_semeval(path: Path) -> list[Example]:
    return [
        {
            "text": labelled.text,
            "aspects": [
                {"start": a.start, "end": a.end, "sentiment": a.sentiment or "conflict"}
                for a in labelled.aspects
            ],
        }
        for labelled in read_semeval(path)
    ]


def split_review(review: str) -> list[str]:
    return [
        part
        for sentence in SENTENCE_BREAK.split(review)
        for part in textwrap.wrap(sentence, MAX_SENTENCE_CHARS)
    ]
