"""Kinds of text that trip up aspect sentiment tools, through the bundled model."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spacy_absa import to_records


def sentiments(doc):
    return [(aspect.text, aspect._.sentiment) for aspect in doc._.aspects]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "  ** ❤️ ❤️ the pasta was great and the waiter was rude.",
            [("pasta", "positive"), ("waiter", "negative")],
        ),
        (
            "Loved the pizza😍 10/10 but the service👎 was slow.",
            [("pizza", "positive"), ("service", "negative")],
        ),
        (
            "We drove over on Saturday. " * 60 + "The steak was terrible.",
            [("steak", "negative")],
        ),
        ("and then we talked " * 200 + "but the soup was cold", [("soup", "negative")]),
        ("We went on Monday.", []),
        ("", []),
        ("   ", []),
    ],
    ids=["no pieces", "emoji", "long", "no sentence ends", "none", "empty", "blank"],
)
def test_aspects_and_sentiments(bundled_nlp, text, expected):
    assert sentiments(bundled_nlp(text)) == expected


def test_a_repeated_word_gets_a_label_each_time(bundled_nlp):
    doc = bundled_nlp(
        "The food at lunch was wonderful, but at night the food was awful."
    )
    labels = [label for text, label in sentiments(doc) if text == "food"]
    assert labels == ["positive", "negative"]


def test_every_aspect_of_a_long_text_is_found(bundled_nlp):
    assert (
        len(bundled_nlp("Good bread, bad wine, slow staff. " * 500)._.aspects) == 1500
    )


def test_white_space_changes_nothing(bundled_nlp):
    odd = bundled_nlp("Nice staff.  But the soup\twas cold.\r\n")
    plain = bundled_nlp("Nice staff. But the soup was cold.")
    assert sentiments(odd) == [("staff", "positive"), ("soup", "negative")]
    assert [a._.sentiment_scores for a in odd._.aspects] == [
        a._.sentiment_scores for a in plain._.aspects
    ]


def test_each_aspect_gets_only_its_own_opinion(bundled_nlp):
    doc = bundled_nlp("Soggy fries, rude staff, lovely view.")
    pairs = [(o.text, a.text) for a in doc._.aspects for o in a._.opinions]
    assert pairs == [("Soggy", "fries"), ("rude", "staff"), ("lovely", "view")]


def test_negation_stays_with_the_opinion(bundled_nlp):
    (aspect,) = bundled_nlp("The staff was not friendly.")._.aspects
    (opinion,) = aspect._.opinions
    assert aspect._.sentiment == "negative"
    assert (opinion.text, opinion._.negated) in [
        ("friendly", True),
        ("not friendly", False),
    ]


WORDS = st.sampled_from(
    [
        "crème brûlée",
        "was",
        "great",
        "wasn't",
        "chef’s",
        "$12.50",
        "rude",
        "staff",
        ".",
        "\n",
    ]
)


@given(st.lists(WORDS | st.text(max_size=8), max_size=25).map(" ".join))
def test_offsets_are_exact_and_aspects_never_overlap(bundled_nlp, text):
    doc = bundled_nlp(text)
    assert doc.text == text
    previous_end = 0
    for record in to_records(doc):
        assert record["start"] >= previous_end
        previous_end = record["end"]
        assert sum(record["sentiment_scores"].values()) == pytest.approx(1)
        for span in [record, *record["opinions"]]:
            assert (
                text[span["start"] : span["end"]]
                == span["text"]
                == span["text"].strip()
            )
