"""The pipeline's static word vectors as a tok2vec layer."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np
from spacy.attrs import LOWER, ORTH
from spacy.tokens import Doc
from spacy.training import Example
from spacy.util import registry
from thinc.api import get_array_module

from spacy_absa.architectures.encoders import Tok2Vec, wrap_encoder
from spacy_absa.architectures.lookups import read_words
from spacy_absa.architectures.shim import NetworkShim
from spacy_absa.networks.words import WordTables

_NO_VECTORS = (
    "This model needs word vectors, the same ones in training and afterwards. Set "
    "initialize.vectors to a pipeline that has them, such as en_core_web_lg, or to "
    "the output of `spacy init vectors`."
)


@registry.architectures("spacy_absa.WordVectors.v1")
def build_word_vectors(
    trainable: bool = False, unknown_range: float = 0.0, n_tables: int = 1
) -> Tok2Vec:
    """Look each word up in lower case, or else as written, in `initialize.vectors`.

    trainable: also train the vectors of the words in the training data.
    unknown_range: a word without a vector gets a fixed random one within this range.
    n_tables: how many copies to give side by side, each trained on its own.
    """
    return wrap_encoder(
        "absa_word_vectors",
        partial(WordTables, n_tables=n_tables),
        create=_create,
        read=partial(_read, unknown_range=unknown_range),
        need="examples" if trainable else None,
    )


def _create(shim: NetworkShim, width: int, examples: Sequence[Example]) -> None:
    if not width:
        raise ValueError(_NO_VECTORS)
    words = {token.lower_ for example in examples for token in example.predicted}
    shim.create(width=width, words=sorted(words))


def _read(network: WordTables, docs: list[Doc], unknown_range: float) -> list[Any]:
    vectors = docs[0].vocab.vectors
    if not vectors.size or vectors.shape[1] != network.width:
        raise ValueError(_NO_VECTORS)
    if vectors.mode != "default":
        raise ValueError(
            f"This model needs a table of words, not {vectors.mode} vectors."
        )
    keys = np.concatenate([doc.to_array([LOWER, ORTH]) for doc in docs]).tolist()
    rows = [
        vectors.key2row.get(lower, vectors.key2row.get(orth, -1))
        for lower, orth in keys
    ]
    static = vectors.data[rows]
    for i, row in enumerate(rows):
        if row < 0:
            generator = np.random.default_rng(keys[i][0])
            noise = generator.uniform(-unknown_range, unknown_range, network.width)
            static[i] = get_array_module(static).asarray(noise)
    return [static, read_words(docs, network.words)]
