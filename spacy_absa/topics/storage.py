"""The msgpack format of saved topics and word vectors."""

from typing import Any

import srsly

from spacy_absa.versions import check_version

FORMAT_VERSION = 1


def pack(state: dict[str, Any]) -> bytes:
    return srsly.msgpack_dumps({"format": FORMAT_VERSION, **state})


def unpack(data: bytes) -> dict[str, Any]:
    try:
        state = srsly.msgpack_loads(data)
        version = state.pop("format")
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise ValueError("This is not a topic model, or it is damaged.") from error
    check_version(version, FORMAT_VERSION, "This topic model")
    return state
