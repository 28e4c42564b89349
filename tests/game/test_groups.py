"""A class splits into tables, each of which plays an ordinary game."""

from random import Random

import pytest

from celebrities.bots.simulated import next_move
from celebrities.game.core import commands as c
from celebrities.game.group.sizes import table_count
from celebrities.game.play.steps import interrupted
from celebrities.game.setup import length
from celebrities.game.views import viewing
from celebrities.game.views.ending import ending
from celebrities.game.views.score_sheet import score_rows
from tests.support.mischief import audit
from tests.support.table import HOST, Party, playing, seen_by, small

TEACHER = "teacher"


def classroom(pupils=28, cards=6, rules="times-up", moment="tables", **changes):
    party = Party(rules, players=0, **{"deck": small(cards), "teams": {"tables": True}} | changes)
    party.table.host = party.table.owner = TEACHER
    party.table.devices[TEACHER] = party.table.devices.pop(HOST)
    party.names = [f"Pupil {number}" for number in range(1, pupils + 1)]
    for name in party.names:
        party.send(name, c.Join(name))
    return party.reach(moment)


def play(party, number, until=lambda table: table.moment == "over"):
    table, random = party.table.tables[number], Random(number)
    while not until(table):
        party.play(next_move(table, party.now, random))
        audit(table)
    return table


def running(table):
    return table.moment == "running"


def at(party, number):
    return sorted(player.name for player in party.table.tables[number].present)


@pytest.mark.parametrize("players", [n for n in range(4, 201) if n != 7])
def test_tables_have_four_to_six_players(players):
    assert 4 <= players // table_count(players) <= -(-players // table_count(players)) <= 6


def test_the_lobby_recommends_tables_above_twelve_and_needs_them_above_sixty_four():
    assert [Party(players=count).view.lobby.tables for count in (12, 13, 28)] == [0, 3, 6]
    party = Party(players=65)
    party.refused(HOST, c.Start(), "too_many_for_one_game")
    party = classroom(200, moment="lobby")
    party.refused("one more", c.Join("Ravi"), "too_many_players")
    assert len(party.reach("tables").table.tables) == 40


def test_every_table_plays_the_same_cards_at_its_own_pace_to_one_ending():
    party = classroom()
    assert len({frozenset(card.name for card in table.game.cards) for table in party.table.in_play}) == 1
    for number in range(5):
        play(party, number)
        assert (party.table.moment, party.table.past) == ("tables", [])
    play(party, 5)
    story = ending(party.table.past[0])
    assert [side.total for side in story.sides] == [18] * 6
    assert [side.winner for side in story.sides] == [
        side.pace == max(one.pace for one in story.sides) for side in story.sides
    ]
    assert sorted(name for table in party.record.tables for name in table.seats) == sorted(party.names)
    rows = score_rows(party.table.past[0], "en")
    assert rows[0][-3:] == ["Table", "Winner", "Cards a minute"]
    assert [row[1] for row in rows[9:]] == sorted((card.seconds for card in story.characters), reverse=True)


def test_a_table_sees_only_its_own_cards_and_the_big_screen_none():
    party = classroom(12)
    party.send("television", c.Watch())
    party.host(c.Admit(party.table.knock_count))
    play(party, 0)
    table = play(party, 1, lambda table: table.game.turn and table.game.turn.won)
    names = [card.name.encode() for card in table.game.cards]
    told = {
        device
        for device in party.table.devices
        if any(name in seen_by(party.table, device) for name in names)
    }
    assert table.players[table.game.turn.giver].device in told
    assert told <= set(at(party, 1))
    assert party.you(at(party, 0)[0]).past_games == []


def test_by_the_lobbys_pace_everybody_gives_within_six_minutes_and_24_cards_take_under_thirty():
    for rules in ("celebrities", "times-up"):
        party = classroom(cards=24, rules=rules, moment="lobby")
        assert party.view.lobby.minutes <= 30
        for number, table in party.reach("tables").table.tables.items():
            play(party, number, lambda table: table.have_given == set(table.players))
            assert (table.turn_count - 1) * (30 + length.SECONDS_BETWEEN_TURNS) <= 6 * 60


def test_a_tablet_is_one_table_and_moves_as_one():
    party = classroom(8, moment="lobby")
    party.send("tablet", c.Join("Ada"))
    for name in ("Bo", "Cy", "Di"):
        party.send("tablet", c.AddPlayer(name))
    party.send("Pupil 1", c.AddPlayer("Ed"))
    party.reach("teams")
    assert party.teams[0] and sorted(party.teams[0]) == ["Ada", "Bo", "Cy", "Di"]
    party.host(c.ChangeTeam(party.id("Ed"), 0))
    assert {"Ed", "Pupil 1"} < set(party.teams[0])


def test_a_latecomer_goes_to_the_smallest_table_that_is_still_playing():
    party = classroom(14)
    assert [len(at(party, number)) for number in range(3)] == [5, 5, 4]
    party.arrive("Noor")
    play(party, 0)
    party.arrive("Ravi")
    assert ["Noor" in at(party, 2), "Ravi" in at(party, 1)] == [True, True]


def test_a_giver_who_is_moved_leaves_the_turn_and_can_be_moved_back():
    party = classroom(8)
    table = play(party, 0, running)
    giver = table.players[table.game.turn.giver]
    party.host(c.ChangeTeam(giver.id, 1))
    assert (table.moment, giver.name in at(party, 1)) == ("between", True)
    assert viewing.table_view(party.table.seen_by(giver.device), 0, set(), party.table).group.table == 1
    party.host(c.ChangeTeam(giver.id, 0))
    assert giver.name in at(party, 0)
    play(party, 0), play(party, 1)
    assert party.table.moment == "over"


def test_a_seat_that_comes_back_on_a_new_phone_finds_its_table_paused():
    party = classroom(8)
    table = play(party, 1, running)
    party.send("new phone", c.Claim(table.game.turn.giver))
    party.host(c.Admit(party.table.knock_count))
    assert (table.moment, "start_clock" in party.you("new phone").may) == ("paused", True)


def test_the_host_steps_into_a_table_and_acts_only_there():
    party = classroom(8)
    first, second = play(party, 0, running), play(party, 1, running)
    assert [standing.waiting_for for standing in party.view.group.standings] == [
        first.game.turn.giver,
        second.game.turn.giver,
    ]
    party.host(c.Visit(1))
    party.refused(TEACHER, c.GoOn("running", scene=first.scene), "stale")
    party.host(c.GoOn("running", scene=second.scene))
    assert (first.moment, second.moment) == ("running", "between")
    party.refused("Pupil 1", c.Visit(1), "only_host")


def test_the_host_pauses_and_ends_them_all():
    party = classroom(8)
    first, second = play(party, 0, running), party.table.tables[1]
    party.host(c.Hold(True))
    party.refused(first.players[first.game.turn.giver].device, c.StartClock(1), "on_hold")
    party.refused(second.players[second.game.teams[0].members[0]].device, c.StartTurn(1), "on_hold")
    party.host(c.Hold(False))
    play(party, 0, running)
    party.host(c.EndGame())
    assert party.table.moment == "over"
    party.host(c.PlayAgain())
    assert len(party.reach("tables").table.tables) == 2


def test_an_outage_pauses_every_running_table():
    party = classroom(8)
    play(party, 0, running), play(party, 1, running)
    party.record_events(interrupted(party.table))
    assert [table.moment for table in party.table.in_play] == ["paused", "paused"]


def test_those_who_have_not_given_go_first_in_the_next_game():
    party = playing("fishbowl", players=12, cards=2)
    party.finish()
    gave = {turn.giver for round in party.record.rounds for turn in round.turns}
    party.host(c.PlayAgain())
    assert party.view.lobby.turns < 12
    party.reach("between")
    assert gave.isdisjoint(party.take_turn() for _ in range(6))


def writing():
    deck = {
        "sources": ["written"],
        "cards": 8,
        "cards_per_player": 0,
        "approval": True,
        "theme": "In a kitchen",
    }
    party = classroom(4, moment="writing", deck=deck, teams={"tables": False})
    for pupil, name in enumerate(("Whisk", "Spatchula", "Something rude", "whisk"), 1):
        party.send(f"Pupil {pupil}", c.Write(pupil, 0, name))
        party.send(f"Pupil {pupil}", c.DoneWriting(pupil))
    return party


def test_a_teacher_reads_corrects_and_sends_back_cards_without_learning_their_authors():
    party = writing()
    assert (party.view.host_reads, party.you(TEACHER).to_read) == (
        True,
        ["Something rude", "Spatchula", "whisk"],
    )
    party.host(c.Correct("Spatchula", "Spatula"))
    party.host(c.SendBack("Something rude"))
    assert not any(player.busy for player in party.view.players)
    assert party.you("Pupil 3").desks[0].sent_back == ["Something rude"]
    party.send("Pupil 3", c.Write(3, 0, "Kettle"))
    party.send("Pupil 3", c.DoneWriting(3))
    assert party.table.moment == "writing"
    party.host(c.GoOn("writing"))
    assert {"Spatula", "Kettle"} < set(party.deck) and "Something rude" not in party.deck


def test_a_host_who_plays_never_reads_the_cards():
    party = Party(deck={"approval": True}).reach("writing")
    party.write_all("Milo")
    assert (party.view.host_reads, party.you(HOST).to_read) == (False, [])
    party = writing()
    party.refused(TEACHER, c.Join("Teacher"), "has_read_the_cards")
    party.host(c.MakeHost(1))
    assert party.table.moment != "writing"
