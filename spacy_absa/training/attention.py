"""Progressive self-supervised attention (Tang et al., ACL 2019).

It mines what aspect_sentiment writes on a Doc, so any model with attention works.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

import numpy as np
import srsly
import torch
from spacy.language import Language
from spacy.tokens import Doc, Span
from spacy.training import Example

from spacy_absa import annotations
from spacy_absa.architectures.shim import get_shim
from spacy_absa.gold import place_gold_aspects
from spacy_absa.pipeline.aspect_sentiment import AspectSentiment
from spacy_absa.pipeline.base import AspectPipe
from spacy_absa.training import fitting

#: Which mined words are supervised: +AS, +ASa, +ASm, or none and no masks (+KT).
Supervision = Literal["both", "active", "misleading", "none"]

#: One known word without a meaning, for word vectors and word pieces alike.
MASK = "_"


@dataclass
class Instance:
    """A text with one gold aspect, and the positions of the words mined for it."""

    aspect: Span
    active: list[int] = field(default_factory=list)
    misleading: list[int] = field(default_factory=list)

    @property
    def mined(self) -> list[int]:
        return self.active + self.misleading

    def to_example(self, masked: Collection[int] = ()) -> Example:
        source = self.aspect.doc
        words = [MASK if token.i in masked else token.text for token in source]
        spaces = [bool(token.whitespace_) for token in source]
        doc, gold = (Doc(source.vocab, words=words, spaces=spaces) for _ in range(2))
        aspect = Span(gold, self.aspect.start, self.aspect.end, self.aspect.label)
        annotations.set_aspects(gold, [aspect])
        return Example(doc, gold)

    def to_supervised_example(self, supervision: Supervision) -> Example:
        wanted: dict[int, float] = {}
        if supervision in ("both", "active"):
            wanted |= {i: 1 / len(self.active) for i in self.active}
        if supervision in ("both", "misleading"):
            wanted |= dict.fromkeys(self.misleading, 0.0)
        example = self.to_example()
        (aspect,) = annotations.get_aspects(example.reference)
        pairs = [(example.reference[i], weight) for i, weight in wanted.items()]
        annotations.set_attention(aspect, pairs)
        return example

    def to_record(self) -> dict[str, Any]:
        doc = self.aspect.doc
        return {
            "text": doc.text,
            "aspect": self.aspect.text,
            "sentiment": self.aspect.label_,
            "active": [doc[i].text for i in self.active],
            "misleading": [doc[i].text for i in self.misleading],
        }


def supervise_attention(
    config: Path,
    corpus: Path,
    output: Path,
    vectors: str | None = None,
    supervision: Supervision = "both",
    n_rounds: int = 5,
    max_entropy: float = 4.0,
    gamma: float = 0.1,
) -> None:
    """Train CONFIG on the DocBins in CORPUS, then mine and supervise its attention.

    OUTPUT gets the pipeline, and the mined words in mined.jsonl.
    """
    overrides = {"paths.vectors": vectors} if vectors else {}
    nlp, train, dev = fitting.start(config, corpus, overrides)
    _find_classifier(nlp)  # A wrong pipeline is refused before its training.
    initial = fitting.get_weights(nlp)
    fitting.fit(nlp, train, dev)
    settings = supervision, n_rounds, max_entropy, gamma
    _, instances = supervise(nlp, initial, train, dev, *settings)
    output.mkdir(parents=True, exist_ok=True)
    nlp.to_disk(output)
    srsly.write_jsonl(output / "mined.jsonl", map(Instance.to_record, instances))


def supervise(
    nlp: Language,
    initial: fitting.Weights,
    train: Sequence[Example],
    dev: Sequence[Example],
    supervision: Supervision = "both",
    n_rounds: int = 5,
    max_entropy: float = 4.0,
    gamma: float = 0.1,
    n_epochs: int | None = None,
) -> tuple[float, list[Instance]]:
    """Mine a trained pipeline and train it again. Return its dev score and the words.

    initial: its weights before any training, from which the final training starts.
    n_rounds: each mines at most one word per instance, and trains for an epoch.
    max_entropy: in bits. Attention that is spread wider points to no word.
    gamma: the weight of the attention loss in the final training, of `n_epochs`.
    """
    pipe = _find_classifier(nlp)
    instances = [
        Instance(Span(example.predicted, placed.start, placed.end, gold.label_))
        for example in train
        for gold, placed in zip(
            annotations.get_spans(example.reference, pipe.gold_key),
            place_gold_aspects(example.predicted, example.reference, pipe.gold_key),
            strict=True,
        )
        if gold.label_
    ]
    for _ in range(n_rounds):
        # A round trains on the texts as they were before its own words were mined.
        examples = [instance.to_example(instance.mined) for instance in instances]
        if supervision != "none":
            mine(nlp, instances, examples, max_entropy)
        fitting.annotate(nlp, examples)
        fitting.fit(nlp, examples, n_epochs=1)
    examples = [instance.to_supervised_example(supervision) for instance in instances]
    fitting.annotate(nlp, examples)
    if supervision != "none":
        # The masked texts have taught the model to guess from the wrong words.
        fitting.set_weights(nlp, initial)
    earlier, pipe.attention_loss_weight = pipe.attention_loss_weight, gamma
    score = fitting.fit(nlp, examples, dev, n_epochs)
    pipe.attention_loss_weight = earlier
    return score, instances


def mine(
    nlp: Language,
    instances: Sequence[Instance],
    masked: Sequence[Example],
    max_entropy: float,
) -> None:
    """Add each instance's most attended word.

    masked: each instance's example, with the words mined before masked.
    """
    pipe = _find_classifier(nlp)
    earlier, pipe.explain = pipe.explain, True
    docs = nlp.pipe(example.reference.copy() for example in masked)
    for instance, doc in zip(instances, docs, strict=True):
        (aspect,) = annotations.get_aspects(doc)
        attention, mined = annotations.get_attention(aspect) or (), instance.mined
        weights = {t.i: w for t, w in attention if w > 0 and t.i not in mined}
        if weights and _entropy(list(weights.values())) < max_entropy:
            is_right = aspect.label == instance.aspect.label
            found = instance.active if is_right else instance.misleading
            found.append(max(weights, key=weights.__getitem__))
    pipe.explain = earlier


def _entropy(weights: Sequence[float]) -> float:
    shares = np.divide(weights, sum(weights))
    return float(-shares @ np.log2(shares))


def _find_classifier(nlp: Language) -> AspectSentiment:
    ours = [pipe for _, pipe in nlp.pipeline if isinstance(pipe, AspectPipe)]
    # Others would be trained on texts with one aspect each, and forget the rest.
    match ours:
        case [AspectSentiment(spans_key=annotations.ASPECTS) as pipe]:
            if not _has_attention(pipe):
                raise ValueError(
                    f"The model of '{pipe.name}' has no attention to mine."
                )
            return pipe
    raise ValueError(
        "Attention supervision needs an aspect_sentiment for terms, with the default "
        f"spans_key, as the only spacy_absa component. This one has {nlp.pipe_names}."
    )


def _has_attention(pipe: AspectSentiment) -> bool:
    """Ask the network about one word, as an untrained component gives no results."""
    shim = get_shim(pipe.model)
    if not shim.is_built:
        return True  # An exported model answers, and those all have attention.
    vectors = torch.zeros(1, 1, shim.cfg["width"], device=shim.device)
    mask = torch.ones(1, 1, dtype=torch.bool, device=shim.device)
    targets = torch.tensor([[0, 0, 1]], device=shim.device)
    with shim.running(is_train=False) as network:
        _, attention = network(vectors, mask, targets)
    return attention.shape[1] > 0
