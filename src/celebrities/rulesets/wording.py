"""The rules of play in sentences, for screens and for paper alike. Each is a key of the `rules` catalogue."""

from functools import lru_cache

from msgspec import Struct

from celebrities.messages import say
from celebrities.rulesets.ruleset import Round, RuleSet


class Phrase(Struct, frozen=True, omit_defaults=True):
    key: str
    count: int = 0

    def text(self, language: str) -> str:
        return say(f"rules.{self.key}", language, count=self.count)


class RoundWording(Struct, frozen=True):
    line: str
    """The one rule that matters, unless the round has wording of its own."""
    details: list[Phrase]


class Wording(Struct, frozen=True):
    names: bool
    """Whether the cards are names. If not, nothing speaks of names."""
    rounds: list[RoundWording]
    fair_play: list[Phrase]
    answer: Phrase


@lru_cache(maxsize=64)
def worded(rules: RuleSet) -> Wording:
    names = rules.deck.packs == ("names",) and not rules.deck.theme
    kinds = [kind for kind in rules.forbidden if names or kind != "nickname"]
    keys = ["forbidden_card" if kind == "name" and not names else f"forbidden_{kind}" for kind in kinds]
    keys += ["initials"] * (names and rules.initials_allowed and "spelling" in kinds)
    answer = Phrase(f"answer_{rules.answer}" if names else "answer_card")
    return Wording(names, [_round(round, names) for round in rules.rounds], list(map(Phrase, keys)), answer)


def _round(round: Round, names: bool) -> RoundWording:
    passes = round.passes
    details = [
        Phrase(f"guesses_{round.guesses}"),
        Phrase("passes_any")
        if passes == "any"
        else Phrase("passes_some" if passes else "passes_none", passes),
        *[Phrase("category_clue")] * round.category_clue,
    ]
    return RoundWording(
        "line_card" if round.kind == "describe" and not names else f"line_{round.kind}", details
    )
