import hashlib
import json
import shutil
import subprocess
import sys

import pytest
import srsly

from spacy_absa.training.fetching import fetch


def test_demo_workflow(root, tmp_path):
    shutil.copy(root / "project.yml", tmp_path)
    shutil.copytree(root / "configs", tmp_path / "configs")
    (tmp_path / "assets").mkdir()
    shutil.copy(root / "assets/demo.csv", tmp_path / "assets")
    command = [sys.executable, "-m", "spacy", "project", "run", "demo"]
    subprocess.run(command, cwd=tmp_path, check=True)
    scores = json.loads((tmp_path / "metrics/demo.json").read_text())
    assert scores["aspect_sentiment_f"] > 0.5


def test_fetching_names_a_missing_or_wrong_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    asset = {"dest": "assets/data/a.txt", "checksum": hashlib.md5(b"right").hexdigest()}
    srsly.write_yaml("project.yml", {"assets": [asset]})
    (tmp_path / "mirror").mkdir()
    with pytest.raises(FileNotFoundError, match=r"a\.txt"):
        fetch("mirror")
    (tmp_path / "mirror/a.txt").write_text("right")
    fetch("mirror")
    (tmp_path / asset["dest"]).write_text("wrong")
    with pytest.raises(ValueError, match=r"a\.txt has the wrong checksum"):
        fetch("mirror")
