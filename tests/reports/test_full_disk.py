"""Writes really fail here, under the system's limit on the size of a file."""

import shutil
from contextlib import contextmanager

import pytest
import spacy
from typer.testing import CliRunner

from spacy_absa.cli import app, topics
from spacy_absa.pipeline import exporting

resource = pytest.importorskip("resource")


@contextmanager
def room_for(n_bytes):
    earlier = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (n_bytes, earlier[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, earlier)


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.fixture
def run(analyze, root, tmp_path, monkeypatch):
    """Run a command, with stand-ins for the slow steps that write nothing."""
    monkeypatch.setattr(exporting, "export_pipeline", lambda nlp: None)
    monkeypatch.setattr(topics, "load_pipeline", lambda: spacy.blank("en"))
    shutil.copytree(root / "assets", tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    spacy.blank("en").to_disk("model")
    return lambda command: CliRunner().invoke(app, command, catch_exceptions=False)


@pytest.mark.parametrize(
    "command",
    [
        "analyze reviews.csv -o out",
        "topics reviews.csv -o out --n-topics 2",
        "convert demo.csv -o out",
        "export model out",
    ],
)
def test_earlier_output_stays_whole(run, tmp_path, command):
    assert run(command).exit_code == 0
    earlier = contents(tmp_path / "out")
    # Only the largest file fails, so others have been written by then.
    with room_for(max(len(data) for data in earlier.values() if data) // 2):
        result = run(command)
    assert result.exit_code == 1
    assert "Error: Cannot write to out: File too large" in result.stderr
    assert contents(tmp_path / "out") == earlier


def test_a_full_temporary_folder_is_named(analyze):
    with room_for(1000):
        result = analyze("-", stdin="Good soup\n" * 1000)
    assert "set TMPDIR" in result.stderr
    assert not result.folder.exists()


def test_only_a_pipelines_subfolders_are_replaced(run, tmp_path):
    stale = tmp_path / "out" / "vocab" / "stale"
    stale.parent.mkdir(parents=True)
    stale.touch()
    assert "vocab is in the way" in run("export model out").stderr
    assert stale.exists()
    (tmp_path / "out" / "config.cfg").touch()
    assert run("export model out").exit_code == 0
    assert not stale.exists()
