"""Choosing the unlabelled sentences that the teacher will label."""

import csv
import html
import random
import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import spacy
import srsly
from spacy.language import Language

from spacy_absa.corpora.merging import text_key
from spacy_absa.corpora.pool import read_docs, read_test_keys, sentence_keys
from spacy_absa.windows import cut_windows

_TEXT_COLUMNS = frozenset(
    {"review", "reviews", "review_description", "review_text", "text"}
    | {"benefitsreview", "sideeffectsreview", "commentsreview"}
)
_SCRAPING_RESIDUE = re.compile(r"^.{0,10}Verified.{0,10}\| +| ANSWERNOTFOUND$|<br ?/?>")
#: Every other domain has a weight of one.
_DOMAIN_WEIGHTS = {"restaurants": 2.2, "electronics": 2.2, "products": 1.2}
#: Longer sentences teach less for their cost. The gold sets have enough of them.
_MAX_WORDS = 34
#: The tokenizer is slow on long runs of one mark, and these teach nothing.
_LONG_RUN = re.compile(r"\S{60}")


def sample_sentences(
    data: Path, corpus: Path, output: Path, size: int = 200_000
) -> None:
    """Write distinct sentences from every domain in DATA/unlabelled, as JSON Lines.

    None of them is in a test set, or in the training and dev sets under CORPUS.
    """
    nlp, rng = spacy.blank("en"), random.Random(0)
    seen = read_test_keys(nlp, data)
    for path in [*corpus.glob("train/*.spacy"), *corpus.glob("dev/*.spacy")]:
        seen.update(key for doc in read_docs(nlp, path) for key in sentence_keys(doc))
    reviews = {
        folder.name: read_reviews(folder)
        for folder in sorted((data / "unlabelled").iterdir())
        if folder.is_dir()
    }
    weights = {domain: _DOMAIN_WEIGHTS.get(domain, 1.0) for domain in reviews}
    sentences: list[list[str]] = []
    # Small domains go first, so that the others make up for what they lack.
    for domain in sorted(reviews, key=lambda name: sum(map(len, reviews[name]))):
        share = weights[domain] / sum(weights.values())
        del weights[domain]
        rng.shuffle(reviews[domain])
        quota = round((size - len(sentences)) * share)
        sentences += islice(find_new_sentences(nlp, reviews[domain], seen), quota)
    rng.shuffle(sentences)
    srsly.write_jsonl(output, sentences)


def read_reviews(folder: Path) -> list[str]:
    return [text for path in sorted(folder.iterdir()) for text in _read(path)]


def _read(path: Path) -> Iterator[str]:
    """Unlike `read_texts`, take every column of text, and leave its markup in."""
    with path.open(encoding="utf-8-sig", errors="replace", newline="") as file:
        if path.suffix == ".txt":
            yield from file
            return
        for row in csv.DictReader(
            file, delimiter="\t" if path.suffix == ".tsv" else ","
        ):
            for column, text in row.items():
                if text and column and column.lower() in _TEXT_COLUMNS:
                    yield text


def find_new_sentences(
    nlp: Language, reviews: list[str], seen: set[str]
) -> Iterator[list[str]]:
    for review in reviews:
        if _LONG_RUN.search(review):
            continue
        doc = nlp.make_doc(html.unescape(_SCRAPING_RESIDUE.sub(" ", review)))
        words = [token.text for token in doc]
        for window in cut_windows(words):
            if len(window.tokens) > _MAX_WORDS:
                continue
            sentence = [words[i] for i in window.tokens]
            keys = set(sentence_keys(sentence))
            if text_key("".join(sentence)) and seen.isdisjoint(keys):
                seen |= keys
                yield sentence
