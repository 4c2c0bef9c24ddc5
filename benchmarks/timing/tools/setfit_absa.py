"""SetFit ABSA: spaCy proposes nouns, one encoder filters them, another rates them."""

from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from datasets import Dataset
from setfit import AbsaModel, AbsaTrainer, SetFitModel, TrainingArguments

from timing.examples import Example
from timing.precision import fast_training
from timing.tools import Analyser, Settings

ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
TRAINING_PIECES = 64
# sentence-transformers groups its inputs by length by itself.
CANDIDATES: list[Settings] = [{"batch_size": size} for size in (16, 32, 64, 128)]
PACKAGES = ["setfit", "sentence-transformers", "transformers", "torch", "spacy"]
# Candidates come from part-of-speech tags alone.
UNUSED_COMPONENTS = ("parser", "ner", "lemmatizer")


def fit(
    examples: list[Example],
    *,
    spacy_model: str,
    steps: tuple[int, int],
    encoder: str = ENCODER,
    head_params: dict[str, Any] | None = None,
    seed: int = 0,
) -> AbsaModel:
    """Train a model for `steps` batches of its aspect and its sentiment encoder."""
    model = AbsaModel.from_pretrained(
        encoder,
        encoder,
        spacy_model=spacy_model,
        head_params=head_params or {},
        device="cpu",
    )
    rows = [row for example in examples for row in _to_rows(example)]
    # In training, a few very long texts would make every batch several times as slow.
    bodies = [model.aspect_model.model_body, model.polarity_model.model_body]
    full_length = bodies[0].max_seq_length
    for body in bodies:
        body.max_seq_length = TRAINING_PIECES
    with TemporaryDirectory() as scratch, fast_training():
        aspect_args, polarity_args = (
            TrainingArguments(
                output_dir=scratch,
                max_steps=max_steps,
                # The default, 2e-5, is meant for thousands of steps.
                body_learning_rate=1e-4,
                save_strategy="no",
                report_to="none",
                seed=seed,
            )
            for max_steps in steps
        )
        AbsaTrainer(
            model,
            args=aspect_args,
            polarity_args=polarity_args,
            train_dataset=Dataset.from_list(rows),
        ).train()
    for body in bodies:
        body.max_seq_length = full_length
    return model


def train(examples: list[Example], output: Path, spacy_model: str) -> None:
    # Only the aspect encoder's answers change the amount of work.
    model = fit(examples, spacy_model=spacy_model, steps=(100, 10))
    model.save_pretrained(output / "aspect", output / "polarity")


def load(checkpoint: Path, spacy_model: str) -> Analyser:
    model = AbsaModel.from_pretrained(
        str(checkpoint / "aspect"),
        str(checkpoint / "polarity"),
        spacy_model=spacy_model,
        device="cpu",
    )
    nlp = model.aspect_extractor.nlp
    for name in UNUSED_COMPONENTS:
        if name in nlp.pipe_names:
            nlp.remove_pipe(name)

    def analyse(texts: list[str], batch_size: int) -> int:
        # `AbsaModel.predict` has no argument to pass a batch size on.
        for stage in (model.aspect_model, model.polarity_model):
            stage.predict = partial(SetFitModel.predict, stage, batch_size=batch_size)
        return sum(len(aspects) for aspects in model.predict(texts))

    return analyse


def _to_rows(example: Example) -> list[dict[str, str | int]]:
    """SetFit names an aspect by its text and the number of earlier occurrences."""
    text = example["text"]
    if not example["aspects"]:
        # SetFit skips an occurrence that does not exist, but still learns that the
        # sentence's nouns are not aspects.
        return [{"text": text, "span": text, "label": "", "ordinal": 1}]
    rows = []
    for aspect in example["aspects"]:
        span = text[aspect["start"] : aspect["end"]]
        ordinal = sum(text.startswith(span, at) for at in range(aspect["start"]))
        rows.append(
            {
                "text": text,
                "span": span,
                "label": aspect["sentiment"],
                "ordinal": ordinal,
            }
        )
    return rows
