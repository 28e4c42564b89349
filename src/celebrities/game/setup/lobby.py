"""The host's choices about a game as a whole: its rules, its deck, its start and its end."""

from typing import get_args

from msgspec.structs import replace

from celebrities.cards import MAX_BIO_LENGTH, MAX_NAME_LENGTH
from celebrities.cards.decks import Repeats
from celebrities.game.core import commands as c
from celebrities.game.core import events as e
from celebrities.game.core.context import Context, Refusal, player_at, tidy
from celebrities.game.core.state import DeckCard, Stage, Table
from celebrities.game.group import running
from celebrities.game.group.sizes import players_a_game
from celebrities.game.play.turns import cut_short, ended_without_giver
from celebrities.game.setup import dealing, layouts, length, questions, seating, stock, teams
from celebrities.rulesets import RulesError, RuleSet, TeamRules, amend, parse_rules, preset
from celebrities.rulesets.ruleset import MAX_CARDS, MAX_PLAYERS

# An imported list this short is played whole; from a longer one a game deals the usual 40.
_PLAYED_WHOLE, _USUAL_DECK = 60, 40


def set_rules(table: Table, command: c.SetRules, context: Context) -> list[e.Event]:
    rules, answers, minutes = table.rules, table.answers, table.minutes
    try:
        if command.toml is not None:
            rules, answers, minutes = parse_rules(command.toml, rules.deck.language), [], 0
        elif command.preset is not None:
            rules = from_preset(table, command.preset)
        sized, rules = stock.size_settings(rules.deck), amend(rules, command.changes)
        if stock.size_settings(rules.deck) != sized:
            minutes = 0
    except RulesError as error:
        raise Refusal(error.code, **error.params) from error
    if table.game.phase != "lobby":
        _check_change(table, rules)
    events: list[e.Event] = [e.RulesSet(rules, answers, minutes)]
    if table.game.phase == "teams" and table.present and _splits_differently(table, rules.teams):
        events.append(teams.drawn(table, rules.teams, table.apart, context.random))
    return events


def from_preset(table: Table, name: str) -> RuleSet:
    """What the host chose in the lobby itself survives a change of rulebook."""
    rules, deck = _as_answered(table, preset(name)), table.rules.deck
    if "imported" not in deck.sources:
        chosen: dict[str, object] = {
            "language": deck.language,
            "pack": deck.pack,
            "theme": deck.theme,
            "approval": deck.approval,
        }
        if deck.packs != ("names",):
            chosen |= {"sources": deck.sources, "max_difficulty": deck.max_difficulty}
        deck = replace(rules.deck, **chosen)
    rules = replace(rules, deck=deck, teams=replace(rules.teams, tables=table.rules.teams.tables))
    return _fitted(table, rules, table.minutes)


def _splits_differently(table: Table, rules: TeamRules) -> bool:
    """Teams that people have chosen are not thrown away for a setting that leaves their number alone."""
    game = table.game
    count = seating.NEIGHBOURS if game.neighbours else len(game.teams)
    return (
        not rules.tables
        and rules != table.rules.teams
        and seating.team_count(rules, len(table.present)) != count
    )


def _as_answered(table: Table, rules: RuleSet) -> RuleSet:
    for question in table.answers:
        rules = questions.answered(rules, question, yes=True)
    return rules


def _check_change(table: Table, rules: RuleSet) -> None:
    game, old = table.game, table.rules
    if (
        rules.deck != old.deck
        or rules.points != old.points
        or rules.teams.tables != old.teams.tables
        or (game.phase == "play" and rules.teams != old.teams)
    ):
        raise Refusal("fixed_once_dealt")
    finished = len(game.rounds) - bool(game.pile)
    if len(rules.rounds) < len(game.rounds) or rules.rounds[:finished] != old.rounds[:finished]:
        raise Refusal("round_already_played")


def answer(table: Table, command: c.Answer, context: Context) -> list[e.Event]:
    if command.yes == (command.question in table.answers) and command.age is None:
        return []  # Or a "no" would undo the host's own settings.
    answers = [question for question in table.answers if question != command.question]
    rules = _fitted(
        table, questions.answered(table.rules, command.question, command.yes, command.age), table.minutes
    )
    return [e.RulesSet(rules, [*answers, command.question] if command.yes else answers, table.minutes)]


def fit_time(table: Table, command: c.FitTime, context: Context) -> list[e.Event]:
    return [e.RulesSet(_fitted(table, table.rules, command.minutes), table.answers, command.minutes)]


def _fitted(table: Table, rules: RuleSet, minutes: int) -> RuleSet:
    return length.fitted(rules, likely_players(table), minutes, table.has_computers) if minutes else rules


def likely_players(table: Table) -> int:
    return max(players_a_game(table), seating.fewest_players(table.rules.teams))


def keep_apart(table: Table, command: c.KeepApart, context: Context) -> list[e.Event]:
    """Once the lobby has closed, wishes that conflict are refused, and teams that break one are redrawn."""
    game = table.game
    pairs = {(player_at(table, min(pair)).id, player_at(table, max(pair)).id) for pair in command.pairs}
    apart = sorted(pair for pair in pairs if pair[0] != pair[1])
    events: list[e.Event] = [e.ApartSet(apart)]
    if game.phase != "lobby" and not set(apart) <= set(table.apart):
        redrawn = teams.drawn(table, table.rules.teams, apart, context.random)
        if not table.rules.teams.tables and seating.teamed([team.members for team in game.teams], apart):
            events.append(redrawn)
    return events


def _usual_size(listed: int) -> int:
    return listed if listed <= _PLAYED_WHOLE else _USUAL_DECK


def use_deck(table: Table, command: c.UseDeck, context: Context) -> list[e.Event]:
    """No cards puts the rulebook's own deck back."""
    if len(command.cards) > MAX_CARDS:
        raise Refusal("too_many_cards", limit=MAX_CARDS)
    cards: dict[str, DeckCard] = {}
    repeats = Repeats()
    for card in command.cards:
        if not (name := tidy(card.name, MAX_NAME_LENGTH)):
            raise Refusal("empty")
        own = DeckCard(
            name, tidy(card.category, MAX_NAME_LENGTH), tidy(card.bio, MAX_BIO_LENGTH), card.difficulty
        )
        cards.setdefault(repeats.first_of(name), stock.described(table.rules.deck, own))
    deck, title = table.rules.deck, tidy(command.title, MAX_NAME_LENGTH)
    if cards and "imported" in deck.sources and title and title == table.list_title:
        # The list in use was edited, so the host's other choices stand. One played whole stays whole.
        if deck.sources == ("imported",) and deck.cards == _usual_size(len(table.imported)):
            deck = replace(deck, cards=_usual_size(len(cards)))
    elif cards:
        size = _usual_size(len(cards))
        deck = replace(deck, sources=("imported",), cards=size, cards_per_player=0, hand="none")
    else:
        book = _as_answered(table, preset(table.rules.base))
        deck = replace(book.deck, family=table.rules.deck.family, language=table.rules.deck.language)
    return [
        e.DeckImported(list(cards.values()), title),
        e.RulesSet(replace(table.rules, deck=deck), table.answers),
    ]


def obstacle(table: Table) -> Refusal | None:
    """Why the game cannot start yet."""
    rules, players = table.rules, players_a_game(table)
    if players > MAX_PLAYERS:
        return Refusal("too_many_for_one_game", count=MAX_PLAYERS)
    if players < seating.fewest_players(rules.teams):
        return Refusal("too_few_players", count=seating.fewest_players(rules.teams))
    if not layouts.suits(rules.teams, players):
        return Refusal("too_many_for_rules", count=rules.teams.max_players)
    if stock.deck_size(rules.deck, players) > MAX_CARDS:
        return Refusal("too_many_cards", limit=MAX_CARDS)
    if "imported" in rules.deck.sources and not table.imported:
        return Refusal("no_deck")
    sizes = stock.sizes_by_source(table)
    needed = max(sizes["library"], bool(sizes["written"]))
    if needed and (matching := len(stock.library_pool(rules.deck, needed))) < needed:
        return Refusal("too_few_cards", count=matching, needed=needed)
    return None


def start(table: Table, command: c.Start, context: Context) -> list[e.Event]:
    if refusal := obstacle(table):
        raise refusal
    # Conflicting wishes are best heard of now.
    teams.drawn(table, table.rules.teams, table.apart, context.random)
    recalled = stock.recalled(table, command.played)
    if not recalled:
        return [dealing.first_cards(table, context.random)]
    wiser = replace(table, played=dict.fromkeys(recalled) | table.played)
    return [e.Recalled(recalled), dealing.first_cards(wiser, context.random)]


def go_on(table: Table, command: c.GoOn, context: Context) -> list[e.Event]:
    """Stop waiting for whoever the table is waiting for."""
    game = table.game
    # The clock may have paused or buzzed since the host tapped, and they still mean this turn.
    if command.moment != table.moment and not (game.live_turn and command.moment in get_args(Stage)):
        raise Refusal("stale")
    if command.turn not in (None, table.turn_count):
        raise Refusal("stale")
    if turn := game.live_turn:
        return ended_without_giver(table, turn, context.now, context.random)
    if game.phase == "play":
        return [e.Dismissed(play) for play in game.turn.challenges] if game.turn else []
    return [*(e.Ready(player) for player in sorted(game.waiting)), *[e.Approved()] * table.host_reads]


def end_game(table: Table, command: c.EndGame, context: Context) -> list[e.Event]:
    """With the scores so far, or back to the lobby if there are none yet."""
    if table.game.phase == "tables":
        return running.end_all(table, context)
    if table.game.phase != "play":
        return [e.Cleared(table.kept_teams)]
    return [*cut_short(table, context.now, context.random), e.Ended()]


def play_again(table: Table, command: c.PlayAgain, context: Context) -> list[e.Event]:
    return [e.Cleared([] if command.new_teams else teams.teams_of(table.game))]
