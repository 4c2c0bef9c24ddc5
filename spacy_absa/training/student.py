"""Training a small model on the teacher's labels."""

import random
from pathlib import Path

import torch
from spacy.util import minibatch

from spacy_absa.annotations import SENTIMENTS
from spacy_absa.networks.encoder import load_pretrained
from spacy_absa.networks.joint import JointConfig, JointNetwork
from spacy_absa.networks.labels import LabelledWindow
from spacy_absa.networks.pieces import PieceTokenizer
from spacy_absa.runtime import files
from spacy_absa.training.augmentation import augment
from spacy_absa.training.labelling import read_labelled
from spacy_absa.training.loop import Schedule, train

#: How often each gold set is seen in an epoch. Unlabelled text is seen once.
_PASSES = {"semeval14": 3, "semeval16": 1, "mams": 3, "memd": 1, "dmaste": 1}
#: Nearly half of all sentences have no aspect, and they are the quickest to learn.
_SHARE_OF_EMPTY_KEPT = 0.5
_SHARE_AUGMENTED = 0.1
_PRUNING_SAMPLE = 1600


def train_student(
    labelled: Path,
    output: Path,
    start: str = "sentence-transformers/all-MiniLM-L6-v2",
    layers: str | None = None,
    feed_forward: int | None = None,
    n_epochs: float = 1.0,
    learn_rate: float = 3e-4,
    seed: int = 0,
) -> None:
    """Train a student on the shards in LABELLED, on a GPU if there is one.

    START is an encoder's name, or the folder of a larger student. If they are given,
    only its LAYERS are kept, and the FEED_FORWARD neurons that matter most in each.
    """
    torch.manual_seed(seed)
    if (Path(start) / files.MANIFEST).exists():
        stored = files.read_folder(Path(start))
        network, tokenizer = files.read_network(stored), files.read_tokenizer(stored)
    else:
        # There are too few passes over the data for dropout to help.
        encoder, tokenizer = load_pretrained(
            start, hidden_dropout_prob=0.0, attention_probs_dropout_prob=0.0
        )
        network = JointNetwork(JointConfig(encoder.config, list(SENTIMENTS)), encoder)
    if layers:
        network.encoder.keep_layers([int(index) for index in layers.split(",")])

    rng = random.Random(seed)
    gold = [
        w
        for name, n in _PASSES.items()
        for w in n * read_labelled(labelled, f"{name}-*")
    ]
    unlabelled = read_labelled(labelled, "unlabelled-*")
    epochs: list[list[LabelledWindow]] = []
    while len(epochs) < n_epochs:
        windows = gold + unlabelled
        windows = [
            w for w in windows if w.targets or rng.random() < _SHARE_OF_EMPTY_KEPT
        ]
        windows += augment(windows, round(_SHARE_AUGMENTED * len(windows)), rng)
        share = min(n_epochs - len(epochs), 1)
        epochs.append(rng.sample(windows, round(share * len(windows))))
    if feed_forward:
        _narrow(network, tokenizer, epochs[0][:_PRUNING_SAMPLE], feed_forward)
    network.config.encoder = network.encoder.config
    schedule = Schedule(learn_rate, batch_pieces=1024, seed=seed)
    train(network, tokenizer, epochs, schedule, output)


def _narrow(
    network: JointNetwork,
    tokenizer: PieceTokenizer,
    windows: list[LabelledWindow],
    width: int,
) -> None:
    saliency = []
    for batch in minibatch(sorted(windows, key=lambda w: len(w.words)), 8):
        network.losses(batch, tokenizer).sum().backward()
        saliency.append(network.encoder.feed_forward_saliency())
        network.zero_grad()
    network.encoder.keep_neurons(torch.stack(saliency).sum(dim=0).topk(width).indices)
