import json

import pytest
import spacy
from spacy.cli import app
from spacy.language import Language
from typer.testing import CliRunner

from spacy_absa import annotations
from spacy_absa.cli import analyze as analyze_module

TOPICS = {
    **dict.fromkeys(["food", "pizza", "pizzas", "soup", "café", "fries"], "menu"),
    **dict.fromkeys(["staff", "service", "waiter"], "people"),
    **dict.fromkeys(["view", "wifi"], None),
}
PRAISE = {"great", "good", "friendly", "lovely"}
BLAME = {"awful", "bad", "cold", "rude", "slow"}


@Language.component("word_list_sentiment")
def word_list_sentiment(doc):
    """Link each listed aspect to the nearest listed opinion of its clause."""
    clauses = [[]]
    for token in doc:
        if token.lower_ in {",", ".", "!", "and", "but"}:
            clauses.append([])
        else:
            clauses[-1].append(token)
    aspects, opinions, labels, negated = [], [], [], []
    for clause in clauses:
        known = [token for token in clause if token.lower_ in PRAISE | BLAME]
        is_negated = any(token.lower_ in {"not", "n't", "never"} for token in clause)
        for token in (token for token in clause if token.lower_ in TOPICS):
            nearest = sorted(known, key=lambda other: abs(other.i - token.i))[:1]
            aspects.append(doc[token.i : token.i + 1])
            opinions.append([doc[word.i : word.i + 1] for word in nearest])
            negated += opinions[-1] if is_negated else []
            is_positive = nearest and (nearest[0].lower_ in PRAISE) != is_negated
            labels.append(
                "positive" if is_positive else "negative" if nearest else "neutral"
            )
    annotations.set_aspects(doc, aspects)
    annotations.set_opinions(doc, aspects, opinions)
    annotations.set_sentiments(doc, aspects, [{label: 0.9} for label in labels])
    for opinion in negated:
        annotations.set_negated(opinion, True)
    for aspect in aspects:
        aspect._.topic = TOPICS[aspect.text.lower()]
    return doc


@pytest.fixture(scope="session")
def word_list_nlp():
    """A pipeline whose every result can be foreseen."""
    nlp = spacy.blank("en")
    nlp.add_pipe("word_list_sentiment")
    return nlp


@pytest.fixture
def run_analyze(tmp_path):
    """Run the command on a path, or on text to be saved as a CSV file."""

    def run(source, *options, output=True, stdin=None):
        if isinstance(source, str) and source != "-":
            path = tmp_path / "input.csv"
            path.write_text(source, encoding="utf-8", newline="")
            source = path
        folder = tmp_path / "out"
        options = ["--output", folder, *options] if output else options
        arguments = ["absa", "analyze", str(source), *map(str, options)]
        result = CliRunner().invoke(app, arguments, stdin, catch_exceptions=False)
        result.folder = folder
        if output and result.exit_code == 0:
            lines = (folder / "reviews.jsonl").read_text("utf-8").splitlines()
            result.reviews = [json.loads(line) for line in lines]
        return result

    return run


@pytest.fixture
def analyze(run_analyze, word_list_nlp, monkeypatch):
    """`run_analyze` with the word lists in place of the model."""
    monkeypatch.setattr(analyze_module, "load_pipeline", lambda *_, **__: word_list_nlp)
    return run_analyze
