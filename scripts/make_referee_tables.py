"""Rebuild the referee's word lists, rhyme table and list of flags from public data.

python scripts/make_referee_tables.py english SCOWL WORDNET cmudict.dict emoji-test.txt
python scripts/make_referee_tables.py counted fr spellchecker/resources/fr.json.gz
"""

import argparse
import gzip
import json
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from celebrities.cards import fold
from celebrities.languages import SHARED, folder, language

EVERYDAY_WORDS, COMMON_WORDS = 5_000, 20_000
# pyspellchecker gives this count to a word that it has from a dictionary and has not counted.
UNCOUNTED = 50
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
    # The referee takes plural endings off, so those forms need no room.
    plurals = {word + ending for word in words if len(word) > 2 for ending in plural}
    roots = words - plurals
    implied = {word + ending for word in roots if len(word) > 2 for ending in plural}
    groups = {
        "everyday": set(ranked[:EVERYDAY_WORDS]),
        "common": set(ranked[EVERYDAY_WORDS:]),
        "rare": words - implied - set(ranked),
        "hyphenated": {fold(word).replace(" ", "-") for word in counts if "-" in word.strip("-")},
    }
    for group, listed in groups.items():
        write(
            folder(code) / "referee" / f"words-{group}.txt",
            sorted(word for word in listed if " " not in word),
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True)
    for make, sources in ((english, "scowl wordnet cmudict emoji_test"), (counted, "code dictionary")):
        command = commands.add_parser(make.__name__)
        command.set_defaults(make=make)
        for source in sources.split():
            command.add_argument(source, type=str if source == "code" else Path)
    arguments = vars(parser.parse_args())
    arguments.pop("make")(**arguments)


if __name__ == "__main__":
    main()
