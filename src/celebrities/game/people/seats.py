"""Taking a seat, moving it between devices, and leaving it."""

from collections.abc import Sequence
from itertools import count

from celebrities.cards import name_key
from celebrities.game.core import commands as c
from celebrities.game.core import events as e
from celebrities.game.core.context import Context, Refusal, own_player, player_at, tidy
from celebrities.game.core.ids import PlayerId
from celebrities.game.core.state import Player, Strength, Table
from celebrities.game.play.turns import cut_short, paused_at_last_tap
from celebrities.game.setup.teams import latecomer
from celebrities.rulesets.ruleset import MAX_PLAYERS, MAX_PLAYERS_AT_TABLES

MAX_PLAYER_NAME = 40
COMPUTER_NAMES = ("Chip", "Dot", "Pixel", "Gizmo", "Sprocket", "Widget", "Bleep", "Cog")


def add_player(table: Table, command: c.AddPlayer, context: Context) -> list[e.Event]:
    """Somebody with no phone, who will borrow this device."""
    if context.device != table.host and (table.game.phase != "lobby" or command.replacing is not None):
        raise Refusal("only_host")
    return seated(
        table, context, player_name(command.name), context.device, command.replacing, borrowing=True
    )


def add_computer(table: Table, command: c.AddComputer, context: Context) -> list[e.Event]:
    name = COMPUTER_NAMES[sum(bool(player.computer) for player in table.present) % len(COMPUTER_NAMES)]
    return seated(table, context, name, "", command.replacing, computer=command.strength)


def seated(
    table: Table,
    context: Context,
    name: str,
    device: str,
    replacing: PlayerId | None = None,
    *,
    borrowing: bool = False,
    computer: Strength | None = None,
) -> list[e.Event]:
    game, player = table.game, PlayerId(len(table.players) + 1)
    # A computer player is a device of its own, so it is told exactly what a person in its seat would be.
    device = device or f"computer-{player}"
    if device == game.reader and not borrowing:
        raise Refusal("has_read_the_cards")
    name, face = (
        _unlike_others(table, name, player),
        context.random.randrange(c.FACES) + c.FACES * bool(computer),
    )
    events: list[e.Event] = [e.SeatTaken(player, name, device, borrowing, computer, face)]
    if replacing is not None:
        old = player_at(table, replacing)
        if game.phase == "over":  # Or the finished game's record would change.
            raise Refusal("not_now")
        if game.live_turn and old.id in (game.live_turn.giver, *game.live_turn.guessers):
            raise Refusal("in_a_turn")
        return [*events, e.Replaced(old.id, player), *_after_leaving(table, old, context, staying=device)]
    limit = MAX_PLAYERS_AT_TABLES if game.phase == "lobby" or table.rules.teams.tables else MAX_PLAYERS
    if len(table.present) >= limit:
        raise Refusal("too_many_players", limit=limit)
    if game.phase == "writing":
        events.append(e.BlanksGiven({player: min(filter(None, game.blanks.values()), default=0)}))
    elif game.phase in ("teams", "play", "tables"):
        events.append(latecomer(table, player, device))
    return events


def remove(table: Table, command: c.Remove, context: Context) -> list[e.Event]:
    """Leaving, or being removed. If both happen at once, the second finds nothing to do."""
    if command.player in table.players and table.players[command.player].left:
        return []
    player = own_player(table, command.player, context, or_host=True)
    turn = table.game.live_turn
    events = cut_short(table, context.now, context.random) if turn and turn.giver == player.id else []
    events.append(e.Left(player.id))
    if not player.borrowing and table.seats_of(table.host) == [player]:
        heirs = [other for other in table.present if other is not player and not other.computer]
        if heir := min(heirs, key=lambda other: other.device not in context.online, default=None):
            events.append(e.HostChanged(heir.device, acting=True))
            return [*events, *_after_leaving(table, player, context, host=heir.device)]
    return [*events, *_after_leaving(table, player, context)]


def _after_leaving(
    table: Table, player: Player, context: Context, *, staying: str = "", host: str = ""
) -> list[e.Event]:
    """The leaver's phone leaves too. If they were put out, whoever was borrowing it moves to the host's."""
    host = host or table.host
    home = player.loan.device if player.loan and not player.loan.borrowing else player.device
    put_out = context.device != home
    guests = [seat for seat in table.seats_of(home) if seat is not player]
    own_phone = home != player.device or not player.borrowing
    stays = any(not guest.borrowing for guest in guests) or (guests and not (own_phone and put_out))
    if stays or player.computer or home in (staying, host, table.owner):
        return []
    if not own_phone and table.lent_by(home):
        return []
    moves = [e.SeatMoved(guest.id, host, True, lent=bool(guest.loan)) for guest in guests]
    barred_as = player.name if put_out and own_phone and not staying else None
    return [*moved(table, context, moves), e.ShownOut(home, barred_as)]


def rename(table: Table, command: c.Rename, context: Context) -> list[e.Event]:
    player = own_player(table, command.player, context, or_host=True)
    return [e.Renamed(player.id, _unlike_others(table, player_name(command.name), player.id))]


def choose_face(table: Table, command: c.ChooseFace, context: Context) -> list[e.Event]:
    return [e.FaceChosen(own_player(table, command.player, context).id, command.face)]


def give_time(table: Table, command: c.GiveTime, context: Context) -> list[e.Event]:
    return [e.TimeGiven(player_at(table, command.player).id, command.seconds)]


def lend(table: Table, command: c.Lend, context: Context) -> list[e.Event]:
    """Put a seat on the lender's device, or on this one. The host cannot take a seat that is in use."""
    player = person(own_player(table, command.player, context, or_host=True))
    if player.device != context.device and player.device in context.online and not player.borrowing:
        raise Refusal("seat_in_use", name=player.name)
    device = context.device if command.lender is None else person(player_at(table, command.lender)).device
    if device == player.device:
        return []
    home = player.loan and not player.loan.borrowing and player.loan.device == device
    borrowing = not home or has_own_player(table, device)
    return moved(table, context, [e.SeatMoved(player.id, device, borrowing, lent=True)])


def returned(table: Table, context: Context) -> list[e.Event]:
    """A phone's token proves that its lent seats are its own, so nobody has to approve."""
    taken = has_own_player(table, context.device)
    lent = table.lent_by(context.device)
    moves = [e.SeatMoved(seat.id, context.device, taken or seat.loan.borrowing) for seat in lent if seat.loan]
    return moved(table, context, moves)


def moved(table: Table, context: Context, moves: Sequence[e.SeatMoved]) -> list[e.Event]:
    """Every move of a seat comes through here, so that a running turn never lands on another screen."""
    turn = table.game.live_turn
    if table.rules.teams.tables and table.game.team_of:
        return [event for move in moves for event in (move, *_joining_table(table, move, moves))]
    if turn is None or turn.stage != "running" or all(move.player != turn.giver for move in moves):
        return list(moves)
    if table.players[turn.giver].device not in context.online:
        return [*paused_at_last_tap(table), *moves]
    return [e.Paused(max(turn.elapsed_ms(context.now), turn.last_tap_ms)), *moves]


def _joining_table(group: Table, move: e.SeatMoved, moves: Sequence[e.SeatMoved]) -> list[e.Event]:
    """A device is at one table, so a seat that moves to a device moves to its table."""
    moving = {other.player for other in moves}
    there = [group.game.team_of[seat.id] for seat in group.seats_of(move.device) if seat.id not in moving]
    return [e.Moved(move.player, there[0])] if there and there[0] != group.game.team_of[move.player] else []


def has_own_player(table: Table, device: str) -> bool:
    return any(not player.borrowing for player in table.seats_of(device))


def person(player: Player) -> Player:
    if player.computer:
        raise Refusal("not_a_person")
    return player


def player_name(text: str) -> str:
    if not (name := tidy(text, MAX_PLAYER_NAME)):
        raise Refusal("no_name")
    return name


def _unlike_others(table: Table, name: str, player_id: PlayerId) -> str:
    """The second Sam is "Sam 2". Leavers who played keep their names, so that the record is clear."""
    others = (
        player for player in table.players.values() if not player.left or player.id in table.game.team_of
    )
    taken = {name_key(player.name) for player in others if player.id != player_id}
    numbered = (f"{name[: MAX_PLAYER_NAME - 4]} {number}" for number in count(2))
    return (
        name if name_key(name) not in taken else next(new for new in numbered if name_key(new) not in taken)
    )
