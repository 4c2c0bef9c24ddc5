"""Measure how much of `nlp.pipe`'s throughput `spacy absa analyze` keeps.

One run on one thread is timed in CPU seconds, and within it the time that the three
sentiment components' `nlp.pipe` takes. So other load on the machine affects both alike.
"""

import argparse
import time
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from unittest import mock

import spacy
import torch
from spacy.tokens import Doc

import spacy_absa
from spacy_absa.reports.job import Job
from spacy_absa.reports.pipelines import discover_topics
from spacy_absa.reports.reviews import Reviews
from spacy_absa.reports.tables import open_table


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--group-by")
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    sentiment = spacy_absa.load()
    sentiment("The model loads on first use.")
    topics = spacy.blank("en", vocab=sentiment.vocab)
    seconds = {"nlp.pipe": 0.0, "topics": 0.0}

    def timed_pipe(inputs: Iterable[Any], **options: Any) -> Iterable[Doc]:
        for name, nlp in zip(seconds, (sentiment, topics), strict=True):
            start = time.process_time()
            inputs = list(nlp.pipe(inputs, **options))
            seconds[name] += time.process_time() - start
        return inputs

    with open_table(arguments.file) as table, TemporaryDirectory() as folder:
        reviews = Reviews(table, group_column=arguments.group_by)
        discover_topics(topics, reviews)
        start_up = time.process_time()
        Job(mock.Mock(lang="en", pipe=timed_pipe), reviews).run(Path(folder))
        total = time.process_time() - start_up
    print(f"{reviews.n_rows:,} rows; start-up {start_up:.1f} s")
    for name, spent in {
        "nlp.pipe": seconds["nlp.pipe"],
        "analyze, less its topics component": total - seconds["topics"],
        "analyze": total,
    }.items():
        share = seconds["nlp.pipe"] / spent
        print(f"{name}: {reviews.n_rows / spent:,.0f} rows/s, {share:.0%}")


if __name__ == "__main__":
    main()
