"""Analysing a file of reviews, and writing the results as they come."""

import json
import sqlite3
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from spacy.language import Language

from spacy_absa.reports import spreadsheet
from spacy_absa.reports.analysis import analyze_cells, make_batches
from spacy_absa.reports.cells import InputError, quote_names
from spacy_absa.reports.file_summary import FileSummary
from spacy_absa.reports.mentions import Mention, find_mentions
from spacy_absa.reports.page import render_page, shorten
from spacy_absa.reports.periods import label_day
from spacy_absa.reports.reviews import Review, Reviews
from spacy_absa.reports.spreadsheet import SheetWriter
from spacy_absa.reports.staging import staged_files
from spacy_absa.reports.store import MentionStore
from spacy_absa.reports.summary import COLUMNS, is_empty
from spacy_absa.reports.workers import map_batches

REVIEWS, ASPECTS, SUMMARY, REPORT = OUTPUT_FILES = (
    "reviews.jsonl",
    "aspects.csv",
    "summary.csv",
    "report.html",
)

_MAX_LISTED_ROWS = 20
#: `str.splitlines` and some readers of JSON Lines end a line at these.
_LINE_ENDS = {"\x85": "\\u0085", "\u2028": "\\u2028", "\u2029": "\\u2029"}


class Result(NamedTuple):
    """All that is kept of a review's Doc. records: with offsets into the cell."""

    review: Review
    records: list[dict[str, Any]]
    mentions: list[Mention]
    is_empty: bool
    skipped: str | None


class Job:
    """One run over a file. `summary` and `notes` are complete after `run`."""

    def __init__(
        self,
        nlp: Language,
        reviews: Reviews,
        *,
        n_process: int = 1,
        on_row: Callable[[], object] = lambda: None,
    ) -> None:
        self.summary = FileSummary(MentionStore())
        self._nlp = nlp
        self._reviews = reviews
        self._n_process = n_process
        self._on_row = on_row
        self._n_empty = 0
        self._skipped: dict[str, list[int]] = {}

    def run(self, output: Path | None = None) -> None:
        """Analyse every row, and write the results into `output` if it is given."""
        try:
            if output is None:
                deque(chain(self._analyze(), self.summary.finish()), maxlen=0)
            else:
                self._write(output)
        except sqlite3.OperationalError as error:
            raise OSError(
                f"Cannot use the temporary folder (set TMPDIR for another): {error}."
            ) from error
        finally:
            self.summary.store.close()

    @property
    def notes(self) -> list[str]:
        """What a reader must know to trust the summary."""
        notes = []
        for reason, rows in self._skipped.items():
            listed = ", ".join(map(str, rows[:_MAX_LISTED_ROWS]))
            if len(rows) > _MAX_LISTED_ROWS:
                listed += (
                    f" and {len(rows) - _MAX_LISTED_ROWS:,} more, marked in {REVIEWS}"
                )
            notes.append(
                f"Not analysed, {reason}: row{'s' * (len(rows) > 1)} {listed}."
            )
        if self._n_empty:
            notes.append(f"Rows without text: {self._n_empty:,}.")
        if labels := self.summary.other_labels:
            notes.append(
                f"Mentions labelled {quote_names(labels)} count as neutral: "
                f"{labels.total():,}."
            )
        return notes + self._reviews.notes

    def _write(self, output: Path) -> None:
        with staged_files(output, OUTPUT_FILES) as paths, ExitStack() as files:

            def create(name: str, encoding: str = "utf-8") -> Any:
                file = paths[name].open("w", encoding=encoding, newline="")
                return files.enter_context(file)

            lines = create(REVIEWS)
            aspects = SheetWriter(
                create(ASPECTS, spreadsheet.ENCODING), spreadsheet.ASPECT_COLUMNS
            )
            for review, records, mentions, _, skipped in self._analyze():
                lines.write(_json_line(review, records, skipped))
                aspects.write(spreadsheet.aspect_rows(review, records, mentions))
            SheetWriter(create(SUMMARY, spreadsheet.ENCODING), COLUMNS).write(
                self.summary.finish()
            )
            page = render_page(
                self.summary,
                source=self._reviews.table.name,
                group_column=self._reviews.group_column,
                date_column=self._reviews.date_column,
                notes=self.notes,
            )
            create(REPORT).write(page)

    def _analyze(self) -> Iterator[Result]:
        batches = make_batches(self._reviews, lambda review: len(review.text))
        for results in map_batches(_analyze_batch, self._nlp, batches, self._n_process):
            for result in results:
                review = result.review
                if result.skipped:
                    self._skipped.setdefault(result.skipped, []).append(review.row)
                elif result.is_empty:
                    self._n_empty += 1
                else:
                    source = _label_source(review)
                    self.summary.add_review(review, result.mentions, source)
                yield result
                self._on_row()
        if not self.summary.n_reviews:
            raise InputError(" ".join(["No row could be analysed.", *self.notes]))


def _analyze_batch(nlp: Language, reviews: list[Review]) -> list[Result]:
    analyses = analyze_cells(nlp, (review.text for review in reviews))
    results = []
    for review, (doc, doc_records, records, skipped) in zip(
        reviews, analyses, strict=True
    ):
        empty = is_empty(doc)
        mentions = [] if empty else find_mentions(doc, doc_records)
        results.append(Result(review, records, mentions, empty, skipped))
    return results


def _label_source(review: Review) -> str:
    day = label_day(review.date) if review.date else None
    parts = [review.id or f"row {review.row}", review.group, day]
    return " · ".join(shorten(part) for part in parts if part)


def _json_line(
    review: Review, records: list[dict[str, Any]], skipped: str | None
) -> str:
    optional = {
        "id": review.id,
        "group": review.group,
        "date": review.date and review.date.isoformat(),
        "skipped": skipped,
    }
    record = {
        "row": review.row,
        **{key: value for key, value in optional.items() if value is not None},
        "text": review.text,
        "aspects": records,
    }
    line = json.dumps(record, ensure_ascii=False)
    for character, escape in _LINE_ENDS.items():
        line = line.replace(character, escape)
    return line + "\n"
