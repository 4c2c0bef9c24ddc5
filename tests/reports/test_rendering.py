import re

import spacy

import spacy_absa
from spacy_absa.annotations import set_attention


def test_aspects_are_labelled_and_linked_to_their_opinions(word_list_nlp):
    html = spacy_absa.render(word_list_nlp("Great food, but staff not friendly."))
    marks = re.findall(r'<mark class="absa-(\w+)"[^>]*>(\w+)<sup[^>]*>(.*?)<', html)
    assert marks == [
        ("opinion", "Great", "1"),
        ("aspect", "food", "1 positive"),
        ("aspect", "staff", "2 negative"),
        ("opinion", "friendly", "2"),
    ]
    assert "not friendly" in html
    assert html._repr_html_() == html


def test_attention_is_a_heat_map_only_where_it_was_stored(word_list_nlp):
    doc = word_list_nlp("Great food")
    assert "absa-attention" not in spacy_absa.render(doc)
    set_attention(doc._.aspects[0], [(doc[0], 0.75), (doc[1], 0.25)])
    assert re.findall(r'"attention (.*?)"', spacy_absa.render(doc)) == ["0.75", "0.25"]


def test_markup_stays_text():
    doc = spacy.blank("en")("<img src=x> {text} <script>a</script> <img src=y>")
    assert "<img" not in spacy_absa.render(doc)
    doc._.aspects = [doc[:4]]
    doc._.aspects[0]._.opinions = [doc[-4:]]
    doc._.aspects[0]._.topic = "<img>"
    set_attention(doc._.aspects[0], [(token, 0.1) for token in doc])
    assert not re.search("<img|<script", spacy_absa.render(doc))
