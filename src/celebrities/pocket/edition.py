"""One page's requests and its one game, answered as a server would."""

import logging
import re
import time
from contextlib import suppress
from dataclasses import dataclass
from urllib.parse import parse_qsl

import msgspec

from celebrities.api import library
from celebrities.api.decks import read_list
from celebrities.api.new_game import NewGame, set_up
from celebrities.api.past_games import NUMBER, PARTS, look_back
from celebrities.cards import Card
from celebrities.cards.decks import export_deck
from celebrities.game import Refusal
from celebrities.game.core.commands import Pause
from celebrities.game.core.context import fingerprint
from celebrities.game.people.roles import check_may_delete
from celebrities.messages import ExplainedError
from celebrities.pocket.browser import Browser
from celebrities.pocket.languages import Languages, PocketError
from celebrities.pocket.store import BrowserStore
from celebrities.room import wire
from celebrities.room.journal import Journal
from celebrities.room.room import Room
from celebrities.room.rooms import Rooms, steady_clock, tidy_code
from celebrities.room.surroundings import on_the_event_loop
from celebrities.store import StoreError

logger = logging.getLogger(__name__)


class _List(msgspec.Struct):
    cards: list[Card]


@dataclass(eq=False)
class _PageLink:
    device: str
    language: str
    browser: Browser

    def send(self, message: bytes) -> None:
        self.browser.tell(message.decode())

    def close(self) -> None:
        """The page finds out at its next message, which opens the game afresh or says why it can't."""


class Pocket:
    def __init__(self, browser: Browser, language: str, computer_pace: float = 1) -> None:
        self._browser, self._language = browser, language
        self._languages = Languages(browser)
        self._rooms = Rooms(
            BrowserStore(browser),
            steady_clock(time.time()),
            slow_work=on_the_event_loop,
            computer_pace=computer_pace,
        )
        self._link: _PageLink | None = None

    async def request(self, method: str, address: str, token: str, body: bytes) -> tuple[bool, str]:
        """Whether it went well, and what the server's reply to /api/`address` would hold."""
        path, _, query = address.partition("?")
        asked = dict(parse_qsl(query, keep_blank_values=True))
        try:
            return True, (await self._answer(f"{method} {path}", asked, token, bytes(body))).decode()
        except Exception as error:
            return False, wire.refused(_explained(error), self._language).decode()

    async def _answer(self, route: str, asked: dict[str, str], token: str, body: bytes) -> bytes:
        if route == "POST games":
            return await self._create(wire.read(msgspec.json.Decoder(NewGame).decode, body))
        if found := re.fullmatch(r"DELETE games/(\w+)", route):
            journal = await self._journal(found[1])
            check_may_delete(journal.table, fingerprint(token))
            await self._rooms.delete(journal.code)
            return b""
        if found := re.fullmatch(
            rf"GET games/(\w+)/past/({NUMBER})/({'|'.join(map(re.escape, PARTS))})", route
        ):
            table = (await self._journal(found[1])).table
            await self._languages.use(table.rules.deck.language)
            return look_back(table, int(found[2]), found[3], fingerprint(token), self._language)
        if route in ("GET library", "GET library/ideas"):
            await self._languages.use(asked.get("language", "en"))
            return wire.encode(library.search(asked) if route == "GET library" else library.ideas(asked))
        if route == "POST decks/read":
            with suppress(ModuleNotFoundError):  # What reads spreadsheets is left out.
                return read_list(body, asked, self._language)
        if route == "POST decks/export":
            return export_deck(wire.read(msgspec.json.Decoder(_List).decode, body).cards)
        raise PocketError("pocket.needs_program", link="")  # The page knows the site's address, and adds it.

    async def _create(self, wanted: NewGame) -> bytes:
        rules, name = wanted.checked(self._language)
        await self._languages.use(rules.deck.language)
        if wanted.solo:  # Its first turn starts at once, and the clock must not run while they load.
            self._languages.warm_up()
        room, token = await self._rooms.create(rules)
        await set_up(room, wanted, name, self._language)
        return wire.encode({"code": room.journal.code, "token": token})

    async def _journal(self, code: str) -> Journal:
        """Reading a log needs no language, as opening its room does."""
        journal = Journal(tidy_code(code), self._rooms.store)
        if not await journal.catch_up():
            raise Refusal("no_such_game")
        return journal

    async def _room(self, code: str) -> Room:
        if code not in self._rooms.live:
            await self._languages.use((await self._journal(code)).table.rules.deck.language)
        return await self._rooms.open(tidy_code(code))

    async def hear(self, code: str, token: str, text: str) -> None:
        """One of the page's messages, which always gets a reply."""
        link = self._link = self._link or _PageLink(fingerprint(token), self._language, self._browser)
        try:
            room, message = await self._room(code), wire.decode(text.encode())
            if link not in room.audience.links:
                room.attach(link, show=False)
            if isinstance(message, wire.Do):
                await self._languages.prepare_for(message.command)
                await room.submit(link, message.id, message.command)
            elif isinstance(message, wire.Ping):
                await room.ping(link)
            elif isinstance(message, wire.Ink):
                room.draw(link.device, message)
            else:
                room.show(link)
        except Exception as error:
            link.send(wire.refused(_explained(error), self._language, wire.id_of(text.encode())))

    async def pause(self) -> None:
        """The page is out of sight, so nobody can see the card or the clock."""
        for room in list(self._rooms.live.values()):
            if room.table.moment == "running":
                with suppress(Refusal, StoreError):  # The buzzer came first, or the room pauses by itself.
                    await room.act(Pause(room.table.turn_count))


def _explained(error: Exception) -> ExplainedError:
    if isinstance(error, ExplainedError):
        return error
    if isinstance(error, StoreError):
        logger.error("The store is unavailable: %s", error)
        return Refusal("not_saved")
    logger.error("A request failed", exc_info=error)
    return Refusal("server_error")
