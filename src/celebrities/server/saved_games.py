"""The games in a store, for whoever runs the server: listing, reopening and exporting them."""

import secrets
from collections.abc import AsyncIterator

import msgspec

from celebrities.cards.decks import spreadsheet_csv
from celebrities.game import Refusal, Table
from celebrities.game.core.commands import OfferHost
from celebrities.game.views.record import game_record
from celebrities.game.views.score_sheet import score_rows
from celebrities.room.journal import Journal
from celebrities.room.room import Room
from celebrities.store import Store

_EVER = 200 * 365 * 86400


class SavedGame(msgspec.Struct):
    code: str
    opened: int
    """In Unix time."""
    players: list[str] = []
    moment: str = "unreadable"
    finished: int = 0
    """How many games have been played to their end under this code."""


async def saved_games(store: Store, count: int, skip: int = 0) -> AsyncIterator[SavedGame]:
    """Newest first. Raises StoreError. No game is opened or changed by being listed."""
    for code, opened in list((await store.newest(skip + count, _EVER)).items())[skip:]:
        try:
            table = await read_table(store, code)
        except Refusal:
            yield SavedGame(code, opened)
        else:
            players = [player.name for player in table.present]
            yield SavedGame(code, opened, players, table.moment, len(table.past))


async def read_table(store: Store, code: str) -> Table:
    """Raises Refusal or StoreError."""
    journal = Journal(code, store)
    if not await journal.catch_up():
        raise Refusal("no_such_game")
    return journal.table


def exported_files(code: str, table: Table, language: str) -> dict[str, bytes]:
    """By file name: the record and the scores of each finished game, as its players can download them."""
    files = {}
    for number, past in enumerate(table.past, 1):
        files[f"{code}-{number}-record.json"] = msgspec.json.encode(game_record(past))
        files[f"{code}-{number}-scores.csv"] = spreadsheet_csv(score_rows(past, language))
    return files


async def offer_hosting(room: Room) -> str:
    """The path of a link that makes whoever opens it the host, once. Raises Refusal or StoreError."""
    key = secrets.token_urlsafe(18)
    await room.act(OfferHost(key))
    return f"/g/{room.journal.code}#{key}"
