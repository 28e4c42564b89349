"""A language's cards and tables, which are downloaded only when it is chosen."""

from contextlib import suppress

from celebrities import referee
from celebrities.bots import ranking
from celebrities.game.core.commands import Command, SetRules
from celebrities.messages import LANGUAGES, ExplainedError, say
from celebrities.pocket.browser import Browser
from celebrities.rulesets import RulesError, parse_rules


class PocketError(ExplainedError):
    """Its code is the whole key of its words."""

    def text(self, language: str) -> str:
        return say(self.code, language, **self.params)


class Languages:
    def __init__(self, browser: Browser) -> None:
        self._browser = browser
        self._installed: set[str] = set()
        self._in_use = ""

    async def use(self, language: object) -> None:
        """Raises PocketError. What is not a language is left for the rules to refuse."""
        if not isinstance(language, str) or language not in LANGUAGES:
            return
        if language not in self._installed:
            try:
                await self._browser.install(language)
            except Exception as error:
                raise PocketError("pocket.no_language", language=say("door.language", language)) from error
            self._installed.add(language)
        self._in_use = language

    async def prepare_for(self, command: Command) -> None:
        """Before the rules change, since the very next view counts the new language's cards."""
        if not isinstance(command, SetRules):
            return
        if command.toml is not None:
            with suppress(RulesError):
                await self.use(parse_rules(command.toml, self._in_use).deck.language)
        if isinstance(deck := command.changes.get("deck"), dict):
            await self.use(deck.get("language"))

    def warm_up(self) -> None:
        """Loads what computer players need, which holds up the worker for a few seconds."""
        referee.warm_up(self._in_use)
        ranking.warm_up(self._in_use)
