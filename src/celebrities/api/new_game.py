"""Opening a game, and taking it as far as its host has already chosen."""

from typing import Annotated

from msgspec import Meta, Struct

from celebrities.game.core import commands as c
from celebrities.game.core.context import tidy
from celebrities.game.people.seats import MAX_PLAYER_NAME
from celebrities.game.setup.solo import play_now
from celebrities.messages import say
from celebrities.room.room import Room
from celebrities.rulesets import RuleSet, in_language, preset


class NewGame(Struct):
    rules: str = "celebrities"
    name: str = ""
    """Seats the host at once."""
    play_now: bool = False
    solo: c.PlaySolo | None = None
    """Plays now, with these choices."""
    teams: Annotated[int, Meta(ge=2, le=6)] | None = None
    """Deals from the library and starts, with this many teams passing the host's device round."""
    played: c.Played = []
    """With `teams`, the cards to deal last."""

    def checked(self, language: str) -> tuple[RuleSet, str]:
        """The rules and the host's name. Raises what is wrong with them, before any game is opened."""
        return in_language(preset(self.rules), language), tidy(self.name, MAX_PLAYER_NAME)


async def set_up(room: Room, wanted: NewGame, name: str, language: str) -> None:
    if wanted.play_now or wanted.solo:
        for command in play_now(name or say("door.you", language), wanted.solo):
            await room.act(command)
    elif wanted.teams:
        await _pass_the_phone(room, wanted.teams, wanted.played, language)
    elif name:
        await room.act(c.Join(name))


async def _pass_the_phone(room: Room, teams: int, played: list[str], language: str) -> None:
    """Two numbered seats a team, in order round the table. Any number of people can take turns in them."""
    first, *others = (say("pocket.player", language, number=seat + 1) for seat in range(2 * teams))
    changes = {"deck": {"sources": ["library"], "hand": "none"}, "teams": {"split": "count", "count": teams}}
    for command in (c.Join(first), *map(c.AddPlayer, others), c.SetRules(changes=changes), c.Start(played)):
        await room.act(command)
    await room.act(c.SitInOrder([player.id for player in room.table.present]))
    await room.act(c.Begin())
