"""A table as reviews: which columns to use, checked before any slow work."""

from collections import Counter
from collections.abc import Collection, Iterator
from datetime import date
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from spacy_absa.reports.cells import InputError, cell_label, is_blank, name_key
from spacy_absa.reports.cleaning import (
    MAX_CHARACTERS,
    clean_within_limits,
    replace_surrogates,
)
from spacy_absa.reports.dates import read_date, settle_order
from spacy_absa.reports.language import count_foreign
from spacy_absa.reports.reading import cell_text, find_text_column
from spacy_absa.reports.tables import Row, Table

_ID_NAMES = frozenset({"id", "reviewid"})
_DATE_NAMES = frozenset(
    {"date", "reviewdate", "datetime", "timestamp", "createdat", "submittedat"}
)
_SAMPLE_SIZE = 2000
#: An id or group is written again with every mention.
_MAX_LABEL_CHARACTERS = 1000


class Review(NamedTuple):
    """`id` and `group` are None without such a column, and "" for an empty cell."""

    row: int
    text: str
    id: str | None
    group: str | None
    date: date | None


class Reviews:
    """The reviews of a table. Raises InputError if it cannot be read to its end.

    notes: what the user should know about the reading.
    """

    def __init__(
        self,
        table: Table,
        *,
        text_column: str | None = None,
        id_column: str | None = None,
        group_column: str | None = None,
        date_column: str | None = None,
        date_order: str | None = None,
    ) -> None:
        self.table = table
        self.notes = list(table.notes)
        self.text_column = find_text_column(table, text_column)
        self.id_column = self._find_column(id_column, _ID_NAMES)
        self.group_column = self._find_column(group_column)
        self.date_column = self._find_column(date_column, _DATE_NAMES)
        has_text = Counter(map(self._check_row, self.table))
        self.n_rows, self._n_texts = has_text.total(), has_text[True]
        if not self._n_texts:
            raise InputError(
                f"The column '{self.text_column}' of {table.name} holds no text."
            )
        try:
            self._date_order = self._check_dates(date_order)
        except InputError as error:
            if date_column is not None:
                raise
            # Nobody asked for this column, so it must not stop the run.
            self.notes.append(f"There is no trend. {error}")
            self.date_column = None

    def __iter__(self) -> Iterator[Review]:
        for number, cells in self.table:
            review_id, group = (
                column and replace_surrogates(cell_label(cells.get(column)))
                for column in (self.id_column, self.group_column)
            )
            day = None
            if self.date_column:
                day = read_date(cells.get(self.date_column), self._date_order)
            text = cell_text(cells.get(self.text_column))
            yield Review(number, text, review_id, group, day)

    @cached_property
    def sample(self) -> list[str]:
        """Cells with text, evenly spread over the table."""
        step = self._n_texts // _SAMPLE_SIZE + 1
        cells = islice(filter(str.strip, self._texts()), 0, None, step)
        # Enough of an overlong cell to have it refused.
        return [cell[: MAX_CHARACTERS + 1] for cell in cells]

    def check_language(self, model_language: str) -> None:
        """Raise InputError if most reviews are in another language."""
        sample = (clean_within_limits(cell)[0].text for cell in self.sample)
        foreign, n_texts = count_foreign(sample, model_language)
        if foreign.total() > n_texts / 2:
            expected = "English" if model_language == "en" else f"'{model_language}'"
            names = ", ".join(name for name, _ in foreign.most_common(3))
            raise InputError(
                f"About {foreign.total() / n_texts:.0%} of the reviews are not in "
                f"{expected}, the model's language, but in {names}. Translate them, "
                "name a model for them with --model, or analyse only the rest with "
                "--skip-other-languages."
            )

    def _check_row(self, row: Row) -> bool:
        """Return whether the row has text."""
        for column in filter(None, (self.id_column, self.group_column)):
            if len(cell_label(row.cells.get(column))) > _MAX_LABEL_CHARACTERS:
                raise InputError(
                    f"Row {row.number} of {self.table.name} has over "
                    f"{_MAX_LABEL_CHARACTERS:,} characters in '{column}', too many for "
                    "an id or a group. Shorten it, or choose another column."
                )
        return bool(cell_text(row.cells.get(self.text_column)).strip())

    def _texts(self) -> Iterator[str]:
        return (cell_text(row.cells.get(self.text_column)) for row in self.table)

    def _find_column(self, name: str | None, usual: Collection[str] = ()) -> str | None:
        if name is not None:
            return self.table.find_column(name)
        found = [column for column in self.table.columns if name_key(column) in usual]
        return found[0] if len(found) == 1 else None

    def _check_dates(self, order: str | None) -> str:
        column = self.date_column
        if column is None:
            return ""

        def filled_cells() -> Iterator[tuple[int, object]]:
            cells = ((row.number, row.cells.get(column)) for row in self.table)
            return (numbered for numbered in cells if not is_blank(numbered[1]))

        order = order or settle_order(filled_cells(), column)
        n_read = n_unread = 0
        example = ""
        for number, cell in filled_cells():
            if read_date(cell, order):
                n_read += 1
            else:
                n_unread += 1
                example = example or f"{cell_label(cell)[:40]!r} in row {number}"
        if not n_read and not n_unread:
            raise InputError(f"The column '{column}' is empty.")
        problem = (
            f"Cells of '{column}' that are not dates: {n_unread:,}, such as {example}."
        )
        if n_unread > n_read:
            raise InputError(problem)
        if n_unread:
            self.notes.append(f"{problem} Those rows are not in the trend.")
        return order
