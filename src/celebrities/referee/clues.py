"""Is this clue legal? A doubtful one goes through, since the table can still challenge it."""

from typing import Literal

from msgspec import Struct

from celebrities.referee import form, other_names, parts, rhymes, spelling
from celebrities.referee.guesses import rule_set
from celebrities.referee.names import read_name
from celebrities.referee.text import Clue
from celebrities.rulesets import RuleSet

FoulKind = Literal["name", "nickname", "translation", "rhyme", "spelling", "words"]


class Foul(Struct, frozen=True, repr_omit_defaults=True):
    kind: FoulKind
    word: str = ""
    """The offending part of the clue. It can give the name away, so only the giver may see it."""
    emoji_only: bool = False
    """The round allows no words at all."""

    @property
    def reason(self) -> str:
        """The key of its explanation, in the messages' `foul` section."""
        return "emoji_only" if self.emoji_only else self.kind


def check_clue(
    name: str, clue: str, *, rules: str | RuleSet = "celebrities", round: int = 1, language: str | None = None
) -> Foul | None:
    """The first foul in a clue for this name, or None. Rounds count from 1.

    The language is by default that of the rules' deck. Raises RulesError for an unknown rule set, and
    ValueError for an unknown language or a round that the rules don't have.
    """
    book = rule_set(rules)
    if not isinstance(round, int) or not 1 <= round <= len(book.rounds):
        raise ValueError(f"round must be a number from 1 to {len(book.rounds)}, not {round!r}")
    played, card = book.rounds[round - 1], read_name(name, language or book.deck.language, book.deck.packs)
    said = Clue(clue, card.lexicon.language)

    if played.wordless and (word := form.writing(said)):
        return Foul("words", word, emoji_only=True)
    if played.medium == "one-word" and (word := form.several_words(said)):
        return Foul("words", word)

    # A nickname is named as one even when it is also another form of the name.
    checks: tuple[tuple[FoulKind, parts.Check], ...] = (
        ("name", parts.part_of_name),
        ("nickname", other_names.nickname),
        ("translation", other_names.translation),
        ("name", other_names.other_form),
        ("name", parts.misspelt_part),
        ("spelling", lambda card, said: spelling.letter_hint(card, said, book.initials_allowed)),
        ("rhyme", rhymes.rhyme),
    )
    for foul, check in checks:
        if foul in book.forbidden and (word := check(card, said)):
            return Foul(foul, said.as_typed(word))

    if played.medium == "one-word" and (word := form.run_together(said, card.lexicon)):
        return Foul("words", word)
    return None
