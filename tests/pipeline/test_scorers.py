import pytest
import spacy
from spacy.training import Example

from spacy_absa.corpora.labelled import Aspect, LabelledText, to_doc
from spacy_absa.evaluation.gold_sets import calibration_error
from spacy_absa.evaluation.scorers import (
    score_aspects,
    score_opinions,
    score_sentiments,
)

nlp = spacy.blank("en")
TEXT = "good tea+cake, bad wine"


def example(predicted, gold, unannotated=()):
    reference = LabelledText(TEXT, gold, list(unannotated))
    return Example(to_doc(nlp, LabelledText(TEXT, predicted)), to_doc(nlp, reference))


def test_a_guess_that_misses_the_gold_edges_is_wrong():
    scores = score_aspects(
        [example([Aspect(5, 13), Aspect(19, 23)], [Aspect(5, 8), Aspect(19, 23)])]
    )
    assert (scores["spans_aspects_p"], scores["spans_aspects_r"]) == (0.5, 0.5)


def test_a_guess_in_unannotated_text_is_not_judged():
    scores = score_aspects(
        [example([Aspect(5, 8), Aspect(19, 23)], [Aspect(19, 23)], [(0, 13)])]
    )
    assert scores["spans_aspects_f"] == 1


def test_sentiments_opinions_and_triplets():
    gold = [Aspect(5, 8, "positive", [(0, 4)]), Aspect(19, 23, "negative", [(15, 18)])]
    guess = [gold[0], Aspect(19, 23, "positive", [(0, 4), (15, 18)])]
    examples = [example(guess, gold)]
    scores = score_sentiments(examples, given=examples) | score_opinions(
        examples, given=examples
    )
    assert scores["sentiment_acc"] == scores["aspect_sentiment_f"] == 0.5
    assert scores["sentiment_macro_f"] == pytest.approx(1 / 3)
    assert scores["triplets_f"] == pytest.approx(0.4)
    assert scores["spans_opinions_f"] == pytest.approx(0.8)


def test_calibration_error():
    outcomes = [(0.95, True), (0.95, False), (0.55, True), (0.55, True)]
    assert calibration_error(outcomes) == pytest.approx(0.45)
