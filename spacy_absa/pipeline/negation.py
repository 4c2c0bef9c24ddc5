"""Whether a negation outside an opinion reverses it."""

from collections.abc import Callable

from spacy.tokens import Doc, Span
from spacy.util import registry

from spacy_absa.windows import split_sentences

#: Takes an opinion and its aspect.
NegationRule = Callable[[Span, Span], bool]


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_NEGATORS = _words(
    "not n't n’t n‘t n´t nt no never none neither nor nothing nobody nowhere without "
    "hardly barely scarcely rarely seldom cannot non zero"
)
_TWO_WORD_NEGATORS = frozenset(
    {("far", "from"), ("less", "than"), ("anything", "but"), ("lack", "of")}
)
#: A negation reaches across these words. Any other takes the negation for itself:
#: "don't miss the great pie", "not only good", "never had such good soup".
_TRANSPARENT = _words(
    "a all always an any anywhere are as at be been being call completely consider "
    "considered entirely especially even ever exactly extremely feel feeling felt find "
    "found fully get got have i in is it least longer look looked much near nearly of "
    "one overly particularly quite real really remotely say seem seemed so sound super "
    "taste tasted terribly that the them they think this to too totally very was we "
    "were what would yet most 's ’s 'd - \" ' “ ‘ *"
)
_ALTERNATIVES = _words("or /")
#: After these, a negated comparison is praise: "couldn't be happier".
_EMPHATIC_MODALS = _words("could can ca")
_MAX_DISTANCE = 8


@registry.misc("spacy_absa.english_negation.v1")
def make_english_negation() -> NegationRule:
    return is_negated


def is_negated(opinion: Span, aspect: Span) -> bool:
    """Look back in the sentence, across the aspect and words of little meaning."""
    doc = opinion.doc
    nearby = list(doc[max(opinion.start - 2 * _MAX_DISTANCE, 0) : opinion.start + 1])
    *_, sentence = split_sentences([token.text for token in nearby])
    before = [
        token
        for token in nearby[sentence.start : -1]
        if not (token.is_space or aspect.start <= token.i < aspect.end)
    ]
    words = ["", *(token.lower_ for token in before[-_MAX_DISTANCE:])]
    while len(words) > 1:
        word = words.pop()
        if (words[-1], word) in _TWO_WORD_NEGATORS:
            return True
        # spaCy splits "n't" off, except with this apostrophe.
        if word in _NEGATORS or word.endswith("nʼt"):
            is_emphatic = word == "never" or words[-1] in _EMPHATIC_MODALS
            return not (is_emphatic and _is_comparison(doc, opinion))
        if word in _ALTERNATIVES:
            words.pop()  # "not fresh or tasty"
        elif word not in _TRANSPARENT:
            break
    return False


def _is_comparison(doc: Doc, opinion: Span) -> bool:
    first = opinion[0].lower_
    following = [token.lower_ for token in doc[opinion.start : opinion.end + 4]]
    return first.endswith("er") or first in ("more", "worse") or "enough" in following
