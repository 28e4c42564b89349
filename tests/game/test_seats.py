"""Getting in, getting a seat back, and sharing a device."""

from celebrities.game.core import commands as c
from celebrities.game.people.door import MAX_WATCHERS
from tests.support.table import HOST, Party, playing, seen_by

KEY = "k" * 22


def test_one_who_submits_twice_gets_one_seat_and_two_sams_can_be_told_apart():
    party = Party(players=0)
    for device in ("a", "a", "b"):
        party.send(device, c.Join("Sam" if device == "a" else " sam"))
    assert [player.name for player in party.view.players] == ["Sam", "sam 2"]
    party.send("b", c.Rename(2, "<img src=x onerror=y>"))
    assert party.name(2) == "<img src=x onerror=y>"


def test_the_limits_on_names_players_and_watchers_are_named():
    party = Party(players=200)
    party.refused("late", c.Join("\u200b"), "no_name")
    assert "40" in party.refused("late", c.Join("x" * 41), "too_long")
    assert "200" in party.refused("late", c.Join("Noor"), "too_many_players")
    for screen in range(MAX_WATCHERS):
        party.send(f"screen {screen}", c.Watch())
    assert "200" in party.refused("late", c.Watch(), "too_many_watchers")
    assert "1000" in party.refused(HOST, c.UseDeck([c.OwnCard("x")] * 1001), "too_many_cards")


def test_after_the_lobby_nobody_gets_in_unapproved():
    party = playing()
    party.send("tv", c.Watch())
    party.send("other", c.Join("Milo"))
    party.refused("Milo", c.Admit(1), "only_host")
    assert all(b"teams" not in seen_by(party.table, device) for device in ("tv", "other"))
    party.host(c.TurnAway(2))
    party.refused(HOST, c.Admit(2), "stale")
    party.host(c.Admit(1))
    assert b"teams" in seen_by(party.table, "tv") and party.you("tv").seats == []


def test_a_request_left_over_from_the_last_game_does_not_become_a_second_seat():
    party = playing()
    party.send("Noor", c.Join("Noor"))
    party.host(c.EndGame())
    party.host(c.PlayAgain())
    party.send("Noor", c.Join("Noor"))
    party.refused(HOST, c.Admit(1), "stale")


def test_a_seat_moves_to_a_new_device_with_approval_and_the_table_is_told():
    party = Party().reach("hands")
    party.send("new phone", c.Claim(2))
    assert party.you("new phone").hands == []
    party.host(c.Admit(1))
    assert (len(party.you("new phone").hands), party.you("Milo").hands, party.you("Milo").seats) == (
        1,
        [],
        [],
    )
    assert (party.view.notice.kind, party.view.notice.name) == ("moved_device", "Milo")


def test_another_player_approves_the_hosts_seat_and_nobody_approves_their_own_request():
    party = playing()
    party.send("Milo", c.Claim(1))
    party.refused("Milo", c.Admit(1), "own_request")
    party.send("new phone", c.Claim(1))
    party.send("Yara", c.Admit(2), host_gone=True)
    assert party.table.host == "new phone"


def test_a_computers_seat_cannot_be_claimed_even_by_an_earlier_request():
    party = playing()
    party.send("new phone", c.Claim(2))
    party.host(c.AddComputer(replacing=2))
    party.refused(HOST, c.Admit(1), "stale")
    party.refused("new phone", c.Claim(5), "not_a_person")


def test_a_one_time_key_moves_the_hosts_seat_and_leaves_a_big_screen():
    party = playing()
    party.refused("phone", c.BecomeHost(KEY), "key_used")
    party.host(c.OfferHost(KEY))
    party.send("phone", c.BecomeHost(KEY))
    assert (party.table.host, party.you("phone").seats, party.you(HOST).seats) == ("phone", [1], [])
    assert b"teams" in seen_by(party.table, HOST)
    party.refused("another", c.BecomeHost(KEY), "key_used")


def test_a_player_with_no_phone_borrows_one_and_the_lender_keeps_their_seat():
    party = Party()
    party.host(c.AddPlayer("Gran"))
    party.host(c.Lend(5, lender=2))
    party.reach("writing")
    assert [desk.player for desk in party.you("Milo").desks] == [2, 5]
    party.refused(HOST, c.Lend(3), "seat_in_use", online=frozenset({"Yara"}))


def test_one_tablet_plays_a_whole_game_and_its_review_shows_no_unguessed_card():
    party = Party(players=0)
    for name in "ABCD":
        party.host(c.AddPlayer(name))
    unguessed = party.reach("between").start_turn().card
    party.buzz()
    assert party.who_sees(unguessed) == set()
    party.finish()
    assert sum(party.record.totals) == 3 * 48
