"""Send many sentences through all four components, and print how memory grows."""

import argparse
from contextlib import nullcontext
from itertools import cycle, islice
from pathlib import Path

from timing.environments import BENCHMARKS
from timing.inputs import split_review
from timing.worker import peak_megabytes

import spacy_absa
from spacy_absa.corpora.pool import find_files
from spacy_absa.reports.pipelines import load_pipeline, read_seeds

_SENTENCES_PER_ZONE = 10_000
_N_REPORTS = 10


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=BENCHMARKS.parent / "assets/data")
    parser.add_argument(
        "--sentences", type=int, default=1_000_000, help="rounded up to 10,000s"
    )
    parser.add_argument("--zones", action="store_true", help="use nlp.memory_zone")
    args = parser.parse_args()
    seeds = read_seeds(BENCHMARKS.parent / "assets/seeds.yml")
    nlp = load_pipeline(seeds=seeds)
    sentences = (
        sentence
        for path in cycle(find_files(args.data, "unlabelled/*/*.txt"))
        for review in path.read_text("utf8").splitlines()
        for sentence in split_review(review)
    )
    n_zones = -(-args.sentences // _SENTENCES_PER_ZONE)
    for zone in range(1, n_zones + 1):
        with nlp.memory_zone() if args.zones else nullcontext():
            for doc in nlp.pipe(islice(sentences, _SENTENCES_PER_ZONE)):
                spacy_absa.to_records(doc)
        if zone == 1 or zone % max(n_zones // _N_REPORTS, 1) == 0:
            print(
                f"{zone * _SENTENCES_PER_ZONE:,} sentences: peak of "
                f"{peak_megabytes():,.0f} MB, {len(nlp.vocab.strings):,} strings",
                flush=True,
            )


if __name__ == "__main__":
    main()
