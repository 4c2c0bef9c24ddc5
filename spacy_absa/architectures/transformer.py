"""Transformers as tok2vec layers, reading a window at a time."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import accumulate
from typing import Any

import torch
from spacy.tokens import Doc, Span
from spacy.util import registry
from thinc.api import Model
from thinc.types import Floats2d

from spacy_absa.architectures.encoders import split_by_doc
from spacy_absa.architectures.shim import NetworkShim, get_shim
from spacy_absa.networks.encoder import WordEncoder, load_pretrained
from spacy_absa.networks.pieces import PieceTokenizer, batch_by_size, pad_pieces
from spacy_absa.runtime import files
from spacy_absa.runtime.exported import get_bundled
from spacy_absa.windows import cut_windows

LAYER_NAME = "absa_transformer"

_MAX_BATCH_PIECES = 1024
#: A word piece covers at least one byte, so a window stays under 512 pieces.
_BYTES_PER_UNIT = 4


@registry.architectures("spacy_absa.Transformer.v1")
def build_transformer(
    name: str | None = None, dropout: float = 0.1, rate_scale: float = 0.05
) -> Model[list[Doc], list[Floats2d]]:
    """Build an encoder that can be exported to the fast path.

    name: a model on the Hugging Face hub, or a folder. None is the bundled encoder.
    rate_scale: its learning rate, as a share of the optimizer's.
    """
    return Model(
        LAYER_NAME,
        _forward,
        init=_init,
        dims={"nO": None},
        attrs={"pretrained": name},
        shims=[NetworkShim(partial(_TokenizingEncoder, dropout=dropout), rate_scale)],
    )


@registry.misc("spacy_absa.windows.v1")
def make_span_getter() -> Callable[[Iterable[Doc]], list[list[Span]]]:
    """Cut Docs for spacy-transformers at sentence ends, so that none is truncated."""
    return _get_window_spans


def load_encoder(model: Model, encoder: WordEncoder, tokenizer: PieceTokenizer) -> None:
    network = get_shim(model).create(config=encoder.config, tokenizer=tokenizer.json)
    network.load_state_dict(encoder.state_dict())
    model.set_dim("nO", encoder.width, force=True)


class _TokenizingEncoder(WordEncoder):
    def __init__(self, config: dict[str, Any], tokenizer: str, dropout: float) -> None:
        super().__init__(config)
        self.tokenizer = PieceTokenizer(tokenizer)
        for module in self.modules():
            if isinstance(module, torch.nn.Dropout):
                module.p = dropout


def _init(model: Model, X: Any = None, Y: Any = None) -> None:
    if name := model.attrs["pretrained"]:
        load_encoder(model, *load_pretrained(name))
    else:
        bundled = get_bundled()
        load_encoder(
            model, files.read_network(bundled.files).encoder, bundled.tokenizer
        )


def _forward(
    model: Model, docs: list[Doc], is_train: bool
) -> tuple[list[Floats2d], Callable[[list[Floats2d]], list[Doc]]]:
    shim = get_shim(model)
    if not shim.is_built:
        raise ValueError("The transformer has no weights yet: initialize it first.")
    with shim.running(is_train) as encoder:
        shape = (sum(map(len, docs)), encoder.width)
        vectors = torch.zeros(shape, device=shim.device)
        for rows, values in _encode(encoder, docs, shim.device):
            vectors[rows] = values
    return split_by_doc(model, vectors, docs)


def _encode(
    encoder: _TokenizingEncoder, docs: list[Doc], device: torch.device
) -> Iterator[tuple[list[int], torch.Tensor]]:
    """Yield indices among all the Docs' tokens, and the vectors that go there."""
    tokenizer = encoder.tokenizer
    windows, pieces = [], []
    for doc, offset in zip(docs, accumulate(map(len, docs), initial=0), strict=False):
        words = [token.text for token in doc]
        for window in cut_windows(words, tokenizer.sizes(words)):
            windows.append((offset, window))
            pieces.append(tokenizer.encode([words[i] for i in window.tokens]))
    for indices in batch_by_size([len(p.ids) for p in pieces], _MAX_BATCH_PIECES):
        batch = pad_pieces([pieces[i] for i in indices], device)
        states = encoder(batch.ids, batch.piece_mask, batch.starts)
        places = [
            (row, position, offset + token)
            for row, (offset, window) in enumerate(windows[i] for i in indices)
            for position, token in enumerate(window.tokens)
            if window.start <= token < window.end
        ]
        rows, positions, tokens = map(list, zip(*places, strict=True))
        yield tokens, states[rows, positions]


def _get_window_spans(docs: Iterable[Doc]) -> list[list[Span]]:
    spans = []
    for doc in docs:
        words = [token.text for token in doc]
        sizes = [len(word.encode()) // _BYTES_PER_UNIT + 1 for word in words]
        windows = cut_windows(words, sizes)
        spans.append([doc[window.start : window.end] for window in windows])
    return spans
