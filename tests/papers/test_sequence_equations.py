"""Each sequence network against its paper's equations, a word at a time."""

from itertools import product

import numpy as np
import pytest
import torch
from scipy.special import expit, softmax

from spacy_absa.networks.atae import AspectLSTM
from spacy_absa.networks.categories import CategoryHead
from spacy_absa.networks.iog import IOG
from spacy_absa.networks.losses import attention_loss
from spacy_absa.networks.memnet import MemoryNetwork
from spacy_absa.networks.tnet import TNet
from spacy_absa.training.optimizers import make_adagrad

from .tiny_case import LENGTH, WIDTH, X, linear, randomize, run

START, END = 2, 4


def lstm(w, name, xs):
    h = c = np.zeros(w[f"{name}.weight_hh_l0"].shape[1])
    states = []
    for x in xs:
        gates = w[f"{name}.weight_ih_l0"] @ x + w[f"{name}.weight_hh_l0"] @ h
        gates += w[f"{name}.bias_ih_l0"] + w[f"{name}.bias_hh_l0"]
        i, f, g, o = np.split(gates, 4)
        c = expit(f) * c + expit(i) * np.tanh(g)
        h = expit(o) * np.tanh(c)
        states.append(h)
    return np.array(states)


def lstm_backwards(w, name, xs):
    return lstm(w, name, xs[::-1])[::-1]


def bilstm(w, name, xs):
    rightwards = lstm(w, f"{name}.rightwards.lstm", xs)
    return np.hstack([rightwards, lstm_backwards(w, f"{name}.leftwards.lstm", xs)])


def assert_sentiment(scores, logits, attention):
    assert scores[0][1] == pytest.approx(logits)
    expected = [] if attention is None else [*attention, 0, 0, 0]
    assert scores[1][1] == pytest.approx(expected)


@pytest.mark.parametrize(
    ("aspect_input", "attends", "n_categories"),
    list(product([False, True], [False, True], [0, 3])),
)
def test_atae(aspect_input, attends, n_categories):
    network = AspectLSTM(WIDTH, 3, 4, aspect_input, attends, 0.5, n_categories)
    w = randomize(network)
    v = w["categories.weight"][2] if n_categories else X[START:END].mean(axis=0)
    h = lstm(w, "lstm", [np.r_[x, v] if aspect_input else x for x in X])
    summary, a = h[-1], None
    if attends:
        aspect = linear(w, "attention.aspect", v)
        m = [np.tanh(np.r_[linear(w, "attention.states", h_i), aspect]) for h_i in h]
        a = softmax([linear(w, "attention.score", m_i)[0] for m_i in m])
        pooled = linear(w, "attention.pooled", a @ h)
        summary = np.tanh(pooled + linear(w, "attention.last", h[-1]))
    scores = run(network, 2) if n_categories else run(network, START, END)
    assert_sentiment(scores, linear(w, "logits", summary), a)


def test_at_lstm_cannot_see_the_aspect():
    network = AspectLSTM(WIDTH, 3, 4, False, True, 0.0)
    randomize(network)
    assert run(network, 0, 1)[0][1] == pytest.approx(run(network, 5, 7)[0][1])


def test_memory_network():
    network = MemoryNetwork(WIDTH, 3, True, 0.5)
    w = randomize(network)
    table_a, table_b, table_c = np.split(X, 3, axis=1)
    v = table_b[START:END].mean(axis=0)
    context = [i for i in range(LENGTH) if not START <= i < END]
    a = np.zeros(LENGTH)
    a[context] = softmax([v @ w["query.weight"].T @ table_a[i] for i in context])
    logits = linear(w, "logits", a @ table_c + linear(w, "target", v))
    assert_sentiment(run(network, START, END), logits, a)
    assert run(network, 0, LENGTH)[1][1, :LENGTH].sum() == pytest.approx(1)


@pytest.mark.parametrize(
    ("forwarding", "n_filters"), [("lossless", 5), ("adaptive", 0)]
)
def test_tnet(forwarding, n_filters):
    reach = 3.5
    network = TNet(WIDTH, 3, 2, 2, forwarding, reach, n_filters, 0.5)
    w = randomize(network)
    h, u = bilstm(w, "sentence", X), bilstm(w, "target", X[START:END])
    k, m = START, END - START
    for layer, i in product(["layers.0", "layers.1"], range(LENGTH)):
        mixed = linear(w, f"{layer}.mix", np.r_[h[i], softmax(u @ h[i]) @ u])
        if forwarding == "lossless":
            h[i] += np.maximum(mixed, 0)
        else:
            s = expit(linear(w, f"{layer}.gate", h[i]))
            h[i] = s * np.tanh(mixed) + (1 - s) * h[i]
        h[i] *= max(0, 1 - (k + m - i if i < k + m else i - k) / reach)
    if n_filters:
        padded = np.pad(h, [(1, 1), (0, 0)])
        features = [
            np.einsum("fdo,od->f", w["filters.weight"], padded[i : i + 3])
            for i in range(LENGTH)
        ]
        o, a = np.maximum(features + w["filters.bias"], 0).max(axis=0), None
    else:
        a = softmax(h @ np.r_[u[-1, :2], u[0, 2:]])
        o = a @ h
    assert_sentiment(run(network, START, END), linear(w, "logits", o), a)


def test_category_head():
    network = CategoryHead(WIDTH, 3, 4, 5, 0.5)
    w = randomize(network)

    def gelu(x):
        return torch.nn.functional.gelu(torch.tensor(x)).numpy()

    a = softmax([linear(w, "scores.2", gelu(linear(w, "scores.0", x)))[3] for x in X])
    state = gelu(linear(w, "hidden", a @ X) + w["categories.weight"][3])
    assert_sentiment(run(network, 3), linear(w, "logits", state), a)


def test_attention_loss():
    attention = torch.tensor([[0.2, 0.7, 0.1], [0.5, 0.25, 0.25]])
    assert attention_loss(attention, [{0: 0.5, 1: 0}, {}]) == pytest.approx(0.58)
    assert attention_loss(attention, [{}, {}]) == 0


def test_adagrad():
    optimizer, weights = make_adagrad(0.1, L2=0.5), np.array([2.0])
    for gradient in (2.0, 3.05):
        optimizer((0, "W"), weights, np.array([gradient]))
    assert weights == pytest.approx(2 - 0.1 * 3 / 3 - 0.1 * 4 / 5)


def test_iog():
    network = IOG(WIDTH, 3, True, True, True, False, 0.5)
    w = randomize(network)

    def join(left, right):
        shared = (left[START:] + right[: END - START]) / 2
        return np.vstack([left[:START], shared, right[END - START :]])

    inward = join(
        lstm(w, "sides.0.left.lstm", X[:END]),
        lstm_backwards(w, "sides.0.right.lstm", X[START:]),
    )
    outward = join(
        lstm_backwards(w, "sides.1.left.lstm", X[:END]),
        lstm(w, "sides.1.right.lstm", X[START:]),
    )
    states = np.hstack([inward, outward, bilstm(w, "whole", X)])
    expected = np.array([linear(w, "tags.emissions", r) for r in states])
    assert run(network, START, END)[0][1, :LENGTH] == pytest.approx(expected)
