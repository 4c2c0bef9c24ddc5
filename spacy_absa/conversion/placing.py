"""Finding each labelled aspect and opinion in its text, without guessing."""

from collections.abc import Iterable
from typing import NamedTuple

from spacy_absa.conversion.entries import Entry
from spacy_absa.corpora.labelled import Aspect, LabelledText, Offsets, combine_repeats
from spacy_absa.corpora.readers import SENTIMENT_CODES, find_term
from spacy_absa.reports.cells import InputError
from spacy_absa.reports.cleaning import clean_within_limits

_NO_WORD = ("null", "none", "n/a")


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
    sentiments: dict[tuple[str, Offsets], str] = {}
    unplaced = []
    for entry in entries:
        reasons = []
        if refusal := _find_refusal(entry):
            reasons.append(refusal)
        else:
            labelled = texts.setdefault(entry.text, LabelledText(entry.text, []))
            try:
                place = _place_aspect(entry)
            except _PlacementError as error:
                labelled.unannotated += error.candidates
                reasons.append(str(error))
                place = None
            if place:
                aspect = Aspect(*place, _read_sentiment(entry.sentiment))
                labelled.aspects.append(aspect)
                if aspect.sentiment and aspect.sentiment != sentiments.setdefault(
                    (entry.text, place), aspect.sentiment
                ):
                    reasons.append(
                        "an earlier row gives it another sentiment; neither is used"
                    )
                if has_opinions and entry.opinions is not None:
                    reasons += _add_opinions(aspect, entry)
        unplaced += [
            Unplaced(entry.row, entry.aspect, why, entry.text) for why in reasons
        ]
    for labelled in texts.values():
        labelled.aspects = combine_repeats(labelled.aspects)
    return list(texts.values()), unplaced


def _find_refusal(entry: Entry) -> str | None:
    if entry.rejected:
        return "its answer is not 'accept'"
    if not entry.text.strip():
        return "it has no text"
    refusal = clean_within_limits(entry.text)[1]
    return refusal and f"its text is refused: {refusal}"


def _place_aspect(entry: Entry) -> Offsets | None:
    text, whole = entry.text, [(0, len(entry.text))]
    places = find_term(text, entry.aspect)
    has_offsets = entry.start.isdecimal() and entry.end.isdecimal()
    if has_offsets:
        start, end = int(entry.start), int(entry.end)
        marked = text[start:end].casefold().split()
        is_named = marked == entry.aspect.casefold().split()
        if marked and end <= len(text) and (is_named or not entry.aspect):
            return start, end
        # The aspect was corrected and its offsets were not.
        near = [(left, right) for left, right in places if left < end and start < right]
        places = near or places
    if not entry.aspect:
        if entry.start or entry.end:
            raise _PlacementError("its offsets mark no words of the text", whole)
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


def _add_opinions(aspect: Aspect, entry: Entry) -> list[str]:
    """Link each opinion's nearest occurrence, or say why the opinions are unknown."""
    opinions = []
    for words in entry.opinions or ():
        places = find_term(entry.text, words)
        if places:
            opinions.append(
                min(places, key=lambda p: max(aspect.start - p[1], p[0] - aspect.end))
            )
        elif words.lower() not in _NO_WORD:
            return [f"the opinion {words!r} is not in the text; the rest is used"]
    aspect.opinions = opinions
    return []


def _read_sentiment(label: str) -> str | None:
    label = label.casefold()
    return SENTIMENT_CODES.get(label.removeprefix("+"), label) or None


def _check_numeric_sentiments(labels: set[str]) -> None:
    numbers = {label for label in labels if label.lstrip("+-").isdecimal()}
    if numbers and not ("-1" in numbers and numbers <= {"-1", "0", "1", "+1"}):
        raise InputError(
            f"It is not clear what the sentiments {', '.join(sorted(numbers))} mean. "
            "Write them as words, such as negative, neutral and positive."
        )
