"""The clues that a computer player has for a card, each one cleared with the referee."""

import re
from collections.abc import Iterator
from functools import lru_cache
from textwrap import shorten

from celebrities.bots.ranking import emoji_for
from celebrities.bots.searching import search
from celebrities.cards import MAX_NAME_LENGTH, Card, fold
from celebrities.messages import section
from celebrities.referee import check_clue
from celebrities.referee.names import read_name
from celebrities.rulesets import RuleSet

SHRUG = "🤷"
"""Sent by a giver with nothing to say, since nobody may guess or give up before a first clue."""

_GAP = "…"
_MOST_GAPS = 4
_MOST_CLUES = 6
_SENTENCE_END = re.compile(r"(?<=[a-zà-ÿ)][.!?])\s+")
_WORD = re.compile(r"[^\W\d_]{3,}")


@lru_cache(maxsize=1024)
def clues_for(
    name: str, notes: tuple[str, ...], category: str, rules: RuleSet, round: int
) -> tuple[str, ...]:
    """Best first, and perhaps none. `notes` are hints and a bio, for a name that the library lacks.

    Rounds count from 0.
    """
    legal: dict[str, None] = {}
    for draft in _drafts(name, notes, category, rules, round):
        if clue := _made_legal(shorten(draft, MAX_NAME_LENGTH, placeholder=_GAP), name, rules, round):
            legal[clue] = None
            if len(legal) == _MOST_CLUES:
                break
    return tuple(legal)


def _drafts(name: str, notes: tuple[str, ...], category: str, rules: RuleSet, round: int) -> Iterator[str]:
    played, language = rules.rounds[round], rules.deck.language
    known = read_name(name, language, rules.deck.packs)
    card, sentences = known.card, [sentence for note in notes for sentence in _SENTENCE_END.split(note)]
    # A list's own hints for "Mouse" may be about a colleague, so they come before the pack's.
    if known.is_ordinary_word and any(sentences):
        card = Card(name)
    sentences = list(card.clues) or sentences
    if played.wordless:
        yield card.emoji
        yield from (search(emoji_for, sentence, language) for sentence in sentences)
    elif played.medium == "one-word":
        fillers = known.lexicon.language.fillers
        words = (word for text in sentences for word in _WORD.findall(text) if fold(word) not in fillers)
        # Long words tend to be the telling ones.
        yield from card.one_word_clues or sorted(words, key=len, reverse=True)
    else:
        yield from sentences
        yield str(section(language, "rules").get(f"category_{category}", category))


def _made_legal(clue: str, name: str, rules: RuleSet, round: int) -> str:
    """A writer's hint may well hold the name, and is still of use with a gap in its place."""
    for _ in range(_MOST_GAPS):
        if not clue.strip(f"{_GAP} .,!?"):
            break
        foul = check_clue(name, clue, rules=rules, round=round + 1)
        if foul is None:
            return clue
        if foul.kind not in ("name", "nickname", "translation") or not foul.word:
            break
        clue = re.sub(rf"(?<!\w){re.escape(foul.word)}(?!\w)", _GAP, clue, flags=re.IGNORECASE)
    return ""
