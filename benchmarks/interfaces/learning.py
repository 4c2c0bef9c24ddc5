"""Fitting topics, training steps, and the models that users train."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

import spacy
from spacy.language import Language
from spacy.training import Example
from spacy.training.initialize import init_nlp
from spacy.util import load_config, minibatch
from thinc.api import Adam
from timing.environments import BENCHMARKS

import spacy_absa
from interfaces.case import Case
from interfaces.commands import run_command
from interfaces.library import pipe_case
from interfaces.workbench import Workbench
from spacy_absa.training.path_embeddings import train_path_embeddings

_CONFIGS = BENCHMARKS.parent / "configs"
_BATCH_SIZE = 16


def list_training(bench: Workbench) -> Iterator[Case]:
    for name, nlp, size in [
        ("`abae_topics.fit`, alone", spacy.blank("en"), 2000),
        ("`abae_topics.fit`, after the bundled model", spacy_absa.load(), 500),
    ]:
        fit = partial(nlp.add_pipe("abae_topics").fit, progress=False)
        yield Case(name, "sentences", size, fit, is_warm=False)

    nlp = _start(_CONFIGS / "finetune.cfg", {"train": bench.write_corpus(50)})
    examples = partial(bench.make_examples, nlp)
    update = partial(_update, nlp, Adam())
    yield Case("`nlp.update` with finetune.cfg", "sentences", 32, update, examples)
    yield pipe_case("Its pipeline, not exported", nlp, size=50)
    trained, exported = bench.new_path(), bench.new_path()
    nlp.to_disk(trained)
    with bench.timing("`export`"):
        run_command("export", trained, exported)
    yield pipe_case("Its pipeline, exported", spacy.load(exported))


def list_papers(bench: Workbench) -> Iterator[Case]:
    """A few updates will do, since speed hardly depends on the weights."""
    paths = {
        "train": bench.write_corpus(100),
        "parser": bench.parser,
        "vectors": bench.vectors,
        "embeddings": bench.new_path(),
        "lexicon": bench.new_path(),
    }
    paths["lexicon"].write_text("good\nbad\n")
    parsed = bench.new_path()
    docs = spacy.load(bench.parser).pipe(bench.take("sentences", 200))
    spacy.tokens.DocBin(docs=docs).to_disk(parsed)
    train_path_embeddings(parsed, paths["embeddings"])
    for config in [*sorted(_CONFIGS.glob("papers/*.cfg")), _CONFIGS / "categories.cfg"]:
        nlp = _start(config, paths)
        texts = bench.take("sentences", 2 * _BATCH_SIZE)
        _update(nlp, Adam(), bench.make_examples(nlp, texts))
        finds_own = {"aspect_extractor", "textcat_multilabel"} & set(nlp.pipe_names)
        prepare = list if finds_own else partial(bench.give_aspects, nlp)
        yield pipe_case(f"`{config.stem}`", nlp, prepare)


def _start(path: Path, paths: dict[str, str | Path]) -> Language:
    config = load_config(path)
    for name in config["paths"].keys() & {*paths, "dev"}:
        config["paths"][name] = str(paths.get(name, paths["train"]))
    return init_nlp(config)


def _update(nlp: Language, optimizer: Adam, examples: list[Example]) -> None:
    training = nlp.config["training"]
    for batch in minibatch(examples, _BATCH_SIZE):
        nlp.update(
            batch,
            sgd=optimizer,
            exclude=training["frozen_components"],
            annotates=training["annotating_components"],
        )
