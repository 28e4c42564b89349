"""What the host of a group does: opens the tables, looks in on one, and pauses or ends them all."""

from random import Random

from msgspec.structs import replace

from celebrities.game.core import commands as c
from celebrities.game.core import events as e
from celebrities.game.core.context import Context, Refusal
from celebrities.game.core.ids import PlayerId
from celebrities.game.core.state import DeckCard, Table, Team
from celebrities.game.group.following import seat_of
from celebrities.game.group.sizes import players_a_game
from celebrities.game.play.turns import cut_short
from celebrities.game.setup import seating, stock
from celebrities.game.setup.teams import seated


def open_tables(group: Table, command: c.Begin, context: Context) -> list[e.Event]:
    parties = [team for team in group.game.teams if team.members]
    if not parties:
        raise Refusal("too_few_players", count=2)
    for party in parties:
        if len(party.members) == 1:
            raise Refusal("needs_partner", name=group.players[party.members[0]].name)
    rules = replace(group.rules, teams=replace(group.rules.teams, tables=False))
    events: list[e.Event] = []
    for party in parties:
        events += [e.TableOpened(party.id, rules), e.AtTable(party.id, _set_up(group, party, context.random))]
    return events


def _set_up(group: Table, party: Team, random: Random) -> list[e.Event]:
    """A table starts at its first turn, so that it never waits for the host."""
    players = party.members
    count = seating.team_count(group.rules.teams, len(players))
    apart = [pair for pair in group.apart if set(pair) <= set(players)]
    teams = seating.draw(players, count, apart, random) or seating.teams_for(players, count)
    return [
        *(seat_of(group.players[player]) for player in players),
        e.Dealt(_deck_for(group, players, random), {}),
        seated(teams, count),
        e.Begun(stock.computers_can_give(group)),
    ]


def _deck_for(group: Table, players: list[PlayerId], random: Random) -> list[DeckCard]:
    """All tables play the same cards. If more were written than a game needs, a table's own come first."""
    cards = [group.game.cards[card] for card in random.sample(group.game.deck, len(group.game.deck))]
    size = stock.cards_in_play(group.rules.deck, players_a_game(group))
    return sorted(cards, key=lambda card: card.author not in players)[:size]


def visit(group: Table, command: c.Visit, context: Context) -> list[e.Event]:
    if command.table not in ("own", "all", *group.tables):
        raise Refusal("no_such_team")
    return [] if command.table == group.host_sees else [e.Visited(command.table)]


def hold(group: Table, command: c.Hold, context: Context) -> list[e.Event]:
    return [] if command.on == group.on_hold else [e.HoldSet(command.on)]


def end_all(group: Table, context: Context) -> list[e.Event]:
    return [
        e.AtTable(number, [*cut_short(table, context.now, context.random), e.Ended()])
        for number, table in group.tables.items()
        if table.moment != "over"
    ]
