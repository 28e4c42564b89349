"""Other words for a word: this game's own list, then a thesaurus where the language has one."""

from collections import defaultdict
from functools import cache, lru_cache

from celebrities.bots.search.words import term
from celebrities.languages import Language, WordList, rows

SYNONYM_WEIGHT = 0.8
CLOSE_WEIGHT = 0.6
LOOSE_WEIGHT = 0.25
_LONGEST_ENDING = 3


@cache
def synonyms(language: Language) -> dict[str, list[str]]:
    table: dict[str, set[str]] = defaultdict(set)
    for (line,) in rows(language.folder / "search/synonyms.txt"):
        if not line.startswith("#"):
            alike, _, implied = line.partition(" > ")
            terms = {term(word, language) for word in alike.split(", ")}
            for each in terms:
                table[each] |= terms - {each}
            for general in filter(None, implied.split(", ")):
                table[term(general, language)] |= terms
    # Sorted, so that scores are added up in the same order, and tie alike, in every process.
    return {each: sorted(others - {each}) for each, others in table.items()}


@cache
def _thesaurus(language: Language) -> WordList:
    """Each line is a word, its close relations and its loose ones."""
    return WordList(language.folder / "search/thesaurus.txt")


@lru_cache(maxsize=4096)
def related(word: str, language: Language) -> dict[str, float]:
    """Terms that a card might have instead of this word, and how much each is worth."""
    stem = language.stem(word)
    close, loose = [], []
    for head, relations in _thesaurus(language).starting_with(stem[:-1] if len(stem) > 3 else stem):
        if len(head) <= max(len(word), len(stem) + _LONGEST_ENDING) and language.stem(head) == stem:
            _, near, far = relations.split("|")
            close += near.split()
            loose += far.split()
    return (
        {language.stem(other): LOOSE_WEIGHT for other in loose}
        | {language.stem(other): CLOSE_WEIGHT for other in close}
        | dict.fromkeys(synonyms(language).get(stem, ()), SYNONYM_WEIGHT)
    )
