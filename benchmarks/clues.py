"""Measure the referee and the computer players' name search. The method is in docs/referee.md.

python benchmarks/clues.py people.jsonl near-misses.tsv
"""

import argparse
import csv
import json
import random
import statistics
import time
import zlib
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from msgspec.structs import replace

from celebrities import referee
from celebrities.bots import ranking
from celebrities.cards import fold, library, look_up
from celebrities.messages import LANGUAGES
from celebrities.rulesets import RuleSet, preset

Row = dict[str, str]
BOOKS = ("celebrities", "times-up")
DECK_SIZE = 40
DECKS_PER_CLUE = 20
DATA = Path(__file__).with_name("data")
DEFAULTS = {"language": "en", "pack": "names"}


def read_rows(path: Path) -> list[Row]:
    with path.open(encoding="utf-8", newline="") as file:
        if path.suffix == ".tsv":
            return [DEFAULTS | row for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)]
        return [DEFAULTS | json.loads(line) for line in file if line.strip()]


def rules_for(book: str, language: str, pack: str) -> RuleSet:
    rules = preset(book)
    return replace(rules, deck=replace(rules.deck, language=language, pack=pack))


def groups(rows: list[Row], *keys: str) -> Iterable[tuple[str, list[Row]]]:
    for values in dict.fromkeys(tuple(row[key] for key in keys) for row in rows):
        yield ", ".join(values), [row for row in rows if tuple(row[key] for key in keys) == values]


def is_held_out(row: Row) -> bool:
    """The half of the names that is never looked at or tuned on."""
    return zlib.crc32((row.get("name") or row["card"]).encode()) % 2 == 1


def show(measure: str, rows: Sequence[Row], outcome: Callable[[Row], float]) -> None:
    def share(values: list[float]) -> str:
        return f"{statistics.mean(values):6.1%} of {len(values):<5}" if values else "no cases".ljust(15)

    outcomes = [float(outcome(row)) for row in rows]
    held_out = [value for value, row in zip(outcomes, rows, strict=True) if is_held_out(row)]
    print(f"{measure:<76}{share(outcomes)} held-out half {share(held_out)}")


def show_time(measure: str, calls: Iterable[Callable[[], object]]) -> None:
    times = []
    for call in calls:
        start = time.thread_time()
        call()
        times.append(1000 * (time.thread_time() - start))
    slow = statistics.quantiles(times, n=100)[-1]
    print(f"{measure:<76}{statistics.median(times):.3f} ms median, {slow:.3f} ms at the 99th percentile")


def fair_clues(label: str, clues: list[Row]) -> None:
    def wrongly_flagged(row: Row, book: str) -> bool:
        foul = referee.check_clue(
            row["name"], row["clue"], rules=rules_for(book, row["language"], row["pack"])
        )
        return foul is not None and fold(foul.word) not in fold(row["name"]).split()

    for book in BOOKS:
        show(
            f"{label} flagged for a word that isn't on the card, {book}",
            clues,
            lambda row, book=book: wrongly_flagged(row, book),
        )


def deliberate_fouls(fouls: list[Row]) -> None:
    def ruling(row: Row) -> str:
        foul = referee.check_clue(
            row["name"], row["clue"], rules=row["rules"], round=int(row["round"]), language=row["language"]
        )
        return foul.kind if foul else ""

    for language, cases in groups(fouls, "language"):
        show(f"Deliberate fouls caught, {language}", cases, lambda row: bool(ruling(row)))


def near_misses(label: str, typed: list[Row]) -> None:
    misspelt, different = (
        [row for row in typed if row["label"] == kind] for kind in ("misspelling", "different")
    )
    for book in BOOKS:

        def verdict(row: Row, book: str = book) -> str:
            return referee.judge_guess(row["card"], row["typed"], rules=book, language=row["language"])

        def convinces(row: Row, book: str = book) -> bool:
            return referee.is_plainly_meant(
                row["card"], row["typed"], rules=rules_for(book, row["language"], "names")
            )

        show(f"{label} misspellings right, {book}", misspelt, lambda row: verdict(row) == "right")
        show("  right or nearly", misspelt, lambda row: verdict(row) != "wrong")
        show("  accepted by a computer giver", misspelt, convinces)
        show(f"Other people accepted, {book}", different, lambda row: verdict(row) == "right")
        show("  accepted by a computer giver", different, convinces)


def own_library() -> None:
    """Each name is tried against a sample of the others. The tests try those that look alike."""
    for language in LANGUAGES:
        mixed_up = refused = pairs = clues = 0
        for pack in ("names", "titles", "words"):
            cards, books = library(language, pack), [rules_for(book, language, pack) for book in BOOKS]
            for place, card in enumerate(cards):
                for other in (other for other in cards[place % 100 :: 100] if other is not card):
                    mixed_up, pairs = (
                        mixed_up + referee.is_correct(card.name, other.name, rules=books[1]),
                        pairs + 1,
                    )
                for number, written in enumerate((card.clues, card.one_word_clues, [card.emoji]), 1):
                    fouls = [
                        referee.check_clue(card.name, c, rules=b, round=number)
                        for c in written
                        for b in books
                    ]
                    refused, clues = refused + sum(map(bool, fouls)), clues + len(fouls)
        print(f"{f'Library names accepted for each other, {language}':<76}{mixed_up} of {pairs}")
        print(f"{f'Library clues refused, {language}':<76}{refused} of {clues}")


def first_guesses(label: str, rows: list[Row]) -> None:
    """A tie goes by the search's own order. A clue that matches nothing on the card is a miss."""
    language, pack = rows[0]["language"], rows[0]["pack"]
    cards = ((row, look_up(row["name"], language, [pack])) for row in rows)
    known = [row | {"answer": card.name} for row, card in cards if card and card.pack == pack]
    size = len(library(language, pack))
    print(f"{label}: {len(known)} of {len(rows)} are about a name in the library")
    shuffler = random.Random(0)

    def rank(row: Row) -> int:
        matched = [
            name for name, score in ranking.scored_names(row["clue"], language=language, pack=pack) if score
        ]
        return matched.index(row["answer"]) if row["answer"] in matched else size

    def from_decks(row: Row) -> float:
        # Scores don't depend on the deck, so a deck is won when none of its other cards ranks higher.
        place, others = rank(row), range(size - 1)
        return statistics.mean(
            min(shuffler.sample(others, DECK_SIZE - 1)) >= place for _ in range(DECKS_PER_CLUE)
        )

    show("  first guess right, from the whole library", known, lambda row: rank(row) == 0)
    show(f"  first guess right, from {DECK_SIZE}", known, from_decks)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("people", type=Path, help="JSON lines: name, clue")
    parser.add_argument("near_misses", type=Path, help="TSV: typed, card, label")
    parser.add_argument("--translated", type=Path, help="JSON lines: language, name, clue")
    files = parser.parse_args()
    translated = read_rows(files.translated) if files.translated else []
    people, typed = read_rows(files.people), read_rows(files.near_misses)

    for label, warm_up in (("referee", referee.warm_up), ("search", ranking.warm_up)):
        start = time.thread_time()
        warm_up()
        print(f"{f'Warming up the {label}':<76}{time.thread_time() - start:.2f} s")
    # Timed first, while no name has been seen before.
    show_time(
        "A ruling on a clue",
        (lambda row=row: referee.check_clue(row["name"], row["clue"], rules="times-up") for row in people),
    )
    show_time(
        "A ruling on a guess",
        (lambda row=row: referee.is_correct(row["card"], row["typed"]) for row in typed),
    )
    show_time(
        "A computer player's guess", (lambda row=row: ranking.rank_names([row["clue"]]) for row in people)
    )

    hints = [*read_rows(DATA / "hints.jsonl"), *read_rows(DATA / "pack-hints.jsonl")]
    fair_clues("Real clues", people)
    fair_clues("Model-written clues", read_rows(DATA / "fair-clues.jsonl"))
    for language, rows in groups([row for row in hints if row["style"] in ("party", "trivia")], "language"):
        fair_clues(f"Hints in {language}", rows)
    deliberate_fouls(read_rows(DATA / "fouls.tsv"))
    near_misses("Real", typed)
    near_misses("Model-written", read_rows(DATA / "guesses.tsv"))
    near_misses("Untuned model-written", read_rows(DATA / "guesses-untuned.tsv"))
    for label, rows in groups([*people, *translated], "language"):
        first_guesses(f"Trivia questions, {label}", rows)
    for label, rows in groups(hints, "language", "pack", "style"):
        first_guesses(f"Hints, {label}", rows)
    own_library()


if __name__ == "__main__":
    main()
