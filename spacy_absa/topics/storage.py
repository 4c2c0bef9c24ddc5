"""The msgpack format of saved topics and word vectors."""

from typing import Any

from spacy_absa.checksums import dump_checked, load_checked
from spacy_absa.versions import check_version

FORMAT_VERSION = 1


def pack(state: dict[str, Any]) -> bytes:
    return dump_checked({"format": FORMAT_VERSION, **state})


def unpack(data: bytes) -> dict[str, Any]:
    try:
        state = load_checked(data)
        version = state.pop("format")
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise ValueError("This is not a topic model, or it is damaged.") from error
    check_version(version, FORMAT_VERSION, "This topic model")
    return state
