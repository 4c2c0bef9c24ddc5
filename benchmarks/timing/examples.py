"""A labelled text, as plain data that any of the environments can read."""

from typing import TypedDict


class Aspect(TypedDict):
    """`start` and `end` count characters."""

    start: int
    end: int
    sentiment: str


class Example(TypedDict):
    text: str
    aspects: list[Aspect]
