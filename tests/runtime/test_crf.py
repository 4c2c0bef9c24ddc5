"""The loss and the decoder, against sums over every tag path."""

import re
from collections import Counter
from itertools import pairwise, product

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from spacy_absa.networks.heads import add_bans
from spacy_absa.networks.labels import INSIDE, N_TAGS, OUTSIDE, UNKNOWN
from spacy_absa.networks.losses import BANNED, tagging_loss
from spacy_absa.runtime.decoding import decode_best_paths, decode_spans

MAX_LENGTH = 5


def random_scores(seed):
    rng = np.random.default_rng(seed)
    transitions = rng.normal(size=(N_TAGS, N_TAGS))
    transitions[OUTSIDE, INSIDE] = BANNED
    return 2 * rng.normal(size=(2, MAX_LENGTH, N_TAGS)), transitions


def path_probabilities(emissions, transitions):
    weights = {
        path: np.exp(
            emissions[range(len(path)), path].sum()
            + sum(transitions[step] for step in pairwise([OUTSIDE, *path, OUTSIDE]))
        )
        for path in product(range(len(transitions)), repeat=len(emissions))
    }
    total = sum(weights.values())
    return {path: weight / total for path, weight in weights.items()}


@given(st.integers(0, 999), st.integers(1, MAX_LENGTH))
def test_span_scores_are_marginal_probabilities(seed, length):
    emissions, transitions = random_scores(seed)
    expected = Counter()
    for path, probability in path_probabilities(
        emissions[0, :length], transitions
    ).items():
        for match in re.finditer("12*", "".join(map(str, path))):
            expected[match.span()] += probability
    spans, _ = decode_spans(emissions, transitions, [length, MAX_LENGTH], 0.5)
    likely = {edges: p for edges, p in expected.items() if p >= 0.5}
    assert {span[:2]: span.score for span in spans} == pytest.approx(likely, abs=1e-5)


@given(st.integers(0, 999), st.text("OBI?", min_size=1, max_size=MAX_LENGTH))
def test_unknown_tags_cost_no_loss(seed, letters):
    letters = re.sub("(?<![BI])I", "B", letters)
    tags = [UNKNOWN if letter == "?" else "OBI".index(letter) for letter in letters]
    emissions, transitions = random_scores(seed)
    likelihood = sum(
        probability
        for path, probability in path_probabilities(
            emissions[0, : len(tags)], transitions
        ).items()
        if all(tag in (UNKNOWN, step) for tag, step in zip(tags, path, strict=True))
    )
    scores = torch.tensor(emissions), torch.tensor(transitions).float()
    loss = tagging_loss(*scores, [tags, [UNKNOWN] * MAX_LENGTH])
    assert loss.item() == pytest.approx(-np.log(likelihood), abs=1e-3)


@given(st.integers(0, 999), st.integers(1, 4), st.booleans())
def test_best_paths_of_two_kinds(seed, length, has_crf):
    rng = np.random.default_rng(seed)
    emissions = 2 * rng.normal(size=(2, MAX_LENGTH, 5))
    transitions = has_crf * add_bans(torch.tensor(rng.normal(size=(5, 5)))).numpy()
    by_path = path_probabilities(emissions[0, :length], transitions)
    best = max(by_path, key=by_path.get)

    def find(path, kind):
        matches = re.finditer(["12*", "34*"][kind], "".join(map(str, path)))
        return [match.span() for match in matches]

    for kind in (0, 1):
        expected = {
            edges: sum(p for path, p in by_path.items() if edges in find(path, kind))
            for edges in find(best, kind)
        }
        spans, _ = decode_best_paths(
            emissions, transitions, [length, MAX_LENGTH], 0, kind
        )
        assert {s[:2]: s.score for s in spans} == pytest.approx(expected, abs=1e-5)
    if has_crf:
        loss = tagging_loss(torch.tensor(emissions), torch.tensor(transitions), [best])
        assert loss.item() == pytest.approx(-np.log(by_path[best]), abs=1e-3)
