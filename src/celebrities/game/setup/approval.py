"""A host with no seat reads the written cards. Commands name them by their text, which hides the author."""

from msgspec.structs import replace

from celebrities.cards import MAX_NAME_LENGTH, name_key
from celebrities.game.core import commands as c
from celebrities.game.core import events as e
from celebrities.game.core.context import Context, Refusal, tidy
from celebrities.game.core.ids import PlayerId
from celebrities.game.core.state import DeckCard, Table
from celebrities.game.setup import stock


def obstacle(table: Table) -> str | None:
    return None if table.host_reads else "not_now"


def to_read(table: Table) -> list[str]:
    names = {name_key(card.name): card.name for desk in table.game.written.values() for card in desk.values()}
    return [names[key] for key in sorted(names)]


def send_back(table: Table, command: c.SendBack, context: Context) -> list[e.Event]:
    return [e.SentBack(player, slot) for player, slot, _ in _copies(table, command.name)]


def correct(table: Table, command: c.Correct, context: Context) -> list[e.Event]:
    if not (name := tidy(command.to, MAX_NAME_LENGTH)):
        raise Refusal("empty")
    return [
        e.Written(
            player, slot, stock.described(table.rules.deck, replace(card, name=name, bio="", difficulty=0))
        )
        for player, slot, card in _copies(table, command.name)
    ]


def _copies(table: Table, name: str) -> list[tuple[PlayerId, int, DeckCard]]:
    key = name_key(name[:MAX_NAME_LENGTH])
    copies = [
        (player, slot, card)
        for player, desk in table.game.written.items()
        for slot, card in desk.items()
        if name_key(card.name) == key
    ]
    if not copies:
        raise Refusal("stale")
    return copies
