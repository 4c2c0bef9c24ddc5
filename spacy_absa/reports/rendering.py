"""One Doc as highlighted HTML."""

from html import escape
from typing import Any

from spacy import displacy
from spacy.tokens import Doc, Span, Token
from spacy.util import filter_spans

from spacy_absa.annotations import get_aspects, get_opinions
from spacy_absa.records import check_doc
from spacy_absa.reports.templating import load_template

_COLOURS = {"positive": "#b9d8f8", "negative": "#fbc99c"}
_OTHER_COLOUR = "#dfe3e8"
_ASPECT_STYLE = "padding: 0.3em 0.5em; border-radius: 0.35em; background: {}"
_OPINION_STYLE = "background: none; border-bottom: 4px solid {}"
_MARK = (
    '<mark class="absa-{role}" style="color: inherit; {style}">{text}'
    '<sup style="margin-left: 0.3em; font-weight: bold">{label}</sup></mark>'
)


class Html(str):
    """Markup that a notebook displays."""

    def _repr_html_(self) -> str:
        return str(self)


def render(doc: Doc) -> Html:
    """Return HTML with each aspect coloured by sentiment and numbered.

    An opinion carries the numbers of its aspects. Under the text each aspect is listed
    with its opinions, and with a heat map if the pipeline ran with `explain` on.
    """
    check_doc(doc)
    aspects = get_aspects(doc)
    parsed = {"text": doc.text, "ents": _marks(aspects, get_opinions(doc))}
    highlighted = displacy.render(
        parsed, style="ent", manual=True, jupyter=False, options={"template": _MARK}
    )
    listed = [
        {
            "text": aspect.text,
            "sentiment": aspect._.sentiment,
            "topic": aspect._.topic,
            "opinions": [
                "not " * opinion._.negated + opinion.text
                for opinion in aspect._.opinions
            ],
            "heat": _heat(aspect._.attention or []),
        }
        for aspect in aspects
    ]
    return Html(
        load_template("doc.html").render(highlighted=highlighted, aspects=listed)
    )


def _marks(aspects: list[Span], opinions: list[Span]) -> list[dict[str, Any]]:
    """Return displaCy's entities. Of spans that overlap, it can show only one."""
    marks: dict[tuple[int, int], dict[str, Any]] = {}
    for opinion in opinions:
        marks[opinion.start, opinion.end] = _mark(opinion, "opinion", "", _OTHER_COLOUR)
    for number, aspect in enumerate(aspects, 1):
        colour = _COLOURS.get(aspect._.sentiment, _OTHER_COLOUR)
        for opinion in aspect._.opinions:
            edges = opinion.start, opinion.end
            earlier = marks[edges]["label"] if edges in marks else ""
            label = f"{earlier}, {number}" if earlier else str(number)
            marks[edges] = _mark(opinion, "opinion", label, colour)
        label = escape(f"{number} {aspect._.sentiment or ''}".strip())
        marks[aspect.start, aspect.end] = _mark(aspect, "aspect", label, colour)
    return [marks[span.start, span.end] for span in filter_spans(aspects + opinions)]


def _mark(span: Span, role: str, label: str, colour: str) -> dict[str, Any]:
    style = _ASPECT_STYLE if role == "aspect" else _OPINION_STYLE
    return {
        "start": span.start_char,
        "end": span.end_char,
        "label": label,
        "params": {"role": role, "style": style.format(colour)},
    }


def _heat(attention: list[tuple[Token, float]]) -> list[tuple[Token, float, float]]:
    """Return the tokens in order, with their weights and shares of the largest."""
    peak = max((weight for _, weight in attention), default=0) or 1
    return sorted((token, weight, weight / peak) for token, weight in attention)
