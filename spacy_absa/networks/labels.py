"""Training labels, and the BIO tags in which spans are written."""

from dataclasses import dataclass

OUTSIDE, BEGIN, INSIDE = range(3)
N_TAGS = 3
#: Stands for a tag that is not annotated. It costs no loss.
UNKNOWN = -1

#: The first token and the one after the last.
Range = tuple[int, int]


@dataclass
class LabelledTarget:
    """An aspect in a window, with an opinion tag for each of the window's words.

    sentiment: the probability of each label; empty if not annotated.
    """

    start: int
    end: int
    opinion_tags: list[int]
    sentiment: dict[str, float]


@dataclass
class LabelledWindow:
    words: list[str]
    aspect_tags: list[int]
    targets: list[LabelledTarget]
    convention: int = 0


def write_span(tags: list[int], start: int, end: int, *, known: bool = True) -> None:
    """Tag a span, over any other that it overlaps."""
    if start >= end:
        return
    length = end - start
    tags[start:end] = [BEGIN] + [INSIDE] * (length - 1) if known else [UNKNOWN] * length
    if end < len(tags) and tags[end] == INSIDE:
        tags[end] = BEGIN
