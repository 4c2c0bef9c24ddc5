"""The components learn, on each kind of encoder, and keep what they learnt."""

import pytest
import spacy
import transformers
from spacy.training import Example
from spacy.util import fix_random_seed, load_config, load_model_from_config
from thinc.api import Adam

import spacy_absa
from spacy_absa import to_records
from spacy_absa.corpora.labelled import Aspect, LabelledText, to_doc
from spacy_absa.loading import COMPONENTS
from spacy_absa.pipeline.exporting import export_pipeline
from spacy_absa.runtime.exported import get_bundled

LABELLED = [
    LabelledText(
        "Hot fish soup, stale bread.",
        [Aspect(4, 13, "keep", [(0, 3)]), Aspect(21, 26, "fix", [(15, 20)])],
    ),
    LabelledText(
        "We went home. The cook was rude.", [Aspect(18, 22, "fix", [(27, 31)])]
    ),
    LabelledText("It rained.", []),
    LabelledText("", []),
]
TEXTS = [labelled.text for labelled in LABELLED]
TINY_CNN = {
    "@architectures": "spacy.HashEmbedCNN.v2",
    "width": 32,
    "depth": 1,
    "embed_size": 200,
    "window_size": 1,
    "maxout_pieces": 2,
    "subword_features": True,
    "pretrained_vectors": None,
}


def make_examples(nlp, labelled=LABELLED):
    return [Example(nlp.make_doc(text.text), to_doc(nlp, text)) for text in labelled]


def train(nlp, n_steps=40, labelled=LABELLED):
    fix_random_seed(0)
    examples = make_examples(nlp, labelled)
    nlp.initialize(lambda: examples)
    optimizer = Adam(0.003)
    for _ in range(n_steps):
        nlp.update(examples, sgd=optimizer)
    return examples


def from_config(path, overrides):
    config = load_config(path, interpolate=False)
    return load_model_from_config(config.merge(overrides), auto_fill=True)


def triplets(nlp):
    return [
        [(a.text, a._.sentiment, [o.text for o in a._.opinions]) for a in doc._.aspects]
        for doc in nlp.pipe(TEXTS)
    ]


@pytest.fixture(scope="module")
def tiny_bert(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bert")
    (folder / "source.json").write_text(get_bundled().tokenizer.json, encoding="utf8")
    tokenizer = transformers.PreTrainedTokenizerFast(
        tokenizer_file=str(folder / "source.json"),
        pad_token="[PAD]",
        model_max_length=512,
    )
    config = transformers.BertConfig(
        hidden_size=32, num_hidden_layers=1, num_attention_heads=2, intermediate_size=32
    )
    tokenizer.save_pretrained(folder)
    fix_random_seed(0)
    transformers.BertModel(config).save_pretrained(folder)
    return str(folder)


@pytest.fixture
def build(root, tiny_bert):
    def build(encoder):
        if encoder == "spacy-transformers":
            overrides = {"transformer": {"model": {"name": tiny_bert}}}
            return from_config(
                root / "configs/transformer.cfg", {"components": overrides}
            )
        if encoder == "cnn":
            return from_config(root / "configs/cnn.cfg", {})
        overrides = {
            "absa_encoder": {"model": {"name": tiny_bert, "rate_scale": 1.0}},
            **{name: {"model": {"tok2vec": {"width": 32}}} for name in COMPONENTS},
        }
        return from_config(root / "configs/finetune.cfg", {"components": overrides})

    return build


@pytest.mark.parametrize("encoder", ["cnn", "spacy-transformers", "own"])
def test_overfitting_io(build, encoder, tmp_path):
    nlp = build(encoder)
    scores = nlp.evaluate(train(nlp))
    for name in ("spans_aspects_f", "spans_opinions_f", "sentiment_acc", "triplets_f"):
        assert scores[name] == 1
    learnt = triplets(nlp)
    assert learnt[0] == [("fish soup", "keep", ["Hot"]), ("bread", "fix", ["stale"])]
    nlp.to_disk(tmp_path)
    assert triplets(spacy.load(tmp_path)) == learnt
    assert nlp("\u200b")._.aspects == []
    with pytest.raises(ValueError, match="shared encoder"):
        nlp("Hot soup.", disable=nlp.pipe_names[:1])


def test_export_keeps_the_results_and_invents_no_opinions(build, tmp_path):
    nlp = build("own")
    nlp.remove_pipe("opinion_tagger")
    train(nlp)
    before = triplets(nlp)
    export_pipeline(nlp)
    nlp.to_disk(tmp_path)
    fast = spacy.load(tmp_path)
    assert fast.pipe_names == ["aspect_sentiment"]
    assert triplets(fast) == before
    # The rewrite of attention still matches what torch and transformers trace.
    graph = fast.get_pipe("aspect_sentiment").exported.files["encoder.onnx"]
    assert b"q_num_heads" in graph
    assert before[1] == [("cook", "fix", [])]


def test_export_keeps_the_extractor_that_a_ruler_adds_to(build, tmp_path):
    nlp = build("own")
    nlp.remove_pipe("opinion_tagger")
    train(nlp)
    settings = {"spans_key": "aspects", "overwrite": False}
    ruler = nlp.add_pipe("span_ruler", after="aspect_extractor", config=settings)
    ruler.add_patterns([{"label": "mine", "pattern": "rained"}])
    before = triplets(nlp)
    export_pipeline(nlp)
    nlp.to_disk(tmp_path)
    fast = spacy.load(tmp_path)
    assert fast.pipe_names == ["aspect_extractor", "span_ruler", "aspect_sentiment"]
    assert triplets(fast) == before
    assert before[2][0][0] == "rained"


def test_only_our_transformer_can_be_exported(build):
    with pytest.raises(ValueError, match="listen"):
        export_pipeline(build("cnn"))


def test_a_lone_classifier_is_scored_on_the_gold_aspects():
    nlp = spacy.blank("en")
    nlp.add_pipe("aspect_sentiment", config={"model": {"tok2vec": TINY_CNN}})
    examples = train(nlp)
    with pytest.warns(UserWarning, match="Add an aspect_extractor"):
        assert nlp.evaluate(examples)["sentiment_acc"] == 1
    nlp.initialize()
    doc = nlp.make_doc(TEXTS[0])
    doc.spans["aspects"] = [doc[1:3]]
    assert nlp(doc)._.aspects[0]._.sentiment == "keep"


def test_initialized_weights_do_not_predict(build):
    nlp = build("cnn")
    train(nlp, n_steps=0)
    with pytest.raises(ValueError, match="no trained weights"):
        nlp("Hot soup.")


def test_missing_gold_is_reported(build):
    nlp = build("cnn")
    examples = [Example(nlp.make_doc(text), nlp.make_doc(text)) for text in TEXTS]
    with pytest.raises(ValueError, match=r"doc.spans\['aspects'\]"):
        nlp.initialize(lambda: examples)


def test_fine_tuning_starts_from_the_bundled_weights(root, bundled_nlp):
    labelled = [
        LabelledText(
            "Hot soup, stale bread, and water.",
            [
                Aspect(4, 8, "positive", [(0, 3)]),
                Aspect(16, 21, "negative"),
                Aspect(27, 32, "neutral"),
            ],
        )
    ]
    nlp = from_config(root / "configs/finetune.cfg", {})
    train(nlp, n_steps=0, labelled=labelled)
    text = "The bed was comfortable but the shower was awful."
    for ours, theirs in zip(
        to_records(nlp(text)), to_records(bundled_nlp(text)), strict=True
    ):
        assert ours["text"] == theirs["text"]
        assert ours["sentiment_scores"] == pytest.approx(
            theirs["sentiment_scores"], abs=0.1
        )


def test_a_sourced_component_learns_and_still_fills_in_the_rest(tmp_path):
    nlp = spacy.blank("en")
    nlp.add_pipe("aspect_sentiment", source=spacy_absa.load())
    contrary = LabelledText("The soup was cold.", [Aspect(4, 8, "positive")])
    optimizer = nlp.resume_training()
    for _ in range(12):
        nlp.update(make_examples(nlp, [contrary]), sgd=optimizer)
    nlp.to_disk(tmp_path)
    (aspect,) = spacy.load(tmp_path)(contrary.text)._.aspects
    assert (aspect._.sentiment, aspect._.opinions[0].text) == ("positive", "cold")
    with pytest.raises(ValueError, match="'fix', 'keep'"):
        nlp.update(make_examples(nlp), sgd=optimizer)
