"""A command that was held up on its way does not act on a game that has moved on."""

import pytest
from msgspec.structs import replace

from celebrities.game.core import commands as c
from celebrities.game.core.permissions import PERMISSIONS
from tests.support.table import HOST, Party, playing, small


def test_going_on_without_one_giver_does_not_end_the_next_ones_turn():
    party = playing()
    party.take_turn()
    party.start_turn()
    party.refused(HOST, c.GoOn("buzzed", turn=1), "stale")
    party.host(c.GoOn("buzzed", turn=2))
    assert party.table.moment == "between"


@pytest.mark.parametrize("late", [c.Keep(1), c.Swap(1, 0), c.GoOn("hands"), c.EndGame()])
def test_nothing_from_an_abandoned_deal_acts_on_the_next(late):
    party = Party("times-up").reach("hands")
    scene = party.view.scene
    party.host(c.EndGame())
    party.reach("hands")
    party.refused(HOST, replace(late, scene=scene), "stale")
    party.host(replace(late, scene=party.view.scene))


def test_a_queued_carry_on_does_not_start_the_clock_when_the_network_returns():
    party = playing().start_turn()
    party.host(c.Pause(1))
    tapped = party.view.now
    party.wait(10_000)
    party.refused(party.giver, c.StartClock(1, made=tapped), "held_up")
    party.send(party.giver, c.StartClock(1, made=party.now - 1000))
    assert party.table.moment == "running"


def test_a_givers_taps_and_dated_pause_are_never_too_old():
    party = playing().start_turn()
    party.wait(20_000)
    party.tap(at=1000, made=0)
    party.send(party.giver, c.Pause(1, at=2000, made=0))
    assert (party.view.turn.progress.won, party.view.turn.progress.left_ms) == (1, 28_000)


def test_only_commands_about_who_is_here_outlive_their_scene():
    lasting = {c.type_of(kind) for kind, permission in PERMISSIONS.items() if permission.keeps == "always"}
    assert lasting.isdisjoint({"remove", "lend", "take_over", "make_host"})
    assert lasting >= {"join", "claim", "admit", "rename"}


def test_an_abandoned_deal_uses_up_no_cards():
    party = Party("times-up", deck=small(10)).reach("teams")
    party.host(c.EndGame())
    assert party.table.played == {}
    assert set(party.reach("between").table.played) == set(party.deck)
