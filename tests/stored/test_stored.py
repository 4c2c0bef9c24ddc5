"""What each release stored still opens, with the results that it gave then.

A release's folder is never changed. Add one when a release stores something new.
"""

import shutil
import tomllib
from pathlib import Path

import pytest
import spacy
import srsly
from spacy.tokens import DocBin
from spacy.training import Example
from torch import nn

from spacy_absa import to_records
from spacy_absa.architectures.shim import NetworkShim, get_shim

FOLDER = Path(__file__).parent
STORED = [
    path.parent / name
    for path in sorted(FOLDER.glob("*/expected.json"))
    for name in srsly.read_json(path)["results"]
]


def approximately(value):
    if isinstance(value, dict):
        return {key: approximately(item) for key, item in value.items()}
    if isinstance(value, list):
        return list(map(approximately, value))
    return pytest.approx(value, abs=0.01) if isinstance(value, float) else value


def read_docs(path, vocab):
    return list(DocBin().from_disk(path).get_docs(vocab))


@pytest.mark.parametrize("path", STORED, ids=lambda p: f"{p.parent.name}/{p.name}")
def test_it_opens(path):
    expected = srsly.read_json(path.parent / "expected.json")
    if path.suffix == ".spacy":
        docs = read_docs(path, spacy.blank("en").vocab)
    else:
        nlp = spacy.load(path)
        # Docs with parses and categories save storing a parser and a classifier.
        inputs = path.parent / "inputs.spacy"
        docs = nlp.pipe(expected.get("texts") or read_docs(inputs, nlp.vocab))
    for doc, results in zip(docs, expected["results"][path.name], strict=True):
        found = {
            "aspects": to_records(doc),
            "topics": doc._.topics,
            "opinions": [opinion.text for opinion in doc._.opinions],
            "categories": doc._.category_sentiments,
        }
        assert {key: found[key] for key in results} == approximately(results)


def test_unpaired_opinions_stay_when_the_aspects_change():
    doc = read_docs(FOLDER / "0.2.0/docs.spacy", spacy.blank("en").vocab)[0]
    doc._.aspects = []
    assert [opinion.text for opinion in doc._.opinions] == ["Hot", "stale"]


def test_path_embeddings_give_the_features_that_they_gave(monkeypatch):
    monkeypatch.chdir(FOLDER / "0.2.0")
    nlp = spacy.load("paths-iog-tnet")
    extractor = nlp.get_pipe("aspect_extractor")
    features = extractor.model.get_ref("tok2vec")
    docs = read_docs("inputs.spacy", nlp.vocab)
    then = [array.tolist() for array in features.predict(docs)]
    # This reads the file in its config again. It was trained on three of the Docs.
    examples = [Example(doc, extractor(doc.copy())) for doc in docs[:3]]
    extractor.initialize(lambda: examples)
    assert not extractor.cfg["trained"]
    assert [array.tolist() for array in features.predict(docs)] == then


def test_sizes_without_weights_open_as_an_unbuilt_network(tmp_path):
    shutil.copytree(FOLDER / "0.1.0/exported", tmp_path, dirs_exist_ok=True)
    nlp = spacy.load(tmp_path)
    then = to_records(nlp("The cook was not kind."))
    # In 0.1.0, these stayed when an unbuilt component's bytes replaced a built one.
    get_shim(nlp.get_pipe("aspect_sentiment").model).cfg = {"width": 8, "n_labels": 2}
    nlp.to_disk(tmp_path)
    nlp = spacy.load(tmp_path)
    assert not get_shim(nlp.get_pipe("aspect_sentiment").model).is_built
    assert to_records(nlp("The cook was not kind.")) == then != []


def test_a_network_without_parameters_opens_as_built():
    shim = NetworkShim(nn.Dropout)
    shim.create(p=0.25)
    assert NetworkShim(nn.Dropout).from_bytes(shim.to_bytes()).network.p == 0.25


def test_every_architecture_is_in_a_stored_pipeline(root):
    project = tomllib.loads((root / "pyproject.toml").read_text("utf8"))["project"]
    configs = "".join(path.read_text("utf8") for path in FOLDER.glob("*/*/config.cfg"))
    names = project["entry-points"]["spacy_architectures"]
    assert [name for name in names if name not in configs] == []


@pytest.mark.parametrize(
    "name",
    [
        "trained/aspect_extractor/model",
        "trained/aspect_sentiment/cfg",
        "exported/aspect_sentiment/exported/model.json",
        "exported/aspect_sentiment/exported/encoder.onnx",
        "topics/abae_topics/topics.msgpack",
    ],
)
def test_a_truncated_file_is_reported(name, tmp_path):
    shutil.copytree(FOLDER / "0.1.0", tmp_path, dirs_exist_ok=True)
    data = (tmp_path / name).read_bytes()
    (tmp_path / name).write_bytes(data[: len(data) // 2])
    with pytest.raises(ValueError, match="damaged"):
        spacy.load(tmp_path / name.split("/")[0])


@pytest.mark.parametrize(
    "name",
    [
        "trained/absa_encoder/model",
        "trained/aspect_sentiment/model",
        "topics/abae_topics/topics.msgpack",
    ],
)
def test_a_hole_in_the_weights_is_reported(name, tmp_path):
    pipeline, _, file = name.partition("/")
    spacy.load(Path(__file__).parent / "0.1.0" / pipeline).to_disk(tmp_path)
    data = bytearray((tmp_path / file).read_bytes())
    start = len(data) * 9 // 10
    data[start : start + 40] = bytes(40)
    (tmp_path / file).write_bytes(data)
    with pytest.raises(ValueError, match="damaged"):
        spacy.load(tmp_path)


def test_a_lost_folder_is_reported(tmp_path):
    spacy.load(Path(__file__).parent / "0.1.0/exported").to_disk(tmp_path)
    shutil.rmtree(tmp_path / "aspect_sentiment/exported")
    with pytest.raises(ValueError, match="missing or damaged"):
        spacy.load(tmp_path)
