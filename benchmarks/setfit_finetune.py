"""Train SetFit ABSA on one JSON Lines file, and predict another.

Each line is {"text": ..., "aspects": [{"start": ..., "end": ..., "sentiment": ...}]},
with character offsets. Run it in the SetFit environment that speed.py creates.
"""

import argparse
import json
from pathlib import Path

from setfit import AbsaModel
from timing.examples import Example
from timing.tools.setfit_absa import ENCODER, fit

# After brief training on few examples, the default logistic regression tends to
# answer with the commonest class.
HEAD = {"C": 10, "class_weight": "balanced", "max_iter": 1000}


def main() -> None:
    args = parse_arguments()
    examples = read_lines(args.train)
    texts = [example["text"] for example in read_lines(args.test)]
    model = fit(
        examples,
        spacy_model=args.spacy_model,
        steps=tuple(args.steps),
        encoder=args.encoder,
        head_params=HEAD,
        seed=args.seed,
    )
    lines = [json.dumps(example) + "\n" for example in predict(model, texts)]
    args.output.parent.mkdir(parents=True, exist_ok=True)
    args.output.write_text("".join(lines), encoding="utf8")


def predict(model: AbsaModel, texts: list[str]) -> list[Example]:
    """Take the steps of `AbsaModel.predict`, whose own results have no offsets."""
    docs, spans = model.aspect_extractor(texts)
    # Either encoder fails when it is given nothing at all.
    if any(spans):
        spans = model.aspect_model(docs, spans)
    sentiments = model.polarity_model(docs, spans) if any(spans) else spans
    return [
        {
            "text": doc.text,
            "aspects": [
                {
                    "start": doc[tokens].start_char,
                    "end": doc[tokens].end_char,
                    "sentiment": str(label),
                }
                for tokens, label in zip(slices, labels, strict=True)
            ],
        }
        for doc, slices, labels in zip(docs, spans, sentiments, strict=True)
    ]


def read_lines(path: Path) -> list[Example]:
    with path.open(encoding="utf8") as file:
        return [json.loads(line) for line in file if line.strip()]


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("train", type=Path)
    parser.add_argument("test", type=Path, help="only its texts are read")
    parser.add_argument("output", type=Path)
    parser.add_argument(
        "--spacy-model",
        default="en_core_web_sm",
        help="the tagger: a path or an installed name (default: %(default)s)",
    )
    parser.add_argument("--encoder", default=ENCODER, help="default: %(default)s")
    parser.add_argument(
        "--steps",
        type=int,
        nargs=2,
        default=(120, 80),
        metavar=("ASPECT", "SENTIMENT"),
        help="batches of 16 pairs for each encoder (default: %(default)s)",
    )
    parser.add_argument("--seed", type=int, default=0)
    return parser.parse_args()


if __name__ == "__main__":
    main()
