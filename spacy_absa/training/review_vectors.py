"""Training the bundled word vectors, which let topics work on little or no text.

python -m spacy_absa.training.review_vectors assets/data
"""

import random
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import typer

from spacy_absa.corpora.pool import find_files
from spacy_absa.reports.reading import read_texts
from spacy_absa.topics.pretrained import REVIEW_VECTORS
from spacy_absa.topics.storage import pack
from spacy_absa.topics.vectors import WordTable, learn_word2vec, unit
from spacy_absa.topics.words import find_words, sentence_key
from spacy_absa.training.thing_scores import estimate_thing_scores

#: Each domain's files in the data folder, and their column of text.
_DOMAINS: dict[str, dict[str, str | None]] = {
    "airlines": {"british_airways.csv": "reviews"},
    "apps": {"threads.csv": "review_description"},
    "cars": {"ford.csv": "Review"},
    "electronics": {
        "amazon_*.txt": None,
        "earphones.csv": "text",
        "phone_k8.csv": "review",
    },
    "hotels": {"chennai.csv": "Review_Text", "chicago_opinion_spam.csv": "text"},
    "media": {"amazon_*.txt": None},
    "products": {"amazon_kitchen_*.txt": None, "amazon_mixed_*.csv": "review"},
    "restaurants": {"yelp_*.txt": None},
}
_TEST_SETS = ("abae/citysearch/raw/test.txt", "abae/beer/preprocessed/test.txt")
#: Keeps the largest domains from deciding what every word means.
_SENTENCES_PER_DOMAIN = 100_000
_MIN_COUNT = 15
_WIDTH = 96
# Much faster than tokenizing, and word2vec does not mind a wrong cut.
SENTENCE_END = re.compile(r"[.!?\n]+")


def read_sentences(path: Path, column: str | None = None) -> Iterator[tuple[str, ...]]:
    for text in read_texts(path, column):
        for sentence in SENTENCE_END.split(text):
            if len(words := find_words(sentence)) > 1:
                yield tuple(words)


def read_domain(data: Path, domain: str) -> Iterator[tuple[str, ...]]:
    folder = data / "unlabelled" / domain
    for pattern, column in _DOMAINS[domain].items():
        for path in find_files(folder, pattern):
            yield from read_sentences(path, column)


def main(data: Path, output: Path = REVIEW_VECTORS, seed: int = 0) -> None:
    generator = random.Random(seed)
    test_keys = {
        sentence_key(words)
        for name in _TEST_SETS
        for words in read_sentences(data / name)
    }
    sentences = []
    for domain in _DOMAINS:
        distinct = sorted(set(read_domain(data, domain)))
        sample = generator.sample(distinct, min(len(distinct), _SENTENCES_PER_DOMAIN))
        sentences += [words for words in sample if sentence_key(words) not in test_keys]
    generator.shuffle(sentences)
    counts = Counter(word for words in sentences for word in words)
    vocabulary = [word for word, count in counts.most_common() if count >= _MIN_COUNT]
    table = learn_word2vec(
        sentences, vocabulary, seed, width=_WIDTH, window=5, sample=1e-4
    )
    vectors = unit(table.vectors)
    vectors -= vectors.mean(axis=0)
    # Only directions are used, so each row can fill the range of a byte.
    scaled = np.rint(127 * vectors / abs(vectors).max(axis=1, keepdims=True))
    table = WordTable(vocabulary, scaled.astype(np.int8))
    scores = estimate_thing_scores(table, data).astype(np.float16)
    output.write_bytes(
        pack({"words": vocabulary, "vectors": table.vectors, "thing_scores": scores})
    )
    typer.echo(f"{len(vocabulary)} words from {len(sentences)} sentences: {output}")


if __name__ == "__main__":
    typer.run(main)
