"""The name on a card, taken apart, and the library's card that it means."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache

from msgspec import Struct

from celebrities.cards import Card, fold, library, look_up, name_key
from celebrities.cards.abroad import look_up_abroad
from celebrities.referee.lexicon import Lexicon, grouped, lexicon
from celebrities.referee.text import MAX_LENGTH, UNSPACED_SCRIPT, without_possessives, word_set
from celebrities.referee.typos import Words, same_words
from celebrities.rulesets import DeckRules

# Names from every country turn up in every language, so these belong to none.
PARTICLES = word_set("de la le van von der den da di del du dos el al bin ibn ben y")
SUFFIXES = word_set("jr sr junior senior")

_MOST_PARTS = 10
_TELLING_ASSOCIATIONS = 40
"""The later ones are remote, and have any common first name by chance."""
_LONGEST_NUMERAL = 3
_ASIDE = re.compile(r"\s*(?:\([^()]*\)|\[[^\[\]]*\])")
# AC/DC and Face/Off are one name each.
_SLASH = re.compile(r"\s+/\s*|/\s+|(?<=\w{4})/(?=\w{4})")
_SURNAME_FIRST = re.compile(r"([^,]+),\s*([^,]+)")
# As in A$AP Rocky and P!nk.
_STYLED = re.compile(r"(?<=[A-Za-z])[$!](?=[A-Za-z])")
_THOUSANDS = re.compile(r"(?<=\d)[\s,.](?=\d{3}\b)")


class Name(Struct, frozen=True):
    written: str
    forms: tuple[str, ...]
    """The names that the card shows, without any aside. The first is the main one."""
    words: Words
    """Of the main form."""
    parts: Words
    """The words that a giver may not say."""
    card: Card
    """The library's card, or a bare one."""
    lexicon: Lexicon

    @property
    def is_ordinary_word(self) -> bool:
        return self.card.pack in ("words", "pictures")

    @property
    def is_person(self) -> bool:
        """A card that no pack has is taken for a person's name."""
        return self.card.pack in ("names", "")

    def is_described_by(self, word: str) -> bool:
        """A word that the card's entry has, such as "float" for a boat, is said for its meaning."""
        card = self.card
        texts = (card.bio, *card.clues, *card.one_word_clues, *card.associations[:_TELLING_ASSOCIATIONS])
        return word in self.lexicon.words(" ".join(texts))


class Roster:
    """Some cards, found by their names."""

    def __init__(self, cards: Iterable[Card], lexicon: Lexicon) -> None:
        cards = tuple(cards)
        self.owners = grouped(
            (key, card)
            for card in cards
            for key in {
                "".join(spoken(form, lexicon)) for form in (card.name, *card.aliases, *card.short_names)
            }
        )
        """By each form of the name, as `spoken` gives it and without spaces."""
        self.bearers = grouped((word, card) for card in cards for word in set(spoken(card.name, lexicon)))
        """By each word of the name."""
        self.ending = grouped((end, key) for key in self.owners for end in ends_of(key))
        """The keys of `owners`, by either end."""


def ends_of(word: str) -> tuple[str, str]:
    """A few slips seldom spoil both."""
    return word[:2], word[-3:]


@cache
def roster(language: str, pack: str) -> Roster:
    return Roster(library(language, pack), lexicon(language))


@lru_cache(maxsize=4096)
def read_name(written: str, language: str, packs: tuple[str, ...]) -> Name:
    """`packs` are those in play, which settle whether "Shrek" is the ogre or the film."""
    written, known = written[:MAX_LENGTH], lexicon(language)
    card = _listed_card(written, known, packs)
    forms = (written,) if card and name_key(card.name) == name_key(written) else tuple(_forms(written))
    found = (_listed_card(form, known, packs) or _library_card(form, known) for form in forms)
    card = card or next(filter(None, found), Card(written))
    parts = dict.fromkeys(part for form in forms for part in parts_of(form, known, card.pack))
    return Name(written, forms, known.words(forms[0]), tuple(parts)[:_MOST_PARTS], card, known)


def card_for(written: str, deck: DeckRules) -> Card:
    """The library's card for a name however it was written, or a bare one."""
    return read_name(written, deck.language, deck.packs).card


def _listed_card(written: str, lexicon: Lexicon, packs: tuple[str, ...]) -> Card | None:
    """Unless words are in play, "Rose" is somebody's aunt and not the flower."""
    card = look_up(written, lexicon.language.code, packs)
    is_stray_word = card and card.pack == "words" and "words" not in packs
    return None if is_stray_word and written.istitle() and fold(written) in lexicon.given_names else card


def _forms(written: str) -> Iterator[str]:
    """As lists have them: "Elsa (Frozen)", "Batman / Bruce Wayne" and "Curie, Marie"."""
    plain = _ASIDE.sub("", written).strip()
    for form in list(filter(None, _SLASH.split(plain)))[:_MOST_PARTS] or [written]:
        if (turned := _SURNAME_FIRST.fullmatch(form)) and fold(turned[2]) not in SUFFIXES:
            yield f"{turned[2]} {turned[1]}"
        yield form


def parts_of(name: str, lexicon: Lexicon, pack: str = "") -> Words:
    """Without initials, small numerals and particles, though the "Al" that opens "Al Pacino" counts."""
    words, language = (
        lexicon.words(name if "'" not in name[-3:] else without_possessives(name)),
        lexicon.language,
    )
    # Nobody could describe "Let It Be" or "se brosser les dents" without "it" or "se".
    small = language.small_words if pack in ("names", "") else language.fillers
    small |= lexicon.grammar.names.honorifics | {"jr", "sr", "ii", "iii", "iv"}
    parts = tuple(
        word
        for place, word in enumerate(words)
        if len(word) > 1 and word not in small and not (place and word in PARTICLES)
    )
    return parts or (() if len(words) > 1 else words)


@lru_cache(maxsize=8192)
def spoken(name: str, lexicon: Lexicon) -> Words:
    """One form for the ways of typing a name: "Henry VIII" and "Henry the 8th" both give henry, 8."""
    language, rules = lexicon.language, lexicon.grammar.names
    words = lexicon.words(_STYLED.sub(lambda sign: "s" if sign[0] == "$" else "i", _THOUSANDS.sub("", name)))
    # A single letter after the first word is an initial, as in "Chester A. Arthur".
    kept = [w for at, w in enumerate(words) if w not in language.articles or (at and len(w) == 1)] or words
    inside = range(1, len(kept) - 1)
    plain = [
        "and" if at in inside and (word in language.conjunctions or word == "n") else word
        for at, word in enumerate(rules.ordinal.sub("", rules.abbreviations.get(word, word)) for word in kept)
    ]
    return tuple(_with_digits(plain, lexicon.numerals))


def _with_digits(words: list[str], numerals: dict[str, str]) -> Iterator[str]:
    place = 0
    while place < len(words):
        word, taken = words[place], 1
        if word.strip("ivx"):
            for count in range(1, _LONGEST_NUMERAL + 1):
                run = words[place : place + count]
                if "".join(run) in numerals and "".join(run).isalpha():
                    word, taken = numerals["".join(run)], len(run)
        elif place and (
            len(word) > 1 or place == len(words) - 1
        ):  # But not in "Xi Jinping" or "V for Vendetta".
            word = numerals.get(word, word)
        yield word
        place += taken


def _library_card(written: str, lexicon: Lexicon) -> Card | None:
    """Also for a writer's "Mozart" or "Albert Einstien", but not for a real name that is merely close."""
    language = lexicon.language.code
    words, names = spoken(written, lexicon), roster(language, "names")
    # In Latin letters, except where that would merge different characters that sound alike.
    key = name_key(written if UNSPACED_SCRIPT.search(written) else fold(written))
    for pack in (
        ("names", "titles") if len(words) == len(lexicon.words(written)) else ("names", "titles", "words")
    ):
        for card in roster(language, pack).owners.get("".join(words), ()):
            if key in map(name_key, (*card.aliases, *card.short_names)) or words == spoken(
                card.name, lexicon
            ):
                return card
    for card in (card for word in words for card in names.bearers.get(word, ())):
        proper = spoken(card.name, lexicon)
        is_real = any(
            lexicon.is_known(word) or word in lexicon.surnames or lexicon.is_first_name(word)
            for word in set(words) - set(proper)
        )
        if not is_real and same_words(proper, words, lexicon):
            return card
    return look_up_abroad(written, language)
