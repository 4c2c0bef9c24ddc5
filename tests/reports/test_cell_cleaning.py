import pytest
from hypothesis import given
from hypothesis import strategies as st

from spacy_absa.reports.cleaning import MAX_CHARACTERS, CleanText, clean_within_limits
from spacy_absa.reports.spreadsheet import escape_formula, unescape_formula


@pytest.mark.parametrize(
    ("cell", "text"),
    [
        ("Good.<br /><BR>Bad.", "Good.\n\nBad."),
        ("fish &amp; chips, it&#39;s &amp;quot;ok&quot;", 'fish & chips, it\'s "ok"'),
        ('<a href="x">Nice</a> <b>view</b>', "Nice view"),
        ("I <3 it <sigh> R&D; a < b > c", "I <3 it <sigh> R&D; a < b > c"),
    ],
)
def test_markup_is_resolved_and_text_is_not(cell, text):
    assert CleanText(cell).text == text


@given(
    st.lists(
        st.sampled_from(["soup", " ", "😍", "<br />", "<b>", "&amp;", "&#x1F60D;"])
    )
)
def test_offsets_lead_back_into_the_cell(parts):
    clean = CleanText("".join(parts))
    for start in range(len(clean.text)):
        end = min(start + 3, len(clean.text))
        span = {"start": start, "end": end}
        [moved] = clean.to_cell_offsets([{**span, "opinions": [span]}])
        found = clean.cell[moved["start"] : moved["end"]]
        assert CleanText(found).text == clean.text[start:end]
        assert not found.startswith("<b>")
        assert not found.endswith("<b>")
        assert moved["opinions"][0]["start"] == moved["start"]


@pytest.mark.parametrize(
    ("cell", "is_refused"),
    [
        ("a " * MAX_CHARACTERS, True),
        ("Great" + "!" * 5000, True),
        ("😍" * 5000, True),
        ("&#33;" * 5000, True),
        (("(" * 900 + " ") * 50, True),
        ("Great" + "!" * 500, False),
        ("a" * 50_000, False),
        ("Good bread, bad wine! " * 4000, False),
    ],
    ids=lambda value: str(value)[:8],
)
def test_limits(cell, is_refused):
    clean, refusal = clean_within_limits(cell)
    assert bool(refusal) == is_refused
    assert clean.text == ("" if is_refused else cell)


@given(st.text("=+-@' \t\r\na1"))
def test_no_escaped_cell_is_a_formula_and_the_escape_can_be_undone(cell):
    escaped = escape_formula(cell)
    assert not escaped.startswith(("\t", "\r"))
    assert not escaped.lstrip().startswith(tuple("=+-@"))
    assert unescape_formula(escaped) == cell
