"""Coming and going: seats, the devices that hold them, and the host's and judge's roles."""

from hmac import compare_digest
from itertools import count

from celebrities.cards import name_key
from celebrities.game.core import commands as c
from celebrities.game.core import events as e
from celebrities.game.core.context import Context, Refusal, fingerprint, own_player, player_at, tidy
from celebrities.game.core.state import Knock, Player, Strength, Table
from celebrities.game.play.turns import cut_short
from celebrities.game.setup.teams import latecomer
from celebrities.rulesets.ruleset import MAX_PLAYERS

MAX_WATCHERS = 200
MAX_KNOCKS = 64
MAX_PLAYER_NAME = 40
COMPUTER_NAMES = ("Chip", "Dot", "Pixel", "Gizmo", "Sprocket", "Widget", "Bleep", "Cog")


def join(table: Table, command: c.Join, context: Context) -> list[e.Event]:
    name = _name(command.name)
    if _has_owner(table, context.device):
        return []
    if table.game.phase == "lobby" or context.device == table.host:
        asked = [
            e.KnockAnswered(knock.id) for knock in table.knocks.values() if knock.device == context.device
        ]
        return [*asked, e.LetIn(context.device), *_seat(table, name, context.device)]
    return [_knock(table, context, name=name)]


def watch(table: Table, command: c.Watch, context: Context) -> list[e.Event]:
    if context.device in table.devices:
        return []
    return [_let_in_watcher(table, context.device) if table.game.phase == "lobby" else _knock(table, context)]


def claim(table: Table, command: c.Claim, context: Context) -> list[e.Event]:
    player = _person(player_at(table, command.player))
    return [] if player.device == context.device else [_knock(table, context, player=player.id)]


def _knock(table: Table, context: Context, name: str = "", player: int | None = None) -> e.Knocked:
    if sum(knock.device != context.device for knock in table.knocks.values()) >= MAX_KNOCKS:
        raise Refusal("too_many_knocks", limit=MAX_KNOCKS)
    return e.Knocked(Knock(table.knock_count + 1, context.device, name, player))


def may_answer(table: Table, knock: Knock, device: str) -> bool:
    """The host, or any other player when the request is the host's own or is for the host's seat."""
    if device == knock.device:
        return False
    about_host = knock.device == table.host or _is_hosts_seat(table, knock.player)
    return device == table.host or (about_host and bool(table.seats_of(device)))


def admit(table: Table, command: c.Admit, context: Context) -> list[e.Event]:
    knock = table.knocks.get(command.knock)
    if knock is None:
        raise Refusal("stale")
    if not may_answer(table, knock, context.device):
        raise Refusal("own_request" if knock.device == context.device else "only_host")
    answered, borrowing = e.KnockAnswered(knock.id), _has_owner(table, knock.device)
    if knock.player is not None:
        moved = e.SeatMoved(player_at(table, knock.player).id, knock.device, borrowing)
        role = [e.HostChanged(knock.device)] if _is_hosts_seat(table, knock.player) else []
        return [answered, e.LetIn(knock.device), *role, moved]
    if knock.name:
        seat = _seat(table, knock.name, knock.device, command.replacing, borrowing=borrowing)
        return [answered, e.LetIn(knock.device), *seat]
    return [answered, _let_in_watcher(table, knock.device)]


def turn_away(table: Table, command: c.TurnAway, context: Context) -> list[e.Event]:
    """Also how a device takes back its own request."""
    knock = table.knocks.get(command.knock)
    if knock and knock.device != context.device and not may_answer(table, knock, context.device):
        raise Refusal("only_host")
    return [e.KnockAnswered(knock.id)] if knock else []


def add_player(table: Table, command: c.AddPlayer, context: Context) -> list[e.Event]:
    """Somebody with no phone, who will borrow this device."""
    if context.device != table.host and (table.game.phase != "lobby" or command.replacing is not None):
        raise Refusal("only_host")
    return _seat(table, _name(command.name), context.device, command.replacing, borrowing=True)


def add_computer(table: Table, command: c.AddComputer, context: Context) -> list[e.Event]:
    name = COMPUTER_NAMES[sum(bool(player.computer) for player in table.present) % len(COMPUTER_NAMES)]
    return _seat(table, name, "", command.replacing, computer=command.strength)


def _seat(
    table: Table,
    name: str,
    device: str,
    replacing: int | None = None,
    *,
    borrowing: bool = False,
    computer: Strength | None = None,
) -> list[e.Event]:
    game = table.game
    player = len(table.players) + 1 if replacing is None else player_at(table, replacing).id
    # A computer player is a device of its own, so it is told exactly what a person in its seat would be.
    device = device or f"computer-{player}"
    events: list[e.Event] = [
        e.SeatTaken(player, _unlike_others(table, name, player), device, borrowing, computer)
    ]
    if replacing is not None:
        if game.live_turn and player in (game.live_turn.giver, *game.live_turn.guessers):
            raise Refusal("in_a_turn")
        return [*events, e.JudgeChanged(None)] if table.judge == player else events
    if len(table.present) >= MAX_PLAYERS:
        raise Refusal("too_many_players", limit=MAX_PLAYERS)
    if game.phase == "writing":
        events.append(e.BlanksGiven({player: min(game.blanks.values())}))
    elif game.phase in ("teams", "play"):
        events.append(latecomer(table, player))
    return events


def remove(table: Table, command: c.Remove, context: Context) -> list[e.Event]:
    """Leaving, or being removed. If both happen at once, the second finds nothing to do."""
    if command.player in table.players and table.players[command.player].left:
        return []
    player = own_player(table, command.player, context, or_host=True)
    turn = table.game.live_turn
    events = cut_short(table, context.now, context.random) if turn and turn.giver == player.id else []
    events.append(e.Left(player.id))
    if table.judge == player.id:
        events.append(e.JudgeChanged(None))
    if player.device != table.host and len(table.seats_of(player.device)) == 1 and not player.borrowing:
        events.append(e.ShownOut(player.device))
    return events


def rename(table: Table, command: c.Rename, context: Context) -> list[e.Event]:
    player = own_player(table, command.player, context, or_host=True)
    return [e.Renamed(player.id, _unlike_others(table, _name(command.name), player.id))]


def lend(table: Table, command: c.Lend, context: Context) -> list[e.Event]:
    """Put a seat on the lender's device, or on this one. The host cannot take a seat that is in use."""
    player = _person(own_player(table, command.player, context, or_host=True))
    if player.device != context.device and player.device in context.online and not player.borrowing:
        raise Refusal("seat_in_use", name=player.name)
    device = context.device if command.lender is None else _person(player_at(table, command.lender)).device
    return [] if device == player.device else [e.SeatMoved(player.id, device, borrowing=True)]


def give_time(table: Table, command: c.GiveTime, context: Context) -> list[e.Event]:
    return [e.TimeGiven(player_at(table, command.player).id, command.seconds)]


def make_host(table: Table, command: c.MakeHost, context: Context) -> list[e.Event]:
    return [e.HostChanged(_person(player_at(table, command.player)).device)]


def make_judge(table: Table, command: c.MakeJudge, context: Context) -> list[e.Event]:
    return [e.JudgeChanged(None if command.player is None else _person(player_at(table, command.player)).id)]


def take_over(table: Table, command: c.TakeOver, context: Context) -> list[e.Event]:
    return [e.HostChanged(context.device)]


def offer_host(table: Table, command: c.OfferHost, context: Context) -> list[e.Event]:
    return [e.HostOffered(fingerprint(command.key))]


def become_host(table: Table, command: c.BecomeHost, context: Context) -> list[e.Event]:
    """Every seat on the host's device comes along, which leaves that one free to be a big screen."""
    if not compare_digest(fingerprint(command.key), table.host_key):
        raise Refusal("key_used")
    taken = context.device != table.host and _has_owner(table, context.device)
    seats = [
        e.SeatMoved(seat.id, context.device, seat.borrowing or taken) for seat in table.seats_of(table.host)
    ]
    return [e.LetIn(context.device), e.HostChanged(context.device), *seats]


def _let_in_watcher(table: Table, device: str) -> e.LetIn:
    if len(table.devices - {player.device for player in table.present} - {table.host}) >= MAX_WATCHERS:
        raise Refusal("too_many_watchers", limit=MAX_WATCHERS)
    return e.LetIn(device)


def _has_owner(table: Table, device: str) -> bool:
    return any(not player.borrowing for player in table.seats_of(device))


def _is_hosts_seat(table: Table, player_id: int | None) -> bool:
    return any(player.id == player_id and not player.borrowing for player in table.seats_of(table.host))


def _person(player: Player) -> Player:
    if player.computer:
        raise Refusal("not_a_person")
    return player


def _name(text: str) -> str:
    if not (name := tidy(text, MAX_PLAYER_NAME)):
        raise Refusal("no_name")
    return name


def _unlike_others(table: Table, name: str, player_id: int) -> str:
    """The second Sam is "Sam 2". Leavers who played keep their names, so that the record is clear."""
    others = (
        player for player in table.players.values() if not player.left or player.id in table.game.team_of
    )
    taken = {name_key(player.name) for player in others if player.id != player_id}
    numbered = (f"{name[: MAX_PLAYER_NAME - 4]} {number}" for number in count(2))
    return (
        name if name_key(name) not in taken else next(new for new in numbered if name_key(new) not in taken)
    )
