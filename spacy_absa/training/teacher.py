"""Training a large model on the pooled gold data, in all its conventions."""

import random
from pathlib import Path

import spacy
import torch

from spacy_absa.annotations import SENTIMENTS
from spacy_absa.networks.encoder import load_pretrained
from spacy_absa.networks.joint import JointConfig, JointNetwork
from spacy_absa.networks.labels import LabelledWindow
from spacy_absa.training.conventions import STYLES, Convention, read_gold_windows
from spacy_absa.training.loop import Schedule, train

#: How often each set is seen in an epoch. The small sets that are nearest to our own
#: convention count most.
_PASSES = {
    Convention.SEMEVAL14: 1.0,
    Convention.SEMEVAL16: 0.67,
    Convention.MAMS: 0.34,
    Convention.MEMD: 0.34,
    Convention.DMASTE: 0.2,
}


def train_teacher(
    gold: Path,
    output: Path,
    encoder_name: str = "FacebookAI/roberta-base",
    n_epochs: int = 3,
    learn_rate: float = 9e-5,
    n_layers: int = 10,
    frozen_layers: int = 4,
) -> None:
    """Train the teacher on the DocBins in GOLD, on a GPU if there is one."""
    torch.manual_seed(0)
    encoder, tokenizer = load_pretrained(encoder_name, attention_probs_dropout_prob=0.0)
    encoder.keep_layers(range(n_layers))
    if frozen_layers:
        encoder.freeze_layers(frozen_layers)
    config = JointConfig(encoder.config, list(SENTIMENTS), conventions=STYLES)
    network = JointNetwork(config, encoder, dropout=0.1)

    rng = random.Random(0)
    epochs: list[list[LabelledWindow]] = [[] for _ in range(n_epochs)]
    for convention, windows in read_gold_windows(
        spacy.blank("en"), gold, tokenizer
    ).items():
        rng.shuffle(windows)
        per_epoch = round(_PASSES[convention] * len(windows))
        for i in range(per_epoch * n_epochs):
            epochs[i // per_epoch].append(windows[i % len(windows)])
    train(network, tokenizer, epochs, Schedule(learn_rate), output)
