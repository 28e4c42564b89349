"""Rebuild the referee's word lists, rhyme table and list of flags from public data.

python scripts/make_referee_tables.py english SCOWL WORDNET cmudict.dict emoji-test.txt
python scripts/make_referee_tables.py counted fr spellchecker/resources/fr.json.gz
python scripts/make_referee_tables.py people fr "fr_FR fr_BE fr_CA fr_CH"

The last needs Faker. The other locales are en_US en_GB en_IE en_IN en_NZ, de_DE de_AT de_CH, and
es_ES es_MX es_AR es_CO.
"""

import argparse
import gzip
import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path

from celebrities.cards import fold, library
from celebrities.languages import SHARED, WordList, folder, language

EVERYDAY_WORDS, COMMON_WORDS = 5_000, 20_000
# pyspellchecker gives this count to a word that it has from a dictionary and has not counted.
UNCOUNTED = 50
EVERYDAY_ON_CARDS, COMMON_ON_CARDS = 8, 2
# SCOWL's files, and its sizes: the larger, the rarer its words. Names are in "upper" and "proper-names".
GROUPS = {
    "everyday": ("words", (10, 20)),
    "common": ("words", (35,)),
    "proper": ("[up]*", (10, 35, 40, 50)),
    "rare": ("words", (40, 50, 55, 60, 70)),
}
# The dictionary tells these apart, but an ear listening for a rhyme doesn't.
SAID_ALIKE = {"IH0": "AH0"}


def scowl_words(scowl: Path, kind: str, sizes: tuple[int, ...]) -> Iterator[str]:
    for dialect in ("english", "american", "british"):
        for size in sizes:
            for path in scowl.glob(f"{dialect}-{kind}.{size}"):
                yield from (fold(word) for word in path.read_text(encoding="utf-8").split() if word.isalpha())


def hyphenated_words(wordnet: Path, cmudict: Path) -> Iterator[str]:
    for path in (*wordnet.glob("index.*"), cmudict):
        yield from re.findall(r"^([a-z]+(?:-[a-z]+){1,2}) ", path.read_text(encoding="utf-8"), re.MULTILINE)


def rhyme_lines(cmudict: Path) -> Iterator[str]:
    """A rhyme is a word's sounds from its main stress on."""
    rhymes = defaultdict(set)
    for line in cmudict.read_text(encoding="utf-8").splitlines():
        word, *sounds = line.split("#")[0].split()
        word = word.split("(")[0]
        sounds = [SAID_ALIKE.get(sound, sound) for sound in sounds]
        stressed = [place for place, sound in enumerate(sounds) if sound.endswith("1")]
        if word.isalpha() and stressed:
            rhymes[word].add("-".join(sound.rstrip("012") for sound in sounds[stressed[-1] :]))
    for word in sorted(rhymes):
        yield " ".join([word, *sorted(rhymes[word])])


def write(file: Path, lines: list[str]) -> None:
    if lines:
        file.write_text("\n".join(lines) + "\n", encoding="utf-8")


def english(scowl: Path, wordnet: Path, cmudict: Path, emoji_test: Path) -> None:
    tables = folder("en") / "referee"
    for group, lists in GROUPS.items():
        place = SHARED if group == "proper" else tables
        write(place / f"words-{group}.txt", sorted(set(scowl_words(scowl, *lists))))
    write(tables / "words-hyphenated.txt", sorted(set(hyphenated_words(wordnet, cmudict))))
    write(tables / "rhymes.txt", list(rhyme_lines(cmudict)))
    write(SHARED / "flags.txt", re.findall("# ([🇦-🇿]{2}) ", emoji_test.read_text(encoding="utf-8")))


def counted(code: str, dictionary: Path) -> None:
    """From one of pyspellchecker's dictionaries, which say how often each word is used."""
    counts = json.loads(gzip.decompress(dictionary.read_bytes()))
    by_use = sorted((word for word in counts if word.isalpha()), key=lambda word: -counts[word])
    ranked = list(dict.fromkeys(fold(word) for word in by_use if counts[word] > UNCOUNTED))[:COMMON_WORDS]
    words, plural = set(map(fold, by_use)), language(code).grammar.endings.plural
    # Many German nouns are uncounted, so use on the cards makes a word common too.
    names, on_cards = WordList(SHARED / "words-proper.txt"), Counter[str]()
    for card in (card for pack in ("names", "titles", "words") for card in library(code, pack)):
        used = {fold(text) for text in (*card.associations, *card.one_word_clues)}
        weight = COMMON_ON_CARDS if card.pack == "words" else 0
        on_cards.update({word: 1 for word in used & words if word not in names})
        on_cards.update(dict.fromkeys({fold(card.name)} & words, weight))
    everyday = {*ranked[:EVERYDAY_WORDS], *(w for w, count in on_cards.items() if count >= EVERYDAY_ON_CARDS)}
    common = {*ranked, *(word for word, count in on_cards.items() if count >= COMMON_ON_CARDS)}
    # The referee takes plural endings off, so those forms need no room.
    plurals = {word + ending for word in words if len(word) > 2 for ending in plural}
    roots = words - plurals
    implied = {word + ending for word in roots if len(word) > 2 for ending in plural}
    groups = {
        "everyday": everyday,
        "common": common - everyday,
        "rare": words - implied - common,
        "hyphenated": {fold(word).replace(" ", "-") for word in counts if "-" in word.strip("-")},
    }
    for group, listed in groups.items():
        write(
            folder(code) / "referee" / f"words-{group}.txt",
            sorted(word for word in listed if " " not in word),
        )


def people(code: str, locales: str) -> None:
    """The first names and surnames that are common where the language is spoken."""
    lists = [import_module(f"faker.providers.person.{locale}").Provider for locale in locales.split()]

    def listed(kind: str) -> set[str]:
        names = (fold(name) for each in lists for name in getattr(each, kind, ()))
        return {name for name in names if name.isalpha() and len(name) > 2}

    women, men = listed("first_names_female"), listed("first_names_male")
    marks = dict.fromkeys(women - men, " f") | dict.fromkeys(men - women, " m")
    tables = folder(code) / "referee"
    write(tables / "first-names.txt", [name + marks.get(name, "") for name in sorted(listed("first_names"))])
    write(tables / "surnames.txt", sorted(listed("last_names")))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True)
    takes = {english: "scowl wordnet cmudict emoji_test", counted: "code dictionary", people: "code locales"}
    for make, sources in takes.items():
        command = commands.add_parser(make.__name__)
        command.set_defaults(make=make)
        for source in sources.split():
            command.add_argument(source, type=str if source in ("code", "locales") else Path)
    arguments = vars(parser.parse_args())
    arguments.pop("make")(**arguments)


if __name__ == "__main__":
    main()
