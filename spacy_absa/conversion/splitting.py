"""From labelled texts to a training set and a dev set."""

import random
from collections.abc import Iterable, Sequence
from dataclasses import replace

from spacy_absa.corpora.labelled import LabelledText, combine_repeats
from spacy_absa.corpora.merging import text_key


def merge_repeats(texts: Iterable[LabelledText]) -> list[LabelledText]:
    """Join the entries for one text, as some formats have one for each aspect."""
    merged: dict[str, LabelledText] = {}
    for labelled in texts:
        first = merged.setdefault(labelled.text, labelled)
        if first is not labelled:
            aspects = combine_repeats(first.aspects + labelled.aspects)
            merged[labelled.text] = replace(first, aspects=aspects)
    return list(merged.values())


def assume_complete(texts: Sequence[LabelledText]) -> list[LabelledText]:
    """Take unmarked words to be no aspects, if no text says which words are none.

    Formats that list only some aspects would otherwise teach that any word is one.
    """
    if all((0, len(labelled.text)) in labelled.unannotated for labelled in texts):
        return [replace(labelled, unannotated=[]) for labelled in texts]
    return list(texts)


def split(
    texts: Sequence[LabelledText], dev_share: float
) -> tuple[list[LabelledText], list[LabelledText]]:
    """Return train and dev. Texts that differ only in case or marks stay together."""
    keys = sorted({text_key(labelled.text) for labelled in texts})
    n_dev = min(max(round(dev_share * len(keys)), 1), len(keys) - 1) if dev_share else 0
    dev_keys = set(random.Random(0).sample(keys, n_dev))
    train = [labelled for labelled in texts if text_key(labelled.text) not in dev_keys]
    return train, [
        labelled for labelled in texts if text_key(labelled.text) in dev_keys
    ]
