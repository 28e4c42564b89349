"""Who gets in: joining, watching, asking for a seat back, and being put out."""

from collections import Counter

from celebrities.cards import name_key
from celebrities.game.core import commands as c
from celebrities.game.core import events as e
from celebrities.game.core.context import Context, Refusal, player_at
from celebrities.game.core.ids import PlayerId
from celebrities.game.core.state import Knock, Table
from celebrities.game.people import seats

MAX_WATCHERS = 200
MAX_KNOCKS = 64


def join(table: Table, command: c.Join, context: Context) -> list[e.Event]:
    name, device = seats.player_name(command.name), context.device
    if seats.has_own_player(table, device):
        return []
    if table.lent_by(device):
        return seats.returned(table, context)
    if device == table.host or _door_is_open(table, device, name):
        asked = [e.KnockAnswered(knock.id) for knock in table.knocks.values() if knock.device == device]
        return [*asked, e.LetIn(device), *seats.seated(table, context, name, device)]
    return _knock(table, context, name=name)


def watch(table: Table, command: c.Watch, context: Context) -> list[e.Event]:
    if context.device in table.devices:
        return []
    return (
        [_let_in_watcher(table, context.device)]
        if _door_is_open(table, context.device)
        else _knock(table, context)
    )


def claim(table: Table, command: c.Claim, context: Context) -> list[e.Event]:
    player = seats.person(player_at(table, command.player))
    if player in table.lent_by(context.device):
        return seats.returned(table, context)
    return [] if player.device == context.device else _knock(table, context, player=player.id)


def _door_is_open(table: Table, device: str, name: str = "") -> bool:
    """Somebody who was put out must ask, and a private window with the same name does not get round that."""
    barred = device in table.barred or (name and name_key(name) in map(name_key, table.barred.values()))
    return table.game.phase == "lobby" and not barred


def _knock(table: Table, context: Context, name: str = "", player: PlayerId | None = None) -> list[e.Event]:
    """A full doorstep drops a knock of its commonest kind, so that a flood cannot keep a real player out."""
    knocked = e.Knocked(Knock(table.knock_count + 1, context.device, name, player))
    others = [knock for knock in table.knocks.values() if knock.device != context.device]
    if len(others) < MAX_KNOCKS:
        return [knocked]
    alike = Counter((knock.player, bool(knock.name)) for knock in others)
    dropped = min(
        others, key=lambda knock: (-alike[knock.player, bool(knock.name)], knock.device in context.online)
    )
    return [e.KnockAnswered(dropped.id), knocked]


def may_answer(table: Table, knock: Knock, device: str, host_gone: bool) -> bool:
    """The host. Other players answer the host's own request, and one for the seat of a host who has gone."""
    if device == knock.device:
        return False
    for_players = knock.device == table.host or (host_gone and _is_hosts_seat(table, knock.player))
    return device == table.host or (for_players and bool(table.seats_of(device)))


def admit(table: Table, command: c.Admit, context: Context) -> list[e.Event]:
    knock = table.knocks.get(command.knock)
    if knock is None:
        raise Refusal("stale")
    if not may_answer(table, knock, context.device, context.host_gone):
        raise Refusal("own_request" if knock.device == context.device else "only_host")
    answered, borrowing = e.KnockAnswered(knock.id), seats.has_own_player(table, knock.device)
    if knock.player is not None:
        return [answered, e.LetIn(knock.device), *_given_back(table, knock.player, knock.device, context)]
    if knock.name:
        seat = seats.seated(table, context, knock.name, knock.device, command.replacing, borrowing=borrowing)
        return [answered, e.LetIn(knock.device), *seat]
    return [answered, _let_in_watcher(table, knock.device)]


def _given_back(table: Table, player_id: PlayerId, device: str, context: Context) -> list[e.Event]:
    """Those who were borrowing a phone that is now dead follow its player to the new one."""
    player = player_at(table, player_id)
    moves = [e.SeatMoved(player.id, device, seats.has_own_player(table, device))]
    if not player.borrowing and player.device not in context.online:
        guests = (seat for seat in table.seats_of(player.device) if seat.borrowing)
        moves += [e.SeatMoved(seat.id, device, True, lent=bool(seat.loan)) for seat in guests]
    role = [e.HostChanged(device, acting=context.device != table.owner or table.owner != table.host)]
    return [*(role if _is_hosts_seat(table, player.id) else []), *seats.moved(table, context, moves)]


def turn_away(table: Table, command: c.TurnAway, context: Context) -> list[e.Event]:
    """Also how a device takes back its own request."""
    answerable = [
        knock.id
        for knock in table.knocks.values()
        if may_answer(table, knock, context.device, context.host_gone)
    ]
    if command.knock is None:
        return list(map(e.KnockAnswered, answerable))
    knock = table.knocks.get(command.knock)
    if knock and knock.device != context.device and knock.id not in answerable:
        raise Refusal("only_host")
    return [e.KnockAnswered(knock.id)] if knock else []


def show_out(table: Table, command: c.ShowOut, context: Context) -> list[e.Event]:
    named = (device for device in removable_watchers(table) if table.devices[device] == command.watcher)
    return [e.ShownOut(device, barred_as="") for device in named]


def removable_watchers(table: Table) -> list[str]:
    return [device for device in table.watchers if device != table.owner]


def _let_in_watcher(table: Table, device: str) -> e.LetIn:
    if len(table.watchers) >= MAX_WATCHERS:
        raise Refusal("too_many_watchers", limit=MAX_WATCHERS)
    return e.LetIn(device)


def _is_hosts_seat(table: Table, player_id: PlayerId | None) -> bool:
    return any(player.id == player_id and not player.borrowing for player in table.seats_of(table.host))
