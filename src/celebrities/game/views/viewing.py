"""What each device may know. Every secret of the game is kept or given away here."""

from collections.abc import Set
from functools import lru_cache
from itertools import islice

from msgspec.structs import replace

from celebrities.game.core.ids import CardId, PlayerId, TeamId
from celebrities.game.core.permissions import ANYONE, GIVER, allowed, offered, passes_left, roles_by_device
from celebrities.game.core.state import DeckCard, Knock, Player, Table, Turn
from celebrities.game.group import sizes
from celebrities.game.people.door import may_answer, removable_watchers
from celebrities.game.play import late
from celebrities.game.play.drawing import is_drawn
from celebrities.game.play.review import open_plays
from celebrities.game.play.rotation import timekeeper, up_next
from celebrities.game.play.turns import HELD_AHEAD, points_for
from celebrities.game.setup import approval, length, lobby, stock
from celebrities.game.setup.dealing import may_drop, swaps_left
from celebrities.game.setup.layouts import layouts
from celebrities.game.views import shapes as v
from celebrities.game.views.standings import group_view, winners
from celebrities.rulesets import DeckRules
from celebrities.rulesets.wording import worded


def table_view(table: Table, now: int, online: Set[str], group: Table | None = None) -> v.TableView:
    """`group` is given for one of a group's tables."""
    whole = group or table
    game, moment, live = table.game, table.moment, table.game.live_turn
    playing = game.phase == "play"
    return v.TableView(
        moment=moment,
        scene=table.scene,
        now=now,
        game=len(whole.past) + (whole.moment != "over"),
        rules=table.rules,
        wording=worded(table.rules),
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
            v.TeamView(
                team.id,
                _members(table, team.id),
                team.scores,
                team.typed,
                table.team_names.get(team.id, ""),
                _face_up(table, team.id),
            )
            for team in game.teams
        ],
        seats=[seat for seat in game.seats if not table.players[seat].left],
        neighbours=game.neighbours,
        round=table.round_number,
        new_round=table.awaits_round or (moment == "between" and not game.rounds[-1]),
        cards_left=table.cards_left,
        next_turn=table.turn_count + 1,
        up=up_next(table) if playing and moment != "final" else None,
        turn=_turn(table, live, now) if live else None,
        review=_review(table, game.turn) if playing and game.turn and not live else None,
        winners=winners(table.past[-1]) if moment == "over" else [],
        host_reads=table.host_reads,
        solo=table.solo,
        group=group_view(whole, table) if whole.moment == "tables" else None,
    )


def door_view(table: Table, online: Set[str]) -> v.DoorView:
    seated = [] if table.moment == "over" else table.present
    players = [
        v.PlayerView(player.id, player.name, player.device in online, face=player.face) for player in seated
    ]
    return v.DoorView(table.moment, table.rules.name, players)


def you_view(
    group: Table, device: str, roles: frozenset[str], online: Set[str] = frozenset(), host_gone: bool = False
) -> v.YouView:
    """`roles` are the device's in the whole group. If that has split, it has others at its own table."""
    table, seats = group.seen_by(device), group.seats_of(device) if "player" in roles else []
    if table is group:
        may = allowed(table, roles)
    else:
        roles_there = roles_by_device(table, host_gone=False).get(device, ANYONE)
        may, roles = offered(group, device, roles, roles_there), roles - {"judge"} | roles_there - {"heir"}
        seats = table.seats_of(device)
    you = v.YouView([player.id for player in seats], sorted(roles), may)
    _at_the_door(you, group, device, online, host_gone)
    game = table.game
    busy = [player.id for player in seats if player.id in game.waiting]
    if game.phase == "writing":
        you.desks = [_desk(table, player) for player in busy]
        you.to_read = approval.to_read(table) if device == table.host and table.host_reads else []
    elif game.phase == "hands":
        you.hands = [_hand(table, player) for player in busy]
    if game.turn and "giver" in roles:
        if game.live_turn:
            you.giving = giving(table, game.turn)
        elif len(seats) == 1 and not seats[0].borrowing:  # Any other device shows the review to the table.
            you.unguessed = {
                index: game.cards[game.turn.plays[index].card].name for index in open_plays(game.turn)
            }
    if "judge" in roles and not game.live_turn:
        you.claims = [_claim(table, turn, index) for turn, index in late.claims(table)]
    if seats and seats[0].computer and game.live_turn and not roles.isdisjoint(("giver", "guesser")):
        you.taught = _taught(table)
    return you


def _at_the_door(you: v.YouView, table: Table, device: str, online: Set[str], host_gone: bool) -> None:
    for knock in table.knocks.values():
        if knock.device == device:
            you.asked = _knock(table, knock)
        elif may_answer(table, knock, device, host_gone):
            you.knocks.append(_knock(table, knock))
    if device == table.host:
        you.apart = table.apart
        you.watchers = [v.WatcherView(table.devices[one], one in online) for one in removable_watchers(table)]
    if not any(not table.players[seat].borrowing for seat in you.seats):
        you.lent = [player.id for player in table.lent_by(device)]
    you.past_games = [number for number in range(1, len(table.past) + 1) if table.may_read(number, device)]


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
        is_drawn(table, turn),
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


def _claim(table: Table, turn: Turn, index: int) -> v.ClaimView:
    """Its name was called out when it was guessed, so it is no secret from the judge."""
    card = turn.plays[index].card
    return v.ClaimView(turn.number, index, turn.giver, table.game.cards[card].name, card in table.game.pile)


def _face_up(table: Table, team: TeamId) -> list[str]:
    game = table.game
    if table.rules.won_cards != "face-up" or game.phase != "play" or not game.pile:
        return []
    finished = (turn for turn in game.rounds[-1] if turn.team == team and turn.stage == "ended")
    return [
        game.cards[play.card].name for turn in finished for play in turn.plays if play.result == "guessed"
    ]


def _members(table: Table, team: TeamId) -> list[PlayerId]:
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
        # Somebody who goes back to writing would show the host whose card was sent back.
        busy=player.id in table.game.waiting and player.id not in table.game.sent_back,
        left=player.left,
        face=player.face,
    )


def _lobby(table: Table) -> v.LobbyView:
    players, obstacle = lobby.likely_players(table), lobby.obstacle(table)
    everybody = len(table.present)
    rules, cards = table.rules, stock.cards_in_play(table.rules.deck, players)
    if stock.only_imported(rules.deck) and 0 < len(table.imported) < cards:
        cards = len(table.imported)
        rules = replace(rules, deck=DeckRules(rules.deck.sources, cards))
    return v.LobbyView(
        cards,
        length.expected_minutes(rules, players, table.has_computers),
        len(table.imported),
        table.list_title,
        v.Problem(obstacle.code, obstacle.params) if obstacle else None,
        table.minutes,
        table.rules != lobby.from_preset(table, table.rules.base),
        stock.unclued(table),
        stock.computers_can_give(table),
        length.expected_turns(rules, players, table.has_computers),
        sizes.table_count(everybody) if everybody >= sizes.WORTH_SPLITTING or rules.teams.tables else 0,
    )


def _desk(table: Table, player: PlayerId) -> v.Desk:
    written = table.game.written.get(player, {})
    cards = (written.get(slot) for slot in range(table.game.blanks[player]))
    return v.Desk(
        player,
        [
            v.WrittenView(
                card.name, card.category, card.hints, bool(stock.known(table.rules.deck, card.name))
            )
            if card
            else None
            for card in cards
        ],
        table.game.sent_back.get(player, []),
    )


def _hand(table: Table, player: PlayerId) -> v.Hand:
    cards = [_card(table, card, True) for card in table.game.hands[player]]
    return v.Hand(player, cards, *may_drop(table, player), swaps_left(table, player))


def _card(table: Table, number: CardId, with_category: bool) -> v.CardView:
    card = table.game.cards[number]
    return v.CardView(
        card.name,
        card.category if with_category else "",
        card.bio,
        points_for(table, number, "guessed"),
        card.picture,
    )


def _knock(table: Table, knock: Knock) -> v.KnockView:
    return v.KnockView(
        knock.id, knock.name, knock.player, table.players[knock.player].name if knock.player else ""
    )


def _taught(table: Table) -> list[DeckCard]:
    written = [card for cards in table.game.written.values() for card in cards.values()]
    written = written or [card for card in table.game.cards if card.author]  # At one of a group's tables.
    return _strangers(table.rules.deck, (*written, *table.imported))


@lru_cache(maxsize=32)  # Looking up a long list takes milliseconds, and every typed line asks again.
def _strangers(deck: DeckRules, cards: tuple[DeckCard, ...]) -> list[DeckCard]:
    strangers = (card for card in cards if (card.hints or card.bio) and not stock.known(deck, card.name))
    return sorted(
        (DeckCard(card.name, card.category, card.bio, hints=card.hints) for card in strangers), key=str
    )
