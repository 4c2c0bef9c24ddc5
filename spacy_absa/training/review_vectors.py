"""Training the bundled word vectors, which let topics work on little or no text.

python -m spacy_absa.training.review_vectors REVIEWS --held-out FILE
"""

import random
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import numpy as np
import typer

from spacy_absa.reports.cells import InputError
from spacy_absa.reports.reading import read_texts
from spacy_absa.topics.pretrained import REVIEW_VECTORS
from spacy_absa.topics.storage import pack
from spacy_absa.topics.vectors import learn_word2vec, unit
from spacy_absa.topics.words import find_words

#: Keeps the largest domains from deciding what every word means.
_SENTENCES_PER_DOMAIN = 100_000
_MIN_COUNT = 15
_WIDTH = 96
# Much faster than tokenizing, and word2vec does not mind a wrong cut.
_SENTENCE_END = re.compile(r"[.!?\n]+")


def read_sentences(path: Path) -> Iterator[tuple[str, ...]]:
    for text in read_texts(path):
        for sentence in _SENTENCE_END.split(text):
            if len(words := find_words(sentence)) > 1:
                yield tuple(words)


def main(
    reviews: Annotated[Path, typer.Argument(help="A folder of files per domain.")],
    held_out: Annotated[list[Path], typer.Option(help="Sentences to leave out.")],
    output: Path = REVIEW_VECTORS,
    seed: int = 0,
) -> None:
    generator = random.Random(seed)
    banned = {words for path in held_out for words in read_sentences(path)}
    sentences = []
    for domain in sorted(filter(Path.is_dir, reviews.iterdir())):
        distinct: set[tuple[str, ...]] = set()
        for path in sorted(domain.iterdir()):
            try:
                distinct.update(read_sentences(path))
            except InputError as error:
                typer.echo(f"Left out: {error}", err=True)
        size = min(len(distinct := distinct - banned), _SENTENCES_PER_DOMAIN)
        sentences += generator.sample(sorted(distinct), size)
        typer.echo(f"{domain.name}: {size} sentences")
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
    output.write_bytes(pack({"words": vocabulary, "vectors": scaled.astype(np.int8)}))
    typer.echo(f"{len(vocabulary)} words from {len(sentences)} sentences: {output}")


if __name__ == "__main__":
    typer.run(main)
