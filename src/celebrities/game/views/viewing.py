"""What each device may know. Every secret of the game is kept or given away here."""

from collections.abc import Set
from functools import lru_cache
from itertools import islice

from msgspec.structs import replace

from celebrities.cards import look_up
from celebrities.game.core.permissions import GIVER, allowed, passes_left
from celebrities.game.core.state import DeckCard, Knock, Player, Table, Turn
from celebrities.game.play.review import open_plays
from celebrities.game.play.rotation import timekeeper, up_next
from celebrities.game.play.turns import points_for
from celebrities.game.setup import length, lobby, stock
from celebrities.game.setup.dealing import may_drop, swaps_left
from celebrities.game.setup.layouts import layouts
from celebrities.game.setup.people import may_answer
from celebrities.game.views import shapes as v
from celebrities.rulesets import DeckRules

HELD_AHEAD = 5


def table_view(table: Table, now: int, online: Set[str]) -> v.TableView:
    game, moment, live = table.game, table.moment, table.game.live_turn
    new_round = moment == "between" and not game.pile
    playing = game.phase == "play"
    unwon = len(game.pile) + (live.aside if live else 0)
    return v.TableView(
        moment=moment,
        game=len(table.past) + (moment != "over"),
        rules=table.rules,
        answers=table.answers,
        players=[
            _player(table, player, online)
            for player in table.players.values()
            if not player.left or player.id in game.team_of
        ],
        host_online=table.host in online,
        guests_seen=len(table.devices) > 1
        or not online <= {table.host, *(player.device for player in table.present if player.computer)},
        notice=table.notice,
        lobby=_lobby(table) if moment == "lobby" else None,
        layouts=layouts(table.rules, len(table.present)) if moment in ("lobby", "teams") else [],
        teams=[
            v.TeamView(team.id, _members(table, team.id), team.scores, team.typed, _face_up(table, team.id))
            for team in game.teams
        ],
        seats=[seat for seat in game.seats if not table.players[seat].left],
        neighbours=game.neighbours,
        round=max(0, len(game.rounds) - (not new_round)),
        new_round=new_round or (moment == "between" and not game.rounds[-1]),
        cards_left=len(game.deck) - len(game.retired) if new_round or not playing else unwon,
        next_turn=table.turn_count + 1,
        up=up_next(table) if playing and moment != "final" else None,
        turn=_turn(table, live, now) if live else None,
        review=_review(table, game.turn) if playing and game.turn and not live else None,
        winners=[game.teams[place].id for place in game.winners] if moment == "over" else [],
    )


def door_view(table: Table, online: Set[str]) -> v.DoorView:
    seated = [] if table.moment == "over" else table.present
    players = [v.PlayerView(player.id, player.name, player.device in online) for player in seated]
    return v.DoorView(table.moment, table.rules.name, players)


def you_view(table: Table, device: str, roles: frozenset[str]) -> v.YouView:
    game = table.game
    seats = table.seats_of(device) if "player" in roles else []
    you = v.YouView([player.id for player in seats], sorted(roles), allowed(table, roles))
    for knock in table.knocks.values():
        if knock.device == device:
            you.asked = _knock(knock)
        elif may_answer(table, knock, device):
            you.knocks.append(_knock(knock))
    busy = [player.id for player in seats if player.id in game.waiting]
    if game.phase == "writing":
        you.desks = [_desk(table, player) for player in busy]
    elif game.phase == "hands":
        you.hands = [_hand(table, player) for player in busy]
    if game.turn and "giver" in roles:
        if game.live_turn:
            you.giving = giving(table, game.turn)
        elif len(seats) == 1:  # A shared device shows the review to the table.
            you.unguessed = {
                index: game.cards[game.turn.plays[index].card].name for index in open_plays(game.turn)
            }
    if "host" in roles:
        you.apart = table.apart
    if seats and seats[0].computer and game.live_turn and not roles.isdisjoint(("giver", "guesser")):
        you.taught = _taught(table)
    you.past_games = [number for number, past in enumerate(table.past, 1) if device in past.devices]
    return you


def giving(table: Table, turn: Turn) -> v.Giving:
    running = turn.stage == "running"
    held = 0 if turn.stage == "paused" else 1 + HELD_AHEAD * (running and not turn.typed)
    category = table.round.category_clue
    return v.Giving(
        [_card(table, card, category) for card in islice(table.game.pile, held)],
        _card(table, turn.plays[-1].card, category) if turn.undoable and running else None,
        passes_left(table, turn),
        allowed(table, GIVER),
    )


def progress(table: Table, turn: Turn, now: int, latest: int | None = None) -> v.Progress:
    """A won card's name waits until it can no longer be undone. `latest` looks only that many plays back."""
    game, plays = table.game, turn.plays
    landed = {}
    if table.rules.won_cards == "face-up":
        settled = len(plays) - turn.undoable
        for index in range(0 if latest is None else max(0, settled - latest), settled):
            if plays[index].result == "guessed":
                landed[index] = game.cards[plays[index].card].name
    left_ms = turn.limit_ms - turn.elapsed_ms(now)
    return v.Progress(len(plays), turn.won, len(game.pile) + turn.aside, left_ms, game.totals, landed)


def _turn(table: Table, turn: Turn, now: int) -> v.TurnView:
    return v.TurnView(
        turn.number,
        turn.stage,
        turn.team,
        turn.giver,
        turn.guessers,
        timekeeper(table, turn),
        turn.typed,
        turn.hurried,
        turn.limit_ms,
        turn.lines,
        progress(table, turn, now),
    )


def _review(table: Table, turn: Turn) -> v.ReviewView:
    still_open, plays = open_plays(turn), []
    for index, play in enumerate(turn.plays):
        won = play.result == "guessed"
        name = table.game.cards[play.card].name if won else None
        clues = [line.text for line in turn.lines_about(index) if line.verdict == "clue"] if won else []
        challenger, ruled = turn.challenges.get(index), index in turn.ruled
        plays.append(
            v.PlayView(play.result, play.points, name, clues, index in still_open, challenger, ruled)
        )
    return v.ReviewView(turn.number, len(table.game.rounds) - 1, turn.team, turn.giver, turn.guessers, plays)


def _face_up(table: Table, team: int) -> list[str]:
    game = table.game
    if table.rules.won_cards != "face-up" or game.phase != "play" or not game.pile:
        return []
    finished = (turn for turn in game.rounds[-1] if turn.team == team and turn.stage == "ended")
    return [
        game.cards[play.card].name for turn in finished for play in turn.plays if play.result == "guessed"
    ]


def _members(table: Table, team: int) -> list[int]:
    """In seating order. A team that everybody left keeps their names beside its score."""
    game = table.game
    ever = game.ever_in(team)
    here = [seat for seat in ever if seat in game.team(team).members]
    return here if here or game.phase == "teams" else ever


def _player(table: Table, player: Player, online: Set[str]) -> v.PlayerView:
    host = player.device == table.host and not player.borrowing and not player.left
    return v.PlayerView(
        player.id,
        player.name,
        online=bool(player.computer) or player.device in online,
        host=host,
        judge=host if table.judge is None else player.id == table.judge,
        borrowing=player.borrowing,
        computer=player.computer,
        extra_seconds=player.extra_seconds,
        busy=player.id in table.game.waiting,
        left=player.left,
    )


def _lobby(table: Table) -> v.LobbyView:
    players, obstacle = lobby.likely_players(table), lobby.obstacle(table)
    rules, cards = table.rules, stock.cards_in_play(table.rules.deck, players)
    if stock.only_imported(rules.deck) and 0 < len(table.imported) < cards:
        cards = len(table.imported)
        rules = replace(rules, deck=DeckRules(rules.deck.sources, cards))
    return v.LobbyView(
        cards,
        length.expected_minutes(rules, players, table.has_computers),
        len(table.imported),
        v.Problem(obstacle.code, obstacle.params) if obstacle else None,
    )


def _desk(table: Table, player: int) -> v.Desk:
    written = table.game.written.get(player, {})
    cards = (written.get(slot) for slot in range(table.game.blanks[player]))
    return v.Desk(
        player,
        [
            v.WrittenView(card.name, card.category, card.hints, bool(card.bio)) if card else None
            for card in cards
        ],
    )


def _hand(table: Table, player: int) -> v.Hand:
    cards = [_card(table, card, True) for card in table.game.hands[player]]
    return v.Hand(player, cards, *may_drop(table, player), swaps_left(table, player))


def _card(table: Table, number: int, with_category: bool) -> v.CardView:
    card = table.game.cards[number]
    return v.CardView(
        card.name, card.category if with_category else "", card.bio, points_for(table, number, "guessed")
    )


def _knock(knock: Knock) -> v.KnockView:
    return v.KnockView(knock.id, knock.name, knock.player)


def _taught(table: Table) -> list[DeckCard]:
    written = (card for cards in table.game.written.values() for card in cards.values())
    return _strangers((*written, *table.imported))


@lru_cache(maxsize=32)  # Looking up a long list takes milliseconds, and every typed line asks again.
def _strangers(cards: tuple[DeckCard, ...]) -> list[DeckCard]:
    strangers = (card for card in cards if (card.hints or card.bio) and not look_up(card.name))
    return sorted(
        (DeckCard(card.name, card.category, card.bio, hints=card.hints) for card in strangers), key=str
    )
