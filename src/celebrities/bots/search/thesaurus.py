"""Other words for a word: this game's own list, then WordNet's close and loose relations."""

from collections import defaultdict
from functools import cache

from celebrities.bots.search.words import rows, stem, term

SYNONYM_WEIGHT = 0.8
CLOSE_WEIGHT = 0.6
LOOSE_WEIGHT = 0.25


@cache
def synonyms() -> dict[str, set[str]]:
    table: dict[str, set[str]] = defaultdict(set)
    for (line,) in rows("synonyms.txt"):
        if not line.startswith("#"):
            alike, _, implied = line.partition(" > ")
            terms = {term(word) for word in alike.split(", ")}
            for each in terms:
                table[each] |= terms - {each}
            for general in map(term, filter(None, implied.split(", "))):
                table[general] |= terms
    return dict(table)


@cache
def wordnet() -> dict[str, tuple[str, str]]:
    table: dict[str, tuple[str, str]] = {}
    for word, close, loose in rows("thesaurus.tsv"):
        earlier_close, earlier_loose = table.get(stem(word), ("", ""))
        table[stem(word)] = (f"{earlier_close} {close}", f"{earlier_loose} {loose}")
    return table


def related(word: str) -> dict[str, float]:
    """Terms that a card might have instead of this one, and how much each is worth."""
    close, loose = wordnet().get(word, ("", ""))
    return (
        {stem(other): LOOSE_WEIGHT for other in loose.split()}
        | {stem(other): CLOSE_WEIGHT for other in close.split()}
        | dict.fromkeys(synonyms().get(word, ()), SYNONYM_WEIGHT)
    )
