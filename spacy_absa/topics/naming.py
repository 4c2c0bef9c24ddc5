"""Choosing the words, sentences and name that describe a topic."""

from collections.abc import Collection, Sequence
from itertools import chain, count

import numpy as np

from spacy_absa.topics.start import Terms
from spacy_absa.topics.words import stem

_N_WORDS = 50
_N_SENTENCES = 5
#: Among words about equally close to a topic, readers expect the frequent ones.
_FREQUENCY_EXPONENT = 0.2
_SHARED_LETTERS = 4
#: Quotes outside this range of characters are used only when others run out.
_QUOTE_LENGTHS = range(30, 160)


def rank_words(terms: Terms, topics: np.ndarray) -> list[tuple[str, ...]]:
    """Return the top words of each topic, given as unit vectors.

    A word is listed under its nearest topic only, and in one grammatical number.
    """
    similarities = topics @ terms.vectors.T
    nearest = similarities.argmax(axis=0)
    scores = similarities * terms.weights**_FREQUENCY_EXPONENT
    rankings = []
    for topic, row in enumerate(scores):
        order = np.argsort(-row, kind="stable")
        own = order[(nearest[order] == topic) & (row[order] > 0)]
        by_stem: dict[str, str] = {}
        for index in own:
            by_stem.setdefault(stem(terms.words[index]), terms.words[index])
        rankings.append(tuple(by_stem.values())[:_N_WORDS])
    return rankings


def rank_sentences(quotes: Sequence[str], similarities: np.ndarray) -> tuple[str, ...]:
    """Return the distinct quotes that are closest to their topic."""
    ranked = sorted(
        zip(quotes, similarities, strict=True),
        key=lambda pair: (len(pair[0]) not in _QUOTE_LENGTHS, -pair[1]),
    )
    distinct = {quote.lower(): quote for quote, _ in ranked}
    return tuple(distinct.values())[:_N_SENTENCES]


def choose_name(words: Sequence[str], taken: Collection[str]) -> str:
    """Return a name like "seat / legroom" that is not taken.

    One word would often mislead: "lamb" does not belong under "chicken".
    """
    first, *rest = words or ["topic"]
    # "seat / seating" would say no more than "seat".
    unlike = [word for word in rest if not word.startswith(first[:_SHARED_LETTERS])]
    name = " / ".join([first, *unlike[:1]])
    candidates = chain([name], (f"{name} {number}" for number in count(2)))
    return next(candidate for candidate in candidates if candidate not in taken)
