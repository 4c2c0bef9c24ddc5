import hashlib
import json
import shlex
import shutil
import subprocess
import sys

import pytest
import spacy
import srsly
import typer
from weasel.util import load_project_config

from spacy_absa.cli import workflow
from spacy_absa.corpora.labelled import Aspect, LabelledText, to_doc
from spacy_absa.corpora.pool import write_docs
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


def test_every_step_is_called_with_options_that_it_has(root, tmp_path):
    shutil.copy(root / "project.yml", tmp_path)
    project = load_project_config(tmp_path)
    steps, called = typer.main.get_command(workflow.app).commands, set()
    for command in project["commands"]:
        for line in command["script"]:
            if line.startswith(prefix := project["vars"]["step"]):
                name, *arguments = shlex.split(line.removeprefix(prefix))
                steps[name].make_context(name, arguments)
                called.add(name)
    assert called == set(steps)


def test_evaluating_a_pipeline_that_gives_no_probabilities(tmp_path):
    nlp = spacy.blank("en")
    ruler = nlp.add_pipe("span_ruler", config={"spans_key": "aspects"})
    ruler.add_patterns([{"label": "ASPECT", "pattern": "soup"}])
    nlp.to_disk(tmp_path / "rules")
    labelled = LabelledText("Cold soup.", [Aspect(5, 9, "negative")])
    write_docs([to_doc(nlp, labelled)], tmp_path / "gold/mine.spacy")
    workflow.evaluate(str(tmp_path / "rules"), tmp_path / "gold", tmp_path / "scores")
    figures = srsly.read_json(tmp_path / "scores")["mine"]
    assert figures["spans_aspects_f"] == 1
    assert figures["aspects_ece"] is figures["sentiment_ece"] is None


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
