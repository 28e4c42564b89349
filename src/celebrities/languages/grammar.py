"""The shape of a language's `grammar.toml`: its small words, its endings and its turns of phrase.

All of it is matched against folded text, so it is written in lower case, without accents or apostrophes.
"""

import re
import tomllib
from pathlib import Path

from msgspec import Struct, convert


class Words(frozenset[str]):
    """Written as one string, with spaces between the words."""


class Pattern:
    """A regular expression, or a list of alternatives. `<name>` stands for an entry of `[pieces]`."""

    def __init__(self, source: str) -> None:
        compiled = re.compile(source, re.MULTILINE)
        self.search, self.finditer, self.fullmatch = compiled.search, compiled.finditer, compiled.fullmatch
        self.sub = compiled.sub


Rewrites = tuple[tuple[Pattern, str], ...]
"""Patterns and their replacements, applied in order."""


class _Section(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class SmallWords(_Section, frozen=True, kw_only=True):
    articles: Words
    conjunctions: Words
    """Words for "and"."""
    links: Words
    """Prepositions that are in many names, and so give none away."""
    fillers: Words
    """Other words that say nothing about a card."""
    one_letter: Words
    elisions: dict[str, str] = {}
    """What a word was before it lost its ending to an apostrophe."""


class Endings(_Section, frozen=True, kw_only=True):
    stemmer: str
    """The name of the Snowball algorithm."""
    before_stemming: Rewrites = ()
    after_stemming: Rewrites = ()
    plural: Words
    inflected: Words
    """Any of these leaves a word the same word, as in "swim" and "swimming"."""
    derived: Words
    """These make a new word that still holds the old one, as in "swiftly"."""
    of_names: Words
    """These make a word from a name, as in "Darwinism"."""
    feminine: Words
    """These turn a man's first name into a woman's."""
    dropped: Pattern
    """What a word loses before an ending that starts with a vowel."""
    doubling: Pattern | None = None
    """A word that doubles its last letter before such an ending."""
    shortest_root: int
    """A shorter word with a `derived` ending is too often another word altogether."""


class Names(_Section, frozen=True, kw_only=True):
    honorifics: Words
    ranks: Words
    """Titles that can be part of a name, such as "queen"."""
    womens_titles: Words
    mens_titles: Words
    abbreviations: dict[str, str]
    ordinal: Pattern
    """The ending of an ordinal that is written with digits or as a Roman numeral."""
    hero: Pattern
    """The ending of a name such as Batman."""
    pet_endings: Words
    pet_names: dict[str, Words] = {}
    around_a_guess: Pattern
    """What people say before or after the name that they guess."""
    told_as_fact: Pattern
    """What comes before a birth name or a pen name."""
    talk_of_names: Pattern
    relatives: Words
    after_a_name: Words
    """What may follow a first name, as in "Bill from accounts"."""
    nouns_have_capitals: bool = False


class Compounds(_Section, frozen=True, kw_only=True):
    made_freely: bool = False
    """Any words may be joined into one, as in German."""
    joints: Words = Words()
    """What may stand between the halves."""
    prefixes: Words
    suffixes: Words
    short_words: Words
    """The words of one or two letters."""


class Rhymes(_Section, frozen=True, kw_only=True):
    plain_cue: Pattern
    """A foul whatever follows it."""
    cue: Pattern
    """A foul if a rhyme follows it."""
    sounds: Rewrites = ()
    """From spelling to sound, for a language that needs no table of pronunciations."""
    rhyming_part: Pattern | None = None
    """The part of those sounds that two words must share."""


class Letters(_Section, frozen=True, kw_only=True):
    keyboard: str
    """Its rows, with a space between them."""
    talk: Pattern
    """A foul whether or not it is true of the name."""
    initials: Words
    """Words for them, which are fair only for initials that are in the name."""
    edge: Pattern
    """Talk of how something starts or ends. Its one group is the letters."""
    pointed_at: Pattern
    """A letter that is counted or picked out. Its one group is the letter."""
    names: tuple[str, ...]
    """How each letter from a to z is said."""
    acronyms: Words


class Hints(_Section, frozen=True, kw_only=True):
    woman: Words
    man: Words
    vague_in_emoji: Words
    """Words in Unicode's descriptions of emoji that say nothing, spelt as they are there."""
    facts: dict[str, str]
    """What people say for a category, a continent or an era."""


class Grammar(_Section, frozen=True, kw_only=True):
    small_words: SmallWords
    endings: Endings
    names: Names
    compounds: Compounds
    rhymes: Rhymes
    letters: Letters
    hints: Hints


def read_grammar(file: Path) -> Grammar:
    written = tomllib.loads(file.read_text(encoding="utf-8"))
    pieces = written.pop("pieces", {})

    def build(kind: type, value: str | list[str]) -> Words | Pattern:
        source = value if isinstance(value, str) else "|".join(rf"\b(?:{each})\b" for each in value)
        if kind is Words:
            return Words(source.split())
        return Pattern(re.sub(r"<(\w+)>", lambda piece: f"(?:{pieces[piece[1]]})", source))

    return convert(written, Grammar, dec_hook=build)


def rewritten(text: str, rewrites: Rewrites) -> str:
    for pattern, replacement in rewrites:
        text = pattern.sub(replacement, text)
    return text
