"""Emoji, and what they mean in a language."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from celebrities.bots.search.words import phrases, term
from celebrities.languages import Language, rows

_STYLING = re.compile("[\ufe0e\ufe0f\U0001f3fb-\U0001f3ff]")
_PICTURE = "[\u2190-\u2bff\U0001f000-\U0001faff]"
_EMOJI = re.compile(f"[\U0001f1e6-\U0001f1ff]{{2}}|{_PICTURE}(?:\u200d{_PICTURE}|[\U000e0020-\U000e007f])*")

NAME_WEIGHT = 1.0
PLAY_WEIGHT = 0.9
KEYWORD_WEIGHT = 0.6
PIECE_WEIGHT = 0.5


class Meaning(NamedTuple):
    name: str
    keywords: tuple[str, ...]
    in_play: tuple[str, ...]
    """What it stands for in a game: 🎤 is a singer."""


def split_emoji(text: str) -> list[str]:
    """Without skin tones or presentation marks."""
    return [] if text.isascii() else _EMOJI.findall(_STYLING.sub("", text))


@cache
def meanings(language: Language) -> dict[str, Meaning]:
    """The names and keywords are Unicode's."""
    in_play = {
        emoji: tuple(words.split(",")) for emoji, words in rows(language.folder / "search/emoji-play.tsv")
    }
    vague = language.grammar.hints.vague_in_emoji
    return {
        emoji: Meaning(
            " ".join(word for word in name.split() if word not in vague),
            tuple(word for word in keywords.split(",") if word and word not in vague),
            in_play.get(emoji, ()),
        )
        for emoji, name, keywords in rows(language.folder / "search/emoji.tsv")
    }


@lru_cache(maxsize=4096)
def terms_for(emoji: str, language: Language) -> dict[str, float]:
    """How surely the emoji means each term."""
    name, keywords, in_play = meanings(language).get(emoji, Meaning("", (), ()))
    words = [word for phrase in phrases(name, language) for word in phrase if word not in language.fillers]
    terms = {language.stem(word): PIECE_WEIGHT for word in words}
    for texts, weight in (
        (keywords, KEYWORD_WEIGHT),
        (in_play, PLAY_WEIGHT),
        ([" ".join(words)], NAME_WEIGHT),
    ):
        terms |= {term(text, language): weight for text in texts}
    terms.pop("", None)
    return terms
