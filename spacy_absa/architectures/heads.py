"""The components' models: any tok2vec layer, then a torch network per passage."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import accumulate
from typing import Any, NamedTuple

import torch
from spacy.tokens import Doc
from spacy.util import registry
from thinc.api import Model
from torch import Tensor, nn

from spacy_absa.architectures.encoders import Tok2Vec, measure_width, run_joined
from spacy_absa.architectures.shim import NetworkShim, get_shim
from spacy_absa.networks.categories import CategoryHead
from spacy_absa.networks.heads import AspectHead, OpinionHead, SentimentHead
from spacy_absa.networks.joint import Task
from spacy_absa.networks.pieces import pad_indices
from spacy_absa.runtime.results import Passage, locate_targets

_PADDED_TOKENS_PER_CALL = 2048


class Queries(NamedTuple):
    """What a model is asked: passages of the Docs, with any aspects in them."""

    docs: Sequence[Doc]
    passages: Sequence[Passage]


#: For aspects and opinions: the CRF's emissions, shape (n_rows, max_length, n_tags),
#: and transitions. For sentiment: logits, shape (n_rows, n_labels), and attention,
#: shape (n_rows, max_length). The aspect tagger has a row per passage, and the others
#: a row per aspect or category. Without passages, there are no tensors.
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


@registry.architectures("spacy_absa.CategoryClassifier.v1")
def build_category_classifier(
    tok2vec: Tok2Vec, hidden_width: int = 128, dropout: float = 0.1
) -> Model[Queries, Scores]:
    build = partial(CategoryHead, hidden_width=hidden_width, dropout=dropout)
    return wrap_network("categories", tok2vec, build)


def wrap_network(
    task: Task, tok2vec: Tok2Vec, build: Callable[..., nn.Module], **sizes: int
) -> Model[Queries, Scores]:
    """Make a component's model from a torch network.

    build: gets `sizes`, the vectors' `width` and, for sentiment, `n_labels`; for
        categories, `n_categories` too. Its network is called as those in
        `networks.heads` are.
    sizes: those that an exported model must have, to stand in for this one.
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
    if "n_categories" in model.attrs:
        outputs["n_categories"] = model.attrs["n_categories"]
    return get_shim(model).create(width=width, **outputs)


def is_listener(model: Model) -> bool:
    return any(node.name.endswith("-listener") for node in model.walk())


def _init(model: Model, X: Queries | None = None, Y: Any = None) -> None:
    if X is None:
        raise ValueError(f"{model.name} needs sample Docs to be initialized.")
    create_head(model, measure_width(model.layers[0], X.docs))


def _forward(
    model: Model, queries: Queries, is_train: bool
) -> tuple[Scores, Callable[[Scores], None]]:
    docs, passages = queries
    tok2vec, shim, task = model.layers[0], get_shim(model), model.attrs["task"]
    vectors, backprop_tok2vec = run_joined(tok2vec, docs, is_train, shim.device)
    width = shim.cfg["width"]
    if passages and is_listener(tok2vec) and _are_missing(vectors, width, passages):
        raise MissingVectorsError(
            "This component listens to a shared encoder whose vectors are not on these "
            "Docs. Put the encoder before it, with no other encoder in between."
        )
    offsets = list(accumulate(map(len, docs), initial=0))
    outputs = []
    with shim.running(is_train) as network:
        for some in _group(passages):
            tokens = [
                [offsets[p.text_index] + t for t in p.window.tokens] for p in some
            ]
            indices, mask = pad_indices(tokens, shim.device)
            padded = vectors.index_select(0, indices.flatten())
            inputs = [padded.unflatten(0, indices.shape), mask]
            if targets := _list_targets(task, some):
                inputs.append(torch.tensor(targets, device=shim.device))
            outputs.append(network(*inputs))
    scores: Scores = ()
    if outputs:
        rows, others = zip(*outputs, strict=True)
        has_crf = task in ("aspects", "opinions")
        scores = (_pad_and_join(rows), others[0] if has_crf else _pad_and_join(others))

    def backprop(d_scores: Scores) -> None:
        # Fixed transitions, and attention that a network lacks, have no gradient.
        kept = [i for i, tensor in enumerate(scores) if tensor.requires_grad]
        if kept:
            torch.autograd.backward(
                [scores[i] for i in kept], [d_scores[i] for i in kept]
            )
        backprop_tok2vec()

    return tuple(tensor.detach() for tensor in scores), backprop


def _are_missing(vectors: Tensor, width: int, passages: Sequence[Passage]) -> bool:
    """Whether a listener got another encoder's vectors, or zeros for real words."""
    if vectors.shape[1] != width:
        return True
    # A text of only invisible marks has no word pieces, and so rightly has zeros.
    words = (word for passage in passages for word in passage.words)
    return not vectors.any() and any(char.isalnum() for word in words for char in word)


def _group(passages: Sequence[Passage]) -> Iterator[Sequence[Passage]]:
    start = longest = 0
    for end, passage in enumerate(passages):
        longest = max(longest, len(passage.words))
        if end > start and (end + 1 - start) * longest > _PADDED_TOKENS_PER_CALL:
            yield passages[start:end]
            start, longest = end, len(passage.words)
    if passages:
        yield passages[start:]


def _list_targets(task: Task, passages: Sequence[Passage]) -> Sequence[Sequence[int]]:
    if task == "categories":
        return [
            (i, c) for i, passage in enumerate(passages) for c in passage.categories
        ]
    return () if task == "aspects" else locate_targets(passages)


def _pad_and_join(tensors: Sequence[Tensor]) -> Tensor:
    """Concatenate along the first axis, padding the second."""
    if len(tensors) == 1:
        return tensors[0]
    rows = [row for tensor in tensors for row in tensor.unbind()]
    return nn.utils.rnn.pad_sequence(rows, batch_first=True)
