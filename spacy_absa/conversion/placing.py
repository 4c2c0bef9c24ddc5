"""Finding each labelled aspect and opinion in its text, without guessing."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from spacy_absa.conversion.entries import Entry
from spacy_absa.corpora.labelled import Aspect, LabelledText, Offsets, combine_repeats
from spacy_absa.corpora.readers import SENTIMENT_CODES, find_term
from spacy_absa.reports.cells import InputError
from spacy_absa.reports.cleaning import clean_within_limits

_NO_WORD = ("null", "none", "n/a", "-")


class Unplaced(NamedTuple):
    row: int
    aspect: str
    reason: str
    text: str


class _PlacementError(ValueError):
    """candidates: where the aspect may be. No loss is taken there."""

    def __init__(self, reason: str, candidates: list[Offsets]) -> None:
        super().__init__(reason)
        self.candidates = candidates


def place_entries(
    entries: Iterable[Entry],
) -> tuple[list[LabelledText], list[Unplaced]]:
    """Return one labelled text per distinct text, and what could not be used."""
    entries = list(entries)
    _check_numeric_sentiments({entry.sentiment for entry in entries})
    has_opinions = any(entry.opinions for entry in entries)
    texts: dict[str, LabelledText] = {}
    unplaced = []
    labelled = None
    for entry in map(_strip_text, entries):
        if reason := _find_refusal(entry):
            # With merged cells, the row belongs to the text above it.
            if labelled and not entry.text:
                labelled.unannotated += find_term(labelled.text, entry.aspect)
        else:
            labelled = texts.setdefault(entry.text, LabelledText(entry.text, []))
            try:
                _add_aspect(labelled, entry, has_opinions)
            except _PlacementError as error:
                labelled.unannotated += error.candidates
                reason = str(error)
        if reason:
            unplaced.append(Unplaced(entry.row, entry.aspect, reason, entry.text))
    for labelled in texts.values():
        labelled.aspects = combine_repeats(labelled.aspects)
    return list(texts.values()), unplaced


def _strip_text(entry: Entry) -> Entry:
    """Make copies of a text equal that differ in the white space around them."""
    indent = len(entry.text) - len(entry.text.lstrip())
    start, end = (
        str(max(int(offset) - indent, 0)) if offset.isdecimal() else offset
        for offset in (entry.start, entry.end)
    )
    return replace(entry, text=entry.text.strip(), start=start, end=end)


def _add_aspect(labelled: LabelledText, entry: Entry, has_opinions: bool) -> None:
    place = _place_aspect(entry)
    if place is None:
        return
    aspect = Aspect(*place, _read_sentiment(entry.sentiment))
    # The aspects are in order, and any that overlap have the same offsets.
    first = bisect_right(labelled.aspects, aspect.start, key=lambda other: other.end)
    last = bisect_left(labelled.aspects, aspect.end, key=lambda other: other.start)
    others = labelled.aspects[first:last]
    if any((other.start, other.end) != place for other in others):
        raise _PlacementError("it overlaps the aspect of an earlier row", [])
    try:
        if len({a.sentiment for a in [*others, aspect]} - {None}) > 1:
            raise _PlacementError(
                "an earlier row gives another sentiment; neither is used", []
            )
        if has_opinions and entry.opinions is not None:
            aspect.opinions = _place_opinions(aspect, entry)
    finally:
        # The span is right even if the rest is not. Copies would slow later rows.
        if aspect not in others:
            labelled.aspects.insert(last, aspect)


def _find_refusal(entry: Entry) -> str | None:
    if entry.rejected:
        return "its answer is not 'accept'"
    return _refuse_text(entry.text) if entry.text else "it has no text"


# A text comes once for each of its spans.
@lru_cache(maxsize=1)
def _refuse_text(text: str) -> str | None:
    refusal = clean_within_limits(text)[1]
    return refusal and f"its text is refused: {refusal}"


def _place_aspect(entry: Entry) -> Offsets | None:
    text, whole = entry.text, [(0, len(entry.text))]
    has_offsets = entry.start.isdecimal() and entry.end.isdecimal()
    if has_offsets:
        start, end = int(entry.start), int(entry.end)
        marked = text[start:end].casefold().split()
        is_named = marked == entry.aspect.casefold().split()
        is_whole = not (_is_inside_word(text, start) or _is_inside_word(text, end))
        if marked and (
            is_named or (is_whole and end <= len(text) and not entry.aspect)
        ):
            return start, end
    places = find_term(text, entry.aspect)
    if has_offsets:
        # The aspect was corrected and its offsets were not.
        near = [(left, right) for left, right in places if left < end and start < right]
        places = near or places
    if not entry.aspect:
        if entry.start or entry.end:
            raise _PlacementError("its offsets mark no whole words of the text", whole)
        if entry.sentiment:
            raise _PlacementError("it has a sentiment but no aspect", whole)
        return None
    if len(places) > 1:
        reason = f"the aspect occurs {len(places)} times; give its start and end"
        raise _PlacementError(reason, places)
    if not places and entry.aspect.lower() in _NO_WORD:
        raise _PlacementError("no word names the aspect", [])
    if not places:
        raise _PlacementError("the aspect is not in the text, as whole words", whole)
    return places[0]


def _is_inside_word(text: str, offset: int) -> bool:
    pair = text[max(offset - 1, 0) : offset + 1]
    # Other scripts may have no spaces between words.
    return len(pair) == 2 and pair.isascii() and pair.isalpha()


def _place_opinions(aspect: Aspect, entry: Entry) -> list[Offsets]:
    """Return the occurrence of each opinion that is nearest to the aspect."""
    opinions = []
    for words in entry.opinions or ():
        if places := find_term(entry.text, words):
            opinions.append(
                min(places, key=lambda p: max(aspect.start - p[1], p[0] - aspect.end))
            )
        elif words.lower() not in _NO_WORD:
            reason = f"the opinion {words!r} is not in the text; the rest is used"
            raise _PlacementError(reason, [])
    return opinions


def _read_sentiment(label: str) -> str | None:
    label = label.casefold()
    if not label or label in (*_NO_WORD, "?"):
        return None
    return SENTIMENT_CODES.get(label.removeprefix("+"), label)


def _check_numeric_sentiments(labels: set[str]) -> None:
    numbers = {label for label in labels if label.lstrip("+-").isdecimal()}
    if numbers and not ("-1" in numbers and numbers <= {"-1", "0", "1", "+1"}):
        raise InputError(
            f"It is not clear what the sentiments {', '.join(sorted(numbers))} mean. "
            "Write them as words, such as negative, neutral and positive."
        )
