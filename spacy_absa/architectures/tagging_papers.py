"""The architectures of aspect_extractor and opinion_tagger that come from papers.

As in the papers, their spans are those on the likeliest path of tags.
"""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any, Literal

from spacy.tokens import Doc
from spacy.training import Example
from spacy.util import minibatch, registry
from thinc.api import Model

from spacy_absa.architectures import path_files
from spacy_absa.architectures.encoders import Tok2Vec, wrap_encoder
from spacy_absa.architectures.heads import Queries, Scores, wrap_network
from spacy_absa.architectures.lookups import list_relations, read_parses, read_trees
from spacy_absa.architectures.shim import NetworkShim
from spacy_absa.networks.iog import IOG
from spacy_absa.networks.paths import IndicatorCRF, PathFeatures
from spacy_absa.networks.rncrf import TreeNetwork, WindowTagger

_DOCS_PER_BATCH = 256


@registry.architectures("spacy_absa.IOG.v1")
def build_iog(
    tok2vec: Tok2Vec,
    hidden_width: int = 200,
    inward: bool = True,
    outward: bool = True,
    whole: bool = True,
    crf: bool = False,
    dropout: float = 0.0,
) -> Model[Queries, Scores]:
    build = partial(
        IOG,
        hidden_width=hidden_width,
        inward=inward,
        outward=outward,
        whole=whole,
        crf=crf,
        dropout=dropout,
    )
    model = wrap_network("opinions", tok2vec, build)
    model.attrs["best_path"] = True
    return model


@registry.architectures("spacy_absa.WindowTagger.v1")
def build_window_tagger(
    tok2vec: Tok2Vec,
    window: int = 3,
    opinions: bool = True,
    crf: bool = True,
    dropout: float = 0.0,
) -> Model[Queries, Scores]:
    """Build the tagger of RNCRF. With `opinions`, it finds those too, unpaired."""
    build = partial(
        WindowTagger, window=window, opinions=opinions, crf=crf, dropout=dropout
    )
    model = wrap_network("aspects", tok2vec, build)
    model.attrs.update(best_path=True, tags_opinions=opinions)
    return model


@registry.architectures("spacy_absa.DependencyTree.v1")
def build_dependency_tree(
    embed: Tok2Vec, width: int = 300, dropout: float = 0.0
) -> Tok2Vec:
    """Build the recursive network of RNCRF, as a tok2vec layer."""
    return wrap_encoder(
        "absa_dependency_tree",
        partial(TreeNetwork, hidden_width=width, dropout=dropout),
        create=_create_tree_network,
        read=_read_tree_inputs,
        need="parses",
        below=embed,
    )


@registry.architectures("spacy_absa.PathEmbeddingCRF.v1")
def build_path_embedding_crf(
    embeddings: Path | None = None,
    features: Literal["W", "W+L", "W+D", "W+L+D"] = "W+L+D",
    n_bins: int = 15,
    dropout: float = 0.0,
) -> Model[Queries, Scores]:
    """Build a CRF over fixed embeddings, whose file is read only to initialize it."""
    linear, dependency = "L" in features, "D" in features
    tok2vec = wrap_encoder(
        "absa_path_features",
        partial(PathFeatures, n_bins=n_bins, linear=linear, dependency=dependency),
        create=partial(_create_path_features, embeddings),
        read=_read_path_inputs,
        need="parses" if dependency else "examples",
    )
    build = partial(IndicatorCRF, n_bins=n_bins, dropout=dropout)
    model = wrap_network("aspects", tok2vec, build)
    model.attrs["best_path"] = True
    return model


def _create_tree_network(
    shim: NetworkShim, width: int, examples: Sequence[Example]
) -> None:
    docs = [example.predicted for example in examples]
    shim.create(width=width, relations=list_relations(docs))


def _read_tree_inputs(network: TreeNetwork, docs: list[Doc]) -> Sequence[Any]:
    return read_parses(docs, network.relations)


def _create_path_features(
    path: Path | None, shim: NetworkShim, _: int, examples: Sequence[Example]
) -> None:
    if path is None:
        raise ValueError(
            "spacy_absa.PathEmbeddingCRF.v1 needs `embeddings`: the file that the "
            "project's path-embeddings step writes."
        )
    sizes, weights = path_files.read(Path(path))
    network: Any = shim.create(**sizes)
    network.embeddings.load_state_dict(weights)
    docs = (example.predicted for example in examples if len(example.predicted))
    network.fit_ranges(
        _read_path_inputs(network, batch) for batch in minibatch(docs, _DOCS_PER_BATCH)
    )


def _read_path_inputs(network: PathFeatures, docs: list[Doc]) -> Any:
    return read_trees(docs, network.embeddings, parsed=network.dependency)
