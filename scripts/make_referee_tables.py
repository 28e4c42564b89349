"""Rebuild the referee's word lists, rhyme table and list of flags from public data.

python scripts/make_referee_tables.py /usr/share/dict/scowl /usr/share/wordnet cmudict.dict emoji-test.txt
"""

import argparse
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from celebrities.cards import fold

DATA = Path(__file__).parents[1] / "src/celebrities/referee/data"
# SCOWL's files, and its sizes: the larger, the rarer its words. Names are in "upper" and "proper-names".
GROUPS = {
    "everyday": ("words", (10, 20)),
    "common": ("words", (35,)),
    "proper": ("[up]*", (10, 35, 40, 50)),
    "rare": ("words", (40, 50, 55, 60, 70)),
}
# The dictionary tells these apart, but an ear listening for a rhyme doesn't.
SAID_ALIKE = {"IH0": "AH0"}


def scowl_words(folder: Path, kind: str, sizes: tuple[int, ...]) -> Iterator[str]:
    for dialect in ("english", "american", "british"):
        for size in sizes:
            for path in folder.glob(f"{dialect}-{kind}.{size}"):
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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for source in ("scowl", "wordnet", "cmudict", "emoji_test"):
        parser.add_argument(source, type=Path)
    sources = parser.parse_args()
    tables = {
        f"words-{group}": sorted(set(scowl_words(sources.scowl, *lists))) for group, lists in GROUPS.items()
    }
    tables["words-hyphenated"] = sorted(set(hyphenated_words(sources.wordnet, sources.cmudict)))
    tables["rhymes"] = list(rhyme_lines(sources.cmudict))
    tables["flags"] = re.findall("# ([🇦-🇿]{2}) ", sources.emoji_test.read_text(encoding="utf-8"))
    for name, lines in tables.items():
        (DATA / f"{name}.txt").write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
