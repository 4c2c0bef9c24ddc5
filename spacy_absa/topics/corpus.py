"""Reading the text that topics are fitted on."""

import random
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import dropwhile
from math import inf

from spacy.language import Language
from spacy.tokens import Doc

from spacy_absa.annotations import get_opinions, get_spans, has_spans
from spacy_absa.topics.words import Words, find_sentences, find_words, words_between

#: Earlier components read this much text, which shows what the frequent words are.
_ANNOTATED_CHARACTERS = 300_000
#: Sentences whose text is kept, to describe the topics with.
_QUOTED_SENTENCES = 20_000
#: Text without punctuation is cut, as words this far apart share no topic.
_MAX_SENTENCE_WORDS = 40


@dataclass
class Corpus:
    """sentences: the content words of each sentence that has any.

    quotes: the text of the first of those sentences.
    counts: how often each word occurs.
    annotated, in_aspects, in_opinions: the same in the Docs that have a layer of
        aspects, and within their aspects and opinions.
    """

    sentences: list[Words] = field(default_factory=list)
    quotes: list[str] = field(default_factory=list)
    counts: Counter[str] = field(default_factory=Counter)
    annotated: Counter[str] = field(default_factory=Counter)
    in_aspects: Counter[str] = field(default_factory=Counter)
    in_opinions: Counter[str] = field(default_factory=Counter)

    def add(self, doc: Doc, spans_key: str) -> None:
        tokens = [token.text for token in doc]
        is_annotated = has_spans(doc, spans_key)
        for sentence in find_sentences(doc, tokens):
            words = words_between(tokens, sentence.start, sentence.stop)
            self.counts.update(words)
            if is_annotated:
                self.annotated.update(words)
            for start in range(0, len(words), _MAX_SENTENCE_WORDS):
                self.sentences.append(words[start : start + _MAX_SENTENCE_WORDS])
            if missing := min(len(self.sentences), _QUOTED_SENTENCES) - len(
                self.quotes
            ):
                quote = " ".join(doc[sentence.start : sentence.stop].text.split())
                self.quotes += [quote] * missing
        if is_annotated:
            for aspect in get_spans(doc, spans_key):
                self.in_aspects.update(find_words(aspect.text))
            for opinion in get_opinions(doc):
                self.in_opinions.update(find_words(opinion.text))


def shuffle_texts(texts: Iterable[str | Doc], seed: int) -> list[str | Doc]:
    """Return the texts in random order, so that the first ones stand for all."""
    if isinstance(texts, str | Doc):
        raise TypeError("Topics are fitted on a list of texts, not on a single text.")
    texts = list(texts)
    for index, text in enumerate(texts):
        if not isinstance(text, str | Doc):
            raise TypeError(
                f"Text {index} is {type(text).__name__}, not a string or a Doc. "
                "Leave out missing values."
            )
    random.Random(seed).shuffle(texts)
    return texts


def make_docs(
    texts: Iterable[str | Doc], nlp: Language, before: object, spans_key: str
) -> Iterator[Doc]:
    """Yield a Doc per text. The first get aspects, if the pipeline finds any.

    before: only the components before this one are run.
    """
    rest = dropwhile(lambda named: named[1] is not before, nlp.components)
    later = [name for name, _ in rest]
    budget = _ANNOTATED_CHARACTERS
    for text in texts:
        if isinstance(text, Doc) and has_spans(text, spans_key):
            yield text
        elif budget > 0:
            doc = nlp(text.text if isinstance(text, Doc) else text, disable=later)
            finds_aspects = has_spans(doc, spans_key)
            budget = budget - len(doc.text) if finds_aspects else 0
            yield doc if finds_aspects or isinstance(text, str) else text
        else:
            yield text if isinstance(text, Doc) else nlp.tokenizer(text)


def read_corpus(
    docs: Iterable[Doc], spans_key: str, max_sentences: float = inf
) -> Corpus:
    corpus = Corpus()
    for doc in docs:
        corpus.add(doc, spans_key)
        if len(corpus.sentences) >= max_sentences:
            break
    return corpus
