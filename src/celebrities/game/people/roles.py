"""Handing over the host's and the judge's roles. Only the owner can hand over the ownership."""

from hmac import compare_digest

from celebrities.game.core import commands as c
from celebrities.game.core import events as e
from celebrities.game.core.context import Context, Refusal, fingerprint, player_at
from celebrities.game.core.state import Table
from celebrities.game.people.seats import has_own_player, moved, person


def make_host(table: Table, command: c.MakeHost, context: Context) -> list[e.Event]:
    return [e.HostChanged(person(player_at(table, command.player)).device, acting=not _owns(table, context))]


def make_judge(table: Table, command: c.MakeJudge, context: Context) -> list[e.Event]:
    return [e.JudgeChanged(None if command.player is None else person(player_at(table, command.player)).id)]


def take_over(table: Table, command: c.TakeOver, context: Context) -> list[e.Event]:
    return [e.HostChanged(context.device, acting=True)]


def offer_host(table: Table, command: c.OfferHost, context: Context) -> list[e.Event]:
    return [e.HostOffered(fingerprint(command.key), acting=not _owns(table, context))]


def become_host(table: Table, command: c.BecomeHost, context: Context) -> list[e.Event]:
    """The seats on the device that made the key come along, which leaves that one free to be a big screen."""
    if not compare_digest(fingerprint(command.key), table.host_key):
        raise Refusal("key_used")
    maker = table.owner if table.key_is_owners else table.host
    taken = context.device != maker and has_own_player(table, context.device)
    moves = [
        e.SeatMoved(seat.id, context.device, seat.borrowing or taken, lent=bool(seat.loan))
        for seat in table.seats_of(maker)
    ]
    role = e.HostChanged(context.device, acting=not table.key_is_owners)
    return [e.LetIn(context.device), role, *moved(table, context, moves)]


def check_may_delete(table: Table, device: str) -> None:
    if device != table.owner:
        raise Refusal("only_owner" if device == table.host else "only_host")


def _owns(table: Table, context: Context) -> bool:
    return context.by_server or context.device == table.owner
