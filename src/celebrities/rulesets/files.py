"""Rule sets from the preset files, from a host's TOML file, and from changes made in the lobby."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from celebrities.messages import ExplainedError
from celebrities.rulesets.ruleset import RuleSet

PRESETS = ("celebrities", "times-up", "fishbowl", "draft")


class RulesError(ExplainedError):
    """The rules cannot be read or make no sense."""


@cache
def preset(name: str) -> RuleSet:
    if name not in PRESETS:
        raise RulesError("unknown_rules", name=name[:60], known=", ".join(PRESETS))
    return msgspec.toml.decode(
        (Path(__file__).with_name("presets") / f"{name}.toml").read_bytes(), type=RuleSet
    )


def load_rules(name_or_path: str) -> RuleSet:
    """A preset by name, or a TOML file. Raises RulesError."""
    if name_or_path in PRESETS or not Path(name_or_path).is_file():
        return preset(name_or_path)
    try:
        return parse_rules(Path(name_or_path).read_text(encoding="utf-8-sig"))
    except (OSError, UnicodeError) as error:
        raise RulesError("bad_rules", reason=str(error)) from error


def parse_rules(text: str) -> RuleSet:
    """House rules: the keys that differ from the preset named by `base`. Raises RulesError."""
    try:
        changes = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise RulesError("bad_rules", reason=str(error)) from error
    return amend(preset(str(changes.pop("base", PRESETS[0]))), changes)


def amend(rules: RuleSet, changes: dict[str, Any]) -> RuleSet:
    """`deck` and `teams` change key by key; `rounds` is replaced whole. Raises RulesError."""
    merged = msgspec.to_builtins(rules)
    for key, value in changes.items():
        both_tables = isinstance(value, dict) and isinstance(merged.get(key), dict)
        merged[key] = merged[key] | value if both_tables else value
    try:
        return msgspec.convert(merged, RuleSet)
    except msgspec.ValidationError as error:
        raise RulesError("bad_rules", reason=str(error).replace("$.", "")[:200]) from error
