"""Reading tokens and their parses into arrays, with a row per token of all the Docs."""

from collections.abc import Iterable, Sequence

import numpy as np
import torch
from spacy.attrs import HEAD
from spacy.tokens import Doc

from spacy_absa.networks.paths import PathEmbeddings, Trees
from spacy_absa.networks.words import Index


def read_words(docs: Iterable[Doc], index: Index) -> np.ndarray:
    return np.array(index.find(t.lower_ for doc in docs for t in doc), dtype=np.int64)


def read_parses(docs: Sequence[Doc], index: Index) -> tuple[np.ndarray, np.ndarray]:
    """Return the row of each token's head, and the number of its relation."""
    check_annotation(docs, "DEP")
    offsets = np.concatenate([doc.to_array(HEAD) for doc in docs]).astype(np.int64)
    relations = index.find(token.dep_ for doc in docs for token in doc)
    return offsets + np.arange(len(offsets)), np.array(relations, dtype=np.int64)


def list_relations(docs: Sequence[Doc]) -> list[str]:
    check_annotation(docs, "DEP")
    return sorted({t.dep_ for doc in docs for t in doc if t.head.i != t.i})


def check_annotation(docs: Iterable[Doc], attribute: str) -> None:
    if not all(doc.has_annotation(attribute) for doc in docs):
        what, names = {
            "DEP": ("a dependency parse", "tok2vec and parser"),
            "POS": ("parts of speech", "tok2vec, tagger and attribute_ruler"),
        }[attribute]
        raise ValueError(
            f"This model needs {what}, which a Doc lacks. Add the {names} of a "
            "pipeline such as en_core_web_sm before it. To train, also list them in "
            "training.frozen_components and training.annotating_components."
        )


def read_trees(
    docs: Sequence[Doc], embeddings: PathEmbeddings, parsed: bool = True
) -> Trees:
    """Without `parsed`, every token is a tree of its own."""
    words = read_words(docs, embeddings.words)
    heads, relations = np.arange(len(words)), np.zeros_like(words)
    if parsed:
        heads, relations = read_parses(docs, embeddings.relations)
    texts = np.arange(len(docs)).repeat([len(doc) for doc in docs])
    device = embeddings.word_vectors.weight.device
    columns = (words, heads, relations, texts)
    return Trees(*(torch.as_tensor(column, device=device) for column in columns))
