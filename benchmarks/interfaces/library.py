"""The bundled model and its results, from Python."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import spacy
from spacy.language import Language
from spacy.tokens import Doc, DocBin
from timing.environments import BENCHMARKS

import spacy_absa
from interfaces.case import Case
from interfaces.workbench import Workbench
from spacy_absa.loading import COMPONENTS
from spacy_absa.reports.pipelines import read_seeds


def list_predictions(bench: Workbench) -> Iterator[Case]:
    nlp = spacy_absa.load()
    yield Case("`nlp(text)`", "sentences", 50, lambda texts: list(map(nlp, texts)))
    yield pipe_case("`nlp.pipe`", spacy_absa.load())
    yield Case("`nlp.pipe`", "reviews", 30, partial(run_pipe, spacy_absa.load()))
    yield Case("One long Doc", "reviews", 50, spacy_absa.load(), "\n\n".join)
    workers = partial(run_pipe, spacy_absa.load(), n_process=2, batch_size=200)
    yield Case("`nlp.pipe(n_process=2)`", "sentences", 400, workers)
    nlp = spacy_absa.load()
    yield pipe_case("Given aspects", nlp, partial(bench.give_aspects, nlp))
    for name in (*COMPONENTS, "abae_topics"):
        yield pipe_case(f"`{name}` alone", _add(spacy.blank("en"), name))
    yield pipe_case("All four", _add(spacy_absa.load(), "abae_topics"))
    yield pipe_case("en_core_web_sm alone", spacy.load(bench.parser))
    nlp = _add(spacy.load(bench.parser), "aspect_sentiment")
    yield pipe_case("en_core_web_sm and `aspect_sentiment`", nlp)


def list_readings(bench: Workbench) -> Iterator[Case]:
    readings = {
        "`doc._.aspects`": _read_extensions,
        "`to_records`": lambda docs: list(map(spacy_absa.to_records, docs)),
        "`summarize`": spacy_absa.summarize,
        "`render`": lambda docs: list(map(spacy_absa.render, docs)),
        "`DocBin`, there and back": _round_trip,
    }
    for name, read in readings.items():
        yield Case(name, "reviews", 50, read, bench.label)


def pipe_case(name: str, nlp: Language, prepare: Any = list, size: int = 150) -> Case:
    return Case(name, "sentences", size, partial(run_pipe, nlp), prepare)


def run_pipe(nlp: Language, inputs: list[Any], **options: int) -> None:
    for _ in nlp.pipe(inputs, **options):
        pass


def _add(nlp: Language, name: str) -> Language:
    seeds = read_seeds(BENCHMARKS.parent / "assets/seeds.yml")
    nlp.add_pipe(name, config={"seeds": seeds} if name == "abae_topics" else {})
    return nlp


def _read_extensions(docs: list[Doc]) -> list[Any]:
    return [(a._.sentiment, a._.opinions) for doc in docs for a in doc._.aspects]


def _round_trip(docs: list[Doc]) -> list[Doc]:
    data = DocBin(docs=docs, store_user_data=True).to_bytes()
    return list(DocBin().from_bytes(data).get_docs(docs[0].vocab))
