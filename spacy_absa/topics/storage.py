"""The msgpack format of saved topics and word vectors."""

from typing import Any

import srsly

FORMAT_VERSION = 1


def pack(state: dict[str, Any]) -> bytes:
    return srsly.msgpack_dumps({"format": FORMAT_VERSION, **state})


def unpack(data: bytes) -> dict[str, Any]:
    try:
        state = srsly.msgpack_loads(data)
        version = state.pop("format")
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise ValueError("This is not a topic model, or it is damaged.") from error
    if version > FORMAT_VERSION:
        raise ValueError(
            f"This topic model has format {version}, but this spacy_absa reads up to "
            f"format {FORMAT_VERSION}. Upgrade spacy_absa."
        )
    return state
