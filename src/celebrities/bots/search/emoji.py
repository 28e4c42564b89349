"""Emoji, and what they mean."""

import re
from functools import cache
from typing import NamedTuple

from celebrities.bots.search.words import FILLERS, phrases, rows, stem, term

_STYLING = re.compile("[\ufe0e\ufe0f\U0001f3fb-\U0001f3ff]")
_PICTURE = "[\u2190-\u2bff\U0001f000-\U0001faff]"
_EMOJI = re.compile(f"[\U0001f1e6-\U0001f1ff]{{2}}|{_PICTURE}(?:\u200d{_PICTURE}|[\U000e0020-\U000e007f])*")
_VAGUE = frozenset(
    {"face", "person", "people", "adult", "button", "symbol", "sign", "flag", "clothing", "tool"}
)

NAME_WEIGHT = 1.0
PLAY_WEIGHT = 0.9
KEYWORD_WEIGHT = 0.6
PIECE_WEIGHT = 0.5


class Meaning(NamedTuple):
    name: str
    terms: dict[str, float]


def split_emoji(text: str) -> list[str]:
    """Without skin tones or presentation marks."""
    return [] if text.isascii() else _EMOJI.findall(_STYLING.sub("", text))


@cache
def meanings() -> dict[str, Meaning]:
    """Unicode's name and keywords for each emoji, and what it stands for in a game: 🎤 is a singer."""
    in_play = {row[0]: row[1] for row in rows("emoji-play.tsv")}
    table = {}
    for emoji, name, keywords in rows("emoji.tsv"):
        words = [word for phrase in phrases(name) for word in phrase if word not in FILLERS | _VAGUE]
        terms = {stem(word): PIECE_WEIGHT for word in words}
        terms |= {term(word): KEYWORD_WEIGHT for word in keywords.split(",") if word not in _VAGUE}
        terms |= {term(word): PLAY_WEIGHT for word in in_play.get(emoji, "").split(",")}
        terms[term(" ".join(words))] = NAME_WEIGHT
        terms.pop("", None)
        table[emoji] = Meaning(name, terms)
    return table
