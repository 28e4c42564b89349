"""Rebuild the computer players' thesaurus and emoji meanings from public data.

python scripts/make_search_tables.py /usr/share/unicode/cldr/common --wordnet /usr/share/wordnet
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from celebrities.bots.search.emoji import split_emoji
from celebrities.languages import folder
from celebrities.messages import LANGUAGES
from celebrities.referee.lexicon import lexicon
from celebrities.referee.text import FLAG

PARTS_OF_SPEECH = {"noun": "n", "verb": "v", "adj": "a"}
SAME_ROOT = ("+", "\\")
NEARBY = ("@", "@i", "~", "&", "#p", ";c")
MOST_LOOSE_WORDS = 30


class Sense(NamedTuple):
    words: list[str]
    links: list[tuple[str, str, int, int]]
    """Kind, the other sense, and the linked word's place in each (0 for the whole sense)."""


def read_senses(wordnet: Path) -> dict[str, Sense]:
    senses = {}
    for part, letter in PARTS_OF_SPEECH.items():
        for line in (wordnet / f"data.{part}").read_text(encoding="utf-8").splitlines():
            if not line.startswith(" "):
                fields = line.split()
                end = 4 + 2 * int(fields[3], 16)
                links = [
                    fields[start : start + 4] for start in range(end + 1, end + 1 + 4 * int(fields[end]), 4)
                ]
                senses[letter + fields[0]] = Sense(
                    [word.lower().split("(")[0] for word in fields[4:end:2]],
                    [(kind, pos + at, int(ends[:2], 16), int(ends[2:], 16)) for kind, at, pos, ends in links],
                )
    return senses


def main_senses(wordnet: Path) -> dict[str, list[str]]:
    """Each word's commonest sense as a noun, verb and adjective, leaving out a use that is rare for it."""
    uses: Counter[tuple[str, str]] = Counter()
    for line in (wordnet / "cntlist.rev").read_text(encoding="utf-8").splitlines():
        key, _, count = line.split()
        word, place = key.split("%")
        uses[word, "nvara"[int(place[0]) - 1]] += int(count)
    senses = defaultdict(list)
    for part, letter in PARTS_OF_SPEECH.items():
        for line in (wordnet / f"index.{part}").read_text(encoding="utf-8").splitlines():
            word, _, count, *rest = line.split() if not line.startswith(" ") else ("", "", "")
            if word.isalpha() and 5 * (uses[word, letter] + 1) > max(uses[word, other] for other in "nva"):
                senses[word].append(letter + rest[-int(count)])
    return senses


def thesaurus_lines(wordnet: Path) -> Iterator[str]:
    senses, meanings = read_senses(wordnet), main_senses(wordnet)
    english = lexicon("en")
    related = {word for sense in senses.values() for word in sense.words}
    known, common = set(filter(english.in_dictionary, related)), set(english.common_words)
    for word in sorted(known & meanings.keys()):
        close, loose = set(), set()
        for key in meanings[word]:
            sense = senses[key]
            for other in sense.words:
                (close if key in meanings.get(other, ()) else loose).add(other)
            for kind, target, start, end in sense.links:
                if target not in senses:
                    continue
                if kind in SAME_ROOT and start and sense.words[start - 1] == word:
                    close.add(senses[target].words[end - 1])
                elif kind in NEARBY:
                    loose.update(other for other in senses[target].words if target in meanings.get(other, ()))
        close = (close & known) - {word}
        loose = (loose & known) - close - {word}
        if len(loose) > MOST_LOOSE_WORDS:
            loose &= common
        if close or loose:
            yield " |".join([word, " ".join(sorted(close)), " ".join(sorted(loose))])


def irregular_lines(wordnet: Path) -> Iterator[str]:
    """Forms such as "wrote" and "mice". Not those that are words of their own, like "left" and "rose"."""
    own_words = {word for word, keys in main_senses(wordnet).items() if any(key[0] != "v" for key in keys)}
    for part in ("noun", "verb"):
        for line in (wordnet / f"{part}.exc").read_text(encoding="utf-8").splitlines():
            form, base = line.split()[:2]
            if (
                form in lexicon("en").common_words
                and form not in own_words
                and not form.endswith(("ed", "ing"))
            ):
                yield f"{form}\t{base}"


def emoji_lines(cldr: Path, code: str) -> Iterator[str]:
    names, keywords = {}, {}
    for notes in ("annotations", "annotationsDerived"):
        for note in ElementTree.parse(cldr / notes / f"{code}.xml").iter("annotation"):
            emoji, text = note.attrib["cp"], note.text or ""
            is_flag = bool(FLAG.fullmatch(emoji)) or emoji.startswith("🏴\U000e0067")
            if split_emoji(emoji) == [emoji]:
                if note.get("type") == "tts":
                    names[emoji] = text.rpartition(":")[2].strip() if is_flag else text
                elif not is_flag:
                    keywords[emoji] = text.replace(" | ", ",")
    for emoji, name in sorted(names.items()):
        yield f"{emoji}\t{name}\t{keywords.get(emoji, '')}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cldr", type=Path)
    parser.add_argument("--wordnet", type=Path, help="Also rebuild the English thesaurus and irregular forms")
    sources = parser.parse_args()
    tables = {(code, "emoji.tsv"): emoji_lines(sources.cldr, code) for code in LANGUAGES}
    if sources.wordnet:
        tables["en", "thesaurus.txt"] = thesaurus_lines(sources.wordnet)
        tables["en", "irregular.tsv"] = irregular_lines(sources.wordnet)
    for (code, name), lines in tables.items():
        (folder(code) / "search" / name).write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
