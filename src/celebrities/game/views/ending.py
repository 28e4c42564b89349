"""The story of a finished game: the race, its best moments, and who wrote what."""

from collections import Counter
from collections.abc import Iterator

from msgspec import Struct

from celebrities.game.core.ids import PlayerId, TeamId
from celebrities.game.core.state import Drawing, PastGame, Play, Team, Turn
from celebrities.game.views.solo_score import SoloScore, solo_score
from celebrities.game.views.standings import pace, winners, won_by_round
from celebrities.rulesets import RuleSet


class Side(Struct):
    """A team, one player under neighbour scoring, or one of a group's tables."""

    id: TeamId
    name: str
    names: list[str]
    faces: list[int]
    scores: list[int]
    total: int
    winner: bool
    race: list[int]
    """The total before the first turn, and after each."""
    pace: float | None = None
    """For a table, the cards won in a minute of clock, by which it is ranked."""


class Highlight(Struct):
    names: list[str]
    count: int
    faces: list[int] = []


class Character(Struct):
    name: str
    category: str
    bio: str
    author: str | None
    picture: str
    seconds: float
    """The clock that one table spent on it in one round, on average."""
    misses: int
    """How often it was put down unguessed."""


class Exhibit(Struct):
    name: str
    artist: str
    drawing: Drawing


class Ending(Struct):
    rules: RuleSet
    neighbours: bool
    sides: list[Side]
    turns_by_round: list[int]
    best_turn: Highlight | None
    """The giver, and the cards won. In a tie, whoever won them soonest."""
    best_pair: Highlight | None
    """The two who won most cards between them."""
    fastest_card: Highlight | None
    """The name, and milliseconds."""
    stubborn_card: Highlight | None
    """The name, and how often it was put down unguessed."""
    characters: list[Character]
    gallery: list[Exhibit]
    solo: SoloScore | None


def ending(past: PastGame) -> Ending:
    games = list(past.tables.values()) or [past]
    turns = [turn for game in games for turn in _turns(game)]
    pairs: Counter[tuple[PlayerId, ...]] = Counter()
    for turn in turns:
        pairs.update({tuple(sorted((turn.giver, guesser))): turn.won for guesser in turn.guessers})
    best = min(turns, key=lambda turn: (-turn.won, _last_won_ms(turn)), default=None)
    pair, pair_cards = max(pairs.items(), key=lambda item: item[1], default=((), 0))
    characters = _characters(past, games)
    stubborn = max(characters, key=lambda card: card.misses, default=None)
    # A card awarded at the buzzer has no true time.
    times = [
        (ms, name)
        for game in games
        for turn, play, name, ms in _showings(game)
        if play.result == "guessed" and ms > 0 and play.at_ms < turn.limit_ms
    ]

    def of_people(players: tuple[PlayerId, ...], count: int) -> Highlight | None:
        names, faces = [past.names[one] for one in players], [past.faces[one] for one in players]
        return Highlight(names, count, faces) if count else None

    return Ending(
        past.rules,
        past.game.neighbours,
        [_table(past, number) for number in past.tables] or [_side(past, team) for team in past.game.teams],
        [len(turns) for turns in past.game.rounds],
        of_people((best.giver,), best.won) if best else None,
        of_people(pair, pair_cards),
        Highlight([min(times)[1]], min(times)[0]) if times else None,
        Highlight([stubborn.name], stubborn.misses) if stubborn and stubborn.misses else None,
        characters,
        [exhibit for game in games for exhibit in _gallery(game)],
        solo_score(past.game, past.solo, len(past.rules.rounds)) if past.solo else None,
    )


def _last_won_ms(turn: Turn) -> int:
    return max((play.at_ms for play in turn.plays if play.result == "guessed"), default=0)


def _turns(past: PastGame) -> list[Turn]:
    return [turn for turns in past.game.rounds for turn in turns]


def _showings(past: PastGame) -> Iterator[tuple[Turn, Play, str, int]]:
    """Each time that a card was in hand, with its name and for how many milliseconds."""
    for turn in _turns(past):
        shown_ms = 0
        for play in turn.plays:
            yield turn, play, past.game.cards[play.card].name, max(0, play.at_ms - shown_ms)
            shown_ms = play.at_ms


def _side(past: PastGame, team: Team) -> Side:
    members, race = past.game.ever_in(team.id), [0]
    for turn in _turns(past):
        race.append(race[-1] + sum(play.points for play in turn.plays) * (team.id in turn.scorers))
    names, faces = [past.names[one] for one in members], [past.faces[one] for one in members]
    name = past.team_names.get(team.id, "")
    return Side(team.id, name, names, faces, team.scores, sum(team.scores), team.id in winners(past), race)


def _table(group: PastGame, number: TeamId) -> Side:
    game = group.tables[number].game
    names, faces = [group.names[one] for one in game.seats], [group.faces[one] for one in game.seats]
    won, name = won_by_round(game), group.team_names.get(number, "")
    return Side(number, name, names, faces, won, sum(won), number in winners(group), [], pace(game))


def _characters(past: PastGame, games: list[PastGame]) -> list[Character]:
    ms: Counter[str] = Counter()
    misses: Counter[str] = Counter()
    rounds: Counter[str] = Counter()
    for game in games:
        for _, play, name, shown_ms in _showings(game):
            ms[name] += shown_ms
            misses[name] += play.result != "guessed"
        for turns in game.game.rounds:
            rounds.update({game.game.cards[play.card].name for turn in turns for play in turn.plays})
    deck = {card.name: card for game in games for card in map(game.game.cards.__getitem__, game.game.deck)}
    return [
        Character(
            name,
            card.category,
            card.bio,
            None if card.author is None else past.names[card.author],
            card.picture,
            round(ms[name] / 1000 / max(1, rounds[name]), 1),
            misses[name],
        )
        for name, card in sorted(deck.items())
    ]


def _gallery(past: PastGame) -> Iterator[Exhibit]:
    for turn in _turns(past):
        for place, drawing in turn.drawings.items():
            if place < len(turn.plays) and (play := turn.plays[place]).result == "guessed":
                yield Exhibit(past.game.cards[play.card].name, past.names[turn.giver], drawing)
