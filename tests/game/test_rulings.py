"""What the books leave open, settled for every game."""

import pytest

from celebrities.game.core import commands as c
from celebrities.game.views.ending import ending
from tests.support.table import HOST, Party, playing, seen_by, small


def test_clearing_the_deck_ends_the_round_and_the_next_team_opens_on_a_full_clock():
    party = playing().start_turn()
    party.wait(9000)
    party.tap(times=10)
    view = party.view
    assert (view.moment, view.round, view.new_round, view.turn) == ("between", 1, True, None)
    assert (view.up.team, view.up.limit_ms) == (1, 30_000)
    assert all(party.you(name).giving is None for name in party.names)


def test_when_the_last_two_cards_are_passed_the_turn_ends_and_the_round_goes_on():
    party = playing(cards=2, round=2).start_turn()
    party.tap(c.Pass, times=2)
    view = party.view
    assert (view.moment, view.round, view.new_round, view.cards_left) == ("between", 1, False, 2)


@pytest.mark.parametrize("kind", [c.Got, c.Pass, c.Miss, c.Foul])
def test_the_giver_can_undo_the_last_tap_and_only_that(kind):
    party = playing("celebrities", round=2, foul_costs_point=True).start_turn()
    party.refused(party.giver, party.about(c.Undo), "nothing_to_undo")
    party.tap()
    before = party.pile, party.scores
    party.tap(kind)
    party.undo()
    assert (party.pile, party.scores) == before
    assert party.you(party.giver).giving.passes_left == 1
    party.refused(party.giver, party.about(c.Undo, 0), "nothing_to_undo")


@pytest.mark.parametrize("got", [True, False])
def test_at_the_buzzer_the_giver_is_asked_about_the_last_card(got):
    party = playing().start_turn()
    party.run_down_clock()
    party.refused(party.giver, party.about(c.Got), "time_up")
    party.refused(party.up, c.StartTurn(2), "not_now")
    party.tap(c.LastCard, got=got)
    assert (party.view.moment, party.scores) == ("between", [got, 0])


def test_the_table_waits_five_seconds_at_most_for_that_answer():
    party = playing().start_turn()
    party.run_down_clock()
    party.wait(4999)
    assert party.view.moment == "buzzed"
    party.wait(1)
    assert [play.result for play in party.view.review.plays] == ["unfinished"]


def test_an_offline_giver_is_waited_for_until_the_host_goes_on_and_the_judge_can_then_award():
    party = playing().start_turn()
    party.run_down_clock()
    undated = party.about(c.Got)
    party.wait(600_000, giver_online=False)
    assert party.view.moment == "buzzed"
    party.host(c.GoOn("buzzed"))
    party.refused(party.giver, undated, "turn_over")
    party.host(party.about(c.Award, 0))
    assert party.scores == [1, 0]


def test_taking_back_a_card_reopens_a_round_and_awarding_it_closes_it_again():
    party = playing(cards=3)
    party.win_round()
    party.refused(party.bystander, party.about(c.TakeBack, 1), "only_giver")
    party.send(party.giver, party.about(c.TakeBack, 1))
    assert (party.view.round, party.view.cards_left, party.scores) == (0, 1, [2, 0])
    party.host(party.about(c.Award, 1))
    assert (party.view.round, party.view.new_round, party.scores) == (1, True, [3, 0])
    party.refused(HOST, party.about(c.Award, 1), "stale")


def test_nothing_can_be_amended_once_the_next_turns_first_card_shows():
    party = playing("celebrities")
    party.take_turn(wins=1)
    party.start_turn(clock=False)
    party.refused(HOST, c.TakeBack(1, 0), "not_now")
    party.host(c.GoOn("peek"))
    party.refused(HOST, c.TakeBack(1, 0), "stale")


def test_a_card_that_came_round_twice_can_be_awarded_only_once():
    party = playing("celebrities", cards=1, round=2).start_turn()
    party.tap(c.Miss, times=2)
    party.buzz()
    assert [play.open for play in party.view.review.plays] == [False, False, True]
    party.refused(HOST, party.about(c.Award, 0), "stale")


def test_any_player_can_challenge_and_a_fouled_card_goes_back_unscored():
    party = playing().start_turn()
    won = party.tap()
    party.buzz()
    party.refused(party.bystander, party.about(c.Challenge, 1), "stale")
    party.send(party.bystander, party.about(c.Challenge, 0))
    party.refused(party.up, c.StartTurn(2), "challenge_open")
    party.refused(party.bystander, party.about(c.Rule, 0, foul=True), "only_judge")
    party.host(party.about(c.Rule, 0, foul=True))
    assert won in party.pile and party.scores == [0, 0]
    assert party.start_turn().view.moment == "running"


def test_the_host_can_go_on_past_a_challenge_that_nobody_rules_on():
    party = playing()
    party.take_turn(wins=1)
    party.send(party.bystander, party.about(c.Challenge, 0))
    party.host(c.GoOn("between"))
    party.refused(party.bystander, party.about(c.Challenge, 0), "judge_has_ruled")
    assert party.start_turn().scores == [1, 0]


def test_the_giver_can_own_up_to_a_foul_with_one_tap():
    party = playing().start_turn()
    fouled = party.tap(c.Foul)
    assert (party.view.moment, party.scores) == ("running", [0, 0])
    party.buzz()
    assert fouled in party.pile


@pytest.mark.parametrize("mid_turn", [True, False])
def test_a_card_that_nobody_can_get_is_retired_unseen_for_the_rest_of_the_game(mid_turn):
    party = playing(cards=3).start_turn()
    hopeless = party.card
    if not mid_turn:
        party.buzz()
    party.refused(party.bystander, party.about(c.Retire, 0), "only_judge")
    party.host(party.about(c.Retire, 0))
    assert party.who_sees(hopeless) <= {party.giver}
    if mid_turn:
        party.buzz()
    party.finish()
    assert [sum(played.scores) for played in party.record.rounds] == [2, 2, 2]


def test_retiring_every_card_leads_to_the_final_score():
    party = playing(cards=2).start_turn()
    for _ in range(2):
        party.host(party.about(c.Retire))
    assert party.view.moment == "final"
    party.finish()
    assert party.record.totals == [0, 0]


def test_discards_never_empty_the_deck():
    party = Party(deck=small(2) | {"hand": "discard"}).reach("hands")
    party.send(HOST, c.Keep(1, [0]))
    assert party.you("Milo").hands[0].drop_most == 0
    party.refused("Milo", c.Keep(2, [0]), "deck_would_be_empty")


def test_the_game_is_over_and_its_record_unlocked_when_the_last_review_is_closed():
    party = playing(round=3)
    party.win_round()
    assert (party.view.moment, party.you("Milo").past_games) == ("final", [])
    party.host(party.about(c.TakeBack, 0))
    party.refused(HOST, c.Finish(3), "not_now")
    party.win_round()
    party.refused(HOST, c.Finish(3), "stale")
    party.host(c.Finish(4))
    assert (party.view.moment, party.you("Milo").past_games) == ("over", [1])
    assert party.you("stranger").past_games == []


def test_equal_totals_share_the_win():
    party = playing()
    for _ in range(6):
        party.take_turn(wins=5)
    party.finish()
    assert party.record.winners == [0, 1]


def test_one_name_written_twice_becomes_one_card_and_nobody_is_told():
    party = Party().reach("writing")
    party.send(HOST, c.Write(1, 0, "Zoé Quill"))
    party.send("Milo", c.Write(2, 0, " zoe  quill "))
    assert party.you("Milo").desks[0].cards[0].name == "zoe quill"
    party.reach("teams")
    assert (len(party.deck), sum("uill" in name for name in party.deck)) == (47, 1)
    assert party.view.notice is None


def test_a_live_card_reaches_only_its_giver_who_holds_five_more_until_the_buzzer():
    party = playing(round=2).start_turn()
    assert [party.who_sees(name) for name in party.pile] == [{party.giver}] * 6 + [set()] * 4
    party.tap(c.Pass)
    party.run_down_clock()
    assert party.who_sees(party.pile[1]) == set()
    party.buzz()
    assert [(play.result, play.name) for play in party.view.review.plays] == [
        ("passed", None),
        ("unfinished", None),
    ]


def test_a_won_card_counts_at_once_but_its_name_waits_for_the_next_tap():
    party = playing().start_turn()
    won = party.tap()
    assert (party.scores, party.who_sees(won)) == ([1, 0], {party.giver})
    party.tap()
    assert party.who_sees(won) == set(party.names)


def test_a_hand_reaches_only_its_holder():
    party = Party().reach("hands")
    assert party.who_sees(party.you("Yara").hands[0].cards[0].name) == {"Yara"}


def test_authors_and_earlier_rounds_stay_hidden_until_the_game_is_over():
    party = Party(deck={"cards": 12, "cards_per_player": 0}, won_cards="face-up").reach("between")
    party.win_round()
    party.start_turn()
    assert b"Star" not in seen_by(party.table, party.guesser)
    assert b"author" not in seen_by(party.table, party.giver)
    party.host(c.EndGame())
    assert all(card.name.endswith(card.author) for card in ending(party.table.past[0]).characters)


def test_the_ending_tells_the_race_and_its_best_moments():
    party = playing(cards=3, rounds=[{"kind": "describe"}]).start_turn()
    party.tap(at=5000)
    fastest = party.tap(at=5400)
    stubborn = party.tap(c.Pass, at=6000)
    party.take_turn()
    party.start_turn().tap(at=2000)
    party.finish()
    story = ending(party.table.past[0])
    assert [side.race for side in story.sides] == [[0, 2, 2, 3], [0, 0, 0, 0]]
    assert (story.best_turn.names, story.best_turn.count) == (party.teams[0][:1], 2)
    assert (set(story.best_pair.names), story.best_pair.count) == (set(party.teams[0]), 3)
    assert (story.fastest_card.names, story.fastest_card.count) == ([fastest], 400)
    assert (story.stubborn_card.names, story.stubborn_card.count) == ([stubborn], 2)


def test_a_tie_for_the_best_turn_goes_to_the_quicker_giver():
    party = playing(cards=2, rounds=[{"kind": "describe"}]).start_turn()
    party.tap(at=9000)
    party.buzz()
    party.start_turn().tap(at=2000)
    party.finish()
    best = ending(party.table.past[0]).best_turn
    assert (best.names, best.count) == (party.teams[1][:1], 1)


def test_the_host_ends_a_turn_that_was_paused_as_they_tapped():
    party = playing("times-up")
    party.start_turn()
    party.host(c.Pause(party.table.turn_count))
    party.host(c.GoOn("running"))
    assert party.table.moment == "between"
    party.refused(HOST, c.GoOn("running"), "stale")
