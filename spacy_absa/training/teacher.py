"""Training a large model on the pooled gold data, in all its conventions."""

import random
from pathlib import Path

import spacy
import torch

from spacy_absa.annotations import SENTIMENTS
from spacy_absa.networks.encoder import load_pretrained
from spacy_absa.networks.joint import JointConfig, JointNetwork
from spacy_absa.networks.labels import LabelledWindow
from spacy_absa.runtime import files
from spacy_absa.training.conventions import STYLES, Convention, read_gold_windows
from spacy_absa.training.loop import Schedule, train

#: How often each set is seen in an epoch. The small sets that are nearest to our own
#: convention count most.
_PASSES = {
    Convention.SEMEVAL14: 1.5,
    Convention.SEMEVAL16: 1.5,
    Convention.MAMS: 0.7,
    Convention.MEMD: 0.7,
    Convention.DMASTE: 0.5,
}


def train_teacher(
    gold: Path,
    output: Path,
    encoder_name: str = "FacebookAI/roberta-base",
    n_epochs: int = 3,
    learn_rate: float = 6e-5,
    frozen_layers: int = 3,
) -> None:
    """Train the teacher on the DocBins in GOLD, on a GPU if there is one."""
    torch.manual_seed(0)
    encoder, tokenizer = load_pretrained(encoder_name, attention_probs_dropout_prob=0.0)
    if frozen_layers:
        encoder.freeze_layers(frozen_layers)
    config = JointConfig(encoder.config, list(SENTIMENTS), conventions=STYLES)
    network = JointNetwork(config, encoder, dropout=0.1)
    network.to("cuda" if torch.cuda.is_available() else "cpu")

    rng = random.Random(0)
    epochs: list[list[LabelledWindow]] = [[] for _ in range(n_epochs)]
    for convention, windows in read_gold_windows(
        spacy.blank("en"), gold, tokenizer
    ).items():
        rng.shuffle(windows)
        per_epoch = round(_PASSES[convention] * len(windows))
        for i in range(per_epoch * n_epochs):
            epochs[i // per_epoch].append(windows[i % len(windows)])
    train(
        network,
        tokenizer,
        epochs,
        Schedule(learn_rate),
        output / "checkpoint.safetensors",
    )
    files.write_folder(files.pack(config, tokenizer, network.state_dict()), output)
