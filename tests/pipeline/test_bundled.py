"""The components as they come: the same result by every route."""

import json
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
import spacy
from spacy.tokens import Doc, DocBin, Span

import spacy_absa
from spacy_absa import to_records
from spacy_absa.loading import COMPONENTS
from spacy_absa.runtime.backends import OnnxBackend

TEXTS = [
    "The noodles were superb, but our waiter was not polite.",
    "",
    "We left at noon.",
    "Sharp screen. The keyboard feels cheap and the fan is loud!",
    "The bed was comfortable.",
]


def make(*names, **config):
    nlp = spacy.blank("en")
    for name in names:
        nlp.add_pipe(name, config=config)
    return nlp


def records(docs):
    return [to_records(doc) for doc in docs]


@pytest.fixture(scope="module")
def expected(bundled_nlp):
    found = records(map(bundled_nlp, TEXTS))
    assert [len(aspects) for aspects in found] == [2, 0, 0, 3, 1]
    return found


@pytest.mark.parametrize("batch_size", [1, 2, 50])
@pytest.mark.parametrize(
    "names", [COMPONENTS, COMPONENTS[1:], COMPONENTS[::2], COMPONENTS[2:]]
)
def test_components_and_batches_do_not_change_results(expected, names, batch_size):
    assert records(make(*names).pipe(TEXTS * 3, batch_size=batch_size)) == expected * 3


def test_three_components_share_one_encoder_pass(monkeypatch):
    seen = []
    encode = OnnxBackend.encode
    monkeypatch.setattr(
        OnnxBackend,
        "encode",
        lambda self, windows: seen.extend(windows) or encode(self, windows),
    )
    list(spacy_absa.load().pipe(TEXTS))
    assert len(seen) == 5


def test_each_component_writes_only_its_part():
    aspect = make("aspect_extractor")(TEXTS[4])._.aspects[0]
    assert (aspect._.sentiment, aspect._.opinions) == (None, [])
    aspect = make("opinion_tagger")(TEXTS[4])._.aspects[0]
    assert (aspect._.sentiment, aspect._.opinions[0].text) == (None, "comfortable")


def test_threads_agree(expected):
    with ThreadPoolExecutor(8) as pool:
        assert records(pool.map(spacy_absa.load(), TEXTS * 8)) == expected * 8


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_processes_agree_after_the_parent_has_run(expected, method):
    program = f"""
import json, multiprocessing, spacy_absa, torch
multiprocessing.set_start_method({method!r})
torch.set_num_threads(2)
nlp = spacy_absa.load()
list(nlp.pipe({TEXTS!r}))
docs = nlp.pipe({TEXTS!r}, n_process=2, batch_size=2)
print(json.dumps([spacy_absa.to_records(doc) for doc in docs]))
"""
    output = subprocess.check_output([sys.executable, "-c", program], timeout=120)
    assert json.loads(output) == expected


def test_saved_pipelines_agree(bundled_nlp, expected, tmp_path):
    bundled_nlp.to_disk(tmp_path)
    for nlp in [
        spacy.load(tmp_path),
        make("aspect_sentiment").from_bytes(bundled_nlp.to_bytes()),
        pickle.loads(pickle.dumps(bundled_nlp)),
    ]:
        assert records(nlp.pipe(TEXTS)) == expected
    overrides = {"components.aspect_sentiment.threshold": 1.0}
    assert spacy.load(tmp_path, config=overrides)(TEXTS[0])._.aspects == []


@pytest.mark.parametrize(
    ("name", "change", "message"),
    [
        ("exported/weights.safetensors", lambda data: data[:-9], "damaged weights"),
        ("cfg", lambda data: data.replace(b":1", b":99"), "Upgrade spacy_absa"),
    ],
)
def test_damaged_and_newer_files_are_refused(
    bundled_nlp, tmp_path, name, change, message
):
    bundled_nlp.to_disk(tmp_path)
    path = tmp_path / "aspect_sentiment" / name
    path.write_bytes(change(path.read_bytes()))
    with pytest.raises(ValueError, match=message):
        spacy.load(tmp_path)


def test_results_survive_docbin_and_joining(bundled_nlp, expected):
    docs = list(bundled_nlp.pipe(TEXTS))
    stored = DocBin(docs=docs, store_user_data=True).to_bytes()
    assert records(DocBin().from_bytes(stored).get_docs(bundled_nlp.vocab)) == expected
    joined = Doc.from_docs([docs[0], docs[4]])
    assert joined._.aspects[-1]._.opinions[0].text == "comfortable"


def test_running_twice_changes_nothing(expected):
    nlp = spacy_absa.load()
    assert records(nlp.pipe(nlp.pipe(TEXTS))) == expected


def test_bare_initialize_keeps_the_bundled_weights(expected):
    nlp = spacy.load("spacy_absa")
    nlp.initialize()
    assert records(nlp.pipe(TEXTS)) == expected


@pytest.mark.parametrize("names", [COMPONENTS, ["aspect_sentiment"]])
def test_given_aspects_are_used_as_given(names):
    nlp = make(*names)
    docs = [
        nlp.make_doc(f"The tea was {w}.") for w in ("lovely", "awful", "lovely", "fine")
    ]
    for doc in docs:
        doc.spans["aspects"] = [doc[1:2]]
    docs[-1].spans["aspects"] = []
    found = [
        [(a._.sentiment, a._.aspect_score) for a in d._.aspects] for d in nlp.pipe(docs)
    ]
    assert found == [
        [("positive", None)],
        [("negative", None)],
        [("positive", None)],
        [],
    ]


def test_entities_as_aspects_stay_entities():
    nlp = make("opinion_tagger", "aspect_sentiment", spans_key="ents")
    doc = nlp.make_doc("I love Oslo.")
    doc.ents = [Span(doc, 2, 3, "GPE")]
    (aspect,) = nlp(doc)._.aspects
    assert (aspect.text, aspect._.sentiment, doc.ents[0].label_) == (
        "Oslo",
        "positive",
        "GPE",
    )


def test_a_ruler_can_supply_the_aspects():
    nlp = make("sentencizer", "aspect_sentiment")
    ruler = nlp.add_pipe("span_ruler", first=True, config={"spans_key": "aspects"})
    ruler.add_patterns([{"label": "PART", "pattern": "fan", "id": "cooling"}])
    doc = nlp(TEXTS[3])
    assert [(a.text, a.id_, a._.sentiment) for a in doc._.aspects] == [
        ("fan", "cooling", "negative")
    ]
    assert len(list(doc.sents)) == 2


def test_attention_is_stored_on_request(bundled_nlp):
    assert bundled_nlp(TEXTS[4])._.aspects[0]._.attention is None
    doc = make("aspect_sentiment", explain=True)(TEXTS[4])
    tokens, weights = zip(*doc._.aspects[0]._.attention, strict=True)
    assert list(tokens) == list(doc)
    assert sum(weights) == pytest.approx(1, abs=1e-4)


@pytest.mark.parametrize("name", COMPONENTS)
def test_another_architecture_needs_training(name):
    with pytest.raises(ValueError, match="no trained weights"):
        make(name, model={"hidden_width": 64})("Good tea.")


def test_another_language_gets_a_warning():
    nlp = spacy.blank("de")
    nlp.add_pipe("aspect_sentiment")
    with pytest.warns(UserWarning, match="only English"):
        nlp("Guter Tee.")


def test_results_follow_their_words_when_tokens_are_merged(bundled_nlp):
    doc = bundled_nlp("The bed was comfortable, but we hated the shower")
    with doc.retokenize() as retokenizer:
        retokenizer.merge(doc[0:2])
    found = [(a.text, a._.sentiment, a._.opinions[0].text) for a in doc._.aspects]
    assert found == [
        ("The bed", "positive", "comfortable"),
        ("shower", "negative", "hated"),
    ]


def test_filtering_aspects_keeps_the_results_of_the_rest(bundled_nlp, expected):
    doc = bundled_nlp(TEXTS[0])
    doc._.aspects = doc._.aspects[:1]
    assert to_records(doc) == expected[0][:1]
    assert doc._.opinions == doc._.aspects[0]._.opinions


def test_a_program_may_have_its_own_extension_of_the_same_name():
    program = """
import spacy
spacy.tokens.Span.set_extension("sentiment", default=0)
nlp = spacy.blank("en")
print(nlp("tea")[:]._.sentiment)
nlp.add_pipe("aspect_sentiment")
"""
    result = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True
    )
    assert result.stdout.strip() == "0"
    assert "needs the extension Span._.sentiment" in result.stderr
