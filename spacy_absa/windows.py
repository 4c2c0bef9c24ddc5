"""Cutting a text into the windows that a network reads one at a time.

The cuts depend on the words alone, never on `doc.sents`, so a text gets the same
result with or without a parser in the pipeline.
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

#: The most word pieces in a window, apart from the encoder's start and end marks.
MAX_PIECES = 126
#: Pieces of context on each side of a cut that has to fall inside a sentence.
_CONTEXT_PIECES = 24

_TERMINALS = ".!?…。！？"
_CLOSERS = ")]}\"'”’»"
_BULLETS = "-–—*•+"
#: A sentence that opens with one of these is about something in the one before.
_ANAPHORS = frozenset({"it", "its", "they"})
#: The words that head a list, and the sentiment that they give its items.
HEADINGS = {
    **dict.fromkeys(["pros", "pro", "likes", "positives", "advantages"], "positive"),
    **dict.fromkeys(
        ["cons", "con", "dislikes", "negatives", "disadvantages"], "negative"
    ),
}
#: A list that opens with one of these has no items.
_NO_ITEMS = frozenset({"none", "nothing", "nil", "n", "n/a", "na"})
_MAX_ITEM_TOKENS = 6
_MAX_SUBJECT_TOKENS = 5
#: No sentence ends this soon after an opening bracket.
_MAX_ASIDE_TOKENS = 8
#: A line that ends in one of these goes on.
_UNFINISHED = re.compile("[,:]|an?|the|my|our|at|by|for|from|in|of|on|to|with|and|but")


class Window(NamedTuple):
    """Tokens that are read together.

    tokens: their indices in the text, without white space.
    start, end: the range of indices that this window answers for. Any other
        tokens are context, which another window answers for.
    """

    tokens: list[int]
    start: int
    end: int

    def locate(self, start: int, end: int) -> tuple[int, int]:
        """Return the positions in this window of a range of the text's tokens.

        The result is never empty: a range without tokens here gets the nearest.
        """
        first = min(bisect_left(self.tokens, start), len(self.tokens) - 1)
        return first, max(bisect_left(self.tokens, end), first + 1)


def cut_windows(
    words: Sequence[str], sizes: Sequence[int] | None = None
) -> list[Window]:
    """Return windows that answer for each token of non-zero size exactly once.

    words: the text of every token.
    sizes: each token's number of word pieces. By default, white space has none and
        every other token has one.
    """
    if sizes is None:
        sizes = [0 if word.isspace() else 1 for word in words]
    passages: list[list[int]] = []
    for sentence in split_sentences(words):
        tokens = [i for i in sentence if sizes[i]]
        if not tokens:
            continue
        if (
            passages
            and _belong_together(words, passages[-1], tokens)
            and sum(sizes[i] for i in passages[-1] + tokens) <= MAX_PIECES // 2
        ):
            passages[-1] += tokens
        else:
            passages.append(tokens)
    windows: list[Window] = []
    heading: list[int] = []
    for tokens in passages:
        # A bare "Price" says nothing without the "Cons:" above it.
        if words[tokens[0]].lower() in HEADINGS:
            is_marked = len(tokens) == 1 or words[tokens[1]] in (":", "-")
            is_empty = len(tokens) > 2 and words[tokens[2]].lower() in _NO_ITEMS
            heading = tokens[:2] if is_marked and not is_empty else []
        elif (
            heading
            and words[tokens[0]].lower() not in _NO_ITEMS
            and len(tokens) <= _MAX_ITEM_TOKENS
            and sum(sizes[i] for i in heading + tokens) <= MAX_PIECES
            and not any(words[i] == ":" for i in tokens)
        ):
            windows.append(Window(heading + tokens, tokens[0], tokens[-1] + 1))
            continue
        else:
            heading = []
        windows += _fit(tokens, sizes)
    return windows


def find_window(windows: Sequence[Window], token: int) -> int:
    """Return the index of the window that answers for a token, or of the next one."""
    return min(bisect_right(windows, token, key=lambda w: w.end), len(windows) - 1)


def split_sentences(words: Sequence[str]) -> Iterator[range]:
    """Yield the token range of each sentence or list item."""
    start = 0
    previous = ""
    terminal = ""
    new_line = False
    bracket = -_MAX_ASIDE_TOKENS
    for i, word in enumerate(words):
        if word.isspace():
            new_line = new_line or "\n" in word or "\r" in word
            continue
        if not word.strip(_TERMINALS):
            terminal = word
        elif terminal and not word.strip(_CLOSERS):
            pass
        elif terminal or new_line:
            is_aside = i - bracket < _MAX_ASIDE_TOKENS and not new_line
            if previous and not is_aside and _opens_sentence(word, previous, terminal):
                yield range(start, i)
                start = i
            terminal = ""
        if word in ("(", ")"):
            bracket = i if word == "(" else -_MAX_ASIDE_TOKENS
        # The end of "N/A" is no article.
        previous, new_line = f"/{word}" if previous == "/" else word, False
    if start < len(words):
        yield range(start, len(words))


def _belong_together(words: Sequence[str], first: list[int], second: list[int]) -> bool:
    """Whether the second sentence is about the first, as a verdict may be."""
    # "The pizza? Awful."
    names_a_subject = len(first) <= _MAX_SUBJECT_TOKENS and words[first[-1]][-1] in "?!"
    opening = words[second[0]].lower()
    return opening in _ANAPHORS or (names_a_subject and opening not in HEADINGS)


def _opens_sentence(word: str, previous: str, terminal: str) -> bool:
    if not terminal:
        # Lines may be hard-wrapped, so a line break needs a second sign.
        is_item = word[0] in _BULLETS or (word[0].isupper() and word != "I")
        return is_item and not _UNFINISHED.fullmatch(previous.lower())
    trails_off = previous != terminal or terminal == "…" or ".." in terminal
    return word not in ",;" and (word[0].isupper() or not trails_off)


def _fit(tokens: list[int], sizes: Sequence[int]) -> Iterator[Window]:
    """Yield one window, or overlapping ones if the tokens have too many pieces."""
    edges = [0, *accumulate(sizes[i] for i in tokens)]
    start = 0
    while start < len(tokens):
        left = bisect_left(edges, edges[start] - _CONTEXT_PIECES)
        right = max(bisect_right(edges, edges[left] + MAX_PIECES) - 1, start + 1)
        end = right
        if right < len(tokens):
            end = max(
                bisect_right(edges, edges[right] - _CONTEXT_PIECES) - 1, start + 1
            )
        yield Window(tokens[left:right], tokens[start], tokens[end - 1] + 1)
        start = end
