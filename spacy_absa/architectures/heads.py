"""The components' models: any tok2vec layer, then a torch network per passage."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import accumulate
from typing import Any, NamedTuple

import torch
from spacy.tokens import Doc
from spacy.util import registry
from thinc.api import Model, torch2xp, xp2torch
from thinc.types import Floats2d
from torch import Tensor, nn

from spacy_absa.architectures.shim import NetworkShim, get_shim
from spacy_absa.networks.heads import AspectHead, OpinionHead, SentimentHead
from spacy_absa.networks.joint import Task
from spacy_absa.networks.pieces import pad_indices
from spacy_absa.runtime.results import Passage, locate_targets

Tok2Vec = Model[list[Doc], list[Floats2d]]

_PASSAGES_PER_CALL = 32


class Queries(NamedTuple):
    """What a model is asked: passages of the Docs, with any aspects in them."""

    docs: Sequence[Doc]
    passages: Sequence[Passage]


#: For aspects and opinions: the CRF's emissions, shape (n_rows, max_length, n_tags),
#: and transitions. For sentiment: logits, shape (n_rows, n_labels), and attention,
#: shape (n_rows, max_length). The aspect tagger has a row per passage, and the others
#: a row per aspect. Without passages, there are no tensors.
Scores = tuple[Tensor, ...]


class MissingVectorsError(ValueError):
    """A listener was run on Docs that its encoder has left nothing on."""


@registry.architectures("spacy_absa.AspectTagger.v1")
def build_aspect_tagger(
    tok2vec: Tok2Vec, hidden_width: int = 128, dropout: float = 0.1
) -> Model[Queries, Scores]:
    build = partial(AspectHead, dropout=dropout)
    return wrap_network("aspects", tok2vec, build, hidden_width=hidden_width)


@registry.architectures("spacy_absa.OpinionTagger.v1")
def build_opinion_tagger(
    tok2vec: Tok2Vec, hidden_width: int = 128, depth: int = 2, dropout: float = 0.1
) -> Model[Queries, Scores]:
    build = partial(OpinionHead, dropout=dropout)
    return wrap_network(
        "opinions", tok2vec, build, hidden_width=hidden_width, depth=depth
    )


@registry.architectures("spacy_absa.SentimentClassifier.v1")
def build_sentiment_classifier(
    tok2vec: Tok2Vec, hidden_width: int = 128, depth: int = 2, dropout: float = 0.1
) -> Model[Queries, Scores]:
    build = partial(SentimentHead, dropout=dropout)
    return wrap_network(
        "sentiment", tok2vec, build, hidden_width=hidden_width, depth=depth
    )


def wrap_network(
    task: Task, tok2vec: Tok2Vec, build: Callable[..., nn.Module], **sizes: int
) -> Model[Queries, Scores]:
    """Make a component's model from a torch network.

    build: gets `sizes`, the vectors' `width` and, for sentiment, `n_labels`. Its
        network is called as those in `networks.heads` are.
    """
    return Model(
        f"absa_{task}",
        _forward,
        init=_init,
        layers=[tok2vec],
        refs={"tok2vec": tok2vec},
        dims={"nO": None},
        attrs={"task": task, "sizes": sizes},
        shims=[NetworkShim(partial(build, **sizes))],
    )


def create_head(model: Model, width: int) -> nn.Module:
    """Give the model a new, untrained network for vectors of this width."""
    outputs = {"n_labels": model.get_dim("nO")} if model.has_dim("nO") else {}
    return get_shim(model).create(width=width, **outputs)


def is_listener(model: Model) -> bool:
    return any(node.name.endswith("-listener") for node in model.walk())


def _init(model: Model, X: Queries | None = None, Y: Any = None) -> None:
    if X is None:
        raise ValueError(f"{model.name} needs sample Docs to be initialized.")
    tok2vec = model.layers[0]
    tok2vec.initialize(X=X.docs)
    create_head(model, max(array.shape[1] for array in tok2vec.predict(X.docs)))


def _forward(
    model: Model, queries: Queries, is_train: bool
) -> tuple[Scores, Callable[[Scores], None]]:
    docs, passages = queries
    tok2vec, shim = model.layers[0], get_shim(model)
    by_doc, backprop_tok2vec = tok2vec(docs, is_train)
    # spacy-transformers gives an empty Doc vectors of no width.
    joined = model.ops.xp.concatenate([array for array in by_doc if len(array)])
    vectors = xp2torch(joined, is_train, shim.device)
    if passages and is_listener(tok2vec) and not vectors.any():
        raise MissingVectorsError(
            "This component listens to a shared encoder that has not run on these "
            "Docs. Put the encoder first in the pipeline, and leave it enabled."
        )
    offsets = list(accumulate(map(len, docs), initial=0))
    outputs = []
    with shim.running(is_train) as network:
        for i in range(0, len(passages), _PASSAGES_PER_CALL):
            some = passages[i : i + _PASSAGES_PER_CALL]
            tokens = [
                [offsets[p.text_index] + t for t in p.window.tokens] for p in some
            ]
            indices, mask = pad_indices(tokens, shim.device)
            inputs = [vectors[indices], mask]
            if model.attrs["task"] != "aspects":
                inputs.append(torch.tensor(locate_targets(some), device=shim.device))
            outputs.append(network(*inputs))
    scores: Scores = ()
    if outputs:
        rows, others = zip(*outputs, strict=True)
        has_crf = model.attrs["task"] != "sentiment"
        scores = (_pad_and_join(rows), others[0] if has_crf else _pad_and_join(others))

    def backprop(d_scores: Scores) -> None:
        # A shared encoder waits for every listener, even one with nothing to teach.
        vectors.grad = torch.zeros_like(vectors)
        if scores:
            torch.autograd.backward(scores, d_scores)
        parts = vectors.grad.split([len(doc) for doc in docs])
        backprop_tok2vec([torch2xp(part) for part in parts])

    return tuple(tensor.detach() for tensor in scores), backprop


def _pad_and_join(tensors: Sequence[Tensor]) -> Tensor:
    """Concatenate along the first axis, padding the second."""
    rows = [row for tensor in tensors for row in tensor.unbind()]
    return nn.utils.rnn.pad_sequence(rows, batch_first=True)
