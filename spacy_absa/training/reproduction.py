"""Training and scoring each run that a paper's table lists."""

import logging
import warnings
from pathlib import Path
from typing import Any

import srsly
import torch
from spacy.language import Language
from spacy.training import Example
from spacy.util import load_config

from spacy_absa import annotations
from spacy_absa.evaluation.scorers import pair_aspects
from spacy_absa.evaluation.tables import Run, list_runs
from spacy_absa.pipeline.aspect_sentiment import AspectSentiment
from spacy_absa.training import attention, fitting

logger = logging.getLogger(__name__)


def reproduce(
    table: Path,
    corpus: Path,
    training: Path,
    metrics: Path,
    vectors: str = "en_core_web_lg",
    parser: str = "en_core_web_sm",
    only: str = "*",
) -> None:
    """Make the runs of TABLE on the sets in CORPUS, and write their METRICS.

    Those already made with the same settings are kept. ONLY is a pattern for the
    runs' names.
    """
    # Decaying weights become denormal, which makes a CPU many times as slow.
    torch.set_flush_denormal(True)
    for run in list_runs(table):
        path = metrics / f"{run.name}.json"
        paths = {"vectors": vectors, "parser": parser}
        overrides: dict[str, Any] = {f"paths.{name}": paths[name] for name in run.needs}
        overrides |= run.overrides | {"system.seed": run.seed}
        config = load_config(run.config, overrides=overrides)
        settings = srsly.json_dumps([config, run.attention], sort_keys=True)
        earlier: Any = srsly.read_json(path) if path.exists() else {}
        if earlier.get("settings") != settings and path.match(f"{only}.json"):
            logger.info("training %s", run.name)
            figures = _make_run(run, corpus / run.corpus, training, overrides)
            metrics.mkdir(parents=True, exist_ok=True)
            srsly.write_json(path, {"settings": settings, **figures})


def _make_run(
    run: Run, corpus: Path, training: Path, overrides: dict[str, Any]
) -> dict[str, Any]:
    nlp, train, dev = fitting.start(run.config, corpus, overrides)
    test = fitting.read_examples(nlp, corpus / "test.spacy")
    training.mkdir(parents=True, exist_ok=True)
    if run.base is None:
        dev_score = fitting.fit(nlp, train, dev)
    else:
        initial = fitting.get_weights(nlp)
        fitting.set_weights(nlp, srsly.read_msgpack(training / f"{run.base}.msgpack"))  # type: ignore[arg-type]
        dev_score, instances = attention.supervise(
            nlp, initial, train, dev, **run.attention
        )
        records = map(attention.Instance.to_record, instances)
        srsly.write_jsonl(training / f"{run.name}.mined.jsonl", records)
    weights = fitting.get_weights(nlp)
    srsly.write_msgpack(training / f"{run.name}.msgpack", weights)
    with warnings.catch_warnings(action="ignore"):
        scores = nlp.evaluate(test)
    return {"dev_score": dev_score, **scores, "is_right": _judge(nlp, test)}


def _judge(nlp: Language, test: list[Example]) -> list[int]:
    """Return which terms get the right sentiment, for a paired bootstrap."""
    return [
        int(guess.label_ == gold.label_)
        for _, pipe in nlp.pipeline
        if isinstance(pipe, AspectSentiment)
        for example in pipe.predict_given(test)
        for guess, gold in pair_aspects(example, annotations.ASPECTS)
        if gold.label_
    ]
