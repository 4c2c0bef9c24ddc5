import json

import pytest
import spacy
from spacy.cli import app
from typer.testing import CliRunner

import spacy_absa.cli  # noqa: F401

GERMAN = "Das Zimmer war sehr schmutzig und die Mitarbeiter waren leider unfreundlich."


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(lines, *options):
        (tmp_path / "reviews.txt").write_text("\n".join(lines))
        arguments = ["absa", "topics", "reviews.txt", *options]
        return CliRunner().invoke(app, arguments, catch_exceptions=False)

    return run


def test_topics_are_printed_and_saved(run, texts, tmp_path):
    (tmp_path / "seeds.yml").write_text("Food: [pizza, soup]")
    result = run([*texts[::5], GERMAN], "--seeds", "seeds.yml", "--n-topics", "2")
    assert "Left out 1 of 25 reviews" in result.stderr
    listed = json.loads((tmp_path / "topics" / "topics.json").read_text())
    assert len(listed) == 3
    assert all(topic["name"] in result.stdout for topic in listed)
    nlp = spacy.load(tmp_path / "topics")
    assert nlp.pipe_names == ["abae_topics"]
    assert nlp("Cold pasta.")._.topics == {"Food": 1}


def test_a_killed_run_is_not_in_the_way_and_reading_is_explained(run, texts, tmp_path):
    (tmp_path / "topics" / ".unfinished-1").mkdir(parents=True)
    result = run(["!" * 2000, *texts[::20]], "--encoding", "ascii")
    assert result.stderr.startswith("Row 1 of reviews.txt is left out: too much")
    assert (tmp_path / "topics" / "topics.json").exists()


@pytest.mark.parametrize(
    ("lines", "options", "message"),
    [
        (["It is what it is."], [], "nothing to find topics in"),
        (["Good soup."], ["--n-topics", "9"], "n_topics is 9"),
        (["Good soup."], ["--output", "."], "holds other files"),
    ],
)
def test_bad_input_ends_with_a_message(run, tmp_path, lines, options, message):
    result = run(lines, *options)
    assert result.exit_code == 1
    assert message in result.stderr
    assert not (tmp_path / "topics").exists()
