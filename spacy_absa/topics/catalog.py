"""The topics as users see them: named, and perhaps merged."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest


@dataclass(frozen=True)
class Topic:
    """name: what `span._.topic` and `doc._.topics` call it.

    words: its most typical words, best first. Before a fit, its seeds.
    sentences: its most typical sentences among those it was fitted on, best first.
    share: the part of those sentences that it got.
    """

    name: str
    words: tuple[str, ...] = ()
    sentences: tuple[str, ...] = ()
    share: float = 0.0


def combine(parts: Sequence[Topic]) -> list[Topic]:
    """Return one topic per name. Merged topics are parts that share a name."""
    by_name: dict[str, list[Topic]] = {}
    for part in parts:
        by_name.setdefault(part.name, []).append(part)
    return [
        Topic(
            name,
            _interleave(part.words for part in group),
            _interleave(part.sentences for part in group),
            sum(part.share for part in group),
        )
        for name, group in by_name.items()
    ]


def rename(parts: Sequence[Topic], old: Sequence[str], new: str) -> list[Topic]:
    """Give all topics in `old` the name `new`, which no other may have."""
    names = list(dict.fromkeys(part.name for part in parts))
    for name in old:
        if name not in names:
            raise ValueError(f"There is no topic {name!r}. The topics are {names}.")
    if not isinstance(new, str) or not new.strip():
        raise ValueError(f"A topic's name must be text, not {new!r}.")
    if new in names and new not in old:
        raise ValueError(
            f"There is already a topic {new!r}. To join them, call "
            f"merge({[new, *old]})."
        )
    return [replace(part, name=new) if part.name in old else part for part in parts]


def _interleave(rankings: Iterable[Sequence[str]]) -> tuple[str, ...]:
    items = (item for rank in zip_longest(*rankings) for item in rank)
    return tuple(dict.fromkeys(item for item in items if item is not None))
