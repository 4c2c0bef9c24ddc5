import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st

from spacy_absa.windows import MAX_PIECES, cut_windows

TOKENS = st.tuples(
    st.sampled_from(["a", "a", "a", "B", "it", "Cons", ":", ".", "\n", "-"]),
    st.integers(0, 24),
)


@given(st.lists(TOKENS, max_size=200))
def test_each_token_is_answered_for_once_within_the_limit(tokens):
    words, sizes = [word for word, _ in tokens], [size for _, size in tokens]
    windows = cut_windows(words, sizes)
    answered = [i for w in windows for i in w.tokens if w.start <= i < w.end]
    assert answered == [i for i, size in enumerate(sizes) if size]
    assert all(sum(sizes[i] for i in window.tokens) <= MAX_PIECES for window in windows)


@pytest.mark.parametrize(
    ("text", "openings"),
    [
        ("The pizza? Awful. We left", ["The", "We"]),
        ("A room at the\nHilton (approx. 20 m) is small", ["A"]),
        ("Pros:\nFast\nLight\n- cheap", ["Pros", "Light", "-"]),
        ("Fast\rLight", ["Fast", "Light"]),
        ("The line was\nwrapped here", ["The"]),
        ("We had soup. It was cold.", ["We"]),
        ("slow... but good", ["slow"]),
    ],
)
def test_where_windows_start(text, openings):
    words = [token.text for token in spacy.blank("en")(text)]
    starts = [words[window.start] for window in cut_windows(words)]
    assert starts == openings


def test_short_items_are_read_with_their_heading():
    text = "Cons:\nPrice\nWeight\nAll in all we would buy it again.\nThanks"
    words = [token.text for token in spacy.blank("en")(text)]
    read = [" ".join(words[i] for i in window.tokens) for window in cut_windows(words)]
    assert (read[:2], read[-1]) == (["Cons : Price", "Cons : Weight"], "Thanks")


@pytest.mark.parametrize("opening", ["Cons: none.", "Cons: N/A\n", "Cons\nNothing\n"])
def test_a_list_without_items_heads_nothing(opening):
    words = [token.text for token in spacy.blank("en")(f"{opening} Fine lid.")]
    assert [words[i] for i in cut_windows(words)[-1].tokens] == ["Fine", "lid", "."]
