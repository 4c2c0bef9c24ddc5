"""spaCy's training loop on examples in memory, for procedures of several stages."""

import logging
import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from spacy.language import Language
from spacy.schemas import ConfigSchemaTraining
from spacy.training import Example
from spacy.training.loop import (
    create_evaluation_callback,
    create_train_batches,
    train_while_improving,
)
from spacy.util import fix_random_seed, load_config, load_model_from_config, registry

from spacy_absa.corpora.pool import read_docs

logger = logging.getLogger(__name__)

#: The trained components' weights, by name.
Weights = dict[str, bytes]


def start(
    config: Path, corpus: Path, overrides: dict[str, Any]
) -> tuple[Language, list[Example], list[Example]]:
    """Return a config's initialized pipeline, and the corpus's train and dev sets."""
    loaded = load_config(config, overrides=overrides)
    fix_random_seed(loaded.interpolate()["training"]["seed"])
    nlp = load_model_from_config(loaded, auto_fill=True)
    train, dev = (read_examples(nlp, corpus / f"{n}.spacy") for n in ("train", "dev"))
    annotate(nlp, train)
    with nlp.select_pipes(disable=nlp.config["training"]["frozen_components"]):
        nlp.initialize(lambda: train)
    return nlp, train, dev


def read_examples(nlp: Language, path: Path) -> list[Example]:
    return [Example(nlp.make_doc(doc.text), doc) for doc in read_docs(nlp, path)]


def annotate(nlp: Language, examples: Sequence[Example]) -> None:
    """Run the frozen, annotating components once, where spaCy does in every epoch."""
    training = nlp.config["training"]
    once = set(training["frozen_components"]) & set(training["annotating_components"])
    docs = (example.predicted for example in examples)
    list(nlp.pipe(docs, disable=set(nlp.pipe_names) - once))


def fit(
    nlp: Language,
    train: Sequence[Example],
    dev: Sequence[Example] = (),
    n_epochs: int | None = None,
) -> float:
    """Train as the pipeline's config says, and return the best score on `dev`.

    The weights are left at that score or, without dev data, at the last step.
    `train` must have been through `annotate`.
    """
    config = nlp.config.interpolate()["training"]
    settings = registry.resolve(config, schema=ConfigSchemaTraining)  # type: ignore[arg-type]
    fix_random_seed(settings["seed"])
    frozen, annotating = (settings[f"{k}_components"] for k in ("frozen", "annotating"))
    evaluate = create_evaluation_callback(nlp, lambda _: dev, settings["score_weights"])
    batches = create_train_batches(
        nlp, lambda _: train, settings["batcher"], n_epochs or settings["max_epochs"]
    )
    shared = ("dropout", "eval_frequency", "accumulate_gradient")
    steps = train_while_improving(
        nlp,
        settings["optimizer"],
        batches,
        evaluate if dev else lambda: (0.0, {}),
        patience=settings["patience"] if dev else 0,
        max_steps=0 if n_epochs else settings["max_steps"],
        exclude=frozen,
        annotating_components=[name for name in annotating if name not in frozen],
        before_update=settings["before_update"],
        **{name: settings[name] for name in shared},
    )
    best_score, best_weights, is_scored = 0.0, {}, False
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", ".*Add an aspect_extractor")
        for _, info, is_best in steps:
            is_scored = is_best is not None
            if dev and is_scored:
                logger.info("epoch %d: %.1f on dev", info["epoch"], 100 * info["score"])
            if dev and is_best:
                best_score, best_weights = info["score"], get_weights(nlp)
        # The steps after the last evaluation may be all that a short run has.
        if dev and not is_scored and (last_score := evaluate()[0]) > best_score:
            return last_score
    set_weights(nlp, best_weights)
    return best_score


def get_weights(nlp: Language) -> Weights:
    frozen = nlp.config["training"]["frozen_components"]
    return {
        name: pipe.to_bytes(exclude=["vocab"])  # type: ignore[attr-defined]
        for name, pipe in nlp.pipeline
        if name not in frozen
    }


def set_weights(nlp: Language, weights: Weights) -> None:
    for name, data in weights.items():
        nlp.get_pipe(name).from_bytes(data, exclude=["vocab"])  # type: ignore[attr-defined]
