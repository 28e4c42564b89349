"""House rules, the two further presets, and the lobby's questions."""

import pytest

from celebrities.cards import look_up
from celebrities.game.core import commands as c
from celebrities.game.setup.length import fitted
from celebrities.rulesets import PRESETS, amend, preset
from tests.support.table import HOST, Party, playing, small

DESCRIBE = {"kind": "describe"}


def own(count):
    return c.UseDeck([c.OwnCard(f"Teacher {number}") for number in range(count)])


def test_fishbowl_is_two_teams_who_describe_act_and_give_one_word_for_sixty_seconds():
    party = Party("fishbowl", 7).reach("between")
    assert ([len(team) for team in party.teams], party.view.up.limit_ms) == ([4, 3], 60_000)
    assert [round.kind for round in party.view.rules.rounds] == ["describe", "mime", "one-word"]


def test_fishbowl_carries_left_over_time_into_the_next_round_even_through_a_replay():
    party = playing("fishbowl").start_turn()
    giver = party.giver
    party.wait(43_000)
    party.tap(times=10)
    assert (party.up, party.view.up.limit_ms) == (giver, 17_000)
    party.start_turn().host(c.Replay(2))
    assert (party.up, party.view.up.limit_ms) == (giver, 17_000)
    party.take_turn()
    assert (party.view.up.team, party.view.up.limit_ms) == (1, 60_000)


def test_in_a_draft_each_player_keeps_five_of_eight():
    party = Party("draft").reach("hands")
    hand = [card.name for card in party.you("Milo").hands[0].cards]
    party.refused("Milo", c.Keep(2, [0, 1]), "keep_exactly")
    party.send("Milo", c.Keep(2, [0, 2, 7]))
    party.reach("between")
    assert [name in party.deck for name in hand] == [False, True, False, True, True, True, True, False]
    assert (len(party.deck), len(party.teams), party.view.up.limit_ms) == (20, 2, 60_000)


def test_a_draft_goes_on_with_five_of_a_leavers_cards():
    party = Party("draft", 5).reach("hands")
    party.leave("Milo")
    assert len(party.reach("between").deck) == 25


def test_draft_cards_score_their_difficulty_passes_are_free_and_the_lowest_score_opens():
    party = Party("draft").reach("between").start_turn()
    party.tap(c.Pass, times=5)
    first = party.tap()
    party.buzz()
    party.take_turn(wins=18)
    last = party.start_turn().tap()
    ours = look_up(first).difficulty + look_up(last).difficulty
    assert party.scores == [ours, sum(look_up(name).difficulty for name in party.deck) - ours]
    assert party.view.up.team == 0


def test_seconds_change_between_turns_and_one_player_can_have_more():
    party = playing(seconds=20)
    party.host(c.GiveTime(party.id(party.up), 15))
    assert party.start_turn().view.turn.limit_ms == 35_000
    party.refused(HOST, c.SetRules(changes={"seconds": 45}), "not_now")
    party.buzz()
    party.change(seconds=45)
    assert party.start_turn().view.turn.limit_ms == 45_000


def test_a_deck_can_mix_written_library_and_imported_cards():
    party = Party()
    party.host(own(30))
    party.change(deck={"sources": ["written", "library", "imported"], "cards": 24})
    kinds = ["library" if look_up(name) else name.split()[0] for name in party.reach("teams").deck]
    assert sorted(kinds) == ["Star"] * 8 + ["Teacher"] * 8 + ["library"] * 8


def test_library_filters_hold_and_reach_beyond_the_box_when_they_must():
    deck = Party("times-up", deck={"categories": ["Writer"], "max_difficulty": 3}).reach("teams").deck
    assert len(deck) == 40
    assert all(look_up(name).category == "Writer" and look_up(name).difficulty <= 3 for name in deck)


@pytest.mark.parametrize(
    ("deck", "code"),
    [
        ({"cards": 1000, "cards_per_player": 1}, "too_many_cards"),
        ({"sources": ["imported"]}, "no_deck"),
        ({"categories": ["Sports"], "eras": ["medieval"]}, "too_few_cards"),
    ],
)
def test_a_deck_that_cannot_be_made_is_explained_in_the_lobby(deck, code):
    party = Party("times-up", deck=deck)
    assert party.view.lobby.obstacle.code == code
    party.refused(HOST, c.Start(), code)


def test_no_swap_is_offered_when_the_whole_list_is_in_play():
    party = Party()
    party.host(own(8))
    party.change(deck={"hand": "swap"})
    assert party.reach("hands").you("Milo").hands[0].swaps_left == 0
    party.refused("Milo", c.Swap(2, 0), "box_empty")


@pytest.mark.parametrize("hand", ["discard", "swap", "none"])
def test_more_players_than_cards_can_still_play(hand):
    party = Party(players=10, deck=small(1) | {"hand": hand}).reach("between")
    party.finish()
    assert sum(party.record.totals) == 3


@pytest.mark.parametrize(
    ("teams", "sizes"),
    [({"split": "count", "count": 3}, [4, 3, 3]), ({"split": "size", "size": 4}, [5, 5])],
)
def test_the_host_sets_the_number_or_the_size_of_teams(teams, sizes):
    party = Party("times-up", 10).reach("teams")
    party.change(teams=teams)
    assert [len(team) for team in party.teams] == sizes


def test_a_setting_that_leaves_the_number_of_teams_alone_keeps_the_teams():
    party = Party("times-up", 10).reach("teams")
    teams = party.teams
    party.change(teams={"players_choose": False, "seating": "list"})
    assert party.teams == teams


def test_everybody_can_play_as_one_co_operative_team():
    party = playing(players=3, teams={"split": "count", "count": 1})
    assert [party.take_turn() for _ in range(3)] == party.teams[0]
    party.finish()
    assert party.record.totals == [30]


def test_a_statue_round_and_one_of_their_own_can_be_added_after_the_third_keeping_deck_and_scores():
    party = playing(round=4)
    scores, deck = party.scores, party.deck
    more = [{"kind": "statue"}, {"kind": "custom", "wording": "Hum it."}]
    party.change(rounds=[*party.view.rules.rounds, *more])
    assert (party.view.moment, party.scores, party.deck) == ("between", scores, deck)
    assert "miss" in party.start_turn().you(party.giver).may
    party.tap(times=10)
    assert party.view.rules.rounds[party.view.round].wording == "Hum it."


def test_rounds_to_come_can_be_dropped_but_what_was_played_is_fixed():
    party = playing(round=2)
    party.refused(HOST, c.SetRules(changes={"rounds": [DESCRIBE] * 3}), "round_already_played")
    for changes in ({"deck": {"cards": 5}}, {"points": "difficulty"}, {"teams": {"split": "count"}}):
        party.refused(HOST, c.SetRules(changes=changes), "fixed_once_dealt")
    party.change(rounds=party.view.rules.rounds[:1])
    assert party.view.moment == "final"


def test_a_round_sets_its_own_passes_and_guesses():
    party = playing(rounds=[DESCRIBE | {"passes": 2, "guesses": "one"}]).start_turn()
    party.tap(c.Miss)
    party.tap(c.Pass, times=2)
    party.refused(party.giver, party.about(c.Pass), "no_passes_left")


def test_a_passed_card_can_be_let_come_round_again():
    party = playing(cards=2, rounds=[DESCRIBE | {"passed_card": "bottom"}]).start_turn()
    passed = party.tap(c.Pass)
    party.tap()
    assert party.card == passed


def test_a_passed_card_can_leave_the_round_unscored_and_is_back_in_the_next():
    party = playing(cards=3, rounds=[DESCRIBE | {"passed_card": "round"}, DESCRIBE]).start_turn()
    passed = party.tap(c.Pass)
    party.tap(times=2)
    assert (party.view.round, party.scores) == (1, [2, 0])
    assert passed in party.start_turn().pile


def test_a_foul_can_end_the_turn():
    party = playing(foul_ends_turn=True).start_turn()
    party.tap(c.Foul)
    assert (party.view.moment, party.view.cards_left, party.scores) == ("between", 10, [0, 0])


def test_a_foul_can_cost_a_point_whether_owned_up_to_or_ruled():
    party = playing(foul_costs_point=True).start_turn()
    party.tap(c.Foul)
    party.tap()
    party.buzz()
    party.send(party.bystander, party.about(c.Challenge, 1))
    party.host(party.about(c.Rule, 1, foul=True))
    assert party.scores == [-2, 0]


def test_house_rules_load_from_a_file_and_a_bad_one_changes_nothing():
    party = Party()
    party.refused(HOST, c.SetRules(toml="seconds = 0"), "rules_number")
    party.refused(HOST, c.SetRules(preset="chess"), "unknown_rules")
    party.refused("Milo", c.SetRules(toml="seconds = 5"), "only_host")
    party.host(c.SetRules(toml='base = "times-up"\nseconds = 5'))
    assert (party.view.rules.seconds, party.view.rules.won_cards) == (5, "face-up")


def test_on_a_call_suggests_two_teams_45_seconds_40_cards_and_a_turn_list():
    party = Party(players=14)
    party.host(c.Answer("call", True))
    party.reach("between")
    assert (len(party.teams), party.view.up.limit_ms, len(party.deck)) == (2, 45_000, 40)
    assert party.view.rules.teams.seating == "list"


def test_children_playing_suggests_family_cards_and_one_pass_whichever_book_is_then_chosen():
    party = Party()
    party.host(c.Answer("children", True))
    party.host(c.SetRules(preset="times-up"))
    party.reach("between").start_turn()
    assert all(look_up(name).family for name in party.deck)
    assert party.you(party.giver).giving.passes_left == 1


@pytest.mark.parametrize("question", ["call", "children"])
@pytest.mark.parametrize("book", PRESETS)
def test_a_no_goes_back_to_the_book_even_under_another_name(book, question):
    party = Party(book, name="Office party")
    party.host(c.Answer(question, True))
    party.host(c.Answer(question, False))
    party.change(name=book)
    assert (party.view.rules, party.view.answers) == (preset(book), [])


def test_a_no_to_a_question_never_answered_keeps_the_hosts_own_settings():
    party = Party(seconds=50)
    party.host(c.Answer("call", False))
    assert party.view.rules.seconds == 50


@pytest.mark.parametrize(("players", "sizes"), [(5, [3, 2]), (7, [4, 3])])
def test_five_or_seven_are_also_offered_two_uneven_teams(players, sizes):
    layouts = Party("times-up", players).view.layouts
    assert (layouts[0].sizes, layouts[0].chosen) == ([], True)
    assert sizes in [layout.sizes for layout in layouts]


@pytest.mark.parametrize("book", PRESETS)
@pytest.mark.parametrize("players", [2, 3, 5, 9, 13, 64])
def test_every_layout_on_offer_can_be_played(book, players):
    layouts = Party(book, players).view.layouts
    assert layouts
    for layout in layouts:
        party = playing(book, players, teams={"split": layout.split, "count": layout.count})
        assert [len(team) for team in party.teams] == (layout.sizes or [1] * players)


def test_the_lobby_expects_times_up_to_take_about_its_forty_minutes():
    assert 36 <= Party("times-up").view.lobby.minutes <= 44


@pytest.mark.parametrize("book", PRESETS)
def test_we_have_thirty_minutes_picks_the_deck_size(book):
    party = Party(book, 6)
    party.host(c.FitTime(30))
    lobby = party.view.lobby
    assert abs(lobby.minutes - 30) <= 2
    assert len(party.reach("teams").deck) == lobby.cards


def test_the_lobby_never_promises_more_cards_than_the_hosts_list_has():
    party = Party()
    party.host(own(12))
    expected = party.view.lobby
    party.host(c.FitTime(60))
    assert (party.view.lobby.cards, party.view.lobby.minutes) == (12, expected.minutes)


def test_a_draft_fitted_to_a_long_evening_deals_no_more_cards_than_a_game_may_have():
    quick = amend(preset("draft"), {"rounds": [{"kind": "one-word"}]})
    deck = fitted(quick, 64, 600, computers=False).deck
    assert 900 < deck.draft_deal * 64 <= 1000
