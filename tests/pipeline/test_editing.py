"""Correcting a Doc's results by hand."""

import pytest
from spacy.tokens import Doc

import spacy_absa
from spacy_absa import to_records

TEXT = "The noodles were superb, but our waiter was rude."


@pytest.fixture(scope="module")
def nlp():
    return spacy_absa.load()


def copied(doc):
    return Doc(doc.vocab).from_bytes(doc.to_bytes())


@pytest.mark.parametrize("label", ["neutral", "mixed"])
def test_assigning_a_sentiment(nlp, label):
    doc = nlp(TEXT)
    doc._.aspects[1]._.sentiment = label
    noodles, waiter = copied(doc)._.aspects
    assert (noodles._.sentiment, waiter._.sentiment) == ("positive", label)
    assert waiter._.sentiment_scores is None
    with pytest.raises(ValueError, match="not one of"):
        doc[:1]._.sentiment = label


def test_assigning_opinions(nlp):
    doc = nlp(TEXT)
    doc._.opinions = [doc[3:4]]
    assert [span.text for span in copied(doc)._.opinions] == ["superb"]


@pytest.mark.parametrize("directly", [False, True])
def test_a_removed_aspect_stays_removed(nlp, bundled_nlp, directly):
    doc = nlp(TEXT)
    if directly:
        doc.spans["aspects"] = doc._.aspects[:1]
    else:
        doc._.aspects = doc._.aspects[:1]
    for pipeline in (bundled_nlp, nlp, nlp):
        doc = pipeline(doc)
        assert [span.text for span in doc._.aspects] == ["noodles"]
        assert [span.text for span in doc._.opinions] == ["superb"]


def test_a_record_is_a_copy(nlp):
    doc = nlp(TEXT)
    to_records(doc)[0]["sentiment_scores"].clear()
    assert len(doc._.aspects[0]._.sentiment_scores) == 3


@pytest.mark.parametrize("function", [to_records, spacy_absa.render])
def test_a_text_is_no_doc(function):
    with pytest.raises(TypeError, match="one Doc"):
        function(TEXT)


def test_find_threshold_can_start_from_zero():
    nlp = spacy_absa.load(config={"components.aspect_extractor.threshold": 0.0})
    assert {"noodles", "waiter"} < {span.text for span in nlp(TEXT)._.aspects}
