"""One person and a computer partner play for a score."""

from datetime import date, timedelta

import pytest

from celebrities.cards import look_up
from celebrities.game.core import commands as c
from celebrities.game.setup.solo import play_now
from celebrities.game.views.ending import ending
from tests.support.table import HOST, Party

DAY = date(2027, 3, 14)


def solo(seed=0, language="en", **choices):
    party = Party(players=0, seed=seed, deck={"language": language})
    for command in play_now(HOST, c.PlaySolo(**choices)):
        party.host(command)
    return party


def played(party, seconds=1, clues=1):
    """Returns the score, and who opened each round."""
    openers = []
    while party.table.moment != "final":
        openers += [party.up] * party.view.new_round
        party.start_turn()
        while party.game.live_turn and party.view.turn.progress.left_ms > 1000 * seconds:
            party.wait(1000 * seconds)
            for _ in range(clues if party.table.round.kind == "describe" else 1):
                party.clue("🎭")
            party.guess(party.pile[0])
        if party.game.live_turn:
            party.buzz()
    party.host(c.Finish(party.table.turn_count))
    return ending(party.table.past[-1]).solo, openers


def test_speed_and_few_clues_score_most():
    quick, wordy, slow = played(solo())[0], played(solo(), clues=3)[0], played(solo(), seconds=20)[0]
    assert (quick.score, quick.stars, quick.next_star) == (1800, 3, None)
    assert quick.score > wordy.score > slow.score
    assert slow.stars < 3 and slow.next_star > slow.score


def test_somebody_who_plays_alone_need_not_wait_for_the_computer_to_start():
    party = solo()
    party.host(c.StartTurn(1))
    assert party.name(party.game.live_turn.giver) == "Chip"


def test_a_card_awarded_in_the_review_scores_nothing():
    party = solo()
    party.take_turn()
    party.host(c.Award(1, 0))
    party.host(c.EndGame())
    assert ending(party.table.past[0]).solo.score == 0


@pytest.mark.parametrize("seconds", [1, 10])
def test_the_two_take_turns_to_open_and_one_command_plays_again_with_fresh_cards(seconds):
    party = solo()
    first = party.deck
    assert played(party, seconds)[1] == ["Chip", HOST, "Chip"]
    party.host(c.PlaySolo())
    assert set(first).isdisjoint(party.deck)
    assert played(party, seconds)[1] == [HOST, "Chip", HOST]


def test_the_levels_get_harder():
    hardness = [
        sum(look_up(name).difficulty for seed in range(5) for name in solo(seed, level=level).deck)
        for level in range(1, 6)
    ]
    assert hardness == sorted(set(hardness))


def test_the_daily_deck_is_the_same_for_everybody_in_a_language_and_new_each_day():
    today = solo(1, day=DAY).deck
    assert solo(2, day=DAY, level=5, pack="words", played=today).deck == today
    assert set(today).isdisjoint(solo(day=DAY + timedelta(1)).deck)
    assert solo(language="fr", day=DAY).deck != today


def test_it_is_only_for_one_person_and_one_computer():
    Party().refused(HOST, c.PlaySolo(), "not_now")
