"""A Doc's results as plain values."""

from copy import copy
from typing import Any

from spacy.tokens import Doc, Span

from spacy_absa.annotations import (
    get_aspect_opinions,
    get_aspects,
    get_sentiment,
    get_stored,
)


def to_records(doc: Doc) -> list[dict[str, Any]]:
    """Return one JSON-ready dict per aspect. Offsets count characters."""
    check_doc(doc)
    return [
        {
            **_text_and_offsets(aspect),
            "sentiment": get_sentiment(aspect),
            "sentiment_scores": copy(get_stored(aspect, "sentiment_scores")),
            "aspect_score": get_stored(aspect, "aspect_score"),
            "opinions": [
                {
                    **_text_and_offsets(span),
                    "negated": bool(get_stored(span, "negated")),
                }
                for span in get_aspect_opinions(aspect)
            ],
            "topic": get_stored(aspect, "topic"),
        }
        for aspect in get_aspects(doc)
    ]


def check_doc(doc: object) -> None:
    if not isinstance(doc, Doc):
        raise TypeError(
            f"Expected one Doc, as from nlp(text), not {type(doc).__name__}."
        )


def _text_and_offsets(span: Span) -> dict[str, Any]:
    return {"text": span.text, "start": span.start_char, "end": span.end_char}
