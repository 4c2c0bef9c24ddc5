"""Running a pipeline over raw cells, for the command line and for Spark."""

from collections import deque
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple, TypeVar

from spacy.language import Language
from spacy.tokens import Doc

from spacy_absa.annotations import to_records
from spacy_absa.reports.cleaning import CleanText, clean_within_limits
from spacy_absa.reports.language import identify

OTHER_LANGUAGE = "in another language than the model's"

# spaCy's default of 1,000 would hold much memory for long reviews, and stall progress.
_BATCH_SIZE = 128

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


def prepare_cell(cell: str, nlp: Language) -> tuple[CleanText, str | None]:
    """Return the text to analyse, or an empty one and why the cell is skipped."""
    clean, refusal = clean_within_limits(cell)
    tongue = identify(clean.text, nlp.lang or "xx")
    if tongue and tongue.is_foreign:
        return CleanText(""), OTHER_LANGUAGE
    return clean, refusal


def analyze_cells(
    nlp: Language, cells: Iterable[tuple[str, Context]], *, n_process: int = 1
) -> Iterator[tuple[Analysis, Context]]:
    """Yield a result for every cell, in order, with the context that it came with."""
    # `as_tuples` would copy each context to the worker processes and back.
    waiting: deque[tuple[CleanText, str | None, Context]] = deque()

    def texts() -> Iterator[str]:
        for cell, context in cells:
            clean, skipped = prepare_cell(cell, nlp)
            waiting.append((clean, skipped, context))
            yield clean.text

    for doc in nlp.pipe(texts(), batch_size=_BATCH_SIZE, n_process=n_process):
        clean, skipped, context = waiting.popleft()
        records = to_records(doc)
        yield Analysis(doc, records, clean.to_cell_offsets(records), skipped), context
    if waiting:
        raise RuntimeError("The pipeline returned fewer Docs than it was given texts.")
