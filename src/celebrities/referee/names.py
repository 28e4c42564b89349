"""The name on a card, taken apart, and the library person whom it means."""

from functools import lru_cache

from msgspec import Struct

from celebrities.cards import Card, fold, library, look_up, name_key
from celebrities.referee import tables
from celebrities.referee.text import MAX_LENGTH, UNSPACED_SCRIPT, word_set, words_of
from celebrities.referee.typos import same_words

PARTICLES = word_set("de la le van von der den da di del du dos el al bin ibn ben y")
SMALL_WORDS = word_set("the of and a an in on to at for with")
HONORIFICS = word_set("mr mrs ms dr sir dame st")
TITLES = HONORIFICS | word_set(
    "miss doctor saint king queen prince princess emperor empress president pope lord lady captain general "
    "professor count tsar czar pharaoh"
)
SUFFIXES = word_set("jr sr junior senior")

_NUMBERS = """i one first, ii two second, iii three third, iv four fourth, v five fifth, vi six sixth,
vii seven seventh, viii eight eighth, ix nine ninth, x ten tenth, xi eleven eleventh, xii twelve twelfth,
xiii thirteen thirteenth, xiv fourteen fourteenth, xv fifteen fifteenth, xvi sixteen sixteenth"""
NUMERALS = {
    form: str(number)
    for number, forms in enumerate(_NUMBERS.split(","), 1)
    for form in (*forms.split(), str(number), f"{number}{({1: 'st', 2: 'nd', 3: 'rd'}).get(number, 'th')}")
} | {"fifty": "50", "50": "50"}
_MOST_PARTS = 10
_SPELT_OUT = {"doctor": "dr", "mister": "mr", "saint": "st", "junior": "jr", "senior": "sr"}


class Name(Struct, frozen=True):
    written: str
    words: tuple[str, ...]
    parts: tuple[str, ...]
    """The words that a giver may not say."""
    card: Card
    """The library's card, or a bare one."""


@lru_cache(maxsize=4096)
def read_name(written: str, language: str = "en", packs: tuple[str, ...] = ("names",)) -> Name:
    written = written[:MAX_LENGTH]
    card = look_up(written, language, packs) or _library_card(written) or Card(written)
    return Name(written, words_of(written), parts_of(written), card)


def card_for(written: str) -> Card:
    """The library's card for a name however it was written, or a bare one."""
    return read_name(written).card


def parts_of(name: str) -> tuple[str, ...]:
    """Without initials, small numerals and particles, though the "Al" that opens "Al Pacino" counts."""
    words = words_of(name)
    parts = tuple(
        word
        for place, word in enumerate(words)
        if len(word) > 1
        and word not in SMALL_WORDS | HONORIFICS | {"jr", "sr", "ii", "iii", "iv"}
        and not (place and word in PARTICLES)
    )
    return parts[:_MOST_PARTS] or (() if len(words) > 1 else words)


def spoken(name: str) -> tuple[str, ...]:
    """One form for the ways of typing a name: "Henry VIII" and "Henry the 8th" both give henry, 8."""
    words = words_of(name)
    kept = [word for word in words if word != "the"] or words
    return tuple(
        NUMERALS[word] if word in NUMERALS and (word.strip("ivx") or 0 < place == len(kept) - 1) else word
        for place, word in enumerate(_SPELT_OUT.get(word, word) for word in kept)
    )


@tables.table
def owners() -> dict[str, tuple[Card, ...]]:
    """The library's cards under each form of their names, as `spoken` gives it and without spaces."""
    return tables.grouped(
        (key, card)
        for card in library()
        for key in {"".join(spoken(form)) for form in (card.name, *card.aliases, *card.short_names)}
    )


@tables.table
def bearers() -> dict[str, tuple[Card, ...]]:
    """The library's cards under each word of their names."""
    return tables.grouped((word, card) for card in library() for word in set(spoken(card.name)))


def _library_card(written: str) -> Card | None:
    """Also for a writer's "Mozart" or "Albert Einstien", but not for a real name that is merely close."""
    words = spoken(written)
    # In Latin letters, except where that would merge different characters that sound alike.
    key = name_key(written if UNSPACED_SCRIPT.search(written) else fold(written))
    for card in owners().get("".join(words), ()):
        if key in map(name_key, (*card.aliases, *card.short_names)) or words == spoken(card.name):
            return card
    for card in (card for word in words for card in bearers().get(word, ())):
        proper = spoken(card.name)
        if not any(map(tables.is_known, set(words) - set(proper))) and same_words(proper, words):
            return card
    return None
