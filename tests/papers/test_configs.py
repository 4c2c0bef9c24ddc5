"""Every paper's config learns, saves and loads, and the families work together."""

import pytest
import spacy
from spacy.cli.init_pipeline import init_vectors_cli
from spacy.cli.train import train as spacy_train
from spacy.tokens import Doc, DocBin
from spacy.training import Example
from thinc.api import Adam

from spacy_absa import to_records
from spacy_absa.corpora.pool import read_docs
from spacy_absa.pipeline.exporting import export_pipeline

pytestmark = pytest.mark.filterwarnings(
    "ignore:.*Add an aspect_extractor", r"ignore:\[W113"
)

#: The scores that each config must bring to 1.
SCORES = {
    **dict.fromkeys(
        ["ae_lstm", "atae_lstm", "memnet", "tnet", "tnet_att"], ("sentiment_acc",)
    ),
    "atae_lstm_categories": ("category_sentiment_acc",),
    "../categories": ("category_sentiment_acc", "category_sentiment_f", "cats_micro_f"),
    **dict.fromkeys(
        ["outward_lstm", "io_lstm", "iog", "iog_crf"],
        ("spans_opinions_f",),
    ),
    "path_embedding_crf": ("spans_aspects_f",),
    **dict.fromkeys(
        ["rncrf", "rncrf_features"], ("spans_aspects_f", "unpaired_opinions_f")
    ),
}
SMALL = {
    "rncrf": {"components.aspect_extractor.model.tok2vec.width": 24},
    "rncrf_features": {"components.aspect_extractor.model.tok2vec.tok2vec.width": 24},
    **{
        name: {f"components.{component}.model.hidden_width": 24}
        for component, marks in [
            ("aspect_sentiment", ("ae_", "at_", "atae")),
            ("opinion_tagger", ("in", "out", "io")),
        ]
        for name in [*SCORES, "at_lstm", "inward_lstm"]
        if name.startswith(marks)
    },
}


@pytest.fixture(scope="module")
def trained(start):
    pipelines = {}

    def trained(name):
        if name not in pipelines:
            nlp, examples = pipelines[name] = start(name, **SMALL.get(name, {}))
            is_transformer = name == "../categories"
            optimizer = Adam(0.002 if is_transformer else 0.02)
            frozen = nlp.config["training"]["frozen_components"]
            for _ in range(20 if is_transformer else 80):
                nlp.update(examples, sgd=optimizer, exclude=frozen)
        return pipelines[name]

    return trained


def predict(nlp, examples, **settings):
    docs = []
    for example in examples:
        doc = nlp.make_doc(example.text)
        if "textcat_multilabel" not in nlp.pipe_names:
            doc.cats = example.reference.cats
        if "aspect_extractor" not in nlp.pipe_names:
            doc._.aspects = [doc[a.start : a.end] for a in example.reference._.aspects]
        docs.append(doc)
    return list(nlp.pipe(docs, **settings))


def describe(docs):
    return [
        (
            [(a.text, a._.sentiment, str(a._.opinions)) for a in doc._.aspects],
            [opinion.text for opinion in doc._.opinions],
            doc._.category_sentiments,
        )
        for doc in docs
    ]


@pytest.mark.parametrize("name", SCORES)
def test_overfitting_io(trained, name, tmp_path):
    nlp, examples = trained(name)
    scores = nlp.evaluate(examples)
    assert [scores[key] for key in SCORES[name]] == pytest.approx(
        [1] * len(SCORES[name])
    )
    learnt = describe(predict(nlp, examples))
    nlp.to_disk(tmp_path)
    loaded = spacy.load(tmp_path)
    assert describe(predict(loaded, examples, batch_size=1)) == learnt


def test_inward_lstm_learns_all_that_it_can_see(trained):
    nlp, examples = trained("inward_lstm")
    # "Hot" is left of both aspects, so it cannot tell whose opinion it is.
    assert nlp.evaluate(examples)["spans_opinions_f"] >= 0.8


def test_at_lstm_gives_all_aspects_of_a_sentence_one_sentiment(trained):
    nlp, examples = trained("at_lstm")
    assert nlp.evaluate(examples)["sentiment_acc"] == pytest.approx(2 / 3)


@pytest.mark.parametrize("name", ["atae_lstm", "memnet", "tnet_att", "tnet"])
def test_attention_is_stored_where_there_is_any(trained, name):
    nlp, examples = trained(name)
    nlp.get_pipe("aspect_sentiment").explain = True
    (cook,) = predict(nlp, examples)[1]._.aspects
    if name == "tnet":
        assert cook._.attention is None
    else:
        tokens, weights = zip(*cook._.attention, strict=True)
        assert " ".join(map(str, tokens)) == "The cook was very rude ."
        assert sum(weights) == pytest.approx(1)


def test_categories_come_from_cats(trained):
    nlp, _ = trained("atae_lstm_categories")
    doc = nlp.make_doc("It cost a fortune but we ate well.")
    doc.cats = {"price": 0.9, "food": 0.6, "service": 0.4, "spam": 1.0}
    with pytest.warns(UserWarning, match=r"no sentiment to \['spam'\]"):
        nlp(doc)
    copy = Doc(nlp.vocab).from_bytes(doc.to_bytes())
    assert copy._.category_sentiments == {"price": "negative", "food": "positive"}
    assert nlp("No categories.")._.category_sentiments == {}


def test_the_examples_in_the_manual(trained, run_examples, monkeypatch):
    nlp, _ = trained("../categories")
    monkeypatch.setattr(spacy, "load", {"training/categories/model-best": nlp}.get)
    names = run_examples("docs/categories.md")
    (gold,) = DocBin().from_bytes(names["data"]).get_docs(nlp.vocab)
    assert gold._.category_sentiments == {"price": "negative"}


@pytest.mark.parametrize("name", ["rncrf", "path_embedding_crf"])
def test_parses(trained, name):
    nlp, _ = trained(name)
    with pytest.raises(ValueError, match="en_core_web_sm"):
        nlp("Hot soup.", disable=["parser"])
    # One deep tree of relations never seen, over many windows.
    words = ["Stale", "bread", "."] * 200
    heads = [max(i - 1, 0) for i in range(len(words))]
    doc = Doc(nlp.vocab, words=words, heads=heads, deps=["new"] * len(words))
    assert "aspects" in nlp(doc, disable=["parser"]).spans


def test_missing_vectors_are_named(start):
    with pytest.raises(ValueError, match=r"initialize\.vectors"):
        start("tnet", **{"paths.vectors": None})


def test_rncrf_with_few_or_no_gold_opinions(start):
    nlp, examples = start("rncrf", **SMALL["rncrf"])
    optimizer = Adam(0.02)
    del examples[1].reference.spans["opinions"]
    for _ in range(40):
        nlp.update(examples, sgd=optimizer, exclude=["tok2vec", "parser"])
    assert nlp.evaluate(examples)["spans_aspects_f"] == 1
    with pytest.raises(ValueError, match="opinions = false"):
        nlp.get_pipe("aspect_extractor").initialize(lambda: examples[1:])
    with pytest.raises(ValueError, match="default heads"):
        export_pipeline(nlp)


def test_word_vectors_can_be_shared(assets):
    nlp = spacy.load(assets / "vectors")
    model = {"@architectures": "spacy_absa.WordVectors.v1"}
    nlp.add_pipe("tok2vec", config={"model": model})
    nlp.get_pipe("tok2vec").initialize(
        lambda: [Example.from_dict(nlp.make_doc("x"), {})]
    )
    assert nlp("").tensor.size == 0
    assert list(nlp("SOUP").tensor[0]) == list(nlp.vocab["soup"].vector)


def test_spacy_train_with_a_parser_and_a_glove_file(root, assets, tmp_path):
    (tmp_path / "glove.txt").write_text("soup 0.1 0.2\nbread 0.3 -0.1\n")
    options = {"prune": -1, "truncate": 0, "mode": "default", "attr": "ORTH"}
    init_vectors_cli(
        "en",
        tmp_path / "glove.txt",
        tmp_path / "glove",
        name=None,
        verbose=False,
        jsonl_loc=None,
        **options,
    )
    paths = {
        "train": assets / "tiny/train.spacy",
        "dev": assets / "tiny/dev.spacy",
        "parser": assets / "parser",
        "vectors": tmp_path / "glove",
    }
    overrides = {f"paths.{name}": str(path) for name, path in paths.items()}
    overrides |= {"training.max_epochs": 40, "training.optimizer.learn_rate": 0.1}
    spacy_train(
        root / "configs/papers/rncrf.cfg",
        tmp_path,
        overrides=overrides | SMALL["rncrf"],
    )
    doc = spacy.load(tmp_path / "model-last")("Hot fish soup and stale bread.")
    assert [aspect.text for aspect in doc._.aspects] == ["fish soup", "bread"]
    assert [opinion.text for opinion in doc._.opinions] == ["Hot", "stale"]


def test_the_families_work_together(trained, assets, tmp_path):
    trained("rncrf")[0].to_disk(tmp_path / "rncrf")
    nlp = spacy.load(tmp_path / "rncrf")
    for name, component in [
        ("iog", "opinion_tagger"),
        ("tnet_att", "aspect_sentiment"),
    ]:
        trained(name)[0].to_disk(tmp_path / name)
        nlp.add_pipe(component, source=spacy.load(tmp_path / name))
    seeds = {"food": ["soup", "bread", "fish"], "staff": ["cook", "waiter"]}
    nlp.add_pipe("abae_topics", config={"seeds": seeds})
    nlp.to_disk(tmp_path / "mixed")
    texts = [doc.text for doc in read_docs(nlp, assets / "tiny/test.spacy")]
    found = [
        (r["text"], r["opinions"][0]["text"], r["sentiment"], r["topic"])
        for doc in spacy.load(tmp_path / "mixed").pipe(texts)
        for r in to_records(doc)
    ]
    assert found == [
        ("fish soup", "Hot", "positive", "food"),
        ("bread", "stale", "negative", "food"),
        ("cook", "very rude", "negative", "staff"),
    ]
