"""Games saved by any released version still open, with nothing dropped."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import msgspec
import pytest

from celebrities.game import Refusal
from celebrities.game.core.events import AtTable, kinds
from celebrities.game.views.record import game_record
from celebrities.room import stored_format
from celebrities.room.rooms import Rooms, steady_clock
from celebrities.store.sqlite import SqliteStore
from tests.room.phones import Phone

STORED = Path(__file__).parent / "stored"
FORMATS = range(1, stored_format.FORMAT + 1)


def entries_of(version):
    return (STORED / f"format-{version}.jsonl").read_bytes().splitlines()


def holds(whole, part):
    """Fields may have been added since, but none lost or changed."""
    if isinstance(part, dict):
        return all(key in whole and holds(whole[key], value) for key, value in part.items())
    if isinstance(part, list):
        return len(whole) == len(part) and all(map(holds, whole, part))
    return whole == part


@pytest.mark.parametrize("version", FORMATS)
async def test_a_stored_game_opens_whole(tmp_path, version):
    with closing(sqlite3.connect(tmp_path / "games.sqlite3")) as db, db:
        db.executescript((STORED / "format-1.sql").read_text())
        db.execute("INSERT INTO games VALUES ('BCDFGHJK', 0)")
        db.executemany("INSERT INTO entries VALUES ('BCDFGHJK', ?, 0, ?)", enumerate(entries_of(version), 1))
    store = SqliteStore(tmp_path)
    rooms = Rooms(store, steady_clock(0))
    room = await rooms.open("BCDFGHJK")
    host = Phone(room, room.table.host)
    rooms.close()
    await store.close()
    record = json.loads((STORED / f"format-{version}.record.json").read_bytes())
    assert holds(msgspec.to_builtins(game_record(room.table.past[0])), record)
    assert (host.moment, host.view["table"]["game"], host.view["you"]["seats"]) == (
        "paused",
        {1: 2, 2: 4}[version],
        [1],
    )


def test_no_stored_field_is_dropped_in_reading():
    for entry in entries_of(stored_format.FORMAT):
        assert holds(json.loads(stored_format.encode(stored_format.decode(entry))), json.loads(entry)), entry


def test_the_stored_game_has_every_kind_of_event():
    """A new kind is a new format, since older programs cannot read it."""
    events = [
        event for entry in entries_of(stored_format.FORMAT) for event in stored_format.decode(entry).events
    ]
    events += [inner for event in events if isinstance(event, AtTable) for inner in event.events]
    assert set(map(type, events)) == set(kinds())


@pytest.mark.parametrize("rest", ['"","",[]', '"","",[{"type":"Novel"}]', '{"another":"shape"}'])
def test_a_newer_format_is_refused_as_such_whatever_it_holds(rest):
    with pytest.raises(Refusal, match="newer version of Celebrities"):
        stored_format.decode(f"[{stored_format.FORMAT + 1},{rest}]".encode())
