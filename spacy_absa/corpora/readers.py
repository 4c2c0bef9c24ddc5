"""One reader for each public format."""

import ast
import json
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import Any

from defusedxml import ElementTree

from spacy_absa.annotations import SENTIMENTS
from spacy_absa.corpora.labelled import Aspect, LabelledText, Offsets, combine_repeats

Reader = Callable[[Path], Iterator[LabelledText]]

SENTIMENT_CODES = {
    code: sentiment
    for number, sentiment in enumerate(SENTIMENTS, start=-1)
    for code in (sentiment, sentiment[:3], str(number))
}
#: Tokenised sets split contractions in several ways: "do n't", "don 't", "do n ' t".
_INSIDE_CONTRACTION = re.compile(
    r"(?<=\w) (?=n ?' ?t\b|' ?(?:s|t|m|d|re|ve|ll)\b)"
    r"|(?<=\w ') (?=(?:s|t|m|d|re|ve|ll)\b)",
    re.IGNORECASE,
)


def read_semeval(path: Path) -> Iterator[LabelledText]:
    """Read the XML of SemEval 2014, 2015 or 2016, or of MAMS."""
    for sentence in ElementTree.parse(path).iter("sentence"):
        text = sentence.findtext("text") or ""
        terms = [*sentence.iter("aspectTerm"), *sentence.iter("Opinion")]
        aspects = [
            Aspect(int(term.get("from")), int(term.get("to")), _polarity(term))
            for term in terms
            if term.get("term", term.get("target", "NULL")) != "NULL"
            and term.get("from") != term.get("to")
        ]
        out_of_scope = sentence.get("OutOfScope") == "TRUE"
        yield LabelledText(
            text,
            combine_repeats(aspects),
            _whole(text) if out_of_scope else [],
            categories={
                element.get("category"): _polarity(element)
                for element in sentence.iter("aspectCategory")
            },
        )


def read_towe(path: Path) -> Iterator[LabelledText]:
    """Read TOWE: one row per aspect, with opinions but no sentiment."""
    rows = [line.split("\t") for line in _lines(path)[1:]]
    for _, group in groupby(rows, key=lambda row: row[:2]):
        aspects = []
        for *_, target_tags, opinion_tags in group:
            tokens = _Tokens([pair.rpartition("\\")[0] for pair in target_tags.split()])
            opinions = [tokens.offsets(*run) for run in _tagged_runs(opinion_tags)]
            aspects += [
                Aspect(*tokens.offsets(*run), opinions=opinions)
                for run in _tagged_runs(target_tags)
            ]
        yield LabelledText(tokens.text, combine_repeats(aspects), _whole(tokens.text))


def read_aste(path: Path) -> Iterator[LabelledText]:
    """Read ASTE, which leaves out the aspects that have no opinion words."""
    for labelled in read_dmaste(path):
        labelled.unannotated = _whole(labelled.text)
        yield labelled


def read_dmaste(path: Path) -> Iterator[LabelledText]:
    """Read DMASTE. Implicit aspects are left out."""
    for line in _lines(path):
        text, triplets, *_ = line.split("####")
        tokens = _Tokens(text.split())
        aspects = [
            Aspect(
                *tokens.offsets(aspect[0], aspect[-1] + 1),
                _sentiment(sentiment),
                [tokens.offsets(opinion[0], opinion[-1] + 1)],
            )
            for aspect, opinion, sentiment in ast.literal_eval(triplets)
            if aspect[0] >= 0
        ]
        yield LabelledText(tokens.text, combine_repeats(aspects))


def read_memd(path: Path) -> Iterator[LabelledText]:
    """Read MEMD. Implicit aspects are left out."""
    for entry in json.loads(path.read_bytes()):
        tokens = _Tokens(entry["raw_words"].split())
        aspects = [
            Aspect(
                *tokens.offsets(aspect["from"], aspect["to"]),
                _sentiment(quad["sentiment"]),
                [tokens.offsets(opinion["from"], opinion["to"])]
                if opinion["from"] >= 0
                else [],
            )
            for quad in entry["quadruples"]
            for aspect, opinion in [(quad["aspect"], quad["opinion"])]
            if aspect["from"] >= 0
        ]
        yield LabelledText(tokens.text, combine_repeats(aspects))


def read_three_lines(path: Path) -> Iterator[LabelledText]:
    """Read groups of three lines: a text with `$T$`, the aspect, its sentiment."""
    lines = _lines(path)
    if len(lines) % 3:
        raise ValueError(f"It has {len(lines)} lines, which is no multiple of three.")
    for template, term, code in zip(lines[::3], lines[1::3], lines[2::3], strict=True):
        if "$T$" not in template:
            raise ValueError(f"There is no $T$ in {template!r}.")
        start, text = template.index("$T$"), template.replace("$T$", term)
        aspect = Aspect(start, start + len(term), _sentiment(code))
        yield LabelledText(text, [aspect], _whole(text))


def read_arts(path: Path) -> Iterator[LabelledText]:
    """Read the ARTS robustness test, one text per instance."""
    for entry in json.loads(path.read_bytes()).values():
        aspect = Aspect(entry["from"], entry["to"], _sentiment(entry["polarity"]))
        text = entry["sentence"]
        yield LabelledText(text, [aspect], _whole(text), group=entry["id"])


def read_mabsa(path: Path) -> Iterator[LabelledText]:
    """Read M-ABSA, which has no offsets. A repeated term is left unannotated."""
    for line in _lines(path):
        text, _, triplets = line.rpartition("####")
        aspects, unannotated = [], []
        for term, _, sentiment in ast.literal_eval(triplets):
            places = find_term(text, term) if term != "NULL" else []
            if len(places) == 1:
                aspects.append(Aspect(*places[0], _sentiment(sentiment)))
            else:
                unannotated += places
        yield LabelledText(text, combine_repeats(aspects), unannotated)


def read_acos(path: Path) -> Iterator[LabelledText]:
    """Read ACOS. Implicit aspects are left out."""
    for line in _lines(path):
        text, *quads = line.split("\t")
        tokens = _Tokens(text.split())
        aspects = []
        for quad in quads:
            aspect_range, _, code, opinion_range = quad.split()
            aspect, opinion = map(ast.literal_eval, (aspect_range, opinion_range))
            if aspect[0] >= 0:
                opinions = [tokens.offsets(*opinion)] if opinion[0] < opinion[1] else []
                sentiment = SENTIMENTS[int(code)]
                aspects.append(Aspect(*tokens.offsets(*aspect), sentiment, opinions))
        yield LabelledText(tokens.text, combine_repeats(aspects))


READERS: dict[str, Reader] = {
    "semeval": read_semeval,
    "mams": read_semeval,
    "towe": read_towe,
    "aste": read_aste,
    "dmaste": read_dmaste,
    "memd": read_memd,
    "three-lines": read_three_lines,
    "arts": read_arts,
    "m-absa": read_mabsa,
    "acos": read_acos,
}


def read_corpus(format_name: str, path: Path) -> list[LabelledText]:
    """Read a whole file, or say which entry is not in this format."""
    texts: list[LabelledText] = []
    try:
        texts.extend(READERS[format_name](path))
    except (ValueError, LookupError, SyntaxError, TypeError, AttributeError) as error:
        raise ValueError(
            f"Cannot read {path} as {format_name}, "
            f"after {len(texts)} good texts: {error}"
        ) from error
    return texts


def find_term(text: str, term: str) -> list[Offsets]:
    """Return every place where `term` stands as whole words, in any letter case."""
    words = r"\s+".join(map(re.escape, term.split()))
    matches = re.finditer(rf"(?<!\w){words}(?!\w)", text, re.IGNORECASE)
    return [match.span() for match in matches] if words else []


class _Tokens:
    """The text of a tokenised sentence, with its contractions joined again."""

    def __init__(self, words: Sequence[str]) -> None:
        self.text = _INSIDE_CONTRACTION.sub("", " ".join(words))
        self._edges: list[Offsets] = []
        end = 0
        for word in words:
            start = self.text.index(word, end)
            end = start + len(word)
            self._edges.append((start, end))

    def offsets(self, start: int, end: int) -> Offsets:
        if not 0 <= start < end <= len(self._edges):
            raise ValueError(f"There are no tokens {start} to {end} in {self.text!r}.")
        return self._edges[start][0], self._edges[end - 1][1]


def _tagged_runs(tagged_words: str) -> Iterable[tuple[int, int]]:
    tags = "".join(pair[-1] for pair in tagged_words.split())
    return [match.span() for match in re.finditer("[BI]I*", tags)]


def _polarity(element: Any) -> str | None:
    polarity = element.get("polarity")
    return None if polarity == "conflict" else _sentiment(polarity)


def _sentiment(code: Any) -> str:
    try:
        return SENTIMENT_CODES[str(code).strip().lower()]
    except KeyError:
        raise ValueError(f"{code!r} is not a sentiment.") from None


def _whole(text: str) -> list[Offsets]:
    return [(0, len(text))] if text.strip() else []


def _lines(path: Path) -> list[str]:
    lines = path.read_text(encoding="utf-8-sig").split("\n")
    return [line for line in lines if line.strip()]
