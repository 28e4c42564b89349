"""Somebody who has only the code, or who has been put out, cannot take or spoil a game."""

import json

from celebrities.game.core import commands as c
from celebrities.game.people.door import MAX_KNOCKS
from tests.support.table import HOST, Party, playing, seen_by

KEY = "k" * 22


def is_inside(party, device):
    return "teams" in json.loads(seen_by(party.table, device))[1]


def test_only_a_connected_host_gives_the_hosts_seat_away():
    party = Party()
    party.send("stranger", c.Join("Mallory"))
    party.send("second browser", c.Claim(party.id(HOST)))
    knock = party.you("second browser").asked.id
    assert party.you("stranger").knocks == []
    party.refused("stranger", c.Admit(knock), "only_host")
    party.host(c.Admit(knock))
    assert party.table.host == party.table.owner == "second browser"


def test_a_seat_given_away_while_the_host_is_gone_brings_no_ownership():
    party = Party()
    party.send("second browser", c.Claim(party.id(HOST)))
    party.send("Milo", c.Admit(party.table.knock_count), host_gone=True)
    assert (party.table.host, party.table.owner) == ("second browser", HOST)


def test_taking_over_gives_no_ownership_and_no_past_games_however_it_is_passed_on():
    party = playing(cards=2)
    party.finish()
    party.host(c.PlayAgain())
    party.send("stranger", c.Join("Mallory"))
    party.send("stranger", c.TakeOver(), host_gone=True)
    party.host(c.MakeHost(party.id("Mallory")))
    party.host(c.OfferHost(KEY))
    party.send("second browser", c.BecomeHost(KEY))
    assert (party.table.host, party.table.owner) == ("second browser", HOST)
    assert party.you("stranger").past_games == party.you("second browser").past_games == []
    assert party.you(HOST).seats == [1]

    party.host(c.Remove(1))
    party.send(HOST, c.TakeOver())
    assert party.table.host == HOST


def test_the_owner_hands_the_ownership_on_with_the_role():
    party = Party()
    party.host(c.MakeHost(party.id("Milo")))
    party.host(c.OfferHost(KEY))
    party.send("new phone", c.BecomeHost(KEY))
    assert party.table.owner == "new phone"


def test_a_replaced_player_is_shown_out():
    party = playing(cards=2)
    party.host(c.AddPlayer("Noor", replacing=party.id("Milo")))
    assert not is_inside(party, "Milo")
    party.finish()
    assert party.you("Milo").past_games == []


def test_a_removed_player_is_shown_out_and_those_who_borrowed_their_phone_play_on():
    party = Party()
    party.send("Milo", c.AddPlayer("Noor"))
    party.host(c.Remove(party.id("Milo")))
    assert not is_inside(party, "Milo")
    assert party.you(HOST).seats == [1, party.id("Noor")]


def test_a_removed_player_must_knock_even_from_another_browser_but_one_who_left_need_not():
    party = Party()
    party.host(c.Remove(party.id("Milo")))
    party.leave("Yara")
    for device, command in [("Milo", c.Watch()), ("Milo", c.Join("Max")), ("private", c.Join("milo"))]:
        party.send(device, command)
        assert party.you(device).asked
        assert not is_inside(party, device)
    party.send("Yara", c.Join("Yara"))
    assert is_inside(party, "Yara")


def test_the_host_sees_watchers_and_can_put_one_out():
    party = Party()
    for device in ("television", "stranger"):
        party.send(device, c.Watch())
    assert party.you("Milo").watchers == []
    party.host(c.ShowOut(party.you(HOST).watchers[1].id))
    party.send("stranger", c.Watch())
    assert [is_inside(party, device) for device in ("television", "stranger")] == [True, False]


def test_a_flood_of_knocks_neither_blocks_nor_pushes_out_a_players_way_back():
    party = playing()
    for number in range(3 * MAX_KNOCKS):
        party.send(f"stranger {number}", c.Join("Mallory"))
        if number == MAX_KNOCKS:
            party.send("new phone", c.Claim(party.id("Milo")))
    assert len(party.table.knocks) == MAX_KNOCKS
    party.host(c.Admit(party.you("new phone").asked.id))
    party.host(c.TurnAway())
    assert (party.you("new phone").seats, party.table.knocks) == ([party.id("Milo")], {})


def test_the_giver_cannot_take_back_a_card_that_the_judge_awarded():
    party = playing()
    if party.up == HOST:
        party.take_turn()
    party.take_turn()
    party.host(c.Award(party.number, 0))
    party.refused(party.giver, c.TakeBack(party.number, 0), "judge_has_ruled")
