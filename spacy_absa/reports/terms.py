"""Which spellings name the same aspect."""

import re
from functools import lru_cache

_DETERMINER = re.compile(r"^(?:the|an?|my|our|their|its|this|these|those) (?=\w\w)")
_JOINER = re.compile(r"(?<=\w)(?:[ \-‐–]| - )(?=\w)")
_IRREGULAR_PLURALS = {
    "buses": "bus",
    "children": "child",
    "feet": "foot",
    "knives": "knife",
    "lenses": "lens",
    "loaves": "loaf",
    "men": "man",
    "mice": "mouse",
    "scarves": "scarf",
    "shelves": "shelf",
    "teeth": "tooth",
    "women": "woman",
}
_NOT_PLURALS = frozenset({"goods", "ios", "news", "os", "pros"})


def normalize(phrase: str) -> str:
    return " ".join(phrase.lower().replace("’", "'").split())


@lru_cache(maxsize=10_000)
def name_aspect(text: str) -> tuple[str, str]:
    """Return a name to show, and a key that case, plurals and hyphens do not change.

    The key need not be a word: "cookie" and "cookies" meet in "cooky".
    """
    name = _DETERMINER.sub("", normalize(text))
    rest, space, head = name.rpartition(" ")
    head = _IRREGULAR_PLURALS.get(head, head)
    if head not in _NOT_PLURALS:
        head = re.sub(r"(?<=\w[^s\W])'?s$", "", head)
        head = re.sub(r"(?:(?<=ch|sh|ss)|(?<=[xzo]))e$", "", head)
        head = re.sub(r"ie$", "y", head)
    return name, _JOINER.sub("", rest + space + head)
