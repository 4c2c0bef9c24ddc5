"""What each release stored still opens, with the results that it gave then.

A release's folder is never changed. Add one when a release stores something new.
"""

import shutil
from pathlib import Path

import pytest
import spacy
import srsly
from spacy.tokens import DocBin

from spacy_absa import to_records

STORED = [
    path.parent / name
    for path in sorted(Path(__file__).parent.glob("*/expected.json"))
    for name in srsly.read_json(path)["results"]
]


def approximately(value):
    if isinstance(value, dict):
        return {key: approximately(item) for key, item in value.items()}
    if isinstance(value, list):
        return list(map(approximately, value))
    return pytest.approx(value, abs=0.01) if isinstance(value, float) else value


@pytest.mark.parametrize("path", STORED, ids=lambda p: f"{p.parent.name}/{p.name}")
def test_it_opens(path):
    expected = srsly.read_json(path.parent / "expected.json")
    if path.suffix == ".spacy":
        docs = DocBin().from_disk(path).get_docs(spacy.blank("en").vocab)
    else:
        docs = spacy.load(path).pipe(expected["texts"])
    found = [{"aspects": to_records(doc), "topics": doc._.topics} for doc in docs]
    assert found == approximately(expected["results"][path.name])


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
    shutil.copytree(Path(__file__).parent / "0.1.0", tmp_path, dirs_exist_ok=True)
    data = (tmp_path / name).read_bytes()
    (tmp_path / name).write_bytes(data[: len(data) // 2])
    with pytest.raises(ValueError, match="damaged"):
        spacy.load(tmp_path / name.split("/")[0])
