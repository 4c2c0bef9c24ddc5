"""Print the size and speed of each model that the papers' workflows have trained."""

import argparse
import warnings
from pathlib import Path
from time import process_time

import spacy
import srsly
import torch
from spacy.language import Language
from spacy.tokens import Doc
from spacy.util import load_config, load_model_from_config
from timing.environments import BENCHMARKS

import spacy_absa
from spacy_absa.corpora.pool import read_docs
from spacy_absa.evaluation.tables import list_runs
from spacy_absa.gold import place_gold_aspects
from spacy_absa.training.fitting import set_weights

PROJECT = BENCHMARKS.parent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--vectors", default="en_core_web_lg")
    parser.add_argument("--parser", default="en_core_web_sm")
    paths = vars(parser.parse_args())
    torch.set_num_threads(1)
    warnings.simplefilter("ignore")
    report("Bundled", spacy_absa.load(), size=None)
    vectors = spacy.load(paths["vectors"]).vocab.vectors
    runs = {
        run.config.name: run
        for table in sorted(PROJECT.glob("configs/papers/tables/*.yml"))
        for run in list_runs(table)
        if find_weights(run.name).exists() and not run.base
    }
    for name, run in runs.items():
        overrides = {f"paths.{need}": paths[need] for need in run.needs} | run.overrides
        config = load_config(run.config, overrides=overrides)
        nlp = load_model_from_config(config, auto_fill=True)
        nlp.vocab.vectors = vectors
        set_weights(nlp, srsly.read_msgpack(find_weights(run.name)))
        report(name, nlp, find_weights(run.name).stat().st_size)


def find_weights(run_name: str) -> Path:
    return PROJECT / f"training/papers/{run_name}.msgpack"


def report(name: str, nlp: Language, size: int | None) -> None:
    """Time the restaurant test sentences, with whatever the pipeline needs given."""

    def prepare(gold: Doc) -> Doc:
        doc = nlp.make_doc(gold.text)
        doc.cats = gold.cats
        if "aspect_extractor" not in nlp.pipe_names:
            doc._.aspects = place_gold_aspects(doc, gold)
        return doc

    warm_up, test = (
        list(
            map(
                prepare, read_docs(nlp, PROJECT / f"corpus/papers/categories/{n}.spacy")
            )
        )
        for n in ("dev", "test")
    )
    list(nlp.pipe(warm_up[:50]))
    start = process_time()
    list(nlp.pipe(test))
    rate = len(test) / (process_time() - start)
    print(
        f"{name}: {rate:,.0f} sentences/s" + (f", {size / 1e6:.1f} MB" if size else "")
    )


if __name__ == "__main__":
    main()
