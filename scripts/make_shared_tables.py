"""Gather what the packs of all the languages know of each card. Run it after changing a pack.

python scripts/make_shared_tables.py
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from celebrities.cards import Card, fold, library, name_key
from celebrities.languages import SHARED, folder, language
from celebrities.messages import LANGUAGES
from celebrities.referee.lexicon import lexicon

# Capitalised words in a row, with any small words between them, or a year.
PROPER_NOUN = re.compile(r"\b[A-ZÀ-Þ][\w'’-]+(?:(?: [a-z]{1,3}){0,2} [A-ZÀ-Þ][\w'’-]+)*|\b(?:1\d|20)\d\d\b")
LEARNED_WORD = re.compile(r"\b[a-z]{6,}\b(?<!ed)(?<!ing)(?<!ly)")


def proper_nouns(card: Card) -> Iterator[str]:
    """A capital proves nothing at the start of a sentence or on a German noun, so rare words are taken."""
    known = lexicon(card.language)
    unsure = language(card.language).grammar.names.nouns_have_capitals
    for text in (*card.one_word_clues, *card.associations, card.bio, *card.clues):
        for found in PROPER_NOUN.finditer(text):
            opens_sentence = found.start() == 0 and (text == card.bio or text in card.clues)
            words = fold(found[0]).split()
            if unsure or opens_sentence:
                if not any(map(known.is_common, words)) and (
                    not unsure or len(words) > 1 or words[0].isdigit()
                ):
                    yield found[0]
            else:
                yield found[0]


def learned_words(card: Card) -> Iterator[str]:
    """The longer English words, such as "relativity", mostly have a look-alike in the other languages."""
    if card.language == "en":
        yield from LEARNED_WORD.findall(
            " ".join((*card.one_word_clues, *card.associations, card.bio, *card.clues))
        )


def tables() -> dict[Path, str]:
    entries: dict[tuple[str, str], list[Card]] = defaultdict(list)
    for pack in ("names", "titles", "words"):
        for card in (card for code in LANGUAGES for card in library(code, pack)):
            entries[pack, card.key].append(card)
    lines: dict[Path, list[str]] = defaultdict(list)
    for (pack, key), cards in sorted(entries.items()):
        names = {name_key(name): name for name in (*(card.name for card in reversed(cards)), key)}
        if len(names) > 1:
            lines[SHARED / "other-names.tsv"].append("\t".join([pack, key, *names.values()]))
        if len(cards) > 1 and pack != "words":
            nouns = {
                fold(noun): noun for card in cards for noun in (*proper_nouns(card), *learned_words(card))
            }
            for card in cards:
                own = " ".join((card.bio, *card.clues, *card.associations))
                lacking = (noun for noun in nouns.values() if noun not in own)
                table = lines[folder(card.language) / "search/world-words.tsv"]
                table.append("\t".join([pack, key, *lacking]))
    return {file: "\n".join(table) + "\n" for file, table in lines.items()}


if __name__ == "__main__":
    for file, text in tables().items():
        file.write_text(text, encoding="utf-8")
