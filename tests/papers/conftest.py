import numpy as np
import pytest
import spacy
from spacy.tokens import Doc
from spacy.training import Example
from spacy.util import fix_random_seed

from spacy_absa.corpora.labelled import Aspect, LabelledText, to_doc
from spacy_absa.corpora.pool import write_docs
from spacy_absa.training import fitting
from spacy_absa.training.path_embeddings import train_path_embeddings

LABELLED = [
    LabelledText(
        "Hot fish soup and stale bread.",
        [Aspect(4, 13, "positive", [(0, 3)]), Aspect(24, 29, "negative", [(18, 23)])],
        categories={"food": "positive"},
    ),
    LabelledText(
        "We went home. The cook was very rude.",
        [Aspect(18, 22, "negative", [(27, 36)])],
        categories={"service": "negative"},
    ),
    LabelledText(
        "It cost a fortune\n but  we ate well.",
        [],
        categories={"price": "negative", "food": "positive"},
    ),
    LabelledText("", []),
]


@pytest.fixture(scope="session")
def assets(tmp_path_factory):
    """Tiny stand-ins for the vectors, the parser, the corpus and its embeddings."""
    folder = tmp_path_factory.mktemp("papers")
    nlp = spacy.blank("en")
    docs = [to_doc(nlp, labelled) for labelled in LABELLED]
    for doc in docs:
        doc.cats = dict.fromkeys(["food", "price", "service"], 0.0) | doc.cats
    for split in ("train", "dev", "test"):
        write_docs(docs, folder / f"tiny/{split}.spacy")
    generator = np.random.default_rng(0)
    for word in sorted({token.lower_ for doc in docs for token in doc} - {"fortune"}):
        nlp.vocab.set_vector(word, generator.normal(size=12).astype("f"))
    nlp.to_disk(folder / "vectors")

    fix_random_seed(0)
    parser = spacy.blank("en")
    for name in ("tok2vec", "tagger", "attribute_ruler", "parser"):
        parser.add_pipe(name, config={"min_action_freq": 1} if name == "parser" else {})
    parsed = Doc(
        parser.vocab,
        words=["Hot", "soup", "came", "late"],
        tags=["JJ", "NN", "VB", "RB"],
        heads=[1, 2, 2, 2],
        deps=["amod", "nsubj", "ROOT", "advmod"],
    )
    example = Example(parser.make_doc(parsed.text), parsed)
    optimizer = parser.initialize(lambda: [example])
    for _ in range(5):
        parser.update([example], sgd=optimizer)
    parser.get_pipe("attribute_ruler").add([[{}]], {"POS": "NOUN"})
    parser.to_disk(folder / "parser")
    reviews = parser.pipe(3 * [labelled.text for labelled in LABELLED])
    spacy.tokens.DocBin(docs=reviews).to_disk(folder / "parsed.spacy")
    train_path_embeddings(
        folder / "parsed.spacy", folder / "embeddings", str(folder / "vectors"), width=8
    )
    (folder / "lexicon").write_text("rude\nstale\n")
    return folder


@pytest.fixture(scope="session")
def start(root, assets):
    """Return a paper's initialized pipeline, and its examples."""

    def start(name, **overrides):
        path = root / f"configs/papers/{name}.cfg"
        needed = spacy.util.load_config(path)["paths"].keys() - {"train", "dev"}
        settings = {f"paths.{need}": str(assets / need) for need in needed}
        nlp, train, _ = fitting.start(path, assets / "tiny", settings | overrides)
        return nlp, train

    return start
