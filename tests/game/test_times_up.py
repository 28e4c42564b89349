"""The Time's Up! rulebook, and its neighbour scoring."""

import pytest

from celebrities.cards import library, look_up
from celebrities.game.core import commands as c
from tests.support.table import HOST, Party, playing


@pytest.mark.parametrize(
    ("players", "sizes"),
    {4: "22", 5: "", 6: "222", 7: "", 8: "2222", 9: "333", 10: "22222", 11: "3332", 12: "3333"}.items(),
)
def test_team_sizes_follow_the_size_of_the_table(players, sizes):
    party = Party("times-up", players).reach("teams")
    assert party.view.neighbours == (not sizes)
    assert "".join(str(len(team)) for team in party.teams) == (sizes or "1" * players)


@pytest.mark.parametrize(("players", "code"), [(3, "too_few_players"), (13, "too_many_for_rules")])
def test_it_is_for_four_to_twelve_players(players, code):
    Party("times-up", players).refused(HOST, c.Start(), code)


def test_players_may_choose_their_own_team_but_not_somebody_elses():
    party = Party("times-up", 9).reach("teams")
    mover, other = [name for name in party.teams[0] if name != HOST][:2]
    party.send(mover, c.ChangeTeam(party.id(mover), 2))
    assert mover in party.teams[2]
    party.refused(mover, c.ChangeTeam(party.id(other), 2), "not_your_seat")
    party.refused(mover, c.ChangeTeam(party.id(mover), 9), "no_such_team")


def test_the_giver_rotates_within_a_team():
    party = playing(players=9)
    assert [party.take_turn() for _ in range(12)][::3] == [*party.teams[0], party.teams[0][0]]


@pytest.mark.parametrize("side", ["blue", "yellow"])
def test_the_table_picks_a_side_of_the_209_cards(side):
    assert sum((card.box, card.side) == (1, side) for card in library()) == 209
    deck = Party("times-up", deck={"side": side}).reach("teams").deck
    assert {(look_up(name).box, look_up(name).side) for name in deck} == {(1, side)}


def test_forty_cards_are_dealt_as_evenly_as_possible():
    party = Party("times-up", 6).reach("hands")
    assert [len(party.you(name).hands[0].cards) for name in party.names] == [7, 7, 7, 7, 6, 6]


def test_each_player_may_swap_two_cards_for_others_from_the_box():
    party = Party("times-up").reach("hands")
    dealt = set(party.deck)
    unwanted = {card.name for card in party.you("Milo").hands[0].cards[:2]}
    party.send("Milo", c.Swap(2, 0))
    party.send("Milo", c.Swap(2, 1))
    party.refused("Milo", c.Swap(2, 2), "no_swaps_left")
    party.refused("Milo", c.Keep(2, [2]), "too_many_discards")
    fresh = {card.name for card in party.you("Milo").hands[0].cards[:2]}
    assert fresh.isdisjoint(dealt)
    assert set(party.reach("between").start_turn().pile) == dealt - unwanted | fresh


def test_the_first_card_appears_when_the_thirty_seconds_start():
    party = playing()
    assert party.you(party.up).giving is None
    party.start_turn(clock=False)
    assert (party.view.moment, party.view.turn.progress.left_ms) == ("running", 30_000)
    assert party.card == party.pile[0]


def test_round_one_has_no_passing_and_any_teammate_guesses_freely():
    party = playing(players=9).start_turn()
    party.refused(party.giver, party.about(c.Pass), "no_passing")
    party.refused(party.giver, party.about(c.Miss), "not_now")
    assert [party.name(player) for player in party.view.turn.guessers] == party.teams[0][1:]


def test_a_guessed_card_lies_face_up_before_its_team_until_the_round_ends():
    party = playing().start_turn()
    won = party.tap()
    party.buzz()
    party.start_turn()
    assert [team.face_up for team in party.view.teams] == [[won], []]
    party.tap(times=9)
    assert party.who_sees(won) == set()


def test_at_the_buzzer_the_card_in_hand_is_shuffled_back_in_for_the_next_team():
    party, places = playing(cards=4), set()
    for turn in range(30):
        in_hand = party.start_turn().card
        assert party.view.turn.team == turn % 2
        party.buzz()
        places.add(party.pile.index(in_hand))
    assert places == {0, 1, 2, 3}


def test_when_all_forty_are_guessed_the_next_team_starts_on_the_same_forty():
    party = Party("times-up", 6).reach("between")
    party.take_turn(wins=39)
    assert party.view.round == 0
    party.take_turn(wins=1)
    assert [team.scores for team in party.view.teams] == [[39], [1], [0]]
    assert (party.start_turn().view.turn.team, party.view.round) == (2, 1)
    assert sorted(party.pile) == sorted(party.deck)


@pytest.mark.parametrize(("round", "kind"), [(2, "one-word"), (3, "mime")])
def test_later_rounds_allow_one_answer_and_free_passes_and_keep_those_cards_aside(round, kind):
    party = playing(cards=4, round=round).start_turn()
    assert party.table.round.kind == kind
    aside = {party.tap(c.Miss), party.tap(c.Pass), party.tap(c.Pass)}
    assert party.view.cards_left == party.view.turn.progress.cards_left == 4
    party.tap()
    assert (party.view.moment, set(party.pile)) == ("between", aside)


def test_the_score_sheet_has_each_round_and_the_highest_total_wins():
    party = playing()
    party.finish()
    assert [played.scores for played in party.record.rounds] == [[10, 0], [0, 10], [10, 0]]
    assert (party.record.totals, party.record.winners) == ([20, 10], [0])


def test_with_neighbours_the_giver_plays_to_the_left_and_that_player_gives_next():
    party = playing(players=5)
    seats = party.seats
    for turn in range(7):
        assert (party.take_turn(), party.guesser) == (seats[turn % 5], seats[(turn + 1) % 5])
    party.refused(HOST, c.ChangeTeam(2, 0), "no_teams")


def test_a_card_lies_between_two_neighbours_and_counts_for_both():
    party = playing(players=5)
    for wins in (1, 2, 0, 3, 4):
        party.take_turn(wins)
    assert party.scores == [4 + 1, 1 + 2, 2 + 0, 0 + 3, 3 + 4]
    assert sum(party.scores) == 2 * len(party.deck)


def test_seven_neighbours_play_forty_cards_three_times_and_the_best_seat_wins():
    party = Party("times-up", 7).reach("between")
    party.finish()
    assert (len(party.record.deck), party.record.teams) == (40, [])
    assert (party.record.totals, party.record.winners) == ([40, 80, 80, 40, 0, 0, 0], [1, 2])


@pytest.mark.parametrize(("rules", "cards", "passes"), [("celebrities", 46, 1), ("times-up", 40, 0)])
def test_any_three_may_score_as_neighbours_and_keep_their_rulebook(rules, cards, passes):
    party = Party(rules, 3, teams={"split": "neighbours"}).reach("between").start_turn()
    assert party.view.neighbours
    assert (len(party.deck), party.you(party.giver).giving.passes_left) == (cards, passes)
    Party(rules, 2, teams={"split": "neighbours"}).refused(HOST, c.Start(), "too_few_players")
