"""The name search in a process of its own."""

import os
import time
from concurrent.futures import BrokenExecutor
from contextlib import closing
from functools import partial

import aiohttp
import psutil
import pytest

from celebrities.bots.ranking import emoji_for, scored_names
from celebrities.bots.searching import search, searching_with
from celebrities.cards import Card
from celebrities.server.workers.worker import SearchWorker
from tests.server.test_decks import gone
from tests.support.device import Device
from tests.support.server import Server, eventually


@pytest.fixture
def worker():
    with closing(SearchWorker()) as worker:
        yield worker


def test_a_search_gives_the_same_answer_from_the_worker(worker):
    extra = [Card("Aunt Wendeline", clues=("Keeps bees",))]
    with searching_with(worker.run):
        assert search(os.getpid) != os.getpid()
        there = dict(search(scored_names, ["bees"], extra=extra))
        assert search(emoji_for, "keeps bees") == emoji_for("keeps bees")
    assert there == pytest.approx(dict(scored_names(["bees"], extra=extra)))
    assert search(os.getpid) == os.getpid()


def test_a_worker_that_dies_is_started_again_and_no_search_is_lost(worker):
    first = worker.run(os.getpid)
    psutil.Process(first).kill()
    assert worker.run(os.getpid) != first


def test_a_search_that_hangs_is_given_up_and_spoils_no_other(worker):
    first = psutil.Process(worker.run(os.getpid))
    worker.most_seconds = 0.05
    with pytest.raises(TimeoutError):
        worker.run(partial(time.sleep, 60))
    worker.most_seconds = 60
    assert worker.run(os.getpid) != first.pid
    eventually(lambda: gone(first))


def test_a_closed_worker_is_not_started_again(worker):
    process = psutil.Process(worker.run(os.getpid))
    worker.close()
    with pytest.raises(BrokenExecutor):
        worker.run(os.getpid)
    eventually(lambda: gone(process))


@pytest.mark.parametrize("end", [Server.stop, Server.kill])
async def test_a_computer_player_starts_a_worker_that_ends_with_the_server(tmp_path, end):
    with Server(tmp_path / "data") as server:
        process = psutil.Process(server.process.pid)
        assert not process.children()
        game = server.new_game(play_now=True, name="Ines")
        async with aiohttp.ClientSession() as session:
            ines = await Device(session, server.url, game["code"], game["token"]).connect()
            # A worker and the standard library's resource tracker.
            eventually(lambda: len(process.children()) == 2)
            await ines.close()
        children = process.children()
        end(server)
        eventually(lambda: all(map(gone, children)))
    assert "Traceback" not in server.output
