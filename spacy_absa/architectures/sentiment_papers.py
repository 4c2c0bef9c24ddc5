"""The architectures of aspect_sentiment that come from papers."""

from functools import partial

from spacy.util import registry
from thinc.api import Model

from spacy_absa.architectures.encoders import Tok2Vec
from spacy_absa.architectures.heads import Queries, Scores, wrap_network
from spacy_absa.networks.atae import AspectLSTM
from spacy_absa.networks.memnet import MemoryNetwork
from spacy_absa.networks.tnet import Forwarding, TNet


@registry.architectures("spacy_absa.AspectLSTM.v1")
def build_aspect_lstm(
    tok2vec: Tok2Vec,
    hidden_width: int = 300,
    aspect_input: bool = True,
    attention: bool = True,
    categories: bool = False,
    dropout: float = 0.0,
) -> Model[Queries, Scores]:
    """Build ATAE-LSTM or one of its parts, for terms or else for categories."""
    build = partial(
        AspectLSTM,
        hidden_width=hidden_width,
        aspect_input=aspect_input,
        attention=attention,
        dropout=dropout,
    )
    return wrap_network("categories" if categories else "sentiment", tok2vec, build)


@registry.architectures("spacy_absa.MemoryNetwork.v1")
def build_memory_network(
    tok2vec: Tok2Vec, separate_tables: bool = False, dropout: float = 0.3
) -> Model[Queries, Scores]:
    build = partial(MemoryNetwork, separate_tables=separate_tables, dropout=dropout)
    return wrap_network("sentiment", tok2vec, build)


@registry.architectures("spacy_absa.TNet.v1")
def build_tnet(
    tok2vec: Tok2Vec,
    hidden_width: int = 50,
    depth: int = 2,
    forwarding: Forwarding = "adaptive",
    reach: float = 40.0,
    n_filters: int = 0,
    dropout: float = 0.3,
) -> Model[Queries, Scores]:
    """Build TNet-ATT or, with filters, TNet."""
    build = partial(
        TNet,
        hidden_width=hidden_width,
        depth=depth,
        forwarding=forwarding,
        reach=reach,
        n_filters=n_filters,
        dropout=dropout,
    )
    return wrap_network("sentiment", tok2vec, build)
