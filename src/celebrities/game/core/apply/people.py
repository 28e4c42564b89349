"""The door, the seats and the roles."""

from celebrities.game.core import events as e
from celebrities.game.core.commands import FACES
from celebrities.game.core.ids import PlayerId
from celebrities.game.core.state import Game, Loan, Player, Table


def apply(table: Table, event: e.AboutPeople) -> None:
    match event:
        case e.Knocked(knock):
            table.knocks = {id: other for id, other in table.knocks.items() if other.device != knock.device}
            table.knocks[knock.id] = knock
            table.knock_count = knock.id
        case e.KnockAnswered(knock_id):
            del table.knocks[knock_id]
        case e.LetIn(device) if device not in table.devices:
            table.devices_seen += 1
            table.devices[device] = table.devices_seen
            table.barred.pop(device, None)
        case e.ShownOut(device, barred_as):
            table.devices.pop(device, None)
            for player in table.lent_by(device):
                player.loan = None
            if barred_as is not None:
                table.barred[device] = barred_as
        case e.HostChanged(device, acting):
            table.host, table.host_key = device, ""
            if not acting:
                table.owner = device
            if seats := table.seats_of(device):
                table.tell("new_host", seats[0].name)
        case e.HostOffered(key, acting):
            table.host_key, table.key_is_owners = key, not acting
        case e.JudgeChanged(judge):
            table.judge = judge
        case e.SeatTaken(seat, name, device, borrowing, computer, face):
            if table.game.phase != "lobby":
                table.tell("joined", name)
            # Format 1 had no faces.
            face = seat + FACES * bool(computer) if face is None else face
            table.players[seat] = Player(seat, name, device, borrowing, computer, face=face)
            _forget_claims(table, seat)
        case e.SeatMoved(seat, device, borrowing, lent):
            player = table.players[seat]
            loan = player.loan or Loan(player.device, player.borrowing)
            player.loan = loan if lent and loan.device != device else None
            player.device, player.borrowing = device, borrowing
            table.tell("moved_device", player.name)
        case e.Replaced(old, new):
            _hand_over(table.game, old, new)
            _leave(table, old)
            table.tell("replaced", table.players[new].name)
        case e.Left(seat):
            _leave(table, seat)
            table.tell("left", table.players[seat].name)
        case e.Renamed(seat, name):
            table.players[seat].name = name
        case e.FaceChosen(seat, face):
            table.players[seat].face = face
        case e.TimeGiven(seat, seconds):
            table.players[seat].extra_seconds = seconds


def _hand_over(game: Game, old: PlayerId, new: PlayerId) -> None:
    """What the old player wrote stays theirs, and so stays secret from the new one."""
    if old in game.waiting:
        if game.phase == "writing":
            written = len(game.written.get(old, {}))
            game.blanks[old], game.blanks[new] = written, game.blanks[old] - written
        else:
            game.hands[new], game.swaps[new] = game.hands.pop(old), game.swaps.get(old, 0)
        game.waiting.add(new)
    if old in game.team_of:
        members = game.team(game.team_of[old]).members
        members.insert(members.index(old), new)
        game.seats.insert(game.seats.index(old) + 1, new)
        game.team_of[new] = game.team_of[old]


def _leave(table: Table, player: PlayerId) -> None:
    table.players[player].left = True
    if table.judge == player:
        table.judge = None
    table.apart = [pair for pair in table.apart if player not in pair]
    table.game.waiting.discard(player)
    table.game.leave_team(player)
    _forget_claims(table, player)


def _forget_claims(table: Table, player: PlayerId) -> None:
    """They asked for the seat of somebody who is no longer in it."""
    table.knocks = {id: knock for id, knock in table.knocks.items() if knock.player != player}
