"""The built-in packs, read from `languages/<code>/cards/`. The format is in docs/library.md."""

from collections.abc import Iterator, Sequence
from functools import cache

from msgspec.structs import replace

from celebrities import languages
from celebrities.cards.card import CATEGORIES, Card
from celebrities.cards.folding import name_key

PACKS = ("names", "words", "titles", "pictures")
SIDES = ("blue", "yellow")

_WORD_CATEGORIES = ("Animal", "Food", "Thing", "Job", "Place", "Action")
_CATEGORIES = {
    "names": CATEGORIES,
    "words": _WORD_CATEGORIES,
    "titles": ("Film", "Series", "Book", "Song", "Game"),
    "pictures": _WORD_CATEGORIES,
}


def library(language: str = "en", pack: str = "names") -> tuple[Card, ...]:
    """A pack's cards, box by box. Neighbours share a printed card: blue, then yellow.

    Raises ValueError for an unknown language or pack.
    """
    return _cards(language, _checked(pack))


def categories(pack: str = "names") -> tuple[str, ...]:
    """The values that `Card.category` takes in a pack, which are the same in every language."""
    return _CATEGORIES[_checked(pack)]


def boxes(language: str = "en", pack: str = "names") -> tuple[int, ...]:
    """The numbers of a pack's boxes. It loads no cards."""
    files = (languages.folder(language) / "cards").glob(f"{written_in(_checked(pack))}-*.txt")
    return tuple(sorted(int(file.stem.rpartition("-")[2]) for file in files))


def look_up(name: str, language: str = "en", packs: Sequence[str] = ("names",)) -> Card | None:
    """The card for a name or one of its other full forms, from any of the language's packs.

    Where two packs have it, as with Shrek and his film, those in `packs` come first.
    """
    key = name_key(name)
    for group in (packs, [pack for pack in ("names", "titles", "words") if pack not in packs]):
        if found := [card for pack in group if (card := _by_form(language, pack).get(key))]:
            return min(found, key=lambda card: (card.name != name, name_key(card.name) != key))
    return None


def written_in(pack: str) -> str:
    """The pack whose files hold this pack's entries. The pictures are those words that have one."""
    return "words" if pack == "pictures" else pack


def _checked(pack: str) -> str:
    if pack not in PACKS:
        raise ValueError(f"pack must be one of {', '.join(PACKS)}, not {pack!r}")
    return pack


@cache
def _by_form(language: str, pack: str) -> dict[str, Card]:
    return {name_key(form): card for card in library(language, pack) for form in (card.name, *card.aliases)}


@cache
def _cards(language: str, pack: str) -> tuple[Card, ...]:
    if pack != "pictures":
        return tuple(_read(language, pack))
    facts = _facts("words")
    drawn = [card for card in library(language, "words") if facts[card.key]["picture"]]
    return tuple(
        replace(card, pack=pack, picture=facts[card.key]["picture"], side=SIDES[place % 2])
        for place, card in enumerate(drawn)
    )


@cache
def _facts(pack: str) -> dict[str, dict[str, str]]:
    """What is true of each card in every language, by its key."""
    headings, *table = languages.rows(languages.SHARED / f"{pack}.tsv")
    return {row[0]: dict(zip(headings, row, strict=True)) for row in table}


def _read(language: str, pack: str) -> Iterator[Card]:
    # A language that has not been downloaded yet must raise an error, and not be remembered as empty.
    for box in boxes(language, pack) or (1,):
        text = (languages.folder(language) / "cards" / f"{pack}-{box}.txt").read_text(encoding="utf-8")
        for place, entry in enumerate(text.strip().split("\n\n")):
            yield _parse_entry(entry, language, pack, box, SIDES[place % 2])


def _parse_entry(entry: str, language: str, pack: str, box: int, side: str) -> Card:
    name, *lines = entry.removeprefix("# ").split("\n")
    written = dict(line.split(": ", 1) for line in lines)
    fields = _facts(pack)[written.get("is", name)] | written
    difficulty, *marks = fields["level"].split(", ")

    def items(field: str, separator: str) -> tuple[str, ...]:
        return tuple(fields[field].split(separator)) if field in fields else ()

    return Card(
        name=name,
        category=fields["category"],
        bio=fields.get("bio", ""),
        difficulty=int(difficulty),
        aliases=items("also", " | "),
        short_names=items("short", " | "),
        nicknames=items("nicknames", " | "),
        translations=items("translations", " | "),
        era=fields.get("era", ""),
        family="family" in marks,
        who=fields.get("who", ""),
        continent=fields.get("continent", ""),
        clues=items("clues", " | "),
        one_word_clues=items("one word", ", "),
        emoji=fields["emoji"],
        associations=items("more", ", "),
        box=box,
        side=side,
        key=fields["key"],
        language=language,
        pack=pack,
        own="own" in marks,
    )
