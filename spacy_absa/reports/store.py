"""Keeping a file's mentions on disk, so that memory does not grow with the file."""

import json
import sqlite3
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any, Literal

from spacy_absa.reports.mentions import Mention
from spacy_absa.reports.quotes import Quote

#: Mentions from one review, and the label of that review.
Entry = tuple[list[Mention], str]


class MentionStore:
    """A temporary database with a row for each aspect of each review."""

    def __init__(self) -> None:
        # SQLite deletes a database without a name, even if the process is killed.
        self._database = sqlite3.connect("")
        self._database.execute(
            "CREATE TABLE entries (review, source, group_name, day, aspect, mentions)"
        )
        self._n_reviews = 0

    def add(
        self,
        mentions: Sequence[Mention],
        source: str,
        group_name: str | None,
        day: int | None,
    ) -> None:
        """Store the mentions of one review. day: its date as an ordinal."""
        self._n_reviews += 1
        by_key: dict[str, list[Mention]] = {}
        for mention in mentions:
            by_key.setdefault(mention.key, []).append(mention)
        self._database.executemany(
            "INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?)",
            [
                (self._n_reviews, source, group_name, day, key, json.dumps(same))
                for key, same in by_key.items()
            ],
        )

    def by_aspect(self) -> Iterator[tuple[str, Iterator[Entry]]]:
        """Yield each aspect's key and entries, the most discussed first."""
        execute = self._database.execute
        execute("CREATE INDEX IF NOT EXISTS by_aspect ON entries (aspect)")
        for (key,) in execute(
            "SELECT aspect FROM entries GROUP BY aspect ORDER BY COUNT(*) DESC, aspect"
        ):
            rows = execute(
                "SELECT mentions, source FROM entries WHERE aspect = ? ORDER BY rowid",
                (key,),
            )
            yield key, ((_parse(stored), source) for stored, source in rows)

    def by_review(
        self, column: Literal["group_name", "day"]
    ) -> Iterator[tuple[Any, Entry]]:
        """Yield each review's value in `column` and its entry, sorted by that value."""
        rows = self._database.execute(
            f"SELECT {column}, review, source, mentions FROM entries "
            f"WHERE {column} IS NOT NULL ORDER BY {column}, rowid"
        )
        for (value, _, source), same in groupby(rows, key=lambda row: row[:3]):
            yield value, ([m for *_, stored in same for m in _parse(stored)], source)

    def close(self) -> None:
        self._database.close()


def _parse(stored: str) -> list[Mention]:
    return [
        Mention(key, name, topic, sentiment, opinions, quote and Quote(*quote))
        for key, name, topic, sentiment, opinions, quote in json.loads(stored)
    ]
