"""The words and sentences that topics are made of.

Lemmas and tags are never read, so a tagger in the pipeline changes nothing.
"""

import re
from collections.abc import Sequence
from functools import lru_cache

from spacy.lang.en.stop_words import STOP_WORDS
from spacy.tokens import Doc

from spacy_absa.windows import split_sentences

#: The content words of a sentence, an aspect or a seed.
Words = Sequence[str]

# spaCy's list has nouns that reviews are about ("front desk", "phone call"),
_NOUNS = "amount bottom call front name part show side top"
# and lacks fillers that would form topics of their own.
_FILLERS = """
    actually arent came cant come couldnt definitely didnt doesnt dont etc getting
    going gon got gotten im isnt ive knew know let like ll lot lots maybe na nt oh
    probably said shouldnt sure thats thing things think thought ve want wanted wasnt
    way went werent wo wont wouldnt yes
"""
# What is left of a contraction in text without punctuation.
_STUBS = "aren couldn didn doesn don hadn hasn haven isn shouldn wasn weren wouldn"
_STOP_WORDS = {*STOP_WORDS, *_FILLERS.split(), *_STUBS.split()} - {*_NOUNS.split()}

_WORD = re.compile(r"[^\W_]+(?:['’]t\b)?")
_LINK = re.compile(r"https?://|www\.")
_MAX_WORD_LENGTH = 40


def find_words(text: str) -> list[str]:
    """Return the content words of a text, in lower case."""
    return [word for chunk in text.split() for word in _words_of_chunk(chunk)]


@lru_cache(maxsize=50_000)
def _words_of_chunk(chunk: str) -> tuple[str, ...]:
    chunk = chunk.lower()
    if _LINK.search(chunk):
        return ()
    return tuple(filter(_is_content_word, _WORD.findall(chunk)))


def _is_content_word(word: str) -> bool:
    return (
        1 < len(word) <= _MAX_WORD_LENGTH
        and word.isalnum()
        and any(map(str.isalpha, word))
        and word not in _STOP_WORDS
    )


def find_sentences(doc: Doc, tokens: Sequence[str]) -> list[range]:
    """Return the token ranges of the Doc's sentences, or of our own if it has none."""
    if doc.has_annotation("SENT_START"):
        return [range(sentence.start, sentence.end) for sentence in doc.sents]
    return list(split_sentences(tokens))


def words_between(tokens: Sequence[str], start: int, end: int) -> list[str]:
    return [word for token in tokens[start:end] for word in _words_of_chunk(token)]


def stem(word: str) -> str:
    """Return a key that a noun shares with its regular plural."""
    if not word.endswith("ss"):
        word = word.removesuffix("s")
    word = word.removesuffix("e")
    return word[:-1] + "i" if word.endswith("y") else word


def sentence_key(words: Words) -> tuple[str, ...]:
    """Return what a sentence shares with a lemmatised copy without stop words."""
    return tuple(map(stem, words))
