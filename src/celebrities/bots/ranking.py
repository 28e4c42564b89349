"""Which name do these clues point to? A search of the library's own text, described in docs/referee.md.

Everything here may be called from any thread.
"""

import threading
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

from msgspec.structs import replace

from celebrities.bots.search import thesaurus
from celebrities.bots.search.emoji import KEYWORD_WEIGHT, meanings, split_emoji
from celebrities.bots.search.index import Index
from celebrities.bots.search.profile import profile
from celebrities.bots.search.query import Idea, ideas
from celebrities.bots.search.words import FILLERS, pairs, phrases, stem
from celebrities.cards import Card, fold, library, look_up, name_key
from celebrities.referee import check_clue
from celebrities.referee.names import card_for
from celebrities.referee.text import without_pictures

FAME = 0.06
"""What each step of difficulty takes off a score."""
COVERAGE = 0.5
"""What a card gains by matching every idea rather than one."""
SECOND_WAY = 0.2
"""What matching an idea in a further way adds."""
NAMED_IN_CLUE = 0.5

_MIDDLING_DIFFICULTY = 2
_LONGEST_TEXT = 2000
_MOST_EMOJI = 4
_building = threading.Lock()


def rank_names(
    clues: str | Iterable[str], *, among: Iterable[str] | None = None, language: str = "en"
) -> list[str]:
    """Library names, likeliest first: all of them, or those `among` that the library has."""
    return [name for name, _ in scored_names(clues, among=among, language=language)]


def scored_names(
    clues: str | Iterable[str],
    *,
    among: Iterable[str] | None = None,
    extra: Sequence[Card] = (),
    language: str = "en",
) -> list[tuple[str, float]]:
    """Names and their scores, highest first. A name that matches nothing scores 0.

    `extra` are cards known for one game only, with their writers' hints in `.clues`. They are scored like
    the library's, and `among` narrows them too.
    """
    index = _index(language)
    text = (clues if isinstance(clues, str) else "\n".join(clues))[-_LONGEST_TEXT:]
    cards = [*index.cards, *extra]
    totals = _totals(ideas(text, index), index, [_extra_profile(card) for card in extra])

    places: Iterable[int] = range(len(cards))
    if among is not None:
        names = [among] if isinstance(among, str) else list(among)
        keys = set(map(name_key, names))
        places = sorted(
            {
                index.places[card.name]
                for name in names
                if (card := look_up(name, language)) and card.pack == "names"
            }
        )
        places += [
            place for place in range(len(index.cards), len(cards)) if name_key(cards[place].name) in keys
        ]

    said = f" {fold(without_pictures(text))} "
    folded_names = [*index.folded_names, *(f" {fold(card.name)} " for card in extra)]
    ranked = []
    for place in places:
        difficulty = cards[place].difficulty or _MIDDLING_DIFFICULTY
        score = totals[place] * (1 - FAME * difficulty)
        # A giver may not say the name, so whoever is named is somebody else.
        if " " in cards[place].name and folded_names[place] in said:
            score *= NAMED_IN_CLUE
        ranked.append((-score, difficulty, cards[place].name))
    best: dict[str, float] = {}
    for score, _, name in sorted(ranked):
        best.setdefault(name, abs(score))
    return list(best.items())


def scored_in_game(clues: list[str], own_cards: Sequence[Card]) -> list[tuple[str, float]]:
    """With a game's own cards, among which a writer's "Mozart" adds to the library's."""
    return scored_names(clues, extra=[replace(card, name=card_for(card.name).name) for card in own_cards])


def _totals(wanted: list[Idea], index: Index, extra: list[dict[str, float]]) -> list[float]:
    count = len(index.cards) + len(extra)
    totals, covered = [0.0] * count, [0.0] * count
    for idea in wanted:
        best: dict[int, float] = {}
        for term, points in idea.items():
            own = [
                (place, terms[term]) for place, terms in enumerate(extra, len(index.cards)) if term in terms
            ]
            for source in (index.cards_with(term), own):
                for place, strength in source:
                    new, old = points * strength, best.get(place, 0)
                    best[place] = new + SECOND_WAY * old if new > old else old + SECOND_WAY * new
        most = max(idea.values())
        for place, points in best.items():
            totals[place] += points
            covered[place] += min(1, 3 * points / most)
    widest = max(covered, default=0) or 1
    return [total * (1 + COVERAGE * share / widest) for total, share in zip(totals, covered, strict=True)]


def emoji_for(text: str) -> str:
    """A few emoji for the words of a written hint, in the hint's order; "" if none fits."""
    pictures = _pictures()
    chosen: dict[str, None] = {}
    for words in phrases(text[:_LONGEST_TEXT]):
        joined = [pair for pair, _ in pairs(words)]
        place = 0
        while place < len(words):
            if place < len(joined) and joined[place] in pictures:
                chosen[pictures[joined[place]]] = None
                place += 1
            elif words[place] not in FILLERS and stem(words[place]) in pictures:
                chosen[pictures[stem(words[place])]] = None
            place += 1
    return "".join(list(chosen)[:_MOST_EMOJI])


@cache
def _pictures() -> dict[str, str]:
    """For each term, the emoji that says it most plainly, then the most used, if a mime round allows it."""
    usage = Counter(emoji for card in library() for emoji in split_emoji(card.emoji))
    offers = []
    for emoji, meaning in meanings().items():
        is_variant = "\u200d" in emoji and min(emoji.split("\u200d")) < "\U0001f300"
        if is_variant or meaning.name.endswith("button") or check_clue("", emoji, round=3):
            continue
        for term, weight in meaning.terms.items():
            if weight >= KEYWORD_WEIGHT:
                offers.append((weight, usage[emoji], term, emoji))
                alike = thesaurus.synonyms().get(term, ())
                offers += [(weight * thesaurus.SYNONYM_WEIGHT, usage[emoji], other, emoji) for other in alike]
    return {term: _in_colour(emoji) for _, _, term, emoji in sorted(offers)}


def _in_colour(emoji: str) -> str:
    """Without this mark, the older emoji are drawn as plain black signs."""
    return emoji + "\ufe0f" if len(emoji) == 1 and unicodedata.east_asian_width(emoji) != "W" else emoji


def warm_up() -> None:
    """Build the index and load every table now, so that no guess has to wait for them."""
    ideas("warmm", _index("en"))
    _pictures()


def _index(language: str) -> Index:
    with _building:
        return _built_index(language)


@cache
def _built_index(language: str) -> Index:
    return Index(library(language))


_extra_profile = lru_cache(maxsize=2048)(profile)
