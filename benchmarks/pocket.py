"""The pocket edition in Chromium: its first visit, its later ones, its taps and its memory.

Run from the project's root, after `npm install`: python benchmarks/pocket.py [--runs N]
The slow phone is that of browser.py. Chromium cannot slow a worker, so the engine always runs at full speed.
"Worker CPU" is the engine's own thread, which a busy machine changes far less than it does the clock.
1 MB is 1,000,000 bytes.
"""

import json
import tempfile
import time
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from statistics import median

import psutil
from measuring import heading, options_for, row
from playwright.sync_api import Browser, sync_playwright
from slow_phone import SlowPhone

from celebrities.cards import library, look_up
from tests.browser.game import START
from tests.browser.party import launch
from tests.browser.pocket import FileHost, Visitor, build, gzipped

Samples = defaultdict[str, list[float]]
WATCH_FOR_TEAMS = (
    """document.addEventListener("readystatechange", () => stopwatch.arm("2 teams"), { once: true })"""
)


class Visits:
    """In the place of a `Party`."""

    def __init__(self, browser: Browser, url: str) -> None:
        self.browser, self.url, self.tempo, self.errors = browser, url, 0, []

    def screen(self, name: str, **device: object) -> Visitor:
        return Visitor(self, self.url, **device)


def renderers() -> list[psutil.Process]:
    found = []
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            found += [process] * ("--type=renderer" in " ".join(process.cmdline()))
    return found


def worker_ms() -> float:
    threads = (thread for process in renderers() for thread in Path(f"/proc/{process.pid}/task").iterdir())
    nanoseconds = 0
    for thread in threads:
        with suppress(OSError):
            if (thread / "comm").read_text().startswith("DedicatedWorker"):
                nanoseconds += int((thread / "schedstat").read_text().split()[0])
    return nanoseconds / 1e6


def megabytes() -> float:
    """Of the page's process, which holds the worker too. What it shares with others counts in part."""
    return max(process.memory_full_info().pss for process in renderers()) / 1e6


def first_screen(visits: Visits, samples: Samples) -> None:
    phone = SlowPhone(visits, latency_ms=150, megabits=1.6, slowdown=4)
    phone.page.add_init_script(WATCH_FOR_TEAMS)
    phone.page.goto(visits.url, wait_until="domcontentloaded")
    samples["First screen, cold, slow phone: ms"].append(phone.page.evaluate("stopwatch.lap"))
    phone.screen.context.close()


def later_visits(visits: Visits, samples: Samples) -> None:
    slow = SlowPhone(visits, latency_ms=0, megabits=1000, slowdown=1)
    phone, page = slow.screen, slow.page

    def open_again() -> None:
        page.goto(visits.url)
        started = "() => performance.getEntriesByName('engine started')[0]?.startTime"
        samples["A later open, to the engine: ms"].append(
            page.wait_for_function(started, polling=50).json_value()
        )
        samples["A later open, to the engine: worker CPU ms"].append(worker_ms())

    def timed(label: str, action, selector: str) -> None:
        cpu, began = worker_ms(), time.perf_counter()
        action()
        page.locator(selector).first.wait_for()
        samples[f"{label}: ms"].append(1000 * (time.perf_counter() - began))
        samples[f"{label}: worker CPU ms"].append(worker_ms() - cpu)

    phone.arrive()
    page.wait_for_function("() => performance.getEntriesByName('engine started').length", polling=50)
    open_again()
    timed("2 teams, to the first turn", lambda: phone.tap("2 teams"), ".up-next")
    phone.tap(START)
    phone.tap("Start the clock")
    tools = phone.context.new_cdp_session(page)
    tools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    for _ in range(10):
        samples["Got it to the next card, slow CPU: ms"].append(
            slow.timed_tap("Got it", r"\d+ cards left", 0.5)
        )
    tools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    samples["Memory, passing the phone: MB"].append(megabytes())

    # Somebody who has played one game gives the first clues of the next.
    played = json.dumps([card.name for card in library()[:6]])
    page.evaluate("(played) => localStorage.setItem('played', played)", played)
    open_again()
    timed("Play now, to the first turn", lambda: phone.tap("Play now"), ".up-next")
    phone.tap(START)
    page.locator(".composer input").fill(look_up(phone.card).clues[0])
    timed("A computer's first guess", lambda: page.keyboard.press("Enter"), ".line:not(.clue) bdi")
    samples["Memory, with a computer player: MB"].append(megabytes())
    phone.context.close()


def downloads(site: Path) -> None:
    def sent(path: str) -> int:
        data = (site / path).read_bytes()
        return min(len(data), len(gzipped(data)))

    release = json.loads((site / "release.json").read_text())
    paths = ["index.html", "service-worker.js", "release.json", release["path"]]
    common = sum(map(sent, paths + [file["path"] for file in release["files"]]))
    heading("Download, gzipped", "First, MB", "Added, MB")
    for code, file in release["languages"].items():
        row(code, f"{(common + sent(file['path'])) / 1e6:.2f}", sent(file["path"]) / 1e6)


def main() -> None:
    parser = options_for(__doc__)
    parser.add_argument("--runs", type=int, default=3)
    runs, samples = parser.parse_args().runs, defaultdict(list)
    with tempfile.TemporaryDirectory() as folder:
        build(folder)
        with FileHost(folder, compress=True) as host, sync_playwright() as playwright:
            downloads(host.site)
            for _ in range(runs):
                with launch(playwright) as browser:
                    first_screen(Visits(browser, host.url), samples)
                    later_visits(Visits(browser, host.url), samples)
    heading("Measure", "Best", "Median", "Worst")
    for label, values in samples.items():
        row(label, min(values), median(values), max(values))


if __name__ == "__main__":
    main()
