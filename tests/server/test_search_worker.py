"""The name search in a process of its own."""

import asyncio
import os
import threading
import time
from concurrent.futures import BrokenExecutor, ThreadPoolExecutor
from contextlib import closing
from functools import partial

import aiohttp
import psutil
import pytest

from celebrities.bots.ranking import emoji_for, scored_names
from celebrities.bots.searching import search, searching_with
from celebrities.cards import Card
from celebrities.server.workers.thinking import Searches, Thinking
from tests.server.test_decks import gone
from tests.support.device import Device
from tests.support.server import WINDOWS, Server, eventually


@pytest.fixture
def worker():
    with closing(Searches()) as worker:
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


async def test_while_one_search_is_stuck_other_computer_players_think_and_search():
    with closing(Thinking(Searches(patience_seconds=0.2))) as thinking:
        first = await thinking(lambda: search(os.getpid))
        began = threading.Event()
        stuck = asyncio.ensure_future(thinking(lambda: began.set() or search(time.sleep, 60)))
        began.wait()
        assert await thinking(lambda: "a thought") == "a thought"
        # Either may have been first to the process, but from then on the stuck search holds it.
        await thinking(lambda: search(os.getpid))
        assert await thinking(lambda: search(os.getpid)) != first
        assert not stuck.done()
    with pytest.raises(BrokenExecutor):
        await stuck


def test_a_process_that_stood_in_leaves_only_one_behind():
    with closing(Searches(patience_seconds=0.05)) as searches, ThreadPoolExecutor(2) as threads:
        both = set(threads.map(searches.run, [_slow_pid] * 2))
        assert len(both) == 2
        eventually(
            lambda: len(both & {child.pid for child in psutil.Process().children() if not gone(child)}) == 1
        )


def _slow_pid():
    time.sleep(0.3)
    return os.getpid()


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
            # A worker, and except on Windows the standard library's resource tracker.
            eventually(lambda: len(process.children()) == (1 if WINDOWS else 2))
            await ines.close()
        children = process.children()
        # On Windows a process whose parent dies while creating it is never run, and so can't end itself.
        eventually(lambda: any(child.num_threads() > 1 for child in children))
        end(server)
        eventually(lambda: all(map(gone, children)))
    # A worker that is still starting may complain when its server is killed.
    assert end is Server.kill or "Traceback" not in server.output
