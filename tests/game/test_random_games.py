"""Seeded games full of legal and illegal commands, for every preset and every size of table."""

import copy
from collections import Counter
from random import Random

import pytest

from celebrities.game import Context, Refusal, apply, decide
from celebrities.game.core import commands as c
from celebrities.game.core.apply import new_table
from celebrities.game.core.permissions import ANYONE, PERMISSIONS, roles_by_device
from celebrities.game.play.late import LateTap, turn_ended_without
from celebrities.game.play.steps import interrupted
from celebrities.game.views import viewing
from celebrities.game.views.ending import ending
from celebrities.game.views.viewing import you_view
from celebrities.room import stored_format, wire
from celebrities.rulesets import PRESETS, preset
from tests.support.mischief import STRANGERS, audit, helpful_move, random_command
from tests.support.secrecy import leaks
from tests.support.table import Party, playing, seen_by, small, snapshot

TABLES = [(name, players) for name in PRESETS for players in range(4, preset(name).teams.max_players + 1)]
SHORT = {"cards": 8, "cards_per_player": 0, "draft_deal": 2, "draft_keep": 1}


def make_mischief(party, random):
    """Returns the command if it was accepted."""
    table = party.table
    device, command = random_command(table, random)
    assert wire.decode(wire.encode(wire.Do("id", command))).command.__class__ is type(command)
    context = {
        "online": frozenset(random.sample(sorted(table.devices), 1)),
        "host_gone": random.random() < 0.3,
    }
    roles = roles_by_device(table, context["host_gone"]).get(device, ANYONE)
    offered, seen = you_view(table, device, roles).may, table.seen_by(device)
    before = snapshot(table)
    try:
        events = decide(table, command, Context(device, party.now, random, **context))
    except Refusal as refusal:
        assert snapshot(table) == before
        told = wire.refused(refusal, "en")
        assert refusal.code == "already_written" or not leaks(table, device, told)
        return None
    assert snapshot(table) == before
    late = isinstance(command, LateTap) and turn_ended_without(seen, command, device)
    assert late or c.type_of(type(command)) in offered
    party.record_events(events)
    party.wait(0)
    return command


def play_badly(party, random, steps):
    """Returns the kinds of command that were accepted."""
    accepted = Counter()
    for _ in range(steps):
        roll = random.random()
        if roll < 0.55:
            accepted[type(make_mischief(party, random))] += 1
        elif roll < 0.6:
            party.wait(random.choice((1, 4000, 40_000, 10**12)), giver_online=random.random() < 0.5)
        elif roll < 0.61:
            party.record_events(interrupted(party.table))
        else:
            party.play(helpful_move(party.table, party.now, random))
        table = party.table
        audit(table)
        devices = [
            *sorted(table.devices),
            *(player.device for player in table.players.values()),
            STRANGERS[0],
        ]
        device = party.giver if table.game.turn and roll % 0.1 < 0.02 else random.choice(devices)
        assert not leaks(table, device, seen_by(table, device, party.now))
    return accepted


def play_to_the_end(party, random):
    retired = len(party.game.retired)
    computers = any(player.computer for player in party.table.present)
    for _ in range(20_000):
        if party.table.moment == "over":
            break
        party.play(helpful_move(party.table, party.now, random))
    assert party.table.moment == "over"
    assert computers or len(party.game.retired) == retired
    audit(party.table)


def check_the_log(party):
    opened, *events = stored_format.decode(
        stored_format.encode(stored_format.Entry(stored_format.FORMAT, "", "", party.events))
    ).events
    replayed = new_table(opened)
    for event in events:
        apply(replayed, event)
    assert replayed == party.table
    for past in replayed.past:
        sides = ending(past).sides
        if past.tables:
            assert [side.id for side in sides] == list(past.tables)
        else:
            assert [side.race[-1] for side in sides] == past.game.totals


@pytest.mark.parametrize(("rules", "players"), TABLES)
def test_a_badly_behaved_table_keeps_its_cards_scores_and_secrets_and_can_finish(rules, players):
    random = Random(f"{rules} {players}")
    party = Party(rules, players, seed=players, deck=SHORT).reach(
        random.choice(("lobby", "teams", "between", "between"))
    )
    play_badly(party, random, 300 if players <= 12 else 30)
    play_to_the_end(party, random)
    check_the_log(party)


def test_every_command_gets_its_chance_at_small_tables_that_play_again_and_again():
    accepted = Counter()
    for seed in range(200):
        if seed >= 16 and set(PERMISSIONS) <= set(accepted):
            break
        random = Random(seed)
        party = Party(PRESETS[seed % 4], seed % 6, seed=seed, deck=SHORT, typed=seed % 3 == 0)
        if seed % 6 == 1:
            party.host(c.AddComputer())
        if seed % 6 == 5:
            party.change(teams={"tables": True}, rounds=[{"kind": "draw"}])
            for name in ("Noor", "Ravi", "Wen"):
                party.send(name, c.Join(name))
        if seed % 12 == 4:
            party.host(c.Lend(1, lender=2))
            party.change(deck={"sources": ["written"], "approval": True})
        if seed % 6 == 0:  # Only a turn between two computer players can be hurried.
            for _ in range(8):
                party.host(c.AddComputer())
        accepted += play_badly(party, random, 500)
        play_to_the_end(party, random)
        check_the_log(party)
    assert set(PERMISSIONS) - set(accepted) == set()


@pytest.mark.parametrize("rules", PRESETS)
def test_no_number_in_a_view_depends_on_which_card_is_which(rules):
    random = Random(rules)
    party = Party(rules, 4, deck=small(12)).reach("between")
    while party.table.moment != "over":
        renumbered = copy.deepcopy(party.table)
        game, last = renumbered.game, len(party.game.cards) - 1
        game.cards.reverse()
        game.pile = type(game.pile)(last - card for card in game.pile)
        for play in (play for turns in game.rounds for turn in turns for play in turn.plays):
            play.card = last - play.card
        device = random.choice(party.names)
        assert seen_by(renumbered, device) == seen_by(party.table, device)
        party.play(helpful_move(party.table, party.now, random))


def test_the_secrecy_check_catches_a_card_sent_to_the_wrong_device_however_it_is_wrapped():
    party = playing().start_turn()
    table, card = party.table, party.you(party.giver).giving.cards[0]
    giving = snapshot(viewing.giving(table, party.game.turn))
    assert leaks(table, party.giver, giving) == []
    assert leaks(table, party.guesser, giving) == sorted(party.pile[:6])
    assert leaks(table, party.giver, snapshot(party.pile)) == sorted(party.pile[6:])
    for message in (snapshot({card.name: 1}), snapshot([f"It is {card.name}!"]), card.bio.encode()):
        assert card.name in leaks(table, party.guesser, message)
    assert leaks(table, party.giver, b'{"author": 2}') == ["an author"]
    party.tap()
    assert leaks(table, party.guesser, snapshot(card.name)) == [card.name]
    party.tap()
    assert leaks(table, party.guesser, snapshot(card.name)) == []
    assert leaks(table, "stranger", snapshot(card.name)) == [card.name]


@pytest.mark.parametrize(
    "damage",
    [
        lambda game: game.pile.pop(),
        lambda game: game.pile.append(game.pile[0]),
        lambda game: game.teams[0].scores.__setitem__(0, 2),
    ],
)
def test_the_audit_catches_a_lost_card_an_invented_one_and_a_wrong_score(damage):
    party = playing().start_turn()
    party.tap()
    damage(party.game)
    with pytest.raises(AssertionError):
        audit(party.table)
