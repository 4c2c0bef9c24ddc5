"""Running a pipeline over raw cells, for the command line and for Spark."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple, TypeVar

from spacy.language import Language
from spacy.tokens import Doc

from spacy_absa.records import to_records
from spacy_absa.reports.cleaning import CleanText, clean_within_limits
from spacy_absa.reports.language import identify

OTHER_LANGUAGE = "in another language than the model's"

# spaCy's default of 1,000 would hold much memory for long reviews, and stall progress.
_BATCH_SIZE = 128
_BATCH_CHARACTERS = 300_000

Item = TypeVar("Item")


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


def make_batches(
    items: Iterable[Item], length: Callable[[Item], int]
) -> Iterator[list[Item]]:
    """Yield batches for `analyze_cells`, with fewer items where these are long."""
    batch: list[Item] = []
    n_characters = 0
    for item in items:
        batch.append(item)
        n_characters += length(item)
        if len(batch) == _BATCH_SIZE or n_characters >= _BATCH_CHARACTERS:
            yield batch
            batch, n_characters = [], 0
    if batch:
        yield batch


def analyze_cells(nlp: Language, cells: Iterable[str]) -> Iterator[Analysis]:
    """Yield a result for every cell of one batch, in order."""
    prepared = [prepare_cell(cell, nlp) for cell in cells]
    docs = nlp.pipe((clean.text for clean, _ in prepared), batch_size=_BATCH_SIZE)
    for doc, (clean, skipped) in zip(docs, prepared, strict=True):
        records = to_records(doc)
        yield Analysis(doc, records, clean.to_cell_offsets(records), skipped)
