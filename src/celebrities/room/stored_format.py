"""The stored format: one JSON entry for each command that changed something."""

import msgspec

from celebrities.game import Refusal
from celebrities.game.core.events import AnyEvent

FORMAT = 2


class Entry(msgspec.Struct, array_like=True, gc=False):
    format: int
    device: str
    """With `command`, empty for what the server did by itself."""
    command: str
    events: list[AnyEvent]


class _Header(msgspec.Struct, array_like=True):
    format: int


encode = msgspec.json.Encoder().encode
_decode = msgspec.json.Decoder(Entry).decode


def decode(stored: bytes) -> Entry:
    """Raises Refusal for an entry from a newer program, and ValueError for a damaged one."""
    try:
        entry = _decode(stored)
    except msgspec.ValidationError:
        _check_format(msgspec.json.decode(stored, type=_Header).format)
        raise
    _check_format(entry.format)
    return entry


def _check_format(version: int) -> None:
    if version > FORMAT:
        raise Refusal("newer_format")
