import numpy as np
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.special import softmax

from spacy_absa.architectures.abae import build_abae, get_network

WIDTH, N_TOPICS = 6, 3


def make_network(**variant):
    network = get_network(build_abae(warm_start=False, **variant))
    network.reset(draw(N_TOPICS))
    return network


def draw(n_rows):
    return torch.randn(n_rows, WIDTH, generator=torch.Generator().manual_seed(n_rows))


def unit(vector):
    return vector / np.linalg.norm(vector, axis=-1, keepdims=True)


def encode_by_formula(network, words):
    """Return the paper's y, z and p of one sentence."""
    weights = {name: array.numpy() for name, array in network.state_dict().items()}
    y = z = words.mean(axis=0)
    if network.variant.attention != "none":
        scores = words @ weights["attention_matrix"] @ y
        if network.variant.attention == "tanh":
            scores = np.tanh(scores + weights["attention_bias"])
        z = softmax(scores) @ words
    return y, z, softmax(weights["classifier"] @ z + weights["classifier_bias"])


@pytest.mark.parametrize("attention", ["tanh", "bilinear", "none"])
@settings(max_examples=15)
@given(st.lists(st.integers(1, 9), min_size=1, max_size=5))
def test_a_batch_follows_the_formulas_for_each_sentence(attention, lengths):
    network, vectors = make_network(attention=attention), draw(sum(lengths))
    encoding = network(vectors, torch.tensor(lengths))
    for row, words in enumerate(vectors.split(lengths)):
        expected = encode_by_formula(network, words.numpy())
        for found, wanted in zip(encoding, expected, strict=True):
            np.testing.assert_allclose(found[row].detach(), wanted, atol=1e-5)


@pytest.mark.parametrize("as_in_code", [True, False])
def test_loss_is_the_margin_plus_the_orthogonality_penalty(as_in_code):
    network = make_network(
        normalize=as_in_code, squared_penalty=as_in_code, n_negatives=4, orthogonality=2
    )
    vectors, topics = draw(5), network.topics.detach().numpy()
    scale = unit if as_in_code else np.asarray
    # With two sentences, each is the other's only possible negative.
    pair = [encode_by_formula(network, w.numpy()) for w in vectors.split([2, 3])]
    margins = [
        max(0, 1 - scale(p @ topics) @ (scale(z) - scale(other[0])))
        for (_, z, p), other in zip(pair, pair[::-1], strict=True)
    ]
    penalty = np.linalg.norm(topics @ topics.T - np.eye(N_TOPICS))
    expected = 4 * np.mean(margins) + 2 * penalty ** (2 if as_in_code else 1)
    loss = network.loss(network(vectors, torch.tensor([2, 3])))
    assert loss.item() == pytest.approx(expected, rel=1e-4)


def test_large_attention_scores_do_not_overflow():
    encoding = make_network(attention="bilinear")(draw(4) * 1e3, torch.tensor([4]))
    assert encoding.probabilities.isfinite().all()
