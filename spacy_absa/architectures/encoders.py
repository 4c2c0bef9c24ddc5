"""Torch networks as tok2vec layers, which may be built from the training data."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Literal

import torch
from spacy.tokens import Doc
from spacy.training import Example
from thinc.api import Model, torch2xp, xp2torch
from thinc.types import Floats2d
from torch import Tensor, nn

from spacy_absa.architectures.shim import NetworkShim, get_shim

Tok2Vec = Model[list[Doc], list[Floats2d]]
#: What a layer is built from: all the training examples, or those with parses.
Need = Literal["examples", "parses"]

_EXAMPLES = "examples"


def wrap_encoder(
    name: str,
    build: Callable[..., nn.Module],
    *,
    create: Callable[[NetworkShim, int, Sequence[Example]], Any],
    read: Callable[[Any, list[Doc]], Sequence[Any]],
    need: Need | None,
    below: Tok2Vec | None = None,
) -> Tok2Vec:
    """Make a layer from a network that gives a row for each token of all the Docs.

    build: makes the network from the JSON values that are stored with its weights.
    create: calls `shim.create` with those values, given the width of the vectors of
        `below`, or else of the vocabulary, and the training examples.
    read: gives the network's input arrays. The vectors of `below` go before them.
    """
    return Model(
        name,
        _forward,
        init=_init,
        layers=[below] if below else [],
        dims={"nO": None},
        attrs={"create": create, "read": read, "need": need},
        shims=[NetworkShim(build)],
    )


def get_needs(model: Model) -> set[Need]:
    return {node.attrs["need"] for node in model.walk() if node.attrs.get("need")}


def give_examples(model: Model, examples: Sequence[Example]) -> None:
    """Leave the training examples for `initialize`, to which Thinc passes a sample."""
    for node in model.walk():
        if node.attrs.get("need"):
            node.attrs[_EXAMPLES] = examples


def parse_examples(examples: list[Example], pipes: Iterable[Any]) -> list[Example]:
    """Run the components that `spacy train` runs in updates, but not to initialize.

    The frozen ones are disabled at that point, so `nlp.pipe` would skip them.
    """
    docs: Iterable[Doc] = [example.predicted for example in examples]
    if all(doc.has_annotation("DEP") for doc in docs):
        return examples
    docs = map(Doc.copy, docs)
    for pipe in pipes:
        docs = pipe.pipe(docs) if hasattr(pipe, "pipe") else map(pipe, docs)
    return [Example(doc, eg.reference) for doc, eg in zip(docs, examples, strict=True)]


def measure_width(tok2vec: Tok2Vec, docs: Sequence[Doc]) -> int:
    """Initialize a layer, and return the width of its vectors."""
    tok2vec.initialize(X=list(docs))
    return max(array.shape[1] for array in tok2vec.predict(list(docs)))


def run_joined(
    tok2vec: Tok2Vec, docs: Sequence[Doc], is_train: bool, device: torch.device
) -> tuple[Tensor, Callable[[], None]]:
    """Return the Docs' vectors as one tensor, and a callback to pass its `grad` on."""
    by_doc, backprop_tok2vec = tok2vec(list(docs), is_train)
    # spacy-transformers gives an empty Doc vectors of no width.
    filled = [array for array in by_doc if len(array)] or by_doc
    vectors = xp2torch(tok2vec.ops.xp.concatenate(filled), is_train, device)

    def backprop() -> None:
        # A shared encoder waits for every listener, even one with nothing to teach.
        gradient = torch.zeros_like(vectors) if vectors.grad is None else vectors.grad
        parts = gradient.split([len(doc) for doc in docs])
        backprop_tok2vec([torch2xp(part) for part in parts])  # type: ignore[misc]

    return vectors, backprop


def split_by_doc(
    model: Model, vectors: Tensor, docs: Sequence[Doc]
) -> tuple[list[Floats2d], Callable[[list[Floats2d]], list[Doc]]]:
    """The reverse of `run_joined`: return each Doc's rows, and their backprop."""

    def backprop(d_vectors: list[Floats2d]) -> list[Doc]:
        if vectors.requires_grad:
            vectors.backward(xp2torch(model.ops.xp.concatenate(d_vectors)))
        return []

    by_doc = vectors.detach().split([len(doc) for doc in docs])
    # Copies, or each Doc's tensor would keep the whole batch alive.
    return [torch2xp(part.clone()) for part in by_doc], backprop  # type: ignore[misc]


def _init(model: Model, X: list[Doc] | None = None, Y: Any = None) -> None:
    examples = model.attrs.pop(_EXAMPLES, ())
    if not X or (model.attrs["need"] and not examples):
        raise ValueError(
            f"{model.name} is built from the training data, so it must be inside the "
            "model of a spacy_absa component, and not in a shared tok2vec."
        )
    if model.layers:
        width = measure_width(model.layers[0], X)
    else:
        width = X[0].vocab.vectors_length
    model.attrs["create"](get_shim(model), width, examples)
    model.set_dim("nO", model.predict(X)[0].shape[1], force=True)


def _forward(
    model: Model, docs: list[Doc], is_train: bool
) -> tuple[list[Floats2d], Callable[[list[Floats2d]], list[Doc]]]:
    shim = get_shim(model)
    below = [run_joined(layer, docs, is_train, shim.device) for layer in model.layers]
    with shim.running(is_train) as network:
        arrays = model.attrs["read"](network, docs)
        inputs = [torch.as_tensor(array, device=shim.device) for array in arrays]
        output = network(*(vectors for vectors, _ in below), *inputs)
    by_doc, backprop_network = split_by_doc(model, output, docs)

    def backprop(d_vectors: list[Floats2d]) -> list[Doc]:
        backprop_network(d_vectors)
        for _, backprop_below in below:
            backprop_below()
        return []

    return by_doc, backprop
