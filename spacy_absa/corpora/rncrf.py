"""The opinion words that Wang et al. (2016) added to SemEval-2014."""

import re
from dataclasses import replace
from pathlib import Path

from spacy_absa.corpora.labelled import LabelledText, Offsets
from spacy_absa.corpora.readers import read_corpus

_POLARITY = re.compile(r"(?<![^\s,])[+-] ?1\b|[+-]1\b")
#: About 3% are misspelt. Far more means that the lines belong to other sentences.
_MAX_SHARE_MISSING = 0.2


def read_rncrf(semeval: Path, opinions: Path) -> list[LabelledText]:
    """Give sentence n of a SemEval file the phrases on line n of the other.

    The lines have no offsets. A phrase is marked wherever it stands, unless it is
    inside a longer one, and is left out if it stands nowhere.
    """
    texts = read_corpus("semeval", semeval)
    lines = opinions.read_text(encoding="utf-8-sig").splitlines()
    if len(lines) != len(texts):
        raise ValueError(
            f"{opinions} has {len(lines)} lines, but {semeval} has {len(texts)} "
            "sentences. The laptop training lines fit only the first release."
        )
    found = [
        [_find_phrase(labelled.text, phrase) for phrase in _split_phrases(line)]
        for labelled, line in zip(texts, lines, strict=True)
    ]
    is_missing = [not places for by_phrase in found for places in by_phrase]
    if sum(is_missing) > _MAX_SHARE_MISSING * len(is_missing):
        raise ValueError(
            f"{sum(is_missing)} of the {len(is_missing)} phrases in {opinions} are not "
            f"in their sentences of {semeval}. The files do not belong together."
        )
    return [
        replace(labelled, opinions=_longest_first(by_phrase))
        for labelled, by_phrase in zip(texts, found, strict=True)
    ]


def _split_phrases(line: str) -> list[str]:
    phrases = (phrase.strip() for phrase in _POLARITY.sub(",", line).split(","))
    return [phrase for phrase in phrases if phrase not in ("", "NIL")]


def _find_phrase(text: str, phrase: str) -> list[Offsets]:
    """Match the letters and digits, since the phrases are spaced in their own way."""
    letters = r"\W*".join(filter(str.isalnum, phrase))
    matches = re.finditer(rf"(?<!\w){letters}(?!\w)", text, re.IGNORECASE)
    return [match.span() for match in matches] if letters else []


def _longest_first(by_phrase: list[list[Offsets]]) -> list[Offsets]:
    kept: list[Offsets] = []
    places = {place for places in by_phrase for place in places}
    for start, end in sorted(places, key=lambda place: (place[0] - place[1], place)):
        if all(end <= other[0] or other[1] <= start for other in kept):
            kept.append((start, end))
    return sorted(kept)
