"""Times reading a deck, printing a box, and the first load of the library.

Run from the project's root: python benchmarks/decks.py [--runs N]
"Python" is one call in a warm process; "command" is a whole `celebrities` process.
"""

import argparse
import csv
import io
import json
import statistics
import subprocess
import sys
import tempfile
import timeit
from collections.abc import Callable
from functools import partial
from itertools import islice, product
from pathlib import Path

from celebrities.cards import CATEGORIES, read_deck
from celebrities.printing import SHEETS, render

sys.path.insert(0, str(Path(__file__).parent.parent))
from tests.cards.workbooks import ods, xlsx

COMMAND = Path(sys.executable).with_name("celebrities")
FIRST_LOAD = (
    "from celebrities.cards import library; import time; "
    "start = time.perf_counter(); library(); print(time.perf_counter() - start)"
)


def deck_files(count: int) -> dict[str, bytes]:
    """Made-up names, many with an accent. The tables also have a category and a difficulty."""
    syllables = ["ba", "lo", "mi", "ren", "tu", "sé", "ko", "dar", "vi", "no", "pel", "ga", "zu", "fi", "wen"]
    names = [f"{a}{b} {c}{d}son".title() for a, b, c, d in islice(product(syllables, repeat=4), count)]
    header = ["Name", "Category", "Difficulty"]
    rows = [[name, CATEGORIES[n % 8], n % 4 + 1] for n, name in enumerate(names)]

    def table(separator: str) -> bytes:
        text = io.StringIO()
        csv.writer(text, delimiter=separator).writerows([header, *rows])
        return text.getvalue().encode()

    return {
        "txt": "\n".join(names).encode(),
        "cp1252.txt": "\n".join(names).encode("cp1252"),
        "csv": table(","),
        "tsv": table("\t"),
        "json": json.dumps([dict(zip(header, row, strict=True)) for row in rows]).encode(),
        "xlsx": xlsx({"Cards": [header, *rows]}),
        "ods": ods({"Cards": [header, *rows]}),
    }


def report(label: str, runs: int, call: Callable[[], object], *arguments: str | Path) -> None:
    call()
    command = partial(subprocess.run, [COMMAND, *arguments], check=True, capture_output=True)
    medians = (
        statistics.median(timeit.repeat(f, "gc.enable()", number=1, repeat=runs)) for f in (call, command)
    )
    print(f"{label:<28}" + "".join(f"{1000 * seconds:>10.1f}" for seconds in medians))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    runs = parser.parse_args().runs
    print(f"{f'median of {runs}, in ms':<28}{'Python':>10}{'command':>10}")
    with tempfile.TemporaryDirectory() as folder:
        for count in (40, 50_000):
            for kind, data in deck_files(count).items():
                path = Path(folder, f"deck.{kind}")
                path.write_bytes(data)
                assert len(read_deck(path).cards) == count
                report(f"read {count:,} as {kind}", runs, partial(read_deck, path), "deck", "check", path)
        for sheet in SHEETS:
            output = Path(folder, "out.pdf")
            report(f"print {sheet}", runs, partial(render, sheet), "print", sheet, "--output", output)
    loads = [float(subprocess.check_output([sys.executable, "-c", FIRST_LOAD])) for _ in range(runs)]
    print(f"{'first load of the library':<28}{1000 * statistics.median(loads):>10.1f}")


if __name__ == "__main__":
    main()
