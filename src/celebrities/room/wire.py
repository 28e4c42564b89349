"""The messages between a device and its room, whatever carries them. See docs/protocol.md."""

from collections.abc import Callable
from functools import partial, reduce
from operator import or_
from typing import TYPE_CHECKING, Annotated, TypeVar

import msgspec
from msgspec import Meta, Raw, Struct

from celebrities.game import Refusal
from celebrities.game.core.commands import Command, Coordinates, Key, Number
from celebrities.game.core.permissions import PERMISSIONS
from celebrities.game.views.shapes import Giving, Progress
from celebrities.messages import ExplainedError

if TYPE_CHECKING:
    AnyCommand = Command
else:
    AnyCommand = reduce(or_, PERMISSIONS)

T = TypeVar("T")
CommandId = Annotated[str, Meta(min_length=1, max_length=40)]


class Hello(Struct, tag="hello"):
    token: Key
    language: str = "en"


class Ping(Struct, tag="ping"):
    pass


class Do(Struct, tag="do", gc=False):
    id: CommandId
    command: AnyCommand


class Ink(Struct, tag="ink", gc=False):
    """A change to the drawing of the card in hand: all from `start` on is replaced by `points`."""

    turn: Number
    card: Number
    start: Number
    points: Coordinates


class View(Struct, tag="view", omit_defaults=True):
    """`table` for a device that has been let in, and `door` for any other."""

    seq: int
    you: Raw
    table: Raw = Raw()
    door: Raw = Raw()
    ink: Ink | None = None
    done: str | None = None


class Update(Struct, tag="update", omit_defaults=True, gc=False):
    seq: int
    progress: Progress
    giving: Giving | None = None
    done: str | None = None


class Refused(Struct, tag="refused"):
    id: str | None
    code: str
    params: dict[str, str | int]
    text: str
    retry: bool = False
    """Nothing is wrong with the command: send it, and those after it, again."""


class Pong(Struct, tag="pong"):
    seq: int


class _Named(Struct):
    id: CommandId


FromDevice = Hello | Ping | Do | Ink
encode = msgspec.json.Encoder().encode


def read(decoder: Callable[[bytes], T], data: bytes) -> T:
    """Raises Refusal and nothing else."""
    try:
        return decoder(data)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Refusal("malformed", reason=str(error)[:200]) from error


decode: Callable[[bytes], FromDevice] = partial(read, msgspec.json.Decoder(FromDevice).decode)
_read_name = msgspec.json.Decoder(_Named).decode


def id_of(data: bytes) -> str | None:
    """Of a message that was refused unread, so that its sender can stop sending it."""
    try:
        return read(_read_name, data).id
    except Refusal:
        return None


def refused(error: ExplainedError, language: str, command_id: str | None = None) -> bytes:
    retry = error.code in ("not_saved", "too_fast")
    return encode(Refused(command_id, error.code, error.params, error.text(language), retry))
