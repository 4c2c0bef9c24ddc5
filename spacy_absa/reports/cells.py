"""What the cells and column names of a user's table mean."""

import re
from collections.abc import Iterable
from typing import Any

#: Names that exports give to the column of review text, as `name_key` spells them.
TEXT_NAMES = frozenset(
    prefix + stem + plural
    for prefix in ("", "review", "customer", "comment", "feedback", "full")
    for stem in (
        *("text", "review", "comment", "feedback", "body", "content", "message"),
        *("sentence", "verbatim"),
    )
    for plural in ("", "s")
) | {"reviewdescription"}

_MAX_QUOTED_NAMES = 100


class InputError(ValueError):
    """The input cannot be used. The message tells its owner why."""


def name_key(name: str) -> str:
    """Spell "Review Text", "review_text" and "reviewText" alike."""
    return re.sub(r"[\W_]+", "", name).casefold()


def is_blank(cell: Any) -> bool:
    # Only NaN differs from itself.
    return cell is None or cell != cell or (isinstance(cell, str) and not cell.strip())


def cell_label(cell: Any) -> str:
    """Return a cell as a spreadsheet shows it, on one line."""
    if is_blank(cell):
        return ""
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    return " ".join(str(cell).split())


def quote_names(names: Iterable[str]) -> str:
    quoted = [f"'{name}'" for name in names]
    n_more = len(quoted) - _MAX_QUOTED_NAMES
    rest = f" and {n_more:,} more" if n_more > 0 else ""
    return ", ".join(quoted[:_MAX_QUOTED_NAMES]) + rest
