"""The ABAE network as a Thinc layer."""

from collections.abc import Callable
from typing import NamedTuple, cast

import numpy as np
import torch
from spacy.util import registry
from thinc.api import Model, NumpyOps, PyTorchShim
from thinc.types import Ragged

from spacy_absa.networks.abae import ABAE, Attention, Variant
from spacy_absa.runtime.threads import claim_threads


class TopicScores(NamedTuple):
    """probabilities, similarities: shape (n_sentences, n_topics).

    loss: the autoencoder's own, as there is no gold to compare with. Zero outside
        training.
    """

    probabilities: np.ndarray
    similarities: np.ndarray
    loss: float


@registry.architectures("spacy_absa.ABAE.v1")
def build_abae(
    attention: Attention = "tanh",
    normalize: bool = True,
    n_negatives: int = 20,
    orthogonality: float = 0.1,
    squared_penalty: bool = True,
    warm_start: bool = True,
    seed_pull: float = 7.0,
) -> Model[Ragged, TopicScores]:
    """Build a layer from the word vectors of sentences to their topic scores.

    attention: "tanh" bounds the scores, as the authors' code does. "bilinear" is
        the paper's formula, and "none" averages the words (ABAE⁻).
    normalize: compare unit vectors in the max-margin loss (code), or raw (paper).
    n_negatives: other sentences that each sentence is compared with (m).
    orthogonality: the weight of the penalty on similar topics (λ; paper: 1).
    squared_penalty: square that penalty's norm (code), or not (paper).
    warm_start: start by picking the nearest topic, not from random weights (paper).
    seed_pull: the weight of the penalty on a seeded topic's drift from its seeds.
    """
    if n_negatives < 1:
        raise ValueError(f"n_negatives must be at least 1, not {n_negatives}.")
    if min(orthogonality, seed_pull) < 0:
        raise ValueError("orthogonality and seed_pull cannot be negative.")
    variant = Variant(
        attention,
        normalize,
        n_negatives,
        orthogonality,
        squared_penalty,
        warm_start,
        seed_pull,
    )
    # The network is too small to gain from a GPU.
    shim = PyTorchShim(ABAE(variant), device=torch.device("cpu"))
    return Model("abae", _forward, shims=[shim], ops=NumpyOps())


def get_network(model: Model) -> ABAE:
    return cast(ABAE, model.shims[0]._model)


def _forward(
    model: Model, sentences: Ragged, is_train: bool
) -> tuple[TopicScores, Callable[[float], None]]:
    claim_threads()
    network = get_network(model)
    with torch.set_grad_enabled(is_train):
        lengths = torch.as_tensor(sentences.lengths, dtype=torch.long)
        encoding = network(torch.as_tensor(sentences.data), lengths)
        loss = network.loss(encoding) if is_train else torch.zeros(())
        similarities = network.similarities(encoding)

    def backprop(d_loss: float) -> None:
        # The word vectors are frozen, so no gradient is passed on.
        (loss * d_loss).backward()

    scores = TopicScores(
        encoding.probabilities.detach().numpy(),
        similarities.detach().numpy(),
        loss.item(),
    )
    return scores, backprop
