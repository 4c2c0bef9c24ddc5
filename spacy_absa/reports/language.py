"""Noticing text that is not in the model's language."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

#: Names and very short reviews are often taken for another language.
_MIN_BYTES = 25
#: The model has something to read in a review with this percentage of its language.
_MIN_PERCENT = 20
_POOLED_TEXTS = 1000


class Tongue(NamedTuple):
    name: str
    is_foreign: bool


def identify(text: str, model_language: str) -> Tongue | None:
    """Return the language of a text, or None where that is uncertain.

    model_language: a code such as `nlp.lang`.
    """
    import pycld2

    if not text.isprintable():
        # The detector rejects control characters.
        text = "".join(char if char.isprintable() else " " for char in text)
    is_reliable, n_bytes, found = pycld2.detect(text, isPlainText=True)
    if not is_reliable or n_bytes < _MIN_BYTES or found[0][1] == "un":
        return None
    # "xx" is spaCy's multilingual pipeline, and Scots is mostly misread English.
    understood = {"en", "sco"} if model_language == "en" else {model_language}
    is_understood = model_language == "xx" or any(
        code.partition("-")[0] in understood and percent >= _MIN_PERCENT
        for _, code, percent, _ in found
    )
    return Tongue(found[0][0].title(), not is_understood)


def count_foreign(
    texts: Iterable[str], model_language: str
) -> tuple[Counter[str], int]:
    """Return the number of texts in each foreign language, and of all texts."""
    tongues: Counter[Tongue | None] = Counter()
    uncertain: list[str] = []
    for text in texts:
        tongue = identify(text, model_language)
        tongues[tongue] += 1
        if tongue is None and len(uncertain) < _POOLED_TEXTS:
            uncertain.append(text[:200])
    # Texts that are too short to tell one by one can be told together.
    n_uncertain = tongues.pop(None, 0)
    tongues[identify(" ".join(uncertain), model_language)] += n_uncertain
    foreign = {t.name: n for t, n in tongues.items() if t and t.is_foreign}
    return Counter(foreign), tongues.total()
