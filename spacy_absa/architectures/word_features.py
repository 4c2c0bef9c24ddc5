"""The fixed features that RNCRF+F appends to each word's state."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

import numpy as np
import torch
from spacy.parts_of_speech import IDS
from spacy.tokens import Doc
from spacy.training import Example
from spacy.util import registry
from torch import Tensor, nn

from spacy_absa import annotations
from spacy_absa.architectures.encoders import Tok2Vec, wrap_encoder
from spacy_absa.architectures.lookups import check_annotation
from spacy_absa.architectures.shim import NetworkShim

_PARTS_OF_SPEECH = sorted(IDS)
#: The paper gives no thresholds. Rarer names would only mark their own examples.
_MIN_COUNT = 4
_MIN_ASPECT_SHARE = 0.5


@registry.architectures("spacy_absa.WordFeatures.v1")
def build_word_features(
    tok2vec: Tok2Vec,
    pos: bool = True,
    name_lists: bool = True,
    lexicon: Path | None = None,
) -> Tok2Vec:
    """Append indicator features to another layer's vectors.

    pos: the universal part of speech.
    name_lists: whether the word is in a frequent aspect of the training data, and
        whether it is mostly part of an aspect there.
    lexicon: a file with an opinion word on each line, read only to initialize.
    """
    return wrap_encoder(
        "absa_word_features",
        partial(_Features, pos=pos),
        create=partial(_create, name_lists, lexicon),
        read=_Features.read,
        need="parses",
        below=tok2vec,
    )


class _Features(nn.Module):
    """lists: for each flag, the lower-case phrases whose words have it."""

    def __init__(self, lists: Sequence[Sequence[Sequence[str]]], pos: bool) -> None:
        super().__init__()
        self.lists = [set(map(tuple, phrases)) for phrases in lists]
        self.lengths = [set(map(len, phrases)) for phrases in lists]
        self.pos = pos

    def forward(self, vectors: Tensor, features: Tensor) -> Tensor:
        return torch.cat([vectors, features], dim=1)

    def read(self, docs: list[Doc]) -> list[np.ndarray]:
        if self.pos:
            check_annotation(docs, "POS")
        return [np.concatenate([self._read_doc(doc) for doc in docs])]

    def _read_doc(self, doc: Doc) -> np.ndarray:
        width = len(self.lists) + self.pos * len(_PARTS_OF_SPEECH)
        features = np.zeros((len(doc), width), dtype=np.float32)
        words = tuple(token.lower_ for token in doc)
        for column, phrases in enumerate(self.lists):
            for length in self.lengths[column]:
                for start in range(len(words) - length + 1):
                    if words[start : start + length] in phrases:
                        features[start : start + length, column] = 1
        if self.pos:
            for token in doc:
                features[token.i, -1 - _PARTS_OF_SPEECH.index(token.pos_)] = 1
        return features


def _create(
    name_lists: bool,
    lexicon: Path | None,
    shim: NetworkShim,
    _: int,
    examples: Sequence[Example],
) -> None:
    lists = list(_list_names([eg.reference for eg in examples])) if name_lists else []
    if lexicon:
        lines = Path(lexicon).read_text(encoding="utf-8-sig").lower().splitlines()
        lists.append([tuple(line.split()) for line in lines if line.strip()])
    shim.create(lists=lists)


def _list_names(references: Sequence[Doc]) -> Iterator[list[tuple[str, ...]]]:
    terms = [
        tuple(token.lower_ for token in aspect)
        for doc in references
        for aspect in annotations.get_aspects(doc)
    ]
    yield [term for term, count in Counter(terms).items() if count >= _MIN_COUNT]
    uses = Counter(token.lower_ for doc in references for token in doc)
    yield [
        (word,)
        for word, count in Counter(word for term in terms for word in term).items()
        if count >= max(_MIN_COUNT, _MIN_ASPECT_SHARE * uses[word])
    ]
