"""The only code that changes a table. It takes each event at its word, and never consults the rules."""

from collections import deque
from collections.abc import Callable
from typing import Any, TypeVar

from celebrities.game.core import events as e
from celebrities.game.core.state import Game, News, Notice, PastGame, Play, Player, Table, Team, Turn

E = TypeVar("E", bound=e.Event)
_APPLIERS: dict[type[e.Event], Callable[[Table, Any], None]] = {}


def new_table(opened: e.Opened) -> Table:
    return Table(opened.rules, opened.host, {opened.host})


def apply(table: Table, event: e.Event) -> None:
    # A look-up, since taps are hot and a `match` would try every other kind first.
    _APPLIERS[type(event)](table, event)


def _applies(*kinds: type[E]) -> Callable[[Callable[[Table, E], None]], None]:
    return lambda applier: _APPLIERS.update(dict.fromkeys(kinds, applier))


@_applies(e.Knocked, e.KnockAnswered, e.LetIn, e.ShownOut, e.HostChanged, e.HostOffered, e.JudgeChanged)
def _door(table: Table, event: e.Event) -> None:
    match event:
        case e.Knocked(knock):
            table.knocks = {id: other for id, other in table.knocks.items() if other.device != knock.device}
            table.knocks[knock.id] = knock
            table.knock_count = knock.id
        case e.KnockAnswered(knock_id):
            del table.knocks[knock_id]
        case e.LetIn(device):
            table.devices.add(device)
        case e.ShownOut(device):
            table.devices.discard(device)
        case e.HostChanged(device):
            table.host, table.host_key = device, ""
            if seats := table.seats_of(device):
                _tell(table, "new_host", seats[0].name)
        case e.HostOffered(key):
            table.host_key = key
        case e.JudgeChanged(player):
            table.judge = player


@_applies(e.SeatTaken, e.SeatMoved, e.Left, e.Renamed, e.TimeGiven)
def _seats(table: Table, event: e.Event) -> None:
    match event:
        case e.SeatTaken(player, name, device, borrowing, computer):
            if table.game.phase != "lobby":
                _tell(table, "replaced" if player in table.players else "joined", name)
            table.players[player] = Player(player, name, device, borrowing, computer)
            _forget_claims(table, player)
        case e.SeatMoved(player, device, borrowing):
            table.players[player].device, table.players[player].borrowing = device, borrowing
            _tell(table, "moved_device", table.players[player].name)
        case e.Left(player):
            table.players[player].left = True
            table.apart = [pair for pair in table.apart if player not in pair]
            table.game.waiting.discard(player)
            _leave_team(table.game, player)
            _forget_claims(table, player)
            _tell(table, "left", table.players[player].name)
        case e.Renamed(player, name):
            table.players[player].name = name
        case e.TimeGiven(player, seconds):
            table.players[player].extra_seconds = seconds


@_applies(e.RulesSet, e.ApartSet, e.DeckImported, e.Begun, e.Ended, e.Cleared)
def _games(table: Table, event: e.Event) -> None:
    game = table.game
    match event:
        case e.RulesSet(rules, answers):
            table.rules, table.answers = rules, list(answers)
        case e.ApartSet(pairs):
            table.apart = list(pairs)
        case e.DeckImported(cards):
            table.imported = list(cards)
        case e.Begun():
            game.phase, game.next_team = "play", game.teams[0].id
        case e.Ended():
            game.phase = "over"
            names = {player.id: player.name for player in table.players.values()}
            table.past.append(PastGame(game, table.rules, names, set(table.devices)))
        case e.Cleared(kept_teams):
            table.game, table.kept_teams = Game(), kept_teams


@_applies(e.BlanksGiven, e.Written, e.Ready, e.Dealt, e.Swapped)
def _deck(table: Table, event: e.Event) -> None:
    game = table.game
    match event:
        case e.BlanksGiven(blanks):
            game.phase = "writing"
            game.blanks |= blanks
            game.waiting |= {player for player, count in blanks.items() if count}
        case e.Written(player, slot, None):
            game.written.get(player, {}).pop(slot, None)
        case e.Written(player, slot, card) if card:
            game.written.setdefault(player, {})[slot] = card
        case e.Ready(player, dropped):
            game.waiting.discard(player)
            for gone in dropped:
                game.deck.remove(gone)
                game.hands[player].remove(gone)
        case e.Dealt(cards, hands):
            game.phase, game.cards, game.deck = "hands", list(cards), list(range(len(cards)))
            game.hands = {player: list(hand) for player, hand in hands.items()}
            game.waiting = set(hands)
            for dealt in cards:
                table.times_dealt[dealt.name] = table.times_dealt.get(dealt.name, 0) + 1
        case e.Swapped(player, slot, card):
            game.deck[game.deck.index(game.hands[player][slot])] = game.hands[player][slot] = len(game.cards)
            game.cards.append(card)
            game.swaps[player] = game.swaps.get(player, 0) + 1
            table.times_dealt[card.name] = table.times_dealt.get(card.name, 0) + 1


@_applies(e.TeamsDrawn, e.Moved, e.TypedSet, e.Skipped)
def _teams(table: Table, event: e.Event) -> None:
    game = table.game
    match event:
        case e.TeamsDrawn(teams, seats, neighbours):
            typed = {team.id for team in game.teams if team.typed}
            game.phase, game.seats, game.neighbours = "teams", list(seats), neighbours
            game.teams = [Team(id, list(members), typed=id in typed) for id, members in teams.items()]
            game.team_of = {player: id for id, members in teams.items() for player in members}
        case e.Moved(player, team, seat):
            _leave_team(game, player)
            if seat is not None:
                game.seats.insert(seat, player)
                if game.neighbours:
                    game.teams.insert(seat, Team(team, [], [0] * len(game.rounds)))
            game.team(team).members.append(player)
            game.team_of[player] = team
        case e.TypedSet(team, is_typed):
            game.team(team).typed = is_typed
        case e.Skipped(next_team, to_back):
            game.next_team, game.host_chose_next, game.replay_ms = next_team, True, 0
            if to_back is not None:
                _send_to_back(game, to_back)


@_applies(e.RoundStarted, e.TurnStarted)
def _starts(table: Table, event: e.Event) -> None:
    game = table.game
    match event:
        case e.RoundStarted(pile):
            game.pile = deque(pile)
            game.rounds.append([])
            for team in game.teams:
                team.scores.append(0)
        case e.TurnStarted(team_id, scorers, giver, guessers, limit_ms, typed, next_team, carried):
            table.turn_count += 1
            game.turn = Turn(
                table.turn_count, team_id, scorers, giver, guessers, limit_ms, typed, carried=carried
            )
            game.rounds[-1].append(game.turn)
            game.next_team, game.host_chose_next, game.replay_ms = next_team, False, 0
            _send_to_back(game, giver)


@_applies(e.Tapped)
def _tap(table: Table, event: e.Tapped) -> None:
    game = table.game
    turn = game.turn
    assert turn
    play = Play(game.pile.popleft(), event.result, event.place, event.points, event.at_ms)
    if play.place == "bottom":
        game.pile.append(play.card)
    turn.plays.append(play)
    turn.undoable = play.result != "retired"
    if turn.stage == "paused":
        turn.used_ms = max(turn.used_ms, play.at_ms)
    _count(game, turn, play, 1)


@_applies(e.ClockStarted, e.Paused, e.Buzzed, e.Hurried, e.Undone, e.Said, e.TurnEnded)
def _turn(table: Table, event: e.Event) -> None:
    game = table.game
    turn = game.turn
    assert turn
    match event:
        case e.ClockStarted(now):
            turn.stage, turn.since = "running", now
        case e.Paused(used_ms):
            turn.stage, turn.used_ms = "paused", used_ms
        case e.Buzzed(now):
            turn.stage, turn.used_ms, turn.since = "buzzed", turn.limit_ms, now
        case e.Hurried():
            turn.hurried = True
        case e.Undone():
            play = turn.plays.pop()
            if play.place == "bottom":
                game.pile.pop()
            game.pile.appendleft(play.card)
            turn.undoable = False
            turn.lines = [line for line in turn.lines if line.card <= len(turn.plays)]
            _count(game, turn, play, -1)
        case e.Said(line):
            turn.lines.append(line)
        case e.TurnEnded(pile, used_ms):
            turn.stage, turn.used_ms, turn.undoable = "ended", used_ms, False
            game.pile = deque(pile)


@_applies(e.Challenged, e.Dismissed, e.Amended, e.TurnVoided)
def _review(table: Table, event: e.Event) -> None:
    game = table.game
    turn = game.turn
    assert turn
    match event:
        case e.Challenged(index, player):
            turn.challenges[index] = player
        case e.Dismissed(index):
            del turn.challenges[index]
            turn.ruled.add(index)
        case e.Amended(index, result, place, points, pile, ruled):
            play = turn.plays[index]
            _count(game, turn, play, -1)
            play.result, play.place, play.points = result, place, points
            _count(game, turn, play, 1)
            turn.challenges.pop(index, None)
            if ruled:
                turn.ruled.add(index)
            game.pile = deque(pile)
        case e.TurnVoided(pile):
            for play in turn.plays:
                _count(game, turn, play, -1)
            game.rounds[-1].pop()
            game.pile, game.turn = deque(pile), None
            game.next_team, game.host_chose_next = turn.team, True
            game.replay_ms = turn.limit_ms if turn.carried else 0
            game.team(turn.team).members.sort(key=lambda member: member != turn.giver)
            _tell(table, "replayed", table.players[turn.giver].name)


def _count(game: Game, turn: Turn, play: Play, sign: int) -> None:
    """Running totals, so that a tap costs the same however long the game."""
    if play.points:
        for team in game.teams:
            if team.id in turn.scorers:
                team.scores[-1] += sign * play.points
    if play.result == "guessed":
        turn.won += sign
    elif play.result == "passed":
        turn.passes += sign
    elif play.result == "retired":
        game.retired ^= {play.card}
    if play.place == "aside":
        turn.aside += sign


def _forget_claims(table: Table, player: int) -> None:
    """They asked for the seat of somebody who is no longer in it."""
    table.knocks = {id: knock for id, knock in table.knocks.items() if knock.player != player}


def _leave_team(game: Game, player: int) -> None:
    if player in game.team_of:
        game.team(game.team_of[player]).members.remove(player)


def _send_to_back(game: Game, player: int) -> None:
    game.team(game.team_of[player]).members.sort(key=lambda member: member == player)


def _tell(table: Table, kind: News, name: str) -> None:
    table.notice = Notice(table.notice.number + 1 if table.notice else 1, kind, name)
