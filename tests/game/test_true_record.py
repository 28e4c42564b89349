"""The record, the teams and the lobby say what is so."""

import pytest

from celebrities.game.core import commands as c
from tests.support.table import HOST, Party, playing, small


def test_a_replaced_player_keeps_their_turns_and_their_secret():
    party = playing()
    if party.up == HOST:
        party.take_turn()
    old = party.take_turn(wins=1)
    party.send("new phone", c.Join("Noor"))
    party.host(c.Admit(party.table.knock_count, replacing=party.id(old)))
    assert party.you("new phone").unguessed == {}
    party.finish()
    assert [turn.giver for turn in party.record.rounds[0].turns].count(old) == 1
    assert any({old, "Noor"} < set(team) for team in party.record.teams)


def test_a_replacement_writes_only_the_cards_that_are_left_and_sees_none_of_the_others():
    party = Party().reach("writing")
    party.send("Milo", c.Write(party.id("Milo"), 3, "Aunt Zelda"))
    party.send("new phone", c.Join("Noor"))
    party.host(c.Admit(party.table.knock_count, replacing=party.id("Milo")))
    assert party.you("new phone").desks[0].cards == [None] * 11
    assert "Aunt Zelda" in party.reach("teams").deck
    assert len(party.deck) == 48


def test_a_latecomer_sits_in_the_right_place_after_a_neighbour_was_replaced():
    party = playing(players=5)
    party.host(c.AddPlayer("Noor", replacing=party.id(party.seats[1])))
    party.take_turn(), party.take_turn(), party.take_turn()
    party.arrive("Ravi")
    assert [team[0] for team in party.teams] == party.seats


def two_teams_of_three(seed):
    party = Party("times-up", 6, seed, deck=small(2)).reach("teams")
    for team, name in enumerate(party.teams[2]):
        party.host(c.ChangeTeam(party.id(name), team))
    party.reach("between").finish()
    return party, sorted(map(sorted, party.teams))


def test_playing_again_keeps_the_teams_that_people_chose():
    party, teams = two_teams_of_three(0)
    party.host(c.PlayAgain())
    assert sorted(map(sorted, party.reach("teams").teams)) == teams


@pytest.mark.parametrize("seed", range(20))
def test_new_teams_and_shuffle_never_give_the_same_teams(seed):
    party = playing(cards=2, seed=seed)
    party.finish()
    for command in (c.PlayAgain(new_teams=True), c.DrawTeams(), c.DrawTeams()):
        before = sorted(map(sorted, party.teams))
        party.host(command)
        assert sorted(map(sorted, party.reach("teams").teams)) != before


def test_only_the_same_name_is_a_duplicate():
    party = Party().reach("writing")
    for device, slot, name in [
        (HOST, 0, "Batman"),
        (HOST, 1, "Bruce Wayne"),
        (HOST, 2, "Superman"),
        ("Milo", 0, "Clark Kent"),
    ]:
        party.send(device, c.Write(party.id(device), slot, name))
    party.refused(HOST, c.Write(1, 3, "bat man"), "already_written")
    assert {"Batman", "Bruce Wayne", "Superman", "Clark Kent"} < set(party.reach("teams").deck)


def test_children_get_a_pass_in_every_round_whoever_took_it_away():
    party = Party(rounds=[{"kind": "mime", "passes": 0}] * 4)
    party.host(c.Answer("children", True))
    assert [round.passes for round in party.table.rules.rounds] == [1] * 4


@pytest.mark.parametrize("change", [c.Answer("call", True), c.SetRules(preset="times-up")])
def test_a_chosen_length_is_kept(change):
    party = Party()
    party.host(c.FitTime(20))
    party.host(change)
    assert (party.view.lobby.minutes, party.view.lobby.house_rules) == (20, False)


def test_a_call_keeps_a_deck_size_that_the_host_set():
    party = Party("times-up", deck={"cards": 12})
    for yes in (True, False):
        party.host(c.Answer("call", yes))
        assert (party.view.lobby.cards, party.view.lobby.house_rules) == (12, True)


@pytest.mark.parametrize("way_back", [c.Join("Milo"), c.Claim(2)])
def test_a_phone_whose_seats_were_lent_gets_them_all_back_for_the_asking(way_back):
    party = Party()
    party.send("Milo", c.AddPlayer("Noor"))
    party.reach("between")
    for player in (2, 5):
        party.host(c.Lend(player, lender=3))
    assert party.you("Milo").lent == [2, 5]
    party.send("Milo", way_back)
    assert (party.you("Milo").seats, party.you("Milo").lent) == ([2, 5], [])
    assert [player.borrowing for player in party.view.players] == [False] * 4 + [True]


def test_a_new_phone_gets_both_seats_of_a_dead_one():
    party = Party()
    party.send("Milo", c.AddPlayer("Noor"))
    party.send("new phone", c.Claim(2))
    party.host(c.Admit(party.table.knock_count))
    assert party.you("new phone").seats == [2, 5]


def test_lending_the_givers_seat_pauses_the_turn_and_hides_the_card():
    party = playing().start_turn()
    party.wait(5000)
    party.send(party.giver, c.Lend(party.game.turn.giver, party.game.turn.guessers[0]), online={party.giver})
    assert (party.table.moment, party.view.turn.progress.left_ms) == ("paused", 25_000)
    assert party.who_sees(party.pile[0]) == set()


def test_a_host_who_leaves_hands_the_game_to_somebody_who_is_there():
    party = Party()
    party.send(HOST, c.Remove(1), online={"Yara"})
    assert party.table.host == "Yara"


def test_a_challenge_can_be_withdrawn_by_its_challenger_and_every_ruling_is_told():
    party = playing()
    party.take_turn(wins=3)
    news = []
    for card in range(3):
        party.send("Milo", c.Challenge(1, card))
    party.refused("Yara", c.Withdraw(1, 0), "not_your_seat")
    for device, command in [
        ("Milo", c.Withdraw(1, 0)),
        (HOST, c.Rule(1, 1, False)),
        (HOST, c.Rule(1, 2, True)),
        (HOST, c.Retire(1, 3)),
    ]:
        party.send(device, command)
        news.append(party.view.notice.kind)
    assert news == ["withdrawn", "ruled_fair", "ruled_foul", "retired"]
    party.send("Yara", c.Challenge(1, 0))


def test_a_game_ended_before_any_turn_has_no_winner():
    party = playing()
    party.host(c.EndGame())
    assert party.view.winners == party.record.winners == []


@pytest.mark.parametrize("name", ["\u3164", "\u2800\u2800", "\u200d\ufe0f", "\u00ad \u115f", "\u0301"])
def test_a_name_that_shows_nothing_is_no_name(name):
    Party().refused("stranger", c.Join(name), "no_name")
