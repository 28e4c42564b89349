"""A giver plays on offline, the host goes on without them, and then their taps arrive."""

import pytest

from celebrities.game.core import commands as c
from tests.support.mischief import audit
from tests.support.table import HOST, Party, playing, small


@pytest.fixture
def party():
    """One card is won and stored. The giver's phone holds six more when the host gives up on it."""
    party = playing(cards=10, round=2)
    if party.up == HOST:
        party.take_turn()
    party.start_turn().tap(at=1000)
    party.held = [card.name for card in party.you(party.giver).giving.cards]
    party.absent, party.turn, party.team = party.giver, party.number, party.game.team(party.game.turn.team)
    return party


def go_on(party, after_ms=40_000):
    party.wait(after_ms, giver_online=False)
    party.host(c.GoOn(party.table.moment, party.turn))


def arrive(party, *taps):
    for tap in taps:
        party.send(party.absent, tap)
        audit(party.table)


def four_more(party):
    return [c.Got(party.turn, card, at=2000 * card) for card in range(1, 5)]


def test_taps_made_before_the_buzzer_count_by_themselves(party):
    go_on(party)
    arrive(party, *four_more(party))
    assert party.team.scores[-1] == 5
    assert [play.name for play in party.view.review.plays[1:]] == party.held[:4]
    assert len(party.pile) == 5


def test_passes_undos_and_the_last_call_count_too(party):
    go_on(party)
    turn = party.turn
    arrive(party, c.Undo(turn, 0), c.Pass(turn, 0, 2000), c.Got(turn, 1, 3000), c.Undo(turn, 1))
    arrive(party, c.Miss(turn, 1, 5000), c.Got(turn, 2, 6000), c.LastCard(turn, 3, got=True))
    assert [play.result for play in party.view.review.plays] == ["passed", "missed", "guessed", "guessed"]
    assert party.team.scores[-1] == 2


def test_a_card_that_the_judge_has_already_awarded_counts_once(party):
    go_on(party)
    party.host(c.Award(party.turn, 1))
    arrive(party, *four_more(party))
    assert party.team.scores[-1] == 5


def test_a_tap_made_after_the_host_ended_the_turn_is_for_the_judge(party):
    go_on(party, after_ms=5000)
    arrive(party, *four_more(party))
    assert party.team.scores[-1] == 3
    assert [claim.name for claim in party.you(HOST).claims] == party.held[2:4]
    party.host(c.Award(party.turn, 3))
    assert (party.team.scores[-1], len(party.you(HOST).claims)) == (4, 1)


def test_a_tap_after_the_buzzer_or_on_a_card_never_held_does_not_count(party):
    go_on(party)
    party.refused(party.absent, c.Got(party.turn, 1, at=30_001), "time_up")
    arrive(party, *(c.Got(party.turn, card, 2000) for card in range(1, 7)))
    party.refused(party.absent, c.Got(party.turn, 7, at=2000), "stale")
    party.refused(HOST, c.Got(party.turn, 1, at=2000), "turn_over")


def test_after_the_next_turn_starts_the_judge_can_award_each_card_that_is_still_in_the_pile(party):
    go_on(party)
    party.start_turn()
    arrive(party, *four_more(party))
    won_by_others = set()
    while won_by_others.isdisjoint(party.held[:4]):
        won_by_others.add(party.tap())
    assert (party.team.scores[-1], party.you(HOST).claims) == (1, [])
    party.buzz()

    claims = party.you(HOST).claims
    assert [(claim.name, claim.open) for claim in claims] == [
        (name, name not in won_by_others) for name in party.held[:4]
    ]
    assert all(not party.you(name).claims for name in party.names[1:])
    for claim in claims:
        if claim.open:
            party.host(c.Award(claim.turn, claim.card))
        else:
            party.refused(HOST, c.Award(claim.turn, claim.card), "not_in_pile")
            party.host(c.Withdraw(claim.turn, claim.card))
        audit(party.table)
    assert (party.team.scores[-1], party.you(HOST).claims) == (4, [])


def test_late_taps_can_finish_a_round():
    party = playing(cards=3).start_turn()
    giver, turn = party.giver, party.number
    party.wait(40_000, giver_online=False)
    party.host(c.GoOn("buzzed"))
    for card in range(3):
        party.send(giver, c.Got(turn, card, at=1000))
    assert (party.view.new_round, party.view.round, sorted(party.scores)) == (True, 1, [0, 3])


def test_a_card_is_not_given_up_on_while_its_givers_taps_may_still_arrive():
    party = Party("celebrities", players=5, seed=1, deck=small(1))
    party.host(c.AddComputer())
    party.reach("between")
    party.take_turn()
    party.take_turn()
    party.start_turn()
    party.absent, party.turn = party.giver, party.number
    go_on(party)
    arrive(party, c.Got(party.turn, 0, at=1000))
    assert sum(party.scores) == 1
