import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st

import spacy_absa
from spacy_absa.annotations import set_sentiments
from spacy_absa.reports.quotes import MAX_QUOTE_CHARACTERS
from spacy_absa.reports.summary import COLUMNS
from spacy_absa.reports.terms import name_aspect


@pytest.fixture(scope="session")
def summarize(word_list_nlp):
    return lambda *texts: spacy_absa.summarize(word_list_nlp.pipe(texts))


def by_name(findings):
    return {finding.name: finding for finding in findings}


def test_mentions_are_grouped_by_case_plural_and_topic(summarize):
    summary = summarize(
        "Great pizza, good PIZZA, lovely pizzas.", "Cold pizza, bad soup.", "Hi.", " "
    )
    pizza, soup = summary.aspects
    [menu] = summary.topics
    assert summary.n_reviews == 3
    assert (pizza.name, pizza.reviews, pizza.mentions) == ("pizza", 2, 4)
    assert (pizza.positive, pizza.negative, pizza.net) == (1, 1, 0)
    assert (soup.topic, menu.reviews, menu.mentions) == ("menu", 2, 5)


@pytest.mark.parametrize(
    ("one", "other", "is_same"),
    [
        ("battery", "Batteries", True),
        ("cookie", "cookies", True),
        ("glass", "glasses", True),
        ("sandwich", "the sandwiches", True),
        ("menu", "menus", True),
        ("wifi", "Wi-Fi", True),
        ("check in", "check-ins", True),
        ("news", "new", False),
        ("bass", "base", False),
        ("room", "room service", False),
    ],
)
def test_spellings_of_an_aspect(one, other, is_same):
    assert (name_aspect(one)[1] == name_aspect(other)[1]) == is_same


def test_two_of_two_does_not_outrank_180_of_200(summarize):
    summary = summarize(*["Great view"] * 2, *["Good soup"] * 180, *["Bad soup"] * 20)
    soup, view = summary.likes()
    assert (soup.name, soup.net, view.net) == ("soup", 0.8, 1)
    assert soup.interval == pytest.approx((0.71, 0.88), abs=0.01)
    assert soup.is_clear
    assert not view.is_clear
    assert summary.dislikes() == []


def test_opinions_keep_their_negation(summarize):
    summary = summarize(
        "The staff was not friendly.", "Staff weren't friendly", "Staff is never good"
    )
    assert summary.aspects[0].opinions("negative") == [
        ("not friendly", 2),
        ("never good", 1),
    ]
    assert "(not friendly, never good)" in str(summary)


@pytest.mark.parametrize(
    ("text", "food", "service"),
    [
        ("Great food but awful service", "Great food", "awful service"),
        ("We came late. Great food. Slow service!", "Great food.", "Slow service!"),
        (
            "Food was good, service was not good.",
            "Food was good",
            "service was not good.",
        ),
    ],
)
def test_a_quote_shows_one_sentiment(summarize, text, food, service):
    found = by_name(summarize(text).aspects)
    assert found["food"].quotes("positive") == [food]
    assert found["food"].quotes("negative") == []
    assert found["service"].quotes("negative") == [service]


@given(
    st.lists(
        st.sampled_from(
            [
                *("food", "staff", "great", "awful", "was", "but", ",", ".", "\n"),
                "then we sat there for quite some time " * 3,
            ]
        ),
        max_size=25,
    )
)
def test_quotes_are_short_verbatim_and_about_their_aspect(summarize, words):
    text = " ".join(words)
    for finding in summarize(text).aspects:
        low, high = finding.interval
        assert -1 <= low <= finding.net <= high <= 1
        for sentiment, word in [("positive", "great"), ("negative", "awful")]:
            for quote, *_ in finding.evidence(sentiment):
                assert len(quote.text.strip("…")) <= MAX_QUOTE_CHARACTERS
                assert quote.text.strip("…") in text
                assert quote.text[slice(*quote.aspect)] == finding.name
                assert [quote.text[a:b] for a, b in quote.opinions] == [word]


def test_a_quote_about_one_thing_comes_first(summarize):
    texts = [
        "The staff were slow and the soup was cold.",
        "The soup was cold all evening.",
    ]
    assert by_name(summarize(*texts).aspects)["soup"].quotes("negative") == texts[::-1]


def test_a_quote_keeps_a_negation_that_looks_like_a_contrast(word_list_nlp):
    doc = word_list_nlp("We met anything but friendly staff")
    doc._.opinions[0]._.negated = True
    set_sentiments(doc, doc._.aspects, [{"negative": 1.0}])
    assert spacy_absa.summarize(doc).aspects[0].quotes("negative") == [doc.text]


def test_dataframe(summarize):
    frame = summarize("Rude staff.", "Lovely view.").to_dataframe()
    assert tuple(frame.columns) == COLUMNS
    assert list(frame.level) == ["topic", "aspect", "aspect"]
    assert frame.set_index("aspect").loc["staff", "negative_quote"] == "Rude staff."
    assert summarize().to_dataframe().empty


def test_printing_drops_terminal_escape_codes(summarize):
    assert "\x1b" not in str(summarize("Great food \x1b[2J here"))


def test_wrong_input_says_what_to_pass():
    with pytest.raises(TypeError, match=r"nlp\.pipe"):
        spacy_absa.summarize(["Great food."])
    with pytest.raises(ValueError, match="aspect_sentiment"):
        spacy_absa.summarize([spacy.blank("en")("Great food.")])
