"""The Celebrities rulebook."""

import pytest

from celebrities.cards import CATEGORIES, look_up
from celebrities.game.core import commands as c
from tests.support.table import HOST, Party, playing


def test_four_players_are_needed():
    party = Party(players=3)
    assert party.refused(HOST, c.Start(), "too_few_players") == "You need at least 4 players."


@pytest.mark.parametrize("players", [4, 6, 10, 64])
def test_an_even_table_plays_in_pairs(players):
    assert [len(team) for team in Party(players=players).reach("teams").teams] == [2] * (players // 2)


def test_an_odd_table_is_offered_a_team_of_three_or_neighbour_scoring():
    offered = {layout.split: layout.sizes for layout in Party(players=7).view.layouts}
    assert offered == {"pairs": [3, 2, 2], "neighbours": [], "count": [4, 3]}


def test_with_a_team_of_three_turns_go_by_team_and_givers_rotate_within_it():
    party = playing("celebrities", 5)
    (a, b, d), (x, y) = party.teams
    assert [party.take_turn() for _ in range(8)] == [a, x, b, y, d, x, a, y]


@pytest.mark.parametrize(("players", "blanks"), [(10, [6] * 10), (6, [9, 9, 9, 9, 8, 8]), (4, [12] * 4)])
def test_forty_blank_cards_and_two_a_player_are_shared_out_evenly(players, blanks):
    party = Party(players=players).reach("writing")
    assert [len(party.you(name).desks[0].cards) for name in party.names] == blanks


def test_the_host_may_choose_fewer_cards():
    assert len(Party(deck={"cards": 9, "cards_per_player": 0}).reach("teams").deck) == 9


def test_a_name_is_written_in_secret_with_a_category_or_without():
    party = Party().reach("writing")
    for slot, category in enumerate(("", *CATEGORIES)):
        party.send("Milo", c.Write(2, slot, f"Aunt {slot}", category))
    assert [card.category for card in party.you("Milo").desks[0].cards[:9]] == ["", *CATEGORIES]
    assert party.who_sees("Aunt 0") == {"Milo"}


@pytest.mark.parametrize(
    ("command", "code"),
    [
        (c.Write(2, 1, "Merlin", "Wizard"), "no_such_category"),
        (c.Write(2, 12, "Merlin"), "no_such_card"),
        (c.Write(2, 1, "M" * 201), "too_long"),
        (c.Write(2, 1, "Mer\x00lin"), "not_text"),
        (c.Write(2, 1, "aunt  ZELDA"), "already_written"),
        (c.Write(3, 1, "Merlin"), "not_your_seat"),
    ],
)
def test_a_bad_card_is_refused(command, code):
    party = Party().reach("writing")
    party.send("Milo", c.Write(2, 0, "Aunt Zelda"))
    party.refused("Milo", command, code)


def test_a_card_can_be_rubbed_out_until_it_is_handed_in():
    party = Party().reach("writing")
    party.send("Milo", c.Write(2, 0, "Aunt Zelda"))
    party.send("Milo", c.Write(2, 0, ""))
    assert party.who_sees("Aunt Zelda") == set()
    party.send("Milo", c.DoneWriting(2))
    party.refused("Milo", c.Write(2, 0, "Merlin"), "already_done")


@pytest.mark.parametrize("round", [1, 2, 3])
def test_the_category_shows_in_round_one_only(round):
    party = playing("celebrities", round=round).start_turn()
    card = party.you(party.giver).giving.cards[0]
    assert card.category == (look_up(card.name).category if round == 1 else "")


def test_the_written_cards_are_shuffled_and_dealt_out_again():
    party = Party().reach("hands")
    hands = [[card.name for card in party.you(name).hands[0].cards] for name in party.names]
    assert [len(hand) for hand in hands] == [12] * 4
    assert {name for hand in hands for name in hand} == {
        f"Star {slot} of {name}" for slot in range(12) for name in party.names
    }
    assert len({name.split()[-1] for name in hands[0]}) > 1


def test_each_player_may_discard_none_one_or_two():
    party = Party().reach("hands")
    party.refused("Milo", c.Keep(2, [0, 1, 2]), "too_many_discards")
    party.refused("Milo", c.Swap(2, 0), "not_now")
    dealt, dropped = set(party.deck), set()
    for name, drop in zip(party.names, ([], [3], [0, 11], []), strict=True):
        dropped |= {party.you(name).hands[0].cards[slot].name for slot in drop}
        party.send(name, c.Keep(party.id(name), drop))
    assert party.view.moment == "teams"
    assert set(party.deck) == dealt - dropped and len(party.deck) == 45


def test_teams_are_drawn_at_random_and_never_join_people_who_know_each_other_well():
    partners = set()
    for seed in range(30):
        party = Party(players=6, seed=seed, deck={"cards": 1, "cards_per_player": 0})
        party.host(c.KeepApart([(1, 2), (3, 1)]))
        partners |= {name for team in party.reach("teams").teams if HOST in team for name in team}
    assert partners == {HOST, "Kofi", "Odile", "Sam"}


def test_the_host_is_told_which_wishes_conflict():
    party = Party(players=6)
    party.host(c.KeepApart([(2, 3), *((1, other) for other in range(2, 7))]))
    told = party.refused(HOST, c.Start(), "wishes_conflict")
    assert told.count("Ines + ") == told.count(" + ") == 5
    assert party.you("Milo").apart == []


def test_a_long_chain_of_wishes_that_can_be_met_is_met():
    party = Party("fishbowl", 40)
    party.host(c.KeepApart([(player, player + 1) for player in range(1, 40)]))
    assert {len({party.id(name) % 2 for name in team}) for team in party.reach("teams").teams} == {1}


def test_a_wish_made_after_the_draw_is_still_met():
    party = Party().reach("teams")
    one, other = party.teams[0]
    party.host(c.KeepApart([(party.id(one), party.id(other))]))
    assert {one, other} not in map(set, party.teams)
    party.refused(HOST, c.KeepApart([(1, 2), (1, 3), (1, 4)]), "wishes_conflict")


def test_teammates_sit_opposite_and_the_deck_moves_one_seat_to_the_left():
    party = playing("celebrities", 6)
    seats = party.seats
    assert party.teams == [[seats[seat], seats[seat + 3]] for seat in range(3)]
    assert [party.take_turn() for _ in range(12)] == seats * 2


def test_a_table_that_stays_put_taps_its_names_in_order():
    party = Party().reach("teams")
    party.refused(HOST, c.SitInOrder([1, 2, 3, 3]), "name_everyone_once")
    party.host(c.SitInOrder([4, 1, 2, 3]))
    assert party.seats == ["Kofi", "Ines", "Milo", "Yara"]
    assert party.teams == [["Kofi", "Milo"], ["Ines", "Yara"]]
    party.host(c.KeepApart([(1, 2)]))
    assert "Ines with Milo" in party.refused(HOST, c.SitInOrder([1, 3, 2, 4]), "kept_apart")


def test_players_do_not_choose_their_own_teams():
    Party().reach("teams").refused("Milo", c.ChangeTeam(2, 0), "only_host")


def test_the_host_is_the_judge_unless_another_is_chosen():
    party = Party()
    assert [player.name for player in party.view.players if player.judge] == [HOST]
    party.refused("Milo", c.MakeJudge(2), "only_host")
    party.host(c.MakeJudge(2))
    assert [name for name in party.names if "judge" in party.you(name).roles] == ["Milo"]


@pytest.mark.parametrize("foul", [True, False])
def test_the_judges_decision_binds(foul):
    party = playing("celebrities", 6)
    giver = party.take_turn(wins=1)
    judge = party.bystander
    party.host(c.MakeJudge(party.id(judge)))
    party.send(party.guesser, party.about(c.Challenge, 0))
    party.send(judge, party.about(c.Rule, 0, foul=foul))
    assert party.view.review.plays[0].ruled
    party.refused(giver, party.about(c.Award if foul else c.Challenge, 0), "judge_has_ruled")
    party.send(judge, party.about(c.Award if foul else c.TakeBack, 0))
    assert sum(party.scores) == foul


def test_the_giver_sees_the_first_card_and_then_starts_thirty_seconds():
    party = playing("celebrities").start_turn(clock=False)
    party.wait(60_000)
    assert [card.name for card in party.you(party.giver).giving.cards] == party.pile[:1]
    party.refused(party.giver, party.about(c.Got), "turn_over")
    party.send(party.giver, c.StartClock(1))
    party.wait(29_999)
    assert party.view.moment == "running"
    party.wait(1)
    assert party.view.moment == "buzzed"


def test_the_player_on_the_left_keeps_time_and_a_pause_hides_the_card():
    party = playing("celebrities", 6).start_turn()
    left = party.seats[1]
    assert party.name(party.view.turn.timekeeper) == left
    party.wait(10_000)
    party.send(left, c.Pause(1))
    party.wait(99_000)
    assert party.who_sees(party.pile[0]) == set()
    party.refused(party.giver, party.about(c.Got), "paused")
    party.send(left, c.StartClock(1))
    assert party.view.turn.progress.left_ms == 20_000


def test_everybody_else_only_watches():
    party = playing("celebrities", 6).start_turn()
    for command in (c.Pause(1), *map(party.about, (c.Got, c.Pass, c.Foul))):
        party.refused(party.bystander, command, "only_giver")
    party.refused(party.guesser, party.about(c.Got), "only_giver")


def test_a_wrong_guess_costs_nothing_in_round_one():
    party = playing("celebrities").start_turn()
    party.refused(party.giver, party.about(c.Miss), "not_now")


@pytest.mark.parametrize("round", [1, 2])
def test_rounds_one_and_two_allow_one_pass_a_turn(round):
    party = playing("celebrities", round=round).start_turn()
    passed = party.tap(c.Pass)
    assert party.you(party.giver).giving.passes_left == 0
    party.refused(party.giver, party.about(c.Pass), "no_passes_left")
    in_hand = party.card
    party.buzz()
    assert party.pile[-2:] == [passed, in_hand]
    assert party.start_turn().you(party.giver).giving.passes_left == 1


def test_a_passed_card_does_not_come_up_again_in_that_turn():
    party = playing("celebrities", cards=3).start_turn()
    passed = party.tap(c.Pass)
    party.tap(times=2)
    assert (party.view.moment, party.pile) == ("between", [passed])


def test_at_the_buzzer_the_card_goes_to_the_bottom_and_nobody_else_sees_it():
    party = playing("celebrities").start_turn()
    first, *rest = party.pile
    party.buzz()
    assert party.pile == [*rest, first]
    assert party.who_sees(first) == {party.giver}


def test_won_cards_show_in_their_review_and_otherwise_only_as_a_count():
    party = playing("celebrities").start_turn()
    won = party.tap()
    party.tap(times=2)
    assert (party.who_sees(won), party.view.turn.progress.won) == (set(), 3)
    party.buzz()
    assert party.who_sees(won) == set(party.names)
    assert party.start_turn().who_sees(won) == set()


def test_a_round_is_counted_and_the_same_cards_are_shuffled_for_the_next():
    party = playing("celebrities")
    first_order = party.start_turn().pile
    party.tap(times=4)
    party.buzz()
    party.take_turn(wins=6)
    assert [team.scores for team in party.view.teams] == [[4], [6]]
    assert party.start_turn().pile != first_order
    assert sorted(party.pile) == sorted(first_order)


def test_in_round_two_a_wrong_guess_uses_no_pass_and_the_card_may_come_round_again():
    party = playing("celebrities", cards=3, round=2).start_turn()
    missed = party.tap(c.Miss)
    assert party.pile[-1] == missed
    assert party.you(party.giver).giving.passes_left == 1
    party.tap(times=2)
    assert party.card == missed


def test_round_three_is_mime_with_one_guess_and_any_number_of_passes():
    party = playing("celebrities", round=3).start_turn()
    party.tap(c.Pass, times=5)
    assert party.table.round.kind == "mime"
    assert {"pass", "miss"} <= set(party.you(party.giver).may)


def test_a_name_passed_in_round_three_is_barred_for_the_turn_only():
    party = playing("celebrities", cards=2, round=3).start_turn()
    passed = party.tap(c.Pass)
    party.tap()
    assert party.start_turn().card == passed


def test_the_highest_total_over_three_rounds_wins():
    party = playing("celebrities")
    for first_teams in (6, 6, 1):
        party.take_turn(wins=first_teams)
        party.take_turn(wins=10 - first_teams)
    party.finish()
    assert (party.record.totals, party.record.winners) == ([13, 17], [1])
    assert party.view.winners == [party.view.teams[1].id]
