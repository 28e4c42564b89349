"""Whether two entries of a list are one card."""

import re
import unicodedata
from itertools import islice

from celebrities.cards.folding import name_key

_SIGNS = re.compile(r"(?<=\w)[+#]+(?![\w+#])")
_WORD = re.compile(r"[^\W_]+")
# Each new spelling is compared with those before it, so a list of nothing else must not take for ever.
_MOST_COMPARED = 12


class Repeats:
    """A name typed without its accents is a repeat. "Pêche" and "péché" differ, as do "C++" and "C#"."""

    def __init__(self) -> None:
        self._spellings: dict[str, dict[str, str]] = {}

    def first_of(self, name: str) -> str:
        """The earliest name given that is the same card, which may be this one."""
        key = name_key(name) + "".join(_SIGNS.findall(name))
        firsts = self._spellings.setdefault(key, {})
        if name not in firsts:
            compared = list(islice(firsts.items(), _MOST_COMPARED))
            others = {first for spelling, first in compared if _accents_differ(name, spelling)}
            firsts[name] = next((first for _, first in compared if first not in others), name)
        return firsts[name]


def _accents_differ(*spellings: str) -> bool:
    """Whether some word has accents in both spellings, and not the same ones."""
    one, other = (_WORD.findall(unicodedata.normalize("NFKC", text.casefold())) for text in spellings)
    if len(one) != len(other):
        one, other = ["".join(one)], ["".join(other)]
    return any(a != b and a != name_key(a) and b != name_key(b) for a, b in zip(one, other, strict=True))
