"""The networks over parses against their papers' equations, a word at a time."""

from itertools import pairwise, permutations

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from spacy_absa.networks.paths import (
    EmbeddingLoss,
    IndicatorCRF,
    PathEmbeddings,
    PathFeatures,
    Trees,
    find_paths,
)
from spacy_absa.networks.rncrf import TreeNetwork, WindowTagger

from .tiny_case import LENGTH, WIDTH, X, linear, randomize, run


@st.composite
def forests(draw):
    """Draw each word's head and relation, for one or more trees."""
    order = draw(st.permutations(range(LENGTH)))
    heads = {word: order[draw(st.integers(0, i))] for i, word in enumerate(order)}
    relations = draw(st.lists(st.integers(0, 2), min_size=LENGTH, max_size=LENGTH))
    return [heads[word] for word in range(LENGTH)], relations


@given(forests())
def test_tree_network(forest):
    heads, relations = forest
    network = TreeNetwork(WIDTH, 4, ["a", "b"], 0.5)
    w = randomize(network)

    def h(n):
        children = [k for k in range(LENGTH) if heads[k] == n != k]
        below = sum(linear(w, f"matrices.{relations[k]}", h(k)) for k in children)
        return np.tanh(linear(w, "word", X[n]) + below)

    states = network(*map(torch.tensor, (X, heads, relations))).detach().numpy()
    assert states == pytest.approx(np.array([h(n) for n in range(LENGTH)]))


def test_a_very_deep_tree_has_gradients_and_a_cycle_is_refused():
    network, depth = TreeNetwork(2, 2, [], 0.0), 1500
    vectors = torch.ones(depth, 2, requires_grad=True)
    relations = torch.zeros(depth, dtype=torch.long)
    network(vectors, (torch.arange(depth) - 1).clamp(min=0), relations).sum().backward()
    assert vectors.grad.isfinite().all()
    with pytest.raises(ValueError, match="cycle"):
        network(vectors[:2], torch.tensor([1, 0]), relations[:2])


def test_window_tagger():
    network = WindowTagger(WIDTH, 3, True, True, 0.5)
    w = randomize(network)
    padded = np.pad(X, [(1, 1), (0, 0)])
    windows = [padded[t : t + 3].ravel() for t in range(LENGTH)]
    expected = np.array([linear(w, "tags.emissions", window) for window in windows])
    emissions, transitions = run(network)
    assert emissions[1, :LENGTH] == pytest.approx(expected)
    banned = {(a, b) for a, b in np.argwhere(transitions < -100)}
    assert banned == {(0, 2), (3, 2), (4, 2), (0, 4), (1, 4), (2, 4)}
    network.is_pretraining.fill_(True)
    assert run(network)[0][1, 0] == pytest.approx(linear(w, "softmax.emissions", X[0]))


def list_paths(heads, relations):
    hops = {(k, n): 2 * relations[k] for k, n in enumerate(heads) if k != n}
    hops |= {(n, k): hop + 1 for (k, n), hop in hops.items()}
    return [
        (nodes[0], nodes[-1], [hops[edge] for edge in edges])
        for length in (2, 3, 4)
        for nodes in permutations(range(len(heads)), length)
        if set(edges := list(pairwise(nodes))) <= set(hops)
    ]


def compose(w, hops):
    h, *others = w["embeddings.hop_vectors.weight"][hops]
    for g in others:
        h = linear(w, "embeddings.recurrence", np.r_[h, g]).clip(-1, 1)
    return h


def make_trees(heads, relations):
    texts = [0] * (len(heads) - 2) + [1, 1]
    return Trees(*map(torch.tensor, (range(len(heads)), heads, relations, texts)))


@given(forests())
def test_all_paths_are_found(forest):
    found = [
        path
        for paths in find_paths(*map(torch.tensor, forest))
        for path in zip(*(column.tolist() for column in paths), strict=True)
    ]
    assert sorted(found) == sorted(list_paths(*forest))


@given(forests())
def test_path_features(forest):
    network = PathFeatures("abcdef", "xy", 2, True, True, n_bins=4)
    w = randomize(network)
    trees, words = make_trees(*forest), w["embeddings.word_vectors.weight"]
    network.fit_ranges([trees])

    def discretize(values):
        low, span = values.min(axis=0), np.ptp(values, axis=0)
        return np.minimum(np.floor(4 * (values - low) / np.where(span, span, 1)), 3)

    paths = list_paths(*forest)
    terms = [
        [words[u] + compose(w, hops) for u, end, hops in paths if end == t]
        for t in range(LENGTH)
    ]
    own = discretize(words)
    context = discretize(np.array([np.mean(t or [[0, 0]], axis=0) for t in terms]))
    for t, row in enumerate(network(*trees).numpy()):
        text = range(5) if t < 5 else range(5, 7)
        near = [own[t + o] if t + o in text else [4, 4] for o in (-2, -1, 1, 2)]
        assert list(row) == list(
            np.hstack([own[t], *near, context[t] if terms[t] else [4, 4]])
        )


def test_embedding_losses(monkeypatch):
    def draw_first(weights, n_rows, n_columns):
        return torch.zeros(n_rows, n_columns, dtype=torch.long)

    monkeypatch.setattr("spacy_absa.networks.paths._draw", draw_first)
    forest = [1, 1, 1, 2, 3, 5, 5], [0, 2, 1, 0, 1, 2, 1]
    objective = EmbeddingLoss(PathEmbeddings("abcdef", "xy", 3), torch.ones(LENGTH))
    w = randomize(objective)
    words, contexts = w["embeddings.word_vectors.weight"], w["contexts.weight"]
    paths, path_loss = list_paths(*forest), 0
    for first, second, hops in paths:
        wrong = min(other for *_, other in paths if len(other) == len(hops))
        gap = words[second] - words[first]
        hinge = max(0, 1 - gap @ compose(w, hops) + gap @ compose(w, wrong))
        path_loss += {1: 5, 2: 3, 3: 2}[len(hops)] * hinge
    linear_loss = sum(
        5 * max(0, 1 - words[t] @ contexts[c] + words[t] @ contexts[0])
        for text in (range(5), range(5, 7))
        for t, c in permutations(text, 2)
        if abs(t - c) <= 2
    )
    losses = LENGTH * objective(make_trees(*forest))
    assert losses.tolist() == pytest.approx([path_loss, linear_loss])


def test_indicator_crf():
    network = IndicatorCRF(2, 3, 0.5)
    w = randomize(network)["weights"]
    bins = torch.tensor([[[0.0, 3.0], [2.0, 1.0], [99.0, 99.0]]])
    emissions, _ = network(bins, torch.tensor([[True, True, False]]))
    expected = np.array([w[:, 0, 0] + w[:, 1, 3], w[:, 0, 2] + w[:, 1, 1]])
    assert emissions[0, :2].detach().numpy() == pytest.approx(expected)
