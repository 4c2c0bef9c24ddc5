"""Compare the rate of `spacy absa analyze` with that of `nlp.pipe` on the same texts.

Both run on one thread in this process, in turns, and are timed in CPU seconds.
"""

import argparse
import time
from collections import deque
from collections.abc import Callable
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import torch

import spacy_absa
from spacy_absa.reports.analysis import prepare_cell
from spacy_absa.reports.job import Job
from spacy_absa.reports.pipelines import discover_topics
from spacy_absa.reports.reviews import Reviews
from spacy_absa.reports.tables import open_table


def cpu_seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--group-by")
    parser.add_argument("--rounds", type=int, default=3)
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    plain, with_topics = spacy_absa.load(), spacy_absa.load()
    with open_table(arguments.file) as table, TemporaryDirectory() as folder:
        reviews = Reviews(table, group_column=arguments.group_by)
        texts = [prepare_cell(review.text, plain)[0].text for review in reviews]
        fitting = cpu_seconds(lambda: discover_topics(with_topics, reviews))
        runs = {
            "nlp.pipe": lambda: deque(plain.pipe(texts), 0),
            "analyze without topics": lambda: Job(plain, reviews).run(Path(folder)),
            "analyze": lambda: Job(with_topics, reviews).run(Path(folder)),
        }
        # Fills the tokenizers' caches and compiles the page's template.
        for run in runs.values():
            run()
        rounds = [
            {name: cpu_seconds(run) for name, run in runs.items()}
            for _ in range(arguments.rounds)
        ]
    print(f"{len(texts):,} reviews; finding topics took {fitting:.1f} s")
    for name in runs:
        rate = len(texts) / median(times[name] for times in rounds)
        shares = ", ".join(f"{times['nlp.pipe'] / times[name]:.0%}" for times in rounds)
        print(f"{name}: {rate:,.0f} reviews/s ({shares} of nlp.pipe)")


if __name__ == "__main__":
    main()
