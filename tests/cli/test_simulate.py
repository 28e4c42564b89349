"""`celebrities simulate`, judged by its records alone."""

import json
import os
import subprocess
import sys
from collections import Counter

import pytest
from click.testing import CliRunner

from celebrities.cards import look_up
from celebrities.cli import main
from celebrities.rulesets import PRESETS


def run(rules, players, *more):
    return CliRunner().invoke(main, ["simulate", "--rules", str(rules), "--players", str(players), *more])


def records(rules, players, games):
    result = run(rules, players, "--games", str(games), "--json")
    assert result.exit_code == 0, result.output
    found = [json.loads(line) for line in result.stdout.splitlines()]
    assert len(found) == games
    return found


def turns_of(record):
    return [turn for played in record["rounds"] for turn in played["turns"]]


def check_scores(record):
    sides = record["teams"] or [[seat] for seat in record["seats"]]
    assert sorted(name for side in sides for name in side) == sorted(set(record["seats"]))
    for played in record["rounds"]:
        won, scores = [], [0] * len(sides)
        for turn in played["turns"]:
            names = [card["name"] for card in turn["cards"] if card["result"] == "guessed"]
            won += names
            points = (
                sum(look_up(name).difficulty for name in names) if record["rules"] == "draft" else len(names)
            )
            for place, side in enumerate(sides):
                scores[place] += points * any(name in side for name in (turn["giver"], *turn["guessers"]))
        assert sorted(won) == sorted(set(record["deck"])) == sorted(record["deck"])
        assert played["scores"] == scores
    totals = [sum(column) for column in zip(*(played["scores"] for played in record["rounds"]), strict=True)]
    assert record["totals"] == totals
    assert record["winners"] == [place for place, total in enumerate(totals) if total == max(totals)]


@pytest.mark.parametrize("rules", PRESETS)
@pytest.mark.parametrize("players", range(4, 13))
def test_every_card_is_won_once_a_round_and_the_scores_add_up(rules, players):
    for record in records(rules, players, 2):
        assert list(record) == ["rules", "seats", "teams", "deck", "rounds", "totals", "winners"]
        assert (record["rules"], len(record["seats"]), len(record["rounds"])) == (rules, players, 3)
        check_scores(record)


@pytest.mark.parametrize("rules", ["celebrities", "fishbowl", "draft"])
def test_the_largest_table_plays(rules):
    check_scores(records(rules, 64, 1)[0])


def test_the_players_discard_guess_miss_pass_foul_and_run_out_of_time_within_the_rules():
    games = records("celebrities", 6, 10)
    results = {card["result"] for game in games for turn in turns_of(game) for card in turn["cards"]}
    assert results == {"guessed", "passed", "missed", "fouled", "unfinished"}
    assert len({len(game["deck"]) for game in games}) > 2
    for game in games:
        givers = [turn["giver"] for turn in turns_of(game)]
        assert givers == (game["seats"] * len(givers))[: len(givers)]
        for number, played in enumerate(game["rounds"], 1):
            for turn in played["turns"]:
                counts = Counter(card["result"] for card in turn["cards"])
                assert counts["passed"] <= 1 or number == 3
                assert counts["missed"] == 0 or number > 1


@pytest.mark.parametrize(
    "text",
    [
        "seconds = 1",
        "typed = true\ntyped_seconds = 1",
        'base = "times-up"\ntyped = true\n[teams]\nsplit = "neighbours"',
        '[deck]\nsources = ["imported", "written"]\nhand = "swap"',
        '[deck]\ncards = 1\ncards_per_player = 0\n[teams]\nsplit = "count"\ncount = 1',
    ],
)
def test_house_rules_are_played_from_a_file(tmp_path, text):
    (tmp_path / "ours.toml").write_text(text)
    check_scores(records(tmp_path / "ours.toml", 5, 1)[0])


def test_the_same_seed_gives_the_same_output_in_another_process_and_another_seed_does_not():
    options = ["--rules", "celebrities", "--players", "5", "--seed", "7", "--json"]
    elsewhere = subprocess.run(
        [sys.executable, "-m", "celebrities", "simulate", *options],
        env=os.environ | {"PYTHONHASHSEED": "1"},
        capture_output=True,
        check=True,
    )
    assert json.loads(elsewhere.stdout) == json.loads(run("celebrities", 5, *options[4:]).stdout)
    assert json.loads(elsewhere.stdout) != records("celebrities", 5, 1)[0]


def test_without_json_it_prints_the_score_sheet():
    record = records("times-up", 4, 1)[0]
    lines = run("times-up", 4, "--games", "5").stdout.splitlines()
    assert lines[0] == "Game 1: times-up, 4 players, 40 cards"
    winner = record["winners"][0]
    assert ", ".join(record["teams"][winner]) in lines[2 + winner]
    assert lines[2 + winner].split()[-2:] == [str(record["totals"][winner]), "wins"]
    assert "and 2 more" in lines and "120.0 guessed" in lines[-1]


@pytest.mark.parametrize(
    ("rules", "players", "told"),
    [
        ("celebrities", 3, "at least 4 players"),
        ("celebrities", -1, "at least 4 players"),
        ("times-up", 13, "up to 12 players"),
        ("fishbowl", 65, "64 players"),
        ("fishbowl", 10**12, "200 players"),
        ("chess", 4, "no rule set or file called “chess”"),
    ],
)
def test_what_cannot_be_played_gets_one_clear_line(rules, players, told):
    result = run(rules, players, "--json")
    assert (result.exit_code, result.stdout) == (1, "")
    assert told in result.stderr and result.stderr.count("\n") == 1
