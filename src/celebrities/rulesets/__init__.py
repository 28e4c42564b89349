"""What a rule set is, and the preset files."""

from celebrities.rulesets.faults import RulesError
from celebrities.rulesets.files import PRESETS, amend, in_language, load_rules, parse_rules, preset
from celebrities.rulesets.ruleset import DeckRules, Round, RuleSet, TeamRules

__all__ = [
    "PRESETS",
    "DeckRules",
    "Round",
    "RuleSet",
    "RulesError",
    "TeamRules",
    "amend",
    "in_language",
    "load_rules",
    "parse_rules",
    "preset",
]
