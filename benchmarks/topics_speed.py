"""The time and memory of fitting topics, and what they add to the sentiment pipeline.

Times are CPU time. Set OMP_NUM_THREADS=1 and NUMBA_NUM_THREADS=1 to compare.
"""

import random
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from time import process_time
from typing import Any

import spacy
import srsly
import typer
from timing.report import describe_machine
from timing.worker import peak_megabytes
from topics.methods import ENCODER

import spacy_absa
from spacy_absa.corpora.pool import find_files
from spacy_absa.training.review_vectors import SENTENCE_END

_MIN_WORDS = 3
_N_TIMED = 1000

Figures = dict[str, float]


def read_sentences(data: Path) -> list[str]:
    sentences = {
        sentence.strip() + "."
        for path in find_files(data, "unlabelled/restaurants/yelp_*.txt")
        for line in path.read_text("utf8").splitlines()
        for sentence in SENTENCE_END.split(line)
        if len(sentence.split()) >= _MIN_WORDS
    }
    return random.Random(0).sample(sorted(sentences), len(sentences))


def time_ours(sentences: list[str], unseen: list[str]) -> Figures:
    nlp = spacy.blank("en")
    topics: Any = nlp.add_pipe("abae_topics")
    started = process_time()
    topics.fit(sentences, progress=False)
    figures = _describe_fit(sentences, started)
    sentiment = spacy_absa.load()
    sentiment("Warm up the model.")
    started = process_time()
    docs = list(sentiment.pipe(unseen))
    between = process_time()
    list(topics.pipe(docs))
    figures["share_of_pipeline"] = (process_time() - between) / (
        process_time() - started
    )
    figures["sentiment_per_second"] = len(unseen) / (between - started)
    return figures


def time_bertopic(sentences: list[str]) -> Figures:
    from bertopic import BERTopic
    from sentence_transformers import SentenceTransformer

    encoder = SentenceTransformer(ENCODER, device="cpu")
    started = process_time()
    embeddings = encoder.encode(sentences)
    embedding_seconds = process_time() - started
    topics, _ = BERTopic().fit_transform(sentences, embeddings)
    return {
        **_describe_fit(sentences, started),
        "embedding_seconds": embedding_seconds,
        "outliers": topics.count(-1) / len(topics),
    }


def _describe_fit(sentences: list[str], started: float) -> Figures:
    seconds = process_time() - started
    return {
        "sentences": len(sentences),
        "seconds": seconds,
        "peak_mb": peak_megabytes(),
    }


def _in_fresh_process(job: Callable[..., Figures], *arguments: list[str]) -> Figures:
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        figures = pool.submit(job, *arguments).result()
    typer.echo(f"{job.__name__}: {figures}")
    return figures


def main(
    data: Path = Path("assets/data"),
    output: Path = Path("metrics/topics_speed.json"),
    sentences: int = 100_000,
    bertopic_sentences: int = 100_000,
) -> None:
    """Pass --bertopic-sentences 0 to time abae_topics alone."""
    texts = read_sentences(data)
    unseen, texts = texts[:_N_TIMED], texts[_N_TIMED:]
    results = {"machine": describe_machine()}
    results["abae_topics"] = _in_fresh_process(time_ours, texts[:sentences], unseen)
    if bertopic_sentences:
        results["bertopic"] = _in_fresh_process(
            time_bertopic, texts[:bertopic_sentences]
        )
    output.parent.mkdir(parents=True, exist_ok=True)
    srsly.write_json(output, results)


if __name__ == "__main__":
    typer.run(main)
