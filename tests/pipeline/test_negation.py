import pytest
import spacy

from spacy_absa.pipeline.negation import is_negated

nlp = spacy.blank("en")


@pytest.mark.parametrize(
    ("marked", "expected"),
    [
        ("The room wasn’t very [clean].", True),
        ("The room is NOT at all [clean]", True),
        ("I don't think the room was [clean].", True),
        ("The room was not warm or [clean].", True),
        ("The room was far from [clean].", True),
        ("I did not [like] the room.", True),
        ("The room was never [clean].", True),
        ("The room was [not clean].", False),
        ("The room was not only [clean] but big.", False),
        ("No view, [clean] room.", False),
        ("The room was not big but [clean].", False),
        ("Don't miss the [lovely] room.", False),
        ("The room couldn't have been [cleaner].", False),
        ("I can't [praise] the room enough.", False),
        ("[Clean] room", False),
        ("Complaints: none\n[Clean] room", False),
        ("The room was not\n[clean].", True),
        ("The room wasnʼt [clean].", True),
    ],
)
def test_negation(marked, expected):
    doc = nlp(marked.replace("[", "").replace("]", ""))
    opinion = doc.char_span(marked.index("["), marked.index("]") - 1)
    aspect = next(doc[token.i : token.i + 1] for token in doc if token.text == "room")
    assert is_negated(opinion, aspect) is expected
