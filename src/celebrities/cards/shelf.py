"""The built-in library, read from `boxes/<box>/<category>.txt`. The format is in docs/library.md."""

from functools import cache
from pathlib import Path

from celebrities.cards.card import Card
from celebrities.cards.folding import name_key

BOXES = Path(__file__).with_name("boxes")
SIDES = ("blue", "yellow")


@cache
def library() -> tuple[Card, ...]:
    """Every built-in card, box by box. Neighbours share a printed card: blue, then yellow."""
    cards: list[Card] = []
    for path in sorted(BOXES.glob("*/*.txt")):
        for entry in path.read_text(encoding="utf-8").strip().split("\n\n"):
            cards.append(_parse_entry(entry, int(path.parent.name), path.stem.title(), SIDES[len(cards) % 2]))
    return tuple(cards)


def look_up(name: str) -> Card | None:
    """The library's card for a name or one of its other full forms."""
    return _by_key().get(name_key(name))


@cache
def _by_key() -> dict[str, Card]:
    return {name_key(form): card for card in library() for form in (card.name, *card.aliases)}


def _parse_entry(entry: str, box: int, category: str, side: str) -> Card:
    name, *lines = entry.split("\n")
    fields = dict(line.split(": ", 1) for line in lines)
    who, continent, era, difficulty, audience = fields["facts"].split(", ")

    def items(field: str, separator: str) -> tuple[str, ...]:
        return tuple(fields[field].split(separator)) if field in fields else ()

    return Card(
        name=name.removeprefix("# "),
        category=category,
        bio=fields["bio"],
        difficulty=int(difficulty),
        aliases=items("also", " | "),
        short_names=items("short", " | "),
        nicknames=items("nicknames", " | "),
        translations=items("translations", " | "),
        era=era,
        family=audience == "family",
        who=who,
        continent=continent,
        clues=items("clues", " | "),
        one_word_clues=items("one word", ", "),
        emoji=fields["emoji"],
        associations=items("more", ", "),
        box=box,
        side=side,
    )
