import csv
import json

import pytest
import spacy
from typer.testing import CliRunner

from spacy_absa.cli import app
from spacy_absa.corpora.pool import read_docs

nlp = spacy.blank("en")


@pytest.fixture
def convert(tmp_path):
    def convert(content, name="in.csv", *options, encoding="utf8"):
        if content is not None:
            (tmp_path / name).write_text(content, encoding=encoding)
        arguments = [
            str(tmp_path / name),
            "-o",
            str(tmp_path),
            "--dev-share",
            "0",
            *options,
        ]
        result = CliRunner().invoke(app, ["convert", *arguments])
        if result.exit_code:
            return result.output, None
        with (tmp_path / "unplaced.csv").open(encoding="utf-8-sig") as file:
            unplaced = {int(row["row"]): row["reason"] for row in csv.DictReader(file)}
        return read_docs(nlp, tmp_path / "train.spacy"), unplaced

    return convert


def triplets(docs):
    return [
        [(a.text, a._.sentiment, [o.text for o in a._.opinions]) for a in doc._.aspects]
        for doc in docs
    ]


def test_a_table_as_people_save_it(convert):
    content = (
        "Labels, May\n\nText;Aspect;Sentiment;Opinion\n"
        "Good café, bad tea;Café;POS;good\n"
        "Good café, bad tea;tea;Negative;bad\n\nWe left.;;;\n"
    )
    docs, unplaced = convert(content, encoding="cp1252")
    assert triplets(docs) == [
        [("café", "positive", ["Good"]), ("tea", "negative", ["bad"])],
        [],
    ]
    assert unplaced == {}


def test_what_cannot_be_placed_is_listed_and_costs_no_loss(convert):
    docs, unplaced = convert(
        "text,aspect,sentiment,start,end\n"
        "tea good and tea bad,tea,positive,,\n"
        "cake good and cake bad,cake,negative,14,18\n"
        "Fine wine,beer,positive,,\n"
        ",soup,positive,,\n"
        "cake good and cake bad,cake,positive,14,18\n"
    )
    assert list(unplaced) == [2, 4, 5, 6]
    assert "2 times" in unplaced[2]
    assert triplets(docs) == [[], [("cake", None, [])], []]
    assert [span.text for span in docs[0].spans["aspects_unannotated"]] == [
        "tea",
        "tea",
    ]


def test_span_json_lines(convert):
    span = {"start": 5, "end": 8, "label": "POSITIVE"}
    lines = [
        {"text": "Good tea", "spans": [span], "answer": "accept"},
        {"text": "Good pie", "spans": [span], "answer": "reject"},
        {"text": "We left", "answer": "accept"},
    ]
    docs, unplaced = convert("\n".join(map(json.dumps, lines)), "in.jsonl")
    assert (triplets(docs), list(unplaced)) == ([[("tea", "positive", [])], []], [2])


def test_corrected_output_of_analyze(convert, tmp_path):
    source = tmp_path / "reviews.txt"
    source.write_text("- The green tea was great.\n")
    assert (
        CliRunner().invoke(app, ["analyze", str(source), "-o", str(tmp_path)]).exit_code
        == 0
    )
    table = (tmp_path / "aspects.csv").read_text(encoding="utf-8-sig")
    docs, unplaced = convert(table.replace(",green tea,positive,", ",tea,neutral,"))
    assert (triplets(docs), unplaced) == ([[("tea", "neutral", ["great"])]], {})
    assert docs[0].text == "- The green tea was great."


def test_a_format_that_lists_one_aspect_at_a_time(convert):
    content = "$T$ and cake\ntea\n1\ntea and $T$\ncake\n-1\n"
    (doc,), _ = convert(content, "in.seg", "--format", "three-lines")
    assert triplets([doc]) == [[("tea", "positive", []), ("cake", "negative", [])]]
    assert "aspects_unannotated" not in doc.spans


def test_copies_of_a_text_stay_on_one_side(convert, tmp_path):
    rows = [
        f"{word} tea {i},tea,positive" for i in range(10) for word in ("good", "GOOD")
    ]
    train, _ = convert(
        "\n".join(["text,aspect,sentiment", *rows]), "in.csv", "--dev-share", "0.3"
    )
    dev = read_docs(nlp, tmp_path / "dev.spacy")
    assert (len(train), len(dev)) == (14, 6)
    assert {doc.text.lower() for doc in train}.isdisjoint(
        doc.text.lower() for doc in dev
    )


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("text,aspect,sentiment\nGood tea,tea,1\nBad tea,tea,0", "Write them as words"),
        ("text,stars\nGood tea,5", "no 'aspect' column"),
        (None, "There is no file"),
    ],
)
def test_unclear_input_is_refused(convert, content, message):
    assert message in convert(content)[0]
