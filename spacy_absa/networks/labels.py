"""Training labels, and the BIO tags in which spans are written."""

from dataclasses import dataclass, field

#: A second kind of span has the next two tags.
OUTSIDE, BEGIN, INSIDE = range(3)
N_TAGS = 3
#: Stands for a tag that is not annotated. It costs no loss.
UNKNOWN = -1
#: Stands for any tag but those of the first kind.
NOT_FIRST_KIND = -2

#: The first token and the one after the last.
Range = tuple[int, int]


@dataclass
class LabelledTarget:
    """An aspect in a window, with an opinion tag for each of the window's words.

    sentiment: the probability of each label; empty if not annotated.
    attention: the weight that some of the window's words should get.
    """

    start: int
    end: int
    opinion_tags: list[int]
    sentiment: dict[str, float]
    attention: dict[int, float] = field(default_factory=dict)


@dataclass
class LabelledWindow:
    words: list[str]
    aspect_tags: list[int]
    targets: list[LabelledTarget]
    convention: int = 0


def write_span(
    tags: list[int], start: int, end: int, *, known: bool = True, kind: int = 0
) -> None:
    """Tag a span, over any other that it overlaps."""
    if start >= end:
        return
    span = [BEGIN + 2 * kind] + [INSIDE + 2 * kind] * (end - start - 1)
    tags[start:end] = span if known else [UNKNOWN] * len(span)
    if end < len(tags) and tags[end] > OUTSIDE and tags[end] % 2 == 0:
        tags[end] -= 1
