"""Rule sets from the preset files, from a host's TOML file, and from changes made in the lobby."""

import re
import tomllib
from functools import cache
from pathlib import Path
from typing import Any, get_args

import msgspec
from msgspec.structs import replace

from celebrities.rulesets.faults import RulesError, check_settings, shown
from celebrities.rulesets.ruleset import Preset, RuleSet

PRESETS: tuple[str, ...] = get_args(Preset)


@cache
def preset(name: str) -> RuleSet:
    if name not in PRESETS:
        raise RulesError("unknown_rules", name=shown(name), known=", ".join(PRESETS))
    return msgspec.toml.decode(
        (Path(__file__).with_name("presets") / f"{name}.toml").read_bytes(), type=RuleSet
    )


def load_rules(name_or_path: str) -> RuleSet:
    """A preset by name, or a TOML file. Raises RulesError."""
    try:
        if name_or_path in PRESETS or not Path(name_or_path).is_file():
            return preset(name_or_path)
        return parse_rules(Path(name_or_path).read_text(encoding="utf-8-sig"))
    except (OSError, UnicodeError) as error:
        raise RulesError("rules_unreadable") from error


def parse_rules(text: str, language: str = "en") -> RuleSet:
    """House rules: the keys that differ from the preset named by `base`. Raises RulesError.

    The cards are in `language` unless the text names another.
    """
    try:
        changes = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        # tomllib explains itself in English only, and names no line for a fault at the very end.
        place = re.search(r"at line (\d+)", str(error)[-40:])
        line = int(place[1]) if place else text.rstrip().count("\n") + 1
        raise RulesError("bad_rules", line=line) from error
    base = changes.get("base")
    return amend(in_language(preset(base if isinstance(base, str) else PRESETS[0]), language), changes)


def in_language(rules: RuleSet, language: str) -> RuleSet:
    return replace(rules, deck=replace(rules.deck, language=language))


def amend(rules: RuleSet, changes: dict[str, Any]) -> RuleSet:
    """`deck` and `teams` change key by key; `rounds` is replaced whole. Raises RulesError."""
    merged = msgspec.to_builtins(rules)
    for key, value in changes.items():
        both_tables = isinstance(value, dict) and isinstance(merged.get(key), dict)
        merged[key] = merged[key] | value if both_tables else value
    if isinstance(merged["rounds"], list):
        merged["rounds"] = [_with_defaults(round) for round in merged["rounds"]]
    try:
        return msgspec.convert(merged, RuleSet)
    except (msgspec.ValidationError, UnicodeError) as error:
        check_settings(merged, RuleSet)
        # Each setting is sound by itself, so two of them disagree, and `__post_init__` has said which.
        conflict = error.__cause__
        raise (conflict if isinstance(conflict, RulesError) else RulesError("rules_unreadable")) from None


def _with_defaults(round: object) -> object:
    """A statue round is one pose and one guess, unless the host says otherwise."""
    return {"guesses": "one"} | round if isinstance(round, dict) and round.get("kind") == "statue" else round
