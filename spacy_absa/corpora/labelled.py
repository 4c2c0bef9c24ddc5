"""A labelled text as the readers give it, and its conversion to a gold Doc."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import pairwise
from typing import cast

from spacy.language import Language
from spacy.tokens import Doc, Span

from spacy_absa import annotations

#: The first character and the one after the last.
Offsets = tuple[int, int]
#: The key of a text's group in a gold Doc's user data.
GROUP = "absa_group"


@dataclass
class Aspect:
    """An aspect. A sentiment or opinion list of None is not annotated."""

    start: int
    end: int
    sentiment: str | None = None
    opinions: list[Offsets] | None = None


@dataclass
class LabelledText:
    """A text with its aspects.

    unannotated: stretches that may hold aspects besides the listed ones.
    group: names the variants of one sentence in a robustness test.
    opinions: all its opinion words, where they are not linked to aspects.
    categories: the sentiment, or None, of each category that it speaks of.
    """

    text: str
    aspects: list[Aspect]
    unannotated: list[Offsets] = field(default_factory=list)
    group: str | None = None
    opinions: list[Offsets] | None = None
    categories: dict[str, str | None] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for aspect in self.aspects:
            for start, end in [(aspect.start, aspect.end), *(aspect.opinions or ())]:
                if (
                    start < 0
                    or end > len(self.text)
                    or not self.text[start:end].strip()
                ):
                    raise ValueError(
                        f"Characters {start} to {end} are not words of {self.text!r}."
                    )


def combine_repeats(aspects: Iterable[Aspect]) -> list[Aspect]:
    """Merge entries for the same span. Sentiments that disagree become unknown."""
    by_offsets: dict[Offsets, list[Aspect]] = {}
    for aspect in aspects:
        by_offsets.setdefault((aspect.start, aspect.end), []).append(aspect)
    combined = []
    for (start, end), repeats in sorted(by_offsets.items()):
        sentiments = {aspect.sentiment for aspect in repeats} - {None}
        known = [aspect.opinions for aspect in repeats if aspect.opinions is not None]
        opinions = (
            sorted({span for spans in known for span in spans}) if known else None
        )
        sentiment = sentiments.pop() if len(sentiments) == 1 else None
        combined.append(Aspect(start, end, sentiment, opinions))
    return combined


def list_categories(texts: Iterable[LabelledText]) -> list[str]:
    return sorted({category for labelled in texts for category in labelled.categories})


def to_doc(
    nlp: Language, labelled: LabelledText, all_categories: Iterable[str] = ()
) -> Doc:
    """Return a gold Doc. Tokens are split where needed, so no span is lost.

    all_categories: those of the whole set. Any that the text lacks is marked absent.
    """
    text, aspects = labelled.text, labelled.aspects
    spans = [(aspect.start, aspect.end) for aspect in aspects] + labelled.unannotated
    spans += [span for aspect in aspects for span in aspect.opinions or ()]
    spans += labelled.opinions or ()
    edges = {edge for span in spans for edge in _strip(text, *span)}
    words, spaces = [], []
    for token in nlp.make_doc(text):
        end = token.idx + len(token)
        cuts = [token.idx, *(i for i in range(token.idx + 1, end) if i in edges), end]
        words += [text[left:right] for left, right in pairwise(cuts)]
        spaces += [False] * (len(cuts) - 2) + [bool(token.whitespace_)]
    doc = Doc(nlp.vocab, words=words, spaces=spaces)

    def span(start: int, end: int, label: str = "") -> Span:
        return cast(Span, doc.char_span(*_strip(text, start, end), label=label))

    gold = [
        span(aspect.start, aspect.end, aspect.sentiment or "") for aspect in aspects
    ]
    annotations.set_aspects(doc, gold)
    opinions = [
        None if aspect.opinions is None else [span(*edges) for edges in aspect.opinions]
        for aspect in aspects
    ]
    annotations.set_opinions(doc, gold, opinions)
    if labelled.opinions is not None:
        annotations.set_unpaired_opinions(doc, [span(*s) for s in labelled.opinions])
    doc.cats = dict.fromkeys(all_categories, 0.0)
    if categories := labelled.categories:
        doc.cats |= dict.fromkeys(categories, 1.0)
        known = {name: label for name, label in categories.items() if label}
        annotations.set_category_sentiments(doc, known)
    if labelled.unannotated:
        doc.spans[annotations.UNANNOTATED] = [span(*s) for s in labelled.unannotated]
    if labelled.group:
        doc.user_data[GROUP] = labelled.group
    return doc


def _strip(text: str, start: int, end: int) -> Offsets:
    piece = text[start:end]
    return end - len(piece.lstrip()), start + len(piece.rstrip())
