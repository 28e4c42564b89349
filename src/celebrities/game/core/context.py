"""What comes with a command from outside the rules, and the checks that most commands share."""

import re
import unicodedata
from collections.abc import Set
from hashlib import sha256
from random import Random

from msgspec import Struct

from celebrities.game.core.ids import PlayerId
from celebrities.game.core.state import Player, Table, Turn
from celebrities.messages import ExplainedError

_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
# Zero-width spaces and direction overrides arrive with pasted text, and would blank or reverse a screen.
_INVISIBLE = re.compile("[\u200b\u2060\ufeff\u202a-\u202e\u2066-\u2069]")
# Hangul fillers, the empty Braille cell and the null notehead count as letters or symbols, but are blank.
_BLANK_LETTERS = "\u115f\u1160\u3164\uffa0\u2800\U0001d159"
_UNSEEN_KINDS = ("Zs", "Cf", "Mn", "Me")


class Refusal(ExplainedError):
    """The command was not allowed, and nothing changed."""


class Context(Struct, gc=False):
    device: str
    now: int
    """Milliseconds, on any clock that does not go back."""
    random: Random
    online: Set[str] = frozenset()
    host_gone: bool = False
    by_server: bool = False
    """It comes from whoever runs the server, who has the owner's rights as well as the host's."""


def fingerprint(secret: str) -> str:
    """What is kept in place of a token or key."""
    return sha256(secret.encode()).hexdigest()[:32]


def tidy(text: str, limit: int) -> str:
    text = " ".join(_INVISIBLE.sub("", text).split())
    if len(text) > limit:
        raise Refusal("too_long", limit=limit)
    if _CONTROL.search(text):
        raise Refusal("not_text")
    return text if any(map(_shows, text)) else ""


def _shows(character: str) -> bool:
    """Spaces, marks and format characters draw nothing by themselves."""
    return character not in _BLANK_LETTERS and unicodedata.category(character) not in _UNSEEN_KINDS


def player_at(table: Table, player_id: PlayerId) -> Player:
    player = table.players.get(player_id)
    if player is None or player.left:
        raise Refusal("no_such_player")
    return player


def own_player(table: Table, player_id: PlayerId, context: Context, *, or_host: bool = False) -> Player:
    player = player_at(table, player_id)
    if player.device != context.device and not (or_host and context.device == table.host):
        raise Refusal("not_your_seat")
    return player


def named_turn(table: Table, number: int) -> Turn:
    turn = table.game.turn
    if turn is None or turn.number != number:
        raise Refusal("stale")
    return turn


def turn_at_card(table: Table, number: int, card: int) -> Turn:
    turn = named_turn(table, number)
    if card != len(turn.plays):
        raise Refusal("stale")
    return turn
