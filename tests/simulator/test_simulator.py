"""A quick seeded run, and proof that each of the simulator's checks can fail."""

import asyncio
import gc
import os
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from celebrities.game.core.events import Tapped
from celebrities.game.people import roles
from celebrities.game.play import late
from celebrities.game.views import viewing
from celebrities.room import journal, room
from celebrities.room.audience import Audience
from celebrities.room.backlog import Backlog
from celebrities.room.journal import Journal
from celebrities.room.rooms import Rooms
from celebrities.rulesets import PRESETS, preset
from celebrities.store import StoreError
from tests.simulator.party import simulate
from tests.simulator.servers import LATE_WRITE, WRITE_FAULTS, FaultyStore
from tests.support.memory_store import MemoryStore
from tests.support.virtual_time import now_ms, run

WANTED = (
    *PRESETS,
    *WRITE_FAULTS,
    LATE_WRITE,
    *("stall", "cut", "silent cut", "lost answers", "duplicate", "reload", "phone away", "gone for good"),
    *("kill", "stop", "laptop sleeps", "store down", "slow store", "server cut off", "lost hints"),
    *("race lost", "lapsed lease taken", "with computer players", "random commands", "refused", "buzzers"),
    *("late taps", "late claim", "stranger took over", "tables", "ink"),
)


def test_seeded_games_meet_every_fault_and_keep_every_promise():
    counts = Counter()
    for outcome in map(simulate, range(100)):
        assert not outcome.broken, str(outcome)
        counts += outcome.counts
    assert [what for what in WANTED if not counts[what]] == []
    assert counts["played to the last card"] > 90


def test_a_server_that_stops_while_it_opens_a_game_logs_no_traceback():
    async def stop_while_opening():
        complaints = []
        asyncio.get_running_loop().set_exception_handler(lambda _, context: complaints.append(context))
        store = MemoryStore()
        opened, _ = await Rooms(store, now_ms).create(preset("times-up"))
        rooms = Rooms(store, now_ms)
        visitor = asyncio.create_task(rooms.open(opened.journal.code))
        await asyncio.sleep(0)
        visitor.cancel()
        rooms.close()
        await asyncio.sleep(1)
        del visitor
        gc.collect()
        return complaints

    assert run(stop_while_opening()) == []


def test_a_seed_replays_byte_for_byte_in_another_process_whatever_was_played_before():
    with_computers = next(seed for seed in range(100) if simulate(seed).counts["with computer players"])
    seeds = [with_computers, 1, 2, 3, 4, 5]
    script = f"from tests.simulator.party import *; print([simulate(seed).digest for seed in {seeds}])"
    elsewhere = subprocess.run(
        [sys.executable, "-c", script],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"PYTHONHASHSEED": "random"},
        capture_output=True,
        text=True,
        check=True,
    )
    digests = [simulate(seed).digest for seed in seeds]
    assert elsewhere.stdout.strip() == str(digests)
    assert len(set(digests)) == len(seeds)


def a_failed_write_is_taken_for_done(patch):
    append = FaultyStore.append

    async def careless(*arguments):
        try:
            await append(*arguments)
        except StoreError:
            return

    patch(FaultyStore, "append", careless)


def a_tap_is_answered_and_dropped(patch):
    decide = room.decide

    def dropping(*arguments):
        events = decide(*arguments)
        return [] if events and isinstance(events[-1], Tapped) else events

    patch(room, "decide", dropping)


def a_reopened_game_forgets_its_command_ids(patch):
    catch_up = Journal.catch_up

    async def forgetful(self):
        entries = await catch_up(self)
        self._commands.clear()
        return entries

    patch(Journal, "catch_up", forgetful)


def a_repeat_is_carried_out_again(patch):
    patch(Journal, "has", lambda self, *command: command in self._unstored)


def a_won_card_scores_twice(patch):
    apply = journal.apply

    def generous(table, event):
        apply(table, event)
        if isinstance(event, Tapped):
            table.game.team(table.game.turn.team).scores[-1] += event.points

    patch(journal, "apply", generous)


def the_guessers_get_the_givers_cards(patch):
    you_view = viewing.you_view

    def careless(table, device, roles, *more):
        return you_view(table, device, roles | {"giver"} if "guesser" in roles else roles, *more)

    patch(viewing, "you_view", careless)


def a_won_cards_name_goes_out_while_it_can_be_undone(patch):
    progress = viewing.progress

    def hasty(table, turn, *arguments, **more):
        shown = progress(table, turn, *arguments, **more)
        if turn.plays and turn.plays[-1].result == "guessed":
            shown.landed[len(turn.plays) - 1] = table.game.cards[turn.plays[-1].card].name
        return shown

    patch(viewing, "progress", hasty)


def a_connection_waits_for_ever_behind_a_write_that_landed(patch):
    patch(Backlog, "first", lambda self, link: self._unsaved.get(link, [None])[0])


def the_table_is_not_told_of_the_end(patch):
    show_all = Audience.show_all

    def silent(self, now):
        self.views_due = None
        if self._journal.table.moment != "over":
            show_all(self, now)

    patch(Audience, "show_all", silent)


def late_taps_are_refused(patch):
    patch(late, "turn_ended_without", lambda *_: None)


def whoever_runs_a_game_owns_it(patch):
    patch(roles, "_owns", lambda *_: True)


def a_ping_raises(patch):
    patch(room.Room, "ping", None)


@pytest.mark.parametrize(
    ("plant", "kind"),
    [
        (a_failed_write_is_taken_for_done, "lost"),
        (a_tap_is_answered_and_dropped, "lost"),
        (a_reopened_game_forgets_its_command_ids, "lost"),
        (a_repeat_is_carried_out_again, "doubled"),
        (a_won_card_scores_twice, "doubled"),
        (the_guessers_get_the_givers_cards, "leaked"),
        (a_won_cards_name_goes_out_while_it_can_be_undone, "leaked"),
        (a_connection_waits_for_ever_behind_a_write_that_landed, "stuck"),
        (the_table_is_not_told_of_the_end, "stuck"),
        (late_taps_are_refused, "lost"),
        (whoever_runs_a_game_owns_it, "taken"),
        (a_ping_raises, "crashed"),
    ],
)
def test_a_planted_fault_is_caught_with_a_seed_that_replays_it(monkeypatch, plant, kind):
    plant(monkeypatch.setattr)
    caught = next(one for one in map(simulate, range(300)) if one.broken and one.broken.kind == kind)
    assert f"python -m tests.simulator {caught.seed}" in str(caught)
    assert str(simulate(caught.seed)) == str(caught)
    monkeypatch.undo()
    assert not simulate(caught.seed).broken
