"""Cutting out the few words that show one aspect's sentiment, and no other."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from typing import NamedTuple

MAX_QUOTE_CHARACTERS = 160
_COMFORTABLE_LENGTHS = range(25, 110)

_CONTRAST_WORDS = r"\b(?:but|however|although|though|whereas|except|despite|yet)\b"
_CONTRAST = re.compile(_CONTRAST_WORDS, re.IGNORECASE)
_CLAUSE_BREAK = re.compile(
    rf"{_CONTRAST_WORDS}|\b(?:and|while)\b|[,.:](?!\d)|[;!?()\n…–—|]| - ", re.IGNORECASE
)
_LOOSE_START = " \t\r\n,;:.!?)-–—*•|"
_LOOSE_END = " \t\r\n,;:(-–—*•|"

Stretch = tuple[int, int]


class Claim(NamedTuple):
    """Where a text passes one judgement, in characters."""

    aspect: Stretch
    opinions: list[Stretch]
    sentiment: str
    confidence: float


class Quote(NamedTuple):
    """A verbatim excerpt, with "…" where it had to be cut inside a clause.

    merit: how well it serves as evidence, from 0 to 1.
    aspect, opinions: offsets into `text`.
    """

    merit: float
    text: str
    aspect: Stretch
    opinions: tuple[Stretch, ...]


def cut_quotes(
    text: str, sentence_starts: Sequence[int], claims: Sequence[Claim]
) -> list[Quote | None]:
    """Return each claim's quote, or None where it cannot be told apart briefly."""
    edges = [*sentence_starts, len(text)]
    marks = sorted(
        (*stretch, claim.sentiment)
        for claim in claims
        for stretch in (claim.aspect, *claim.opinions)
    )
    return [_cut_quote(text, edges, marks, claim) for claim in claims]


def _cut_quote(
    text: str, edges: list[int], marks: list[tuple[int, int, str]], claim: Claim
) -> Quote | None:
    start, end = claim.aspect
    opinions = []
    for opinion in sorted(claim.opinions, key=lambda o: abs(o[0] - claim.aspect[0])):
        if max(end, opinion[1]) - min(start, opinion[0]) <= MAX_QUOTE_CHARACTERS:
            start, end = min(start, opinion[0]), max(end, opinion[1])
            opinions.append(opinion)
    if end - start > MAX_QUOTE_CHARACTERS or (claim.opinions and not opinions):
        return None

    sentence = edges[bisect_right(edges, start) - 1], edges[bisect_left(edges, end)]
    spare = MAX_QUOTE_CHARACTERS - (end - start)
    left = max(sentence[0], start - max(spare // 2, spare - (sentence[1] - end)))
    right = min(sentence[1], end + spare - (start - left))
    first = bisect_left(marks, (left - MAX_QUOTE_CHARACTERS,))
    nearby = marks[first : bisect_left(marks, (right,))]
    for rival_start, rival_end, sentiment in nearby:
        if sentiment == claim.sentiment:
            continue
        if rival_end <= start:
            left = max(left, rival_end)
        elif rival_start >= end:
            right = min(right, rival_start)
        else:
            return None

    left, is_open_left = _settle_left(text, left, start, left > sentence[0])
    right, is_open_right = _settle_right(text, end, right, right < sentence[1])
    excerpt = "…" * is_open_left + text[left:right] + "…" * is_open_right
    shown = {(a, b) for a, b, _ in nearby if left <= a and b <= right}
    merit = (
        claim.confidence
        * (1 if opinions else 0.4)
        * (1 if len(excerpt) in _COMFORTABLE_LENGTHS else 0.8)
        * (0.7 if is_open_left or is_open_right else 1)
        # A clause alone may lose its sense, and a question asserts nothing.
        * (0.95 if left > sentence[0] else 1)
        * (0.5 if "?" in excerpt else 1)
        # "Thin but durable" is a mixed verdict, whichever label it got.
        * (0.5 if _CONTRAST.search(excerpt) else 1)
        * (0.85 if shown - {claim.aspect, *claim.opinions} else 1)
    )
    shift = is_open_left - left
    aspect, *shifted = [(a + shift, b + shift) for a, b in (claim.aspect, *opinions)]
    return Quote(merit, excerpt, aspect, tuple(sorted(shifted)))


def _settle_left(text: str, left: int, start: int, is_cut: bool) -> tuple[int, bool]:
    """Move a left edge to the start of a clause. Also say if there was none."""
    breaks = list((_CLAUSE_BREAK if is_cut else _CONTRAST).finditer(text, left, start))
    if breaks:
        left = breaks[-1].end()
    elif is_cut and (space := text.find(" ", left, start)) >= 0:
        left = space
    return start - len(text[left:start].lstrip(_LOOSE_START)), is_cut and not breaks


def _settle_right(text: str, end: int, right: int, is_cut: bool) -> tuple[int, bool]:
    """Move a right edge to the end of a clause. Also say if there was none."""
    found = (_CLAUSE_BREAK if is_cut else _CONTRAST).search(text, end, right)
    if found:
        right = found.start()
    elif is_cut:
        right = max(text.rfind(" ", end, right), end)
    return end + len(text[end:right].rstrip(_LOOSE_END)), is_cut and not found
