"""What the benchmarks of a running server share. Linux only, since CPU time is read from /proc."""

import argparse
import sys
import tempfile
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median

import aiohttp

sys.path.insert(0, str(Path(__file__).parent.parent))
from tests.support.server import Server

COMMAND = str(Path(sys.executable).with_name("celebrities"))


def options_for(description: str, parts: Iterable[str] = ()) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description, formatter_class=_Help)
    if parts := list(parts):
        parser.add_argument("--only", nargs="+", choices=parts, default=parts, help="the parts to run")
    return parser


class _Help(argparse.RawDescriptionHelpFormatter, argparse.ArgumentDefaultsHelpFormatter):
    pass


@contextmanager
def data_folder() -> Iterator[Path]:
    """Under TMPDIR, which must be on a real disk for a synced write to cost what it should."""
    with tempfile.TemporaryDirectory(prefix="celebrities-benchmark-") as folder:
        yield Path(folder, "data")


def server_on(data: Path, *options: str, core: int | None = None) -> Server:
    """As shipped, except that one address may do the work of thousands."""
    pinned = [] if core is None else ["taskset", "-c", str(core)]
    return Server(data, "--rate-scale", "1000", *options, command=[*pinned, COMMAND])


def client() -> aiohttp.ClientSession:
    return aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))


def cpu_seconds(*pids: int) -> float:
    """Over all their threads, and without the 10 ms rounding of the usual counters."""
    nanoseconds = 0
    for pid in pids:
        for thread in Path(f"/proc/{pid}/task").glob("*/schedstat"):
            with suppress(OSError):  # It has just ended.
                nanoseconds += int(thread.read_text().split()[0])
    return nanoseconds / 1e9


class Costs:
    """Of one kind of step, each time that it was taken."""

    def __init__(self) -> None:
        self._samples: list[tuple[float, float]] = []

    @contextmanager
    def of(self, server: Server, steps: int = 1) -> Iterator[None]:
        cpu, start = cpu_seconds(server.process.pid), time.perf_counter()
        yield
        seconds = time.perf_counter() - start
        time.sleep(0.002)  # A thread's CPU time is brought up to date when it stops running.
        self._samples.append((seconds / steps, (cpu_seconds(server.process.pid) - cpu) / steps))

    @property
    def ms(self) -> float:
        return 1e3 * median(seconds for seconds, _ in self._samples)

    @property
    def cpu_us(self) -> float:
        return 1e6 * median(cpu for _, cpu in self._samples)


def row(label: str, *cells: str | float) -> None:
    def shown(cell: str | float) -> str:
        if isinstance(cell, str):
            return cell
        return f"{cell:,.{0 if isinstance(cell, int) or cell >= 100 else 1 if cell >= 10 else 2}f}"

    print(f"{label:<44}" + "".join(f"{shown(cell):>11}" for cell in cells), flush=True)


def heading(label: str, *columns: str) -> None:
    print()
    row(label, *columns)
