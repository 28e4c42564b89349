"""Which card do these clues point to? A search of the packs' own text, described in docs/referee.md.

Everything here may be called from any thread.
"""

import threading
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

from msgspec.structs import replace

from celebrities import languages
from celebrities.bots.search import thesaurus
from celebrities.bots.search.emoji import KEYWORD_WEIGHT, meanings, split_emoji, terms_for
from celebrities.bots.search.index import Index
from celebrities.bots.search.query import Idea, categories_suggested, ideas
from celebrities.bots.search.words import pairs, phrases
from celebrities.cards import Card, fold, library, look_up, name_key
from celebrities.referee.form import writing
from celebrities.referee.names import card_for
from celebrities.referee.text import Clue, without_pictures
from celebrities.rulesets import DeckRules

FAME = 0.07
"""What each step of difficulty takes off a score."""
COVERAGE = 0.5
"""What a card gains by matching every idea rather than one."""
SECOND_WAY = 0.2
"""What matching an idea in a further way adds."""
CATEGORY = 0.25
"""The most that a card gains by being of the category that the clues suggest, or loses otherwise."""
NAMED_IN_CLUE = 0.5

_MIDDLING_DIFFICULTY = 2
_LONGEST_TEXT = 2000
_MOST_EMOJI = 4
_building = threading.Lock()
_folded = lru_cache(maxsize=16384)(fold)

Packs = str | Sequence[str]


def rank_names(
    clues: str | Iterable[str],
    *,
    among: Iterable[str] | None = None,
    language: str = "en",
    pack: Packs = "names",
) -> list[str]:
    """The names of a pack or packs, likeliest first. With `among`, those of them that any pack has.

    Raises ValueError for an unknown language or pack.
    """
    return [name for name, _ in scored_names(clues, among=among, language=language, pack=pack)]


def scored_names(
    clues: str | Iterable[str],
    *,
    among: Iterable[str] | None = None,
    extra: Sequence[Card] = (),
    language: str = "en",
    pack: Packs = "names",
) -> list[tuple[str, float]]:
    """Names and their scores, highest first. A name that matches nothing scores 0.

    `extra` are cards known for one game only, with their writers' hints in `.clues`. They are scored like
    the library's, and `among` narrows them too.
    """
    packs, allowed = [pack] if isinstance(pack, str) else list(pack), None
    if among is not None:
        names = [among] if isinstance(among, str) else list(among)
        known = [card for name in names if (card := look_up(name, language, packs))]
        keys = set(map(name_key, names))
        allowed = {card.name for card in known} | {card.name for card in extra if name_key(card.name) in keys}
        packs = [card.pack for card in known] or packs
    index = _index(language, packs)
    indexes = [index, _own_index(tuple(extra), language)] if extra else [index]
    text = (clues if isinstance(clues, str) else "\n".join(clues))[-_LONGEST_TEXT:]
    said = f" {fold(without_pictures(text))} "

    suggested, ranked = categories_suggested(text, index), []
    for card, total in zip((*index.cards, *extra), _totals(ideas(text, indexes), indexes), strict=True):
        if allowed is None or card.name in allowed:
            difficulty = card.difficulty or _MIDDLING_DIFFICULTY
            score = total * (1 - FAME * difficulty) * (1 + CATEGORY * suggested.get(card.category, 0))
            # A giver may not say the name, so whatever is named is another card.
            if score and (" " in card.name or card.pack != "names") and f" {_folded(card.name)} " in said:
                score *= NAMED_IN_CLUE
            ranked.append((-score, difficulty, card.name))
    best: dict[str, float] = {}
    for score, _, name in sorted(ranked):
        best.setdefault(name, abs(score))
    return list(best.items())


def packs_in_play(deck: DeckRules) -> tuple[str, ...]:
    """A card that somebody wrote or imported may be in any pack."""
    return deck.packs if set(deck.sources) == {"library"} else ("names", "titles", "words")


def scored_in_game(clues: list[str], own_cards: Sequence[Card], deck: DeckRules) -> list[tuple[str, float]]:
    """With a game's own cards, among which a writer's "Mozart" adds to the library's."""
    extra = [replace(card, name=card_for(card.name, deck).name) for card in own_cards]
    return scored_names(clues, extra=extra, language=deck.language, pack=packs_in_play(deck))


def _totals(wanted: list[Idea], indexes: list[Index]) -> list[float]:
    totals: list[float] = []
    covered: list[float] = []
    for index in indexes:
        start = len(totals)
        totals += [0.0] * len(index.cards)
        covered += [0.0] * len(index.cards)
        for idea in wanted:
            best: dict[int, float] = {}
            for term, points in idea.items():
                for place, strength in index.strengths(term).items():
                    new, old = points * strength, best.get(place, 0)
                    best[place] = new + SECOND_WAY * old if new > old else old + SECOND_WAY * new
            most = max(idea.values())
            for place, points in best.items():
                totals[start + place] += points
                covered[start + place] += min(1, 3 * points / most)
    widest = max(covered, default=0) or 1
    return [total * (1 + COVERAGE * share / widest) for total, share in zip(totals, covered, strict=True)]


def emoji_for(text: str, language: str = "en") -> str:
    """A few emoji for the words of a written hint, in the hint's order; "" if none fits."""
    spoken, pictures = languages.language(language), _pictures(language)
    chosen: dict[str, None] = {}
    for words in phrases(text[:_LONGEST_TEXT], spoken):
        joined = [pair for pair, _ in pairs(words, spoken)]
        place = 0
        while place < len(words):
            if place < len(joined) and joined[place] in pictures:
                chosen[pictures[joined[place]]] = None
                place += 1
            elif words[place] not in spoken.fillers and spoken.stem(words[place]) in pictures:
                chosen[pictures[spoken.stem(words[place])]] = None
            place += 1
    return "".join(list(chosen)[:_MOST_EMOJI])


@cache
def _pictures(code: str) -> dict[str, str]:
    """For each term, the emoji that says it most plainly, then the most used, if a mime round allows it."""
    language = languages.language(code)
    usage = Counter(emoji for card in library(code) for emoji in split_emoji(card.emoji))
    offers = []
    for emoji, meaning in meanings(language).items():
        is_variant = "\u200d" in emoji and min(emoji.split("\u200d")) < "\U0001f300"
        if is_variant or not meaning.name or writing(Clue(emoji, language)):
            continue
        for term, weight in terms_for(emoji, language).items():
            if weight >= KEYWORD_WEIGHT:
                offers.append((weight, usage[emoji], term, emoji))
                alike = thesaurus.synonyms(language).get(term, ())
                offers += [(weight * thesaurus.SYNONYM_WEIGHT, usage[emoji], other, emoji) for other in alike]
    return {term: _in_colour(emoji) for _, _, term, emoji in sorted(offers)}


def _in_colour(emoji: str) -> str:
    """Without this mark, the older emoji are drawn as plain black signs."""
    return emoji + "\ufe0f" if len(emoji) == 1 and unicodedata.east_asian_width(emoji) != "W" else emoji


def warm_up(language: str = "en", pack: Packs = "names") -> None:
    """Build the index and load its tables now, so that no guess has to wait for them."""
    scored_names("warmm", language=language, pack=pack)


def _index(language: str, packs: Sequence[str]) -> Index:
    with _building:
        return _built_index(language, tuple(sorted(set(packs))))


@lru_cache(maxsize=12)
def _built_index(language: str, packs: tuple[str, ...]) -> Index:
    packs = tuple(pack for pack in packs if pack != "pictures" or "words" not in packs)
    return Index([card for pack in packs for card in library(language, pack)], languages.language(language))


@lru_cache(maxsize=32)
def _own_index(cards: tuple[Card, ...], language: str) -> Index:
    return Index(cards, languages.language(language))
