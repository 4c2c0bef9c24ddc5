"""msgpack that notices damage. Its first value is a digest of the bytes after it."""

from collections.abc import Mapping
from hashlib import sha256
from typing import Any

import srsly

_KEY = "sha256"
_BLANK = bytes(sha256().digest_size)


def dump_checked(message: Mapping[str, Any]) -> bytes:
    head, _, rest = srsly.msgpack_dumps({_KEY: _BLANK, **message}).partition(_BLANK)
    return head + sha256(rest).digest() + rest


def load_checked(data: bytes) -> dict[str, Any]:
    message = srsly.msgpack_loads(data)
    # What was stored before 0.3.0 has no digest.
    digest = message.pop(_KEY, None)
    if digest is not None and sha256(data.partition(digest)[2]).digest() != digest:
        raise ValueError("The stored weights are damaged: their checksum is wrong.")
    return message
