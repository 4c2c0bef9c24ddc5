"""Running a pipeline over raw cells, for the command line and for Spark."""

import re
from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import spacy
from spacy.language import Language
from spacy.tokens import Doc
from spacy.util import compile_infix_regex

from spacy_absa.annotations import to_records
from spacy_absa.reports.cells import InputError
from spacy_absa.reports.cleaning import CleanText, clean_within_limits
from spacy_absa.reports.language import identify

OTHER_LANGUAGE = "in another language than the model's"

_TOPICS = "abae_topics"
# spaCy's default of 1,000 would hold much memory for long reviews, and stall progress.
_BATCH_SIZE = 128
#: Where hurried writers leave out the space: "good!But", "great.service", "tea(cold)".
_INFIXES = (
    r"(?<=[^\W\d])[!?;()]+(?=\w)",
    r"(?<=[^\W\d]{2})\.(?!(?i:com|co|in|net|org)\b)(?=[^\W\d]{2}|[Ii]\b|\d)",
)
# spaCy's own pattern takes "great.service" for a web address.
_URL = re.compile(r"https?://|www\.")

Context = TypeVar("Context")


class Analysis(NamedTuple):
    """The result for one cell.

    doc: of the cleaned text, and empty if the cell was skipped.
    doc_records, records: its aspects, with offsets into the Doc and into the cell.
    skipped: why the cell was not analysed.
    """

    doc: Doc
    doc_records: list[dict[str, Any]]
    records: list[dict[str, Any]]
    skipped: str | None


def load_pipeline(
    model: str | Path | None = None,
    *,
    seeds: Mapping[str, Sequence[str]] | None = None,
    topic_model: str | Path | None = None,
) -> Language:
    """Load a saved pipeline, or the bundled one, and give it topics if asked."""
    if model is None:
        nlp = spacy.load("spacy_absa")
        _split_joined_words(nlp)
    else:
        nlp = _load_with(model, "aspect_sentiment")
    if seeds is not None or topic_model is not None:
        for name in _find_pipes(nlp, _TOPICS):
            nlp.remove_pipe(name)
    if topic_model is not None:
        source = _load_with(topic_model, _TOPICS)
        nlp.add_pipe(_find_pipes(source, _TOPICS)[0], source=source)
    elif seeds is not None:
        nlp.add_pipe(_TOPICS, config={"seeds": dict(seeds)})
    return nlp


def analyze_cells(
    nlp: Language, cells: Iterable[tuple[str, Context]], *, n_process: int = 1
) -> Iterator[tuple[Analysis, Context]]:
    """Yield a result for every cell, in order, with the context that it came with."""
    # `as_tuples` would copy each context to the worker processes and back.
    waiting: deque[tuple[CleanText, str | None, Context]] = deque()

    def texts() -> Iterator[str]:
        for cell, context in cells:
            clean, skipped = clean_within_limits(cell)
            tongue = identify(clean.text, nlp.lang or "xx")
            if tongue and tongue.is_foreign:
                skipped = OTHER_LANGUAGE
            waiting.append((clean, skipped, context))
            yield "" if skipped else clean.text

    for doc in nlp.pipe(texts(), batch_size=_BATCH_SIZE, n_process=n_process):
        clean, skipped, context = waiting.popleft()
        records = to_records(doc)
        yield Analysis(doc, records, clean.to_cell_offsets(records), skipped), context
    if waiting:
        raise RuntimeError("The pipeline returned fewer Docs than it was given texts.")


def _load_with(model: str | Path, factory: str) -> Language:
    try:
        nlp = spacy.load(model)
    except OSError as error:
        raise InputError(f"'{model}' is not a saved spaCy pipeline: {error}") from error
    if not _find_pipes(nlp, factory):
        raise InputError(f"The pipeline '{model}' has no '{factory}' component.")
    return nlp


def _find_pipes(nlp: Language, factory: str) -> list[str]:
    return [name for name in nlp.pipe_names if nlp.pipe_factories[name] == factory]


def _split_joined_words(nlp: Language) -> None:
    tokenizer: Any = nlp.tokenizer
    infixes = [*(nlp.Defaults.infixes or ()), *_INFIXES]
    tokenizer.infix_finditer = compile_infix_regex(infixes).finditer
    tokenizer.url_match = _URL.match
