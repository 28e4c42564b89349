"""A game's rules, deck and teams, its start and its end."""

from celebrities.game.core import events as e
from celebrities.game.core.ids import CardId
from celebrities.game.core.state import Game, PastGame, Table, Team


def apply(table: Table, event: e.Event) -> None:
    game = table.game
    match event:
        case e.RulesSet(rules, answers, minutes):
            table.rules, table.answers, table.minutes = rules, list(answers), minutes
        case e.ApartSet(pairs):
            table.apart = list(pairs)
        case e.DeckImported(cards, title):
            table.imported, table.list_title = list(cards), title
        case e.Recalled(played):
            table.played = dict.fromkeys(played) | table.played
        case e.BlanksGiven(blanks, reader):
            game.phase, game.reader = "writing", game.reader or reader
            game.blanks |= blanks
            game.waiting |= {player for player, count in blanks.items() if count}
        case e.Written(player, slot, None):
            game.written.get(player, {}).pop(slot, None)
        case e.Written(player, slot, card) if card:
            game.written.setdefault(player, {})[slot] = card
        case e.SentBack(player, slot):
            game.sent_back.setdefault(player, []).append(game.written[player].pop(slot).name)
            if not table.players[player].left:
                game.waiting.add(player)
        case e.Approved():
            game.approved = True
        case e.Ready(player, dropped):
            game.waiting.discard(player)
            for gone in dropped:
                game.deck.remove(gone)
                game.hands[player].remove(gone)
        case e.Dealt(cards, hands):
            game.phase, game.cards, game.deck = "hands", list(cards), list(map(CardId, range(len(cards))))
            game.hands = {player: list(hand) for player, hand in hands.items()}
            game.waiting = set(hands)
        case e.Swapped(player, slot, card):
            hand = game.hands[player]
            game.deck[game.deck.index(hand[slot])] = hand[slot] = CardId(len(game.cards))
            game.cards.append(card)
            game.swaps[player] = game.swaps.get(player, 0) + 1
        case e.TeamsDrawn(teams, seats, neighbours):
            typed = {team.id for team in game.teams if team.typed}
            game.phase, game.seats, game.neighbours = "teams", list(seats), neighbours
            game.teams = [Team(id, list(members), typed=id in typed) for id, members in teams.items()]
            game.team_of = {player: id for id, members in teams.items() for player in members}
        case e.Moved(player, team, seat):
            game.leave_team(player)
            if seat is not None:
                if game.neighbours:
                    before = len({game.team_of[other] for other in game.seats[:seat]})
                    game.teams.insert(before, Team(team, [], [0] * len(game.rounds)))
                game.seats.insert(seat, player)
            game.team(team).members.append(player)
            game.team_of[player] = team
        case e.TeamNamed(team, name):
            table.team_names[team] = name
        case e.SoloSet(solo):
            table.solo = solo
        case e.TypedSet(team, is_typed):
            game.team(team).typed = is_typed
        case e.Begun(computers_give, first_team):
            game.phase, game.computers_give = "play", computers_give
            game.next_team = game.teams[0].id if first_team is None else first_team
            _count_as_played(table)
        case e.Ended():
            if game.phase == "tables":
                _count_as_played(table)
            game.phase = "over"
            table.past.append(_as_past(table))
        case e.Cleared(kept_teams):
            table.game, table.kept_teams = Game(), kept_teams
            table.deal += 1
            table.solo, table.tables, table.host_sees, table.on_hold = None, {}, "own", False
            if not kept_teams:
                table.team_names = {}


def _count_as_played(table: Table) -> None:
    """Not at the deal, so that a deal that is abandoned uses up no cards."""
    for dealt in table.game.cards:
        table.played.pop(dealt.name, None)
        table.played[dealt.name] = None


def _as_past(table: Table) -> PastGame:
    players = table.players.values()
    return PastGame(
        table.game,
        table.rules,
        {player.id: player.name for player in players},
        set(table.devices),
        {player.id: player.face for player in players},
        dict(table.team_names),
        table.solo,
        {number: small.past[-1] for number, small in table.tables.items()},
    )
