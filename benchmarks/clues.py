"""Measure the referee and the computer players' name search. The method is in docs/referee.md.

python benchmarks/clues.py people.jsonl near-misses.tsv benchmarks/data/fouls.tsv benchmarks/data/hints.jsonl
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

from celebrities import referee
from celebrities.bots import ranking
from celebrities.cards import fold, library, look_up

Row = dict[str, str]
BOOKS = ("celebrities", "times-up")
DECK_SIZE = 40
DECKS_PER_CLUE = 20


def read_rows(path: Path) -> list[Row]:
    with path.open(encoding="utf-8", newline="") as file:
        if path.suffix == ".tsv":
            return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
        return [json.loads(line) for line in file if line.strip()]


def is_held_out(row: Row) -> bool:
    """The half of the names that is never looked at or tuned on."""
    return zlib.crc32((row.get("name") or row["card"]).encode()) % 2 == 1


def show(measure: str, rows: Sequence[Row], outcome: Callable[[Row], float]) -> None:
    def share(values: list[float]) -> str:
        return f"{statistics.mean(values):6.1%} of {len(values):<5}" if values else "no cases".ljust(15)

    outcomes = [float(outcome(row)) for row in rows]
    held_out = [value for value, row in zip(outcomes, rows, strict=True) if is_held_out(row)]
    print(f"{measure:<66}{share(outcomes)} held-out half {share(held_out)}")


def show_time(measure: str, calls: Iterable[Callable[[], object]]) -> None:
    times = []
    for call in calls:
        start = time.thread_time()
        call()
        times.append(1000 * (time.thread_time() - start))
    slow = statistics.quantiles(times, n=100)[-1]
    print(f"{measure:<66}{statistics.median(times):.3f} ms median, {slow:.3f} ms at the 99th percentile")


def real_clues(people: list[Row]) -> None:
    def wrongly_flagged(row: Row, book: str) -> bool:
        foul = referee.check_clue(row["name"], row["clue"], rules=book)
        return foul is not None and fold(foul.word) not in fold(row["name"]).split()

    for book in BOOKS:
        show(
            f"Real clues flagged for anything but a word of the name, {book}",
            people,
            lambda row, book=book: wrongly_flagged(row, book),
        )


def deliberate_fouls(fouls: list[Row]) -> None:
    def ruling(row: Row) -> str:
        foul = referee.check_clue(row["name"], row["clue"], rules=row["rules"], round=int(row["round"]))
        return foul.kind if foul else ""

    for kind in sorted({row["kind"] for row in fouls}):
        cases = [row for row in fouls if row["kind"] == kind]
        show(f"Deliberate fouls caught: {kind}", cases, lambda row: bool(ruling(row)))
        show("  and called by that kind", cases, lambda row: ruling(row) == row["kind"])


def near_misses(typed: list[Row]) -> None:
    for label, measure in (("misspelling", "Real misspellings"), ("different", "Other people")):
        for book in BOOKS:
            show(
                f"{measure} accepted, {book}",
                [row for row in typed if row["label"] == label],
                lambda row, book=book: referee.is_correct(row["card"], row["typed"], rules=book),
            )


def own_library() -> None:
    cards = library()
    mixed_up = sum(
        referee.is_correct(card.name, other.name, rules="times-up")
        for card in cards
        for other in cards
        if other is not card
    )
    print(f"{'Library names accepted for each other':<66}{mixed_up} of {len(cards) * (len(cards) - 1)}")
    rulings = [
        referee.check_clue(card.name, clue, rules=book, round=number)
        for card in cards
        for number, clues in enumerate((card.clues, card.one_word_clues, [card.emoji]), 1)
        for clue in clues
        for book in BOOKS
    ]
    print(f"{'Library clues refused':<66}{sum(foul is not None for foul in rulings)} of {len(rulings)}")


def first_guesses(label: str, rows: list[Row]) -> None:
    """A tie goes by the search's own order. A clue that matches nothing on the card is a miss."""
    known = [row | {"answer": card.name} for row in rows if (card := look_up(row["name"]))]
    print(f"{label}: {len(known)} of {len(rows)} are about a name in the library")
    shuffler = random.Random(0)

    def rank(row: Row) -> int:
        matched = [name for name, score in ranking.scored_names(row["clue"]) if score]
        return matched.index(row["answer"]) if row["answer"] in matched else len(library())

    def from_decks(row: Row) -> float:
        # Scores don't depend on the deck, so a deck is won when none of its other cards ranks higher.
        place, others = rank(row), range(len(library()) - 1)
        return statistics.mean(
            min(shuffler.sample(others, DECK_SIZE - 1)) >= place for _ in range(DECKS_PER_CLUE)
        )

    show("  first guess right, from the whole library", known, lambda row: rank(row) == 0)
    show(f"  first guess right, from {DECK_SIZE}", known, from_decks)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("people", type=Path, help="JSON lines: name, clue")
    parser.add_argument("near_misses", type=Path, help="TSV: typed, card, label")
    parser.add_argument("fouls", type=Path, nargs="?", help="TSV: name, clue, kind, rules, round")
    parser.add_argument("hints", type=Path, nargs="?", help="JSON lines: name, style, clue")
    files = parser.parse_args()
    people, typed = read_rows(files.people), read_rows(files.near_misses)

    for label, warm_up in (("referee", referee.warm_up), ("search", ranking.warm_up)):
        start = time.thread_time()
        warm_up()
        print(f"{f'Warming up the {label}':<66}{time.thread_time() - start:.2f} s")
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

    real_clues(people)
    if files.fouls:
        deliberate_fouls(read_rows(files.fouls))
    near_misses(typed)
    first_guesses("Trivia questions", people)
    if files.hints:
        hints = read_rows(files.hints)
        for style in ("party", "one-word", "emoji"):
            first_guesses(f"Hints, {style}", [row for row in hints if row["style"] == style])
    own_library()


if __name__ == "__main__":
    main()
