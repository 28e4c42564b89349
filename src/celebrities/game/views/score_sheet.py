"""A finished game's scores as the rows of a spreadsheet."""

from celebrities.game.core.state import PastGame
from celebrities.game.views.ending import Side, ending
from celebrities.messages import say, section

Rows = list[list[str | int | float]]


def score_rows(past: PastGame, language: str) -> Rows:
    """A group has a row for each table, and below them the cards, the hardest first."""

    def heading(*keys: str) -> list[str]:
        return [say(f"ending.{key}", language) for key in keys]

    story = ending(past)
    count = max((len(side.scores) for side in story.sides), default=0)
    rounds = [say("rules.round", language, number=number + 1) for number in range(count)]
    last = heading("table", "winner", "pace") if past.tables else heading("team", "winner")
    rows: Rows = [[*heading("players"), *rounds, *heading("total"), *last]]
    for side in story.sides:
        scores: list[int | str] = [*side.scores, *[""] * (count - len(side.scores))]
        name, won = _name(past, side, language), say("play.yes", language) if side.winner else ""
        rows.append(
            [
                " + ".join(side.names),
                *scores,
                side.total,
                name,
                won,
                *([] if side.pace is None else [side.pace]),
            ]
        )
    if past.tables:
        hardest = sorted(story.characters, key=lambda card: -card.seconds)
        rows += [[], [*heading("card", "seconds", "misses")]]
        rows += ([card.name, card.seconds, card.misses] for card in hardest)
    return rows


def _name(past: PastGame, side: Side, language: str) -> str:
    if side.name or past.game.neighbours:
        return side.name
    if past.tables:
        return say("play.table", language, number=side.id + 1)
    emblems = sum(key.startswith("team_") for key in section(language, "play"))
    lap, emblem = divmod(side.id, emblems)
    return say(f"play.team_{emblem}", language) + (f" {lap + 1}" if lap else "")
