import json

import pytest
import spacy
from hypothesis import given, settings
from hypothesis import strategies as st

from spacy_absa import to_records
from spacy_absa.corpora.labelled import Aspect, LabelledText, to_doc
from spacy_absa.corpora.merging import add_opinions, text_key
from spacy_absa.corpora.pool import check_no_leak
from spacy_absa.corpora.readers import read_corpus
from spacy_absa.gold import label_windows
from spacy_absa.networks.labels import BEGIN, OUTSIDE, UNKNOWN
from spacy_absa.windows import cut_windows

nlp = spacy.blank("en")
TEXT = "Good fish soup"
PLACE = 'polarity="positive" from="5" to="14"'
QUAD = {
    "aspect": {"from": 1, "to": 3},
    "opinion": {"from": 0, "to": 1},
    "sentiment": "POS",
}
ARTS = {"sentence": TEXT, "polarity": "positive", "id": "1", "from": 5, "to": 14}


def xml(term):
    return f"<r><sentence><text>{TEXT}</text><x>{term}</x></sentence></r>"


def read(tmp_path, name, content):
    (tmp_path / "file").write_text(content, encoding="utf8")
    return read_corpus(name, tmp_path / "file")


FORMATS = [
    ("semeval", xml(f'<aspectTerm term="fish soup" {PLACE}/>'), "positive", None),
    (
        "semeval",
        xml(f'<Opinion target="fish soup" {PLACE}/>' * 2),
        "positive",
        None,
    ),
    (
        "towe",
        f"head\n1\t{TEXT}\tGood\\O fish\\B soup\\I\tGood\\B fish\\O soup\\O",
        None,
        [(0, 4)],
    ),
    ("aste", f"{TEXT}####[([1, 2], [0], 'POS')]", "positive", [(0, 4)]),
    (
        "dmaste",
        f"{TEXT}####[([1, 2], [0], 'POS'), ([-1], [0], 'NEG')]####x",
        "positive",
        [(0, 4)],
    ),
    (
        "memd",
        json.dumps([{"raw_words": TEXT, "quadruples": [QUAD]}]),
        "positive",
        [(0, 4)],
    ),
    ("three-lines", "Good $T$\r\nfish soup\r\n1\r\n", "positive", None),
    ("arts", json.dumps({"1": ARTS}), "positive", None),
    ("m-absa", f"{TEXT}####[['fish soup', 'x', 'Pos']]", "positive", None),
    ("acos", f"{TEXT}\t1,3 x 2 0,1", "positive", [(0, 4)]),
]


@pytest.mark.parametrize(("name", "content", "sentiment", "opinions"), FORMATS)
def test_formats(tmp_path, name, content, sentiment, opinions):
    (labelled,) = read(tmp_path, name, content)
    assert (labelled.text, labelled.aspects) == (
        TEXT,
        [Aspect(5, 14, sentiment, opinions)],
    )


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("aste", f"{TEXT}####[([7], [0], 'POS')]"),
        ("three-lines", "one\ntwo"),
        ("semeval", '<!DOCTYPE r [<!ENTITY a "b">]><r>&a;</r>'),
        ("semeval", "<r>"),
    ],
)
def test_a_bad_file_is_named(tmp_path, name, content):
    with pytest.raises(ValueError, match=r"Cannot read .*file"):
        read(tmp_path, name, content)


@settings(max_examples=400)
@given(st.sampled_from(FORMATS), st.data())
def test_a_damaged_file_is_read_or_named(tmp_path_factory, case, data):
    name, content, *_ = case
    start = data.draw(st.integers(0, len(content)))
    end = start + data.draw(st.integers(0, 6))
    noise = data.draw(st.text("-019 \t\n,[]\"'\\<é") | st.text(max_size=3))
    damaged = content[:start] + noise + content[end:]
    try:
        texts = read(tmp_path_factory.getbasetemp(), name, damaged)
    except ValueError as error:
        assert str(error).startswith("Cannot read")  # noqa: PT017
    else:
        for labelled in texts:
            assert len(to_doc(nlp, labelled)._.aspects) == len(labelled.aspects)


@given(st.text("ab .,é😍", min_size=1, max_size=20), st.data())
def test_no_gold_span_is_lost_to_token_edges(text, data):
    text = f"x{text}"
    end = data.draw(st.integers(1, len(text)))
    doc = to_doc(nlp, LabelledText(text, [Aspect(0, end, "neutral")]))
    assert doc.text == text
    assert to_records(doc)[0]["text"] == text[:end].strip()


def test_layers_merge_across_tokenisations():
    semeval = LabelledText("Tea's bad, cake.", [Aspect(0, 3, "negative")])
    towe = LabelledText("Tea 's bad , cake .", [Aspect(0, 3, opinions=[(7, 10)])])
    (merged,) = add_opinions([semeval], [towe])
    assert merged.aspects == [Aspect(0, 3, "negative", [(6, 9)])]


def test_what_is_not_annotated_or_misses_a_token_is_unknown():
    words = ["Good", "tea+cake", "and", "wine"]
    gold = LabelledText(" ".join(words), [Aspect(5, 8), Aspect(18, 22)], [(0, 4)])
    (window,) = label_windows(words, cut_windows(words), to_doc(nlp, gold))
    assert window.aspect_tags == [UNKNOWN, UNKNOWN, OUTSIDE, BEGIN]
    assert (window.targets[1].opinion_tags, window.targets[1].sentiment) == (
        [UNKNOWN] * 4,
        {},
    )


def test_a_test_sentence_inside_a_review_is_a_leak():
    keys = {text_key("The dumplings were far too salty")}
    check_no_leak([nlp("The dumplings were fine.")], keys)
    with pytest.raises(ValueError, match="test sentence"):
        check_no_leak([nlp("Hello. THE dumplings were far too salty!")], keys)
