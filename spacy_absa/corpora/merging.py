"""Joining the layers of annotation that different sets give the same sentence."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from spacy_absa.corpora.labelled import LabelledText, Offsets


def text_key(text: str) -> str:
    """Return what all copies of a sentence share: its letters and digits."""
    return "".join(filter(str.isalnum, text)).lower()


def add_opinions(
    texts: Iterable[LabelledText], opinion_layers: Iterable[LabelledText]
) -> Iterator[LabelledText]:
    """Give the aspects of `texts` the opinions that a re-annotation found for them.

    The re-annotations skip aspects without opinion words. So a skipped aspect has
    none if it is neutral or its sentence was annotated, and is unknown otherwise.
    """
    known: dict[str, dict[Offsets, list[Offsets]]] = {}
    for layer in opinion_layers:
        by_aspect = known.setdefault(text_key(layer.text), {})
        for aspect in layer.aspects:
            by_aspect.setdefault(
                _to_key(layer.text, (aspect.start, aspect.end)),
                [_to_key(layer.text, span) for span in aspect.opinions or ()],
            )
    for labelled in texts:
        by_aspect = known.get(text_key(labelled.text), {})
        places = [i for i, char in enumerate(labelled.text) if char.isalnum()]
        keys = [_to_key(labelled.text, (a.start, a.end)) for a in labelled.aspects]
        all_matched = bool(by_aspect) and set(by_aspect) <= set(keys)
        aspects = []
        for aspect, key in zip(labelled.aspects, keys, strict=True):
            opinions = None
            if key in by_aspect or all_matched or aspect.sentiment == "neutral":
                opinions = [
                    (places[start], places[end - 1] + 1)
                    for start, end in by_aspect.get(key, ())
                    if start < end
                ]
            aspects.append(replace(aspect, opinions=opinions))
        yield replace(labelled, aspects=aspects)


def _to_key(text: str, offsets: Offsets) -> Offsets:
    """Count offsets in letters and digits, on which all tokenisations agree."""
    start, end = (sum(map(str.isalnum, text[:offset])) for offset in offsets)
    return start, end
