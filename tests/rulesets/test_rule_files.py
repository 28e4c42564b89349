"""Reading a host's house rules."""

import re
from pathlib import Path
from random import Random

import msgspec
import pytest

from celebrities import rulesets
from celebrities.bots.simulated import simulate
from celebrities.game import Refusal
from celebrities.rulesets import (
    PRESETS,
    DeckRules,
    Round,
    RulesError,
    RuleSet,
    TeamRules,
    load_rules,
    parse_rules,
    preset,
)

MANUAL = (Path(__file__).parents[2] / "docs" / "house-rules.md").read_text(encoding="utf-8")
SECTIONS = {"": RuleSet, "[deck]": DeckRules, "[teams]": TeamRules, '[[rounds]]\nkind = "mime"': Round}
ODD_VALUES = [
    *["0", "-1", "1", "2", "3", "99999999999999999999999", "1.5", "nan", "inf", "true", "false"],
    *['""', '"any"', '"one"', '"draft"', '"round"', '"size"', '"a\\nb"', f'"{"x" * 300}"', "2020-01-01"],
    *["07:30:00", "[]", "[1]", "[true]", "[[]]", '["library"]', "[{}]", "{}", "{a = 1}", "[{kind = 3}]"],
]


def preset_file(name):
    return Path(rulesets.__file__).with_name("presets") / f"{name}.toml"


@pytest.mark.parametrize("name", PRESETS)
def test_a_preset_is_a_file_like_any_other(name):
    assert load_rules(str(preset_file(name))) == load_rules(name)
    assert preset(name).name == preset(name).base == name


def test_every_preset_file_is_offered():
    assert {path.stem for path in preset_file("draft").parent.iterdir()} == set(PRESETS)


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("\nseconds 45", "No se puede leer la línea 2 de estas reglas. Busca"),
        ("[deck]\ndraft_keep = 9", "«draft_keep» no puede ser mayor que «draft_deal»."),
        ('[[rounds]]\nkind = "custom"', "Una ronda personalizada necesita"),
    ],
)
def test_a_mistake_is_told_in_the_hosts_language(text, told):
    with pytest.raises(RulesError) as caught:
        parse_rules(text)
    assert caught.value.text("es").startswith(told)


def test_a_file_says_only_what_differs_from_its_base():
    rules = parse_rules('base = "times-up"\n[deck]\ncards = 30')
    assert (rules.deck.cards, rules.deck.hand, rules.rounds) == (30, "swap", preset("times-up").rounds)
    assert parse_rules("") == preset("celebrities")


def test_a_file_saved_by_notepad_is_read(tmp_path):
    (tmp_path / "ours.toml").write_bytes('name = "Soirée"\r\n'.encode("utf-8-sig"))
    assert load_rules(str(tmp_path / "ours.toml")).name == "Soirée"


def test_what_is_not_a_rule_file_is_explained(tmp_path):
    (tmp_path / "photo").write_bytes(b"\xff\xd8\xff")
    for path in (tmp_path / "photo", tmp_path / "missing", tmp_path, "x" * 5000, "a\0b", "a\nb", ""):
        with pytest.raises(RulesError) as caught:
            load_rules(str(path))
        assert "\n" not in str(caught.value) and len(str(caught.value)) < 300


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("seconds = 0", "“seconds” must be a whole number from 1 to 3600."),
        ('typed = "yes"', "“typed” must be one of these: true, false."),
        ("secs = 45", "There is no setting called “secs”. In that place there are: name, deck,"),
        ("[deck]\nseconds = 45", "There is no setting called “deck.seconds”."),
        ('[deck]\nside = "red"', '“deck.side” must be one of these: "blue", "both", "yellow".'),
        (
            "[deck]\nboxes = 1",
            "“deck.boxes” must be a list, in square brackets, of 0 to 4 of these: 1, 2, 3, 4.",
        ),
        ("deck = 40", "“deck” must be a section"),
        ("rounds = 3", "A game has 1 to 10 rounds"),
        ('[rounds]\nkind = "mime"', "each under its own [[rounds]] heading"),
        ("[[rounds]]\npasses = 1", "The setting “rounds[1].kind” is missing."),
        ('rounds = [{kind = "mime"}, {kind = "mime", passes = -1}]', "“rounds[2].passes” must be a whole"),
        ('[[rounds]]\nkind = "custom"', "A custom round needs its own rule"),
        ("[deck]\ndraft_keep = 9", "“draft_keep” can’t be more than “draft_deal”"),
        ("[teams]\nmin_players = 9\nmax_players = 8", "“min_players” can’t be more than “max_players”"),
        ('name = "a\\nb"', "“name” must be one line of text"),
        ('base = "chess"', "The built-in ones are celebrities, times-up, fishbowl, draft."),
        ("\nseconds 45", "Line 2 "),
        ('seconds = 45\n\nname = "Ours', "Line 3 "),
    ],
)
def test_a_mistake_is_named_with_what_would_be_right(text, told):
    with pytest.raises(RulesError) as caught:
        parse_rules(text)
    assert told in str(caught.value)


def read_or_explained(text):
    try:
        return parse_rules(text)
    except RulesError as error:
        assert "\n" not in str(error) and len(str(error)) < 400
        assert not re.search(r"\$\.|`(int|str|bool|array|object)\b|regex|enum", str(error))
    return None


def test_any_value_of_any_setting_is_explained_or_can_be_played():
    playable = set()
    for heading, kind in SECTIONS.items():
        for key in kind.__struct_fields__:
            playable |= {read_or_explained(f"{heading}\n{key} = {value}") for value in ODD_VALUES}
    played = 0
    for rules in sorted(playable - {None}, key=repr):
        try:
            played += bool(simulate(rules, 4, Random(0)).game.rounds)
        except Refusal as refusal:
            assert refusal.code == "too_few_players"
    assert played > 50


def test_a_mangled_file_gives_only_a_rules_error():
    random, refused = Random(0), 0
    files = [preset_file(name).read_text(encoding="utf-8") for name in PRESETS]
    for _ in range(2000):
        text = random.choice(files)
        for _ in range(random.randint(1, 3)):
            start = random.randrange(len(text))
            scrap = random.choice(
                [*"[]{}=\"'\\.,#\n\0é", *ODD_VALUES, "\ud800", text[-random.randint(1, 60) :]]
            )
            text = text[:start] + scrap + text[start + random.randint(0, 8) :]
        refused += read_or_explained(text) is None
    assert 1000 < refused < 2000
    for text in ("a = " + "[" * 5000, "seconds = " + "9" * 5000, '"a\\nb" = 1', "x" * 5000 + " = 1"):
        assert read_or_explained(text) is None


@pytest.mark.parametrize("kind", SECTIONS.values())
def test_the_manual_gives_every_setting_with_its_default(kind):
    book = preset("celebrities")
    defaults = {RuleSet: book, DeckRules: book.deck, TeamRules: book.teams, Round: Round("mime")}[kind]
    for key, value in msgspec.to_builtins(defaults).items():
        if key not in ("deck", "teams", "rounds", "kind"):
            written = msgspec.json.encode(value).decode().replace(",", ", ")
            assert f"| `{key}` | `{written}` |" in MANUAL


def test_the_manuals_example_plays_as_described():
    rules = parse_rules(re.search(r"```toml\n(.*?)```", MANUAL, re.S)[1])
    game = simulate(rules, 7, Random(0)).game
    assert (len(game.teams), len(game.deck), len(game.rounds)) == (2, 24, 4)
