"""What goes wrong at real parties: people come and go, phones die, taps arrive late or twice."""

import pytest

from celebrities.cards import look_up
from celebrities.game.core import commands as c
from celebrities.game.play.steps import interrupted
from celebrities.game.views.ending import ending
from tests.support.mischief import audit, helpful_move
from tests.support.table import HOST, Party, playing, seen_by

MOMENTS = ["lobby", "writing", "hands", "teams", "between", "peek", "running", "paused", "buzzed", "final"]


def at(moment, **changes):
    party = Party(players=5, deck={"cards": 6, "cards_per_player": 0}, **changes)
    party.reach(moment if moment in MOMENTS[:4] else "between")
    if moment in ("peek", "running", "paused", "buzzed"):
        party.start_turn(clock=moment != "peek")
    if moment == "paused":
        party.host(c.Pause(1))
    if moment == "buzzed":
        party.run_down_clock()
    for _ in range(3 * (moment == "final")):
        party.win_round()
    assert party.view.moment == moment
    return party


@pytest.mark.parametrize("split", ["pairs", "neighbours"])
@pytest.mark.parametrize("leavers", [1, 4, 5])
@pytest.mark.parametrize("moment", MOMENTS)
def test_the_game_can_be_finished_whenever_people_leave_and_arrive(moment, leavers, split):
    party = at(moment, teams={"split": split})
    party.leave(*party.names[-leavers:])
    assert len([player for player in party.view.players if not player.left]) == 5 - leavers
    if moment != "lobby":
        party.arrive("Noor")
    while party.view.moment != "over":
        audit(party.table)
        party.play(helpful_move(party.table, party.now, party.random))
    assert sum(party.record.totals) == 3 * len(party.deck) * (2 if party.game.neighbours else 1)


def test_the_host_goes_on_without_a_writer_and_the_library_fills_her_blanks():
    party = Party(players=5).reach("writing")
    for name in party.names[:4]:
        party.write_all(name)
    assert [player.name for player in party.view.players if player.busy] == ["Odile"]
    party.host(c.GoOn("writing"))
    party.refused(HOST, c.GoOn("writing"), "stale")
    assert (len(party.deck), sum(bool(look_up(name)) for name in party.deck)) == (50, 10)


def test_skipping_a_giver_who_has_gone_keeps_the_teams_turn():
    party = playing()
    gone, partner = party.teams[0]
    party.host(c.Skip(1, party.id(gone)))
    party.refused(HOST, c.Skip(1, party.id(gone)), "stale")
    assert party.up == partner
    party.host(c.Skip(1, party.id(partner), whole_team=True))
    assert party.view.up.team == 1


def test_removing_the_giver_mid_turn_keeps_the_points_and_loses_no_card():
    party = playing(players=9).start_turn()
    party.tap(times=2)
    party.host(c.Remove(party.id(party.giver)))
    assert (party.view.moment, party.scores, party.view.cards_left) == ("between", [2, 0, 0], 8)


def test_a_player_takes_over_from_a_host_who_is_gone_and_the_old_host_returns_as_a_player():
    party = playing(round=2)
    party.refused("Milo", c.TakeOver(), "only_heir")
    party.refused("stranger", c.TakeOver(), "only_heir", host_gone=True)
    party.send("Milo", c.TakeOver(), host_gone=True)
    assert {"host", "judge"} <= set(party.you("Milo").roles)
    assert party.you(HOST).seats == [1]
    party.refused(HOST, c.EndGame(), "only_host")


def test_a_stranded_partner_is_moved_and_the_score_stays_with_the_team():
    party = playing(players=6)
    giver, stranded = party.teams[0]
    for wins in (3, 0, 0):
        party.take_turn(wins)
    party.leave(giver)
    party.refused(stranded, c.StartTurn(4), "no_guessers")
    party.host(c.ChangeTeam(party.id(stranded), 1))
    assert (party.scores, party.view.up.team, len(party.teams[1])) == ([3, 0, 0], 1, 3)


def test_a_team_that_everybody_was_moved_out_of_keeps_a_name_beside_its_score():
    party = playing(players=6)
    giver = party.take_turn(wins=3)
    for name in party.teams[0]:
        party.host(c.ChangeTeam(party.id(name), 1))
    party.host(c.EndGame())
    assert party.record.teams[0] == party.teams[0] == [giver]


def test_somebody_else_can_take_a_players_place_but_not_in_their_turn():
    party = playing().start_turn()
    seat = party.id(party.guesser)
    party.send("Noor", c.Join("Noor"))
    party.refused(HOST, c.Admit(1, replacing=seat), "in_a_turn")
    party.tap(times=2)
    party.buzz()
    party.host(c.Admit(1, replacing=seat))
    assert ("Noor" in party.teams[0], party.scores, party.you("Noor").seats) == (True, [2, 0], [5])


def test_leaving_while_being_removed_succeeds_once():
    party = playing(players=6)
    party.refused("Milo", c.Remove(4), "not_your_seat")
    party.host(c.Remove(4))
    logged = len(party.events)
    party.leave("Kofi")
    assert (len(party.events), len(party.seats)) == (logged, 5)
    assert b"teams" not in seen_by(party.table, "Kofi")


def test_a_device_that_comes_back_mid_turn_gets_the_same_card_and_clock():
    party = playing().start_turn()
    card = party.card
    party.wait(16_000)
    assert (party.card, party.view.turn.progress.left_ms) == (card, 14_000)


def test_taps_held_up_by_a_stall_each_count_once():
    party = playing().start_turn()
    party.wait(8000)
    taps = [c.Got(1, card, at=1000 * (card + 1)) for card in range(4)]
    for tap in taps:
        party.send(party.giver, tap)
    for tap in taps:
        party.refused(party.giver, tap, "stale")
    assert party.scores == [4, 0]


def test_a_giver_whose_held_cards_ran_out_offline_gets_the_lost_time_back():
    party = playing().start_turn()
    party.wait(31_000, giver_online=False)
    party.tap(times=6, at=12_000)
    party.send(party.giver, c.Pause(1, at=12_000))
    assert (party.view.moment, party.view.turn.progress.left_ms) == ("paused", 18_000)


def test_a_tap_made_just_before_the_buzzer_counts_in_its_own_round():
    party = playing(cards=1).start_turn()
    party.wait(31_000)
    party.refused(party.giver, party.about(c.Got, at=30_001), "time_up")
    party.tap(at=29_800)
    assert [team.scores for team in party.view.teams] == [[1], [0]]


def test_nothing_advances_between_turns_and_an_old_deadline_does_nothing_to_the_next():
    party = playing().start_turn()
    party.wait(20_000)
    party.tap(times=10)
    party.start_turn().wait(10_000)
    assert party.view.turn.progress.left_ms == 20_000
    party.buzz()
    logged = len(party.events)
    party.wait(10**12)
    assert len(party.events) == logged


def test_after_an_outage_the_turn_is_paused_with_the_time_that_it_had_at_the_last_tap():
    party = playing().start_turn()
    party.wait(11_000)
    party.tap()
    party.now += 3_600_000
    party.record_events(interrupted(party.table))
    assert (party.view.moment, party.view.turn.progress.left_ms) == ("paused", 19_000)


def test_a_spoiled_turn_is_played_again_under_the_settings_as_they_now_are():
    party = playing(cards=3)
    party.win_round()
    giver = party.giver
    party.host(c.Replay(1))
    party.change(seconds=45)
    assert (party.up, party.scores, party.view.round, party.view.cards_left) == (giver, [0, 0], 0, 3)
    assert party.view.up.limit_ms == 45_000
    party.refused(HOST, c.Replay(1), "not_now")


@pytest.mark.parametrize("moment", MOMENTS[1:])
def test_the_host_can_end_the_game_at_any_moment(moment):
    party = at(moment)
    scores = party.scores
    party.host(c.EndGame())
    if moment in MOMENTS[:4]:
        assert (party.view.moment, len(party.view.players)) == ("lobby", 5)
    else:
        assert party.record.totals == [side.total for side in ending(party.table.past[0]).sides] == scores


def test_everybody_on_one_team_by_mistake_is_refused_and_all_cards_remain():
    party = Party().reach("teams")
    first, second = party.teams[1]
    party.host(c.ChangeTeam(party.id(first), 0))
    assert second in party.refused(HOST, c.Begin(), "needs_partner")
    party.host(c.ChangeTeam(party.id(second), 0))
    party.refused(HOST, c.Begin(), "all_on_one_team")
    party.host(c.DrawTeams())
    assert len(party.reach("between").start_turn().pile) == 48


def test_a_latecomer_joins_the_smallest_team_last_in_its_order():
    party = playing(players=11, round=2)
    up, smallest = party.up, party.teams[3]
    party.arrive("Noor")
    assert party.up == up
    assert [giver for _ in range(12) if (giver := party.take_turn()) in party.teams[3]] == [*smallest, "Noor"]


def test_a_latecomer_among_neighbours_gives_last():
    party = playing(players=5, round=2)
    seats = party.seats
    party.arrive("Noor")
    assert [party.take_turn() for _ in range(6)] == [*seats[1:], seats[0], "Noor"]


def test_playing_again_keeps_the_players_their_chairs_the_settings_and_the_list():
    party = Party(players=6, seconds=20)
    party.host(c.UseDeck([c.OwnCard("Aunt Zelda")]))
    seats, teams = party.reach("between").seats, party.teams
    party.take_turn()
    party.finish()
    party.host(c.PlayAgain())
    party.reach("between")
    assert (party.seats, party.teams, party.deck, party.scores) == (seats, teams, ["Aunt Zelda"], [0, 0, 0])
    assert party.view.up.limit_ms == 20_000
    party.finish()
    party.host(c.PlayAgain(new_teams=True))
    assert party.reach("teams").teams != teams


def test_library_cards_do_not_repeat_until_the_pool_is_used_up():
    party, seen = Party("times-up", deck={"boxes": [1], "side": "blue"}), []
    for _ in range(6):
        seen += party.reach("between").deck
        party.host(c.EndGame())
        party.host(c.PlayAgain())
    assert (len(set(seen[:200])), len(set(seen))) == (200, 209)


def test_a_teachers_forty_lines_are_forty_cards_and_nobody_writes():
    names = ["Huey, Dewey and Louie", "=1+1", "Beyoncé", *(f"Teacher {number}" for number in range(37))]
    party = Party()
    party.host(c.UseDeck([c.OwnCard(name) for name in (*names, "beyonce ")]))
    party.host(c.Start())
    assert (party.view.moment, sorted(party.deck)) == ("teams", sorted(names))


def test_a_game_keeps_apart_the_words_that_the_reader_does():
    names = ["pêche", "péché", "C++", "C#"]
    party = Party()
    party.host(c.UseDeck([c.OwnCard(name) for name in names]))
    party.host(c.Start())
    assert sorted(party.deck) == sorted(names)


def test_editing_the_list_in_use_keeps_the_hosts_other_choices():
    cards = [c.OwnCard(f"Cousin {number}") for number in range(9)]
    party = Party()
    party.host(c.UseDeck(cards[:7], "Family"))
    party.host(c.UseDeck(cards[:8], "Family"))
    assert party.table.rules.deck.cards == 8
    party.change(deck={"sources": ["library", "imported"], "cards": 20})
    party.host(c.UseDeck(cards, "Family"))
    assert (party.table.rules.deck.sources, party.table.rules.deck.cards) == (("library", "imported"), 20)


def test_a_name_both_written_and_imported_is_one_card():
    party = Party()
    party.host(c.UseDeck([c.OwnCard("Beyoncé")]))
    party.change(deck={"sources": ["written", "imported"], "cards": 5})
    party.reach("writing").send(HOST, c.Write(1, 0, "beyonce "))
    assert sum(name.lower().startswith("beyonc") for name in party.reach("teams").deck) == 1
