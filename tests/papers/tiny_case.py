"""A tiny case, for working a network out in NumPy."""

import numpy as np
import torch

WIDTH, LENGTH = 6, 7
X = np.random.default_rng(0).normal(size=(LENGTH, WIDTH))


def randomize(network):
    """The papers' small initial weights would make every variant look alike."""
    torch.manual_seed(0)
    for parameter in network.parameters():
        torch.nn.init.normal_(parameter, std=0.5)
    network.double().eval()
    return {name: value.numpy() for name, value in network.state_dict().items()}


def run(network, *target):
    """Run on X beside a longer text, with noise for padding."""
    vectors = torch.randn(2, LENGTH + 3, WIDTH, dtype=torch.double)
    vectors[1, :LENGTH] = torch.tensor(X)
    mask = torch.arange(LENGTH + 3) < torch.tensor([[LENGTH + 3], [LENGTH]])
    other = (0, 0, 5)[: len(target) + 1]
    targets = [torch.tensor([other, (1, *target)])] if target else []
    with torch.no_grad():
        return [scores.numpy() for scores in network(vectors, mask, *targets)]


def linear(w, name, x):
    return w[f"{name}.weight"] @ x + w.get(f"{name}.bias", 0)
