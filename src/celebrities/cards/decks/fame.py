"""Which texts the library knows, in any language. That tells names from the words around them."""

from collections.abc import Sequence
from functools import cache

from celebrities.cards.abroad import keys_for
from celebrities.cards.folding import name_key
from celebrities.languages import SHARED, rows


def is_famous(text: str, pack: str = "names") -> bool:
    return name_key(text) in _known(pack) or any(found == pack for found, _ in keys_for(text))


def is_name_or_title(text: str) -> bool:
    return is_famous(text) or is_famous(text, "titles")


def famous_share(texts: Sequence[str]) -> float:
    return sum(map(is_famous, texts)) / max(len(texts), 1)


def fame_of(texts: Sequence[str]) -> tuple[int, int]:
    """Ranks a reading. Titles count only where there is no name, since a film may stand beside its star."""
    names = sum(map(is_famous, texts))
    return names, 0 if names else sum(is_famous(text, "titles") for text in texts)


@cache
def _known(pack: str) -> frozenset[str]:
    """From the table that all the languages share, so that none of their cards is loaded."""
    _, *facts = rows(SHARED / f"{pack}.tsv")
    return frozenset(name_key(key) for key, *_ in facts)
