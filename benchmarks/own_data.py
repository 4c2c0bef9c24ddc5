"""Fine-tune on 200 sentences of a new domain, and compare with SetFit ABSA.

The domain is M-ABSA's "sight": comments on mathematics lectures.
"""

import argparse
import random
import subprocess
import sys
import time
from pathlib import Path

import spacy
import srsly
from spacy.training import Example
from timing.environments import BENCHMARKS, TOOLS, Environment

from spacy_absa.corpora.labelled import Aspect, LabelledText, to_doc
from spacy_absa.corpora.merging import text_key
from spacy_absa.corpora.readers import read_corpus
from spacy_absa.evaluation.scorers import score_sentiments

N_SENTENCES = 200


def main() -> None:
    args = parse_arguments()
    folder = args.work / "own_data"
    folder.mkdir(parents=True, exist_ok=True)
    train, test = (
        read_corpus("m-absa", args.data / f"m-absa/sight/en/{name}.txt")
        for name in ("train", args.split)
    )
    held_out = {text_key(labelled.text) for labelled in test}
    usable = [
        t for t in train if not t.unannotated and text_key(t.text) not in held_out
    ]
    write_lines(folder / "train.jsonl", random.Random(0).sample(usable, N_SENTENCES))
    write_lines(folder / "test.jsonl", test)

    started = time.monotonic()
    fine_tune(folder)
    print(f"convert, train and export: {time.monotonic() - started:.0f} s")
    for name, model in [("bundled", "spacy_absa"), ("fine-tuned", folder / "fast")]:
        report(name, list(spacy.load(model).pipe(t.text for t in test)), test)

    if args.spacy_model:
        setfit = next(tool for tool in TOOLS if tool.name == "setfit")
        python = Environment(setfit, args.work, args.spacy_model).python
        files = [folder / f"{name}.jsonl" for name in ("train", "test", "setfit")]
        script = BENCHMARKS / "setfit_finetune.py"
        subprocess.run(
            [python, script, *files, "--spacy-model", args.spacy_model], check=True
        )
        nlp = spacy.blank("en")
        guesses = [
            LabelledText(line["text"], [Aspect(**aspect) for aspect in line["aspects"]])
            for line in srsly.read_jsonl(files[-1])
        ]
        report("SetFit ABSA", [to_doc(nlp, guess) for guess in guesses], test)


def fine_tune(folder: Path) -> None:
    """Run the commands of docs/training.md."""
    paths = [
        "--paths.train",
        folder / "train.spacy",
        "--paths.dev",
        folder / "dev.spacy",
    ]
    for command in [
        ["absa", "convert", folder / "train.jsonl", "--output", folder],
        [
            "train",
            BENCHMARKS.parent / "configs/finetune.cfg",
            "--output",
            folder,
            *paths,
        ],
        ["absa", "export", folder / "model-best", folder / "fast"],
    ]:
        subprocess.run([sys.executable, "-m", "spacy", *command], check=True)


def write_lines(path: Path, texts: list[LabelledText]) -> None:
    lines = [
        {
            "text": labelled.text,
            "aspects": [
                {"start": a.start, "end": a.end, "sentiment": a.sentiment}
                for a in labelled.aspects
                if a.sentiment
            ],
        }
        for labelled in texts
    ]
    srsly.write_jsonl(path, lines)


def report(name: str, docs: list[spacy.tokens.Doc], gold: list[LabelledText]) -> None:
    nlp = spacy.blank("en")
    examples = [Example(doc, to_doc(nlp, t)) for doc, t in zip(docs, gold, strict=True)]
    scores = score_sentiments(examples, given=[])
    p, r, f = (100 * scores[f"aspect_sentiment_{part}"] for part in "prf")
    print(f"{name}: (aspect, sentiment) precision {p:.1f}, recall {r:.1f}, F1 {f:.1f}")


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=BENCHMARKS.parent / "assets/data")
    parser.add_argument("--work", type=Path, default=BENCHMARKS / ".cache")
    parser.add_argument("--split", choices=["dev", "test"], default="test")
    parser.add_argument(
        "--spacy-model",
        help="SetFit's tagger; with it, SetFit runs too, as set up by speed.py",
    )
    return parser.parse_args()


if __name__ == "__main__":
    main()
