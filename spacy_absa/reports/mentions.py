"""What a summary needs to know about each aspect of a Doc."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from spacy.tokens import Doc

from spacy_absa.annotations import ASPECTS, has_spans
from spacy_absa.reports.cells import InputError
from spacy_absa.reports.quotes import Claim, Quote, Stretch, cut_quotes
from spacy_absa.reports.terms import name_aspect, normalize
from spacy_absa.windows import split_sentences

#: The last negation before an opinion, within its clause.
_NEGATION = re.compile(
    r"(?s:.*)\b((no|never|without)|not|cannot|\w+n[’']t)\b[^,.;!?]*$", re.IGNORECASE
)
_TWO_WORDS = re.compile(r"(?:\b\w+ +){1,2}$")
_NEGATION_REACH = 40


class Mention(NamedTuple):
    """key: shared by all spellings of the aspect. opinions: with their negation."""

    key: str
    name: str
    topic: str | None
    sentiment: str
    opinions: tuple[str, ...]
    quote: Quote | None


def find_mentions(doc: Doc, records: Sequence[dict[str, Any]]) -> list[Mention]:
    """Return a Mention for each of `records`, which are `to_records(doc)`."""
    if not has_spans(doc, ASPECTS) or not all(r["sentiment"] for r in records):
        raise InputError(
            "A summary needs aspects with sentiments, and this Doc has not been given "
            "any. Use a pipeline with the 'aspect_sentiment' component."
        )
    if not records:
        return []
    words = [token.text for token in doc]
    text = doc.text
    starts = [doc[sentence.start].idx for sentence in split_sentences(words)]
    opinions = [
        [_with_negation(text, opinion) for opinion in record["opinions"]]
        for record in records
    ]
    claims = [
        Claim(
            (record["start"], record["end"]),
            [stretch for _, stretch in linked],
            record["sentiment"],
            _confidence(record),
        )
        for record, linked in zip(records, opinions, strict=True)
    ]
    mentions = []
    quotes = cut_quotes(text, starts, claims)
    for record, linked, quote in zip(records, opinions, quotes, strict=True):
        name, key = name_aspect(record["text"])
        phrases = tuple(phrase for phrase, _ in linked)
        mentions.append(
            Mention(key, name, record["topic"], record["sentiment"], phrases, quote)
        )
    return mentions


def _with_negation(text: str, opinion: dict[str, Any]) -> tuple[str, Stretch]:
    """Return an opinion's wording, and the stretch that a quote must not cut."""
    phrase, start, end = normalize(opinion["text"]), opinion["start"], opinion["end"]
    if not opinion["negated"]:
        return phrase, (start, end)
    reach = max(start - _NEGATION_REACH, 0)
    found = _NEGATION.match(text, reach, start)
    if not found:
        # As in "far from clean" and "anything but friendly".
        before = _TWO_WORDS.search(text, reach, start)
        return f"not {phrase}", (before.start() if before else start, end)
    return f"{(found[2] or 'not').lower()} {phrase}", (found.start(1), end)


def _confidence(record: dict[str, Any]) -> float:
    scores = record["sentiment_scores"] or {}
    return scores.get(record["sentiment"], 1.0) * (record["aspect_score"] or 1.0)
