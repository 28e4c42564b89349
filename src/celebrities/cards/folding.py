"""Forms of a text in which case, accents, punctuation and spacing no longer matter."""

import re
import unicodedata

from anyascii import anyascii

_WORD = re.compile(r"[a-z0-9]+")
# Scripts whose marks are accents. Elsewhere (kana, Devanagari, Thai) a mark makes another letter.
_ACCENTED_SCRIPTS_END = "\u0530"
_LATIN_END = "\u0250"


def fold(text: str) -> str:
    """Lower-case ASCII words with single spaces: "Sinéad O'Connor!" gives "sinead oconnor"."""
    plain = anyascii(text).lower().replace("'", "").replace("`", "")
    return plain if plain.isalnum() else " ".join(_WORD.findall(plain))


def name_key(name: str) -> str:
    """Equal for two spellings of one name. Unlike `fold`, it never merges names that only sound alike."""
    if name.isascii():
        return "".join(_WORD.findall(name.lower())) or name.strip()
    kept: list[str] = []
    for character in unicodedata.normalize("NFKD", name.casefold()):
        kind = unicodedata.category(character)
        if kind[0] == "M":
            if kept and kept[-1] >= _ACCENTED_SCRIPTS_END:
                kept.append(character)
        elif kind[0] in "LN" or kind == "So":
            kept.append(anyascii(character).lower() if character < _LATIN_END else character)
    return "".join(kept) or name.strip()
