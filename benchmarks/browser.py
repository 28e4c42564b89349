"""A guest's whole game of Celebrities in real Chromium, on a slow phone with a cold cache.

Run from the project's root: python benchmarks/browser.py [--runs N]
Bytes are responses as sent: gzipped, with their headers. 1 KB is 1,000 bytes. The socket's are left out.
"Painted" is the end of the page's work on the frame, so a real screen's own delay comes on top.
The three other players speak the protocol directly.
"""

import asyncio
import threading
import time
from argparse import Namespace
from collections import defaultdict
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager
from itertools import count
from statistics import median
from typing import Any, TypeVar

from measuring import client, data_folder, heading, options_for, row
from playwright.sync_api import Browser, sync_playwright
from slow_phone import Relay, SlowPhone

from tests.browser.party import Party, launch
from tests.support.device import Device, catch_up, start_turn
from tests.support.server import Server, eventually, free_port

T = TypeVar("T")
Samples = defaultdict[str, list[float]]

# Every card is named alike, so that the next can be recognised on the screen by its words alone.
CARD_NAME, ANY_CARD = "Bertha {} Quillfeather", r"Bertha \d+ Quillfeather"
TYPING_SECONDS = 3
SECONDS_A_CARD = 0.7
SOCKET_DELAYS_MS = (0, 400)

loop = asyncio.new_event_loop()


def run(work: Coroutine[Any, Any, T]) -> T:
    """The other players and the relay have a thread of their own, since Playwright blocks this one."""
    return asyncio.run_coroutine_threadsafe(work, loop).result(60)


class Others:
    """The host and two more players."""

    async def gather(self, server: Server, taps: int) -> None:
        self.session, game = client(), server.new_game()
        self.code, self.names = game["code"], map(CARD_NAME.format, count(1))
        tokens = (game["token"], None, None)
        self.devices = [
            await Device(self.session, server.url, self.code, token).connect() for token in tokens
        ]
        self.host = self.devices[0]
        for device, name in zip(self.devices, ("Ines", "Milo", "Yara"), strict=True):
            await device.do("join", name=name)
        rules = {"seconds": round(3 + 1.1 * taps), "deck": {"cards": taps + 8, "cards_per_player": 0}}
        await self.host.do("set_rules", changes=rules)

    async def write(self) -> None:
        await self.host.do("start")
        await catch_up(self.devices)
        for device in self.devices:
            [desk] = device.you["desks"]
            for slot in range(len(desk["cards"])):
                await device.do("write", player=desk["player"], slot=slot, name=next(self.names))
            await device.do("done_writing", player=desk["player"])

    async def keep_hands(self) -> None:
        for device in self.devices:
            await device.reach("hands")
            await device.do("keep", player=device.you["seats"][0])

    async def take_turn(self, to_the_end: bool) -> None:
        giver = await start_turn(self.devices)
        await asyncio.sleep(1)  # For the guest to be shown it.
        while to_the_end and giver.turn["progress"]["cards_left"] > 1:
            await giver.tap()
        await giver.tap("last_card", got=True)
        await catch_up(self.devices)

    async def leave(self) -> None:
        for device in self.devices:
            await device.close()
        await self.session.close()


@contextmanager
def arrival(
    party: Party, options: Namespace, seen: Samples, typing: int
) -> Iterator[tuple[SlowPhone, Others]]:
    """A new guest opens the link, takes that many seconds over their name, and joins."""
    run((others := Others()).gather(party.server, options.taps))
    phone = SlowPhone(party, options.latency, options.megabits, options.slowdown)
    try:
        phone.page.goto(f"{party.url}/g/{others.code}", wait_until="commit")
        if typing:
            seen["scan to the name field, ms"].append(phone.painted("nameField"))
            phone.screen.type("Your name", "Kofi")
            joined_ms = phone.timed_tap("Join the game", "You’re in!", typing)
            seen[f"Join to the lobby after {typing} s of typing, ms"].append(joined_ms)
        else:
            phone.page.evaluate("stopwatch.joinAtOnce('Kofi')")
            seen["scan to a seat, typing at once, ms"].append(phone.painted("lobby"))
        yield phone, others
    finally:
        phone.screen.context.close()
        run(others.leave())


def prepare(phone: SlowPhone, others: Others) -> None:
    guest = phone.screen
    run(others.write())
    guest.sees("Card 1 of")
    while not guest.offers("Hand them in"):
        guest.type("A famous name", name := next(others.names))
        guest.tap("Add this card")
        guest.sees(name)
    guest.tap("Hand them in")
    run(others.keep_hands())
    guest.tap("Keep these")
    run(others.host.reach("teams"))
    guest.page.wait_for_timeout(500)
    run(others.host.do("begin"))


def give_clues(phone: SlowPhone, relay: Relay, options: Namespace, seen: Samples) -> None:
    phone.screen.tap("See my first card")
    phone.screen.tap("Start the clock")
    phone.screen.button("Got it").wait_for()
    for delay in SOCKET_DELAYS_MS:
        relay.round_trip_ms = delay
        for _ in range(options.taps // len(SOCKET_DELAYS_MS)):
            ms = phone.timed_tap("Got it", ANY_CARD, SECONDS_A_CARD)
            seen[f"Got it to the next card, socket +{delay}, ms"].append(ms)
        phone.page.wait_for_timeout(delay + 100)
        seen[f"  the server's answer at +{delay}, ms"] += phone.round_trips
        phone.round_trips.clear()
    relay.round_trip_ms = options.latency
    phone.screen.button("No").wait_for(timeout=1000 * (20 + options.taps))
    phone.screen.tap("No")


def reload_mid_turn(phone: SlowPhone, others: Others, seen: Samples) -> None:
    host = others.host
    guest = next(player["id"] for player in host.table["players"] if player["name"] == "Kofi")
    while host.table["up"]["giver"] != guest:
        run(others.take_turn(to_the_end=False))
    phone.screen.tap("See my first card")
    phone.screen.tap("Start the clock")
    for _ in range(3):
        phone.page.wait_for_timeout(1000)
        phone.page.reload(wait_until="commit")
        seen["a reload mid-turn, to the card, ms"].append(phone.painted("card"))


def play(phone: SlowPhone, others: Others, relay: Relay, options: Namespace, seen: Samples) -> list[str]:
    """The guest gives clues once in each round. Returns the code that was asked for during any turn."""
    host, turns, given_in = others.host, [], set()
    guest = next(player["id"] for player in host.table["players"] if player["name"] == "Kofi")
    while (table := host.table)["moment"] == "between":
        began = time.time()
        if table["up"]["giver"] == guest:
            given_in.add(table["round"])
            give_clues(phone, relay, options, seen)
            eventually(lambda: host.table["moment"] == "between")
        else:
            run(others.take_turn(to_the_end=table["round"] in given_in))
        turns.append((began, time.time()))
        phone.page.wait_for_timeout(500)
    run(host.do("finish", turn=host.table["review"]["turn"]))
    phone.screen.sees("win")
    phone.page.wait_for_timeout(2000)
    frames = phone.page.evaluate("stopwatch.frames")
    seen["frames a second, as animations start"].append(1000 * len(frames) / sum(frames))
    seen["  the longest frame, ms"].append(max(frames))
    downloads = [download for download in phone.downloads.values() if download.size]  # The rest were cached.
    for label, groups in {
        "page, code, words and style": ["code"],
        "fonts and other media": ["media"],
        "data over HTTP": ["data"],
        "all three": ["code", "media", "data"],
    }.items():
        seen[f"whole game: {label}, KB"].append(sum(d.size for d in downloads if d.group in groups) / 1e3)
    if options.list:
        print(*(f"{download.size:6} {download.url}" for download in downloads), sep="\n")
    seen["whole game: requests"].append(len(downloads))
    late = [d.url for d in downloads if d.group == "code" and any(a < d.asked < b for a, b in turns)]
    seen["requests for code during a turn"].append(len(late))
    return late


def measure(browser: Browser, options: Namespace) -> None:
    seen, late, port = defaultdict(list), set(), free_port()
    with data_folder() as data, Party(browser, data.parent, public_port=port) as party:
        party.tempo = 1
        relay = Relay(party.server.port, options.latency)
        run(asyncio.start_server(relay.connect, "127.0.0.1", port))
        for _ in range(options.runs):
            with arrival(party, options, seen, typing=0) as (phone, others):
                prepare(phone, others)
                reload_mid_turn(phone, others, seen)
            with arrival(party, options, seen, TYPING_SECONDS) as (phone, others):
                prepare(phone, others)
                late.update(play(phone, others, relay, options, seen))
    conditions = f"{options.latency:g} ms, {options.megabits:g} Mbit/s, CPU slowed {options.slowdown:g} times"
    heading(conditions, "median", "worst", "samples")
    for label, samples in seen.items():
        row(label, median(samples), max(samples), len(samples))
    for url in sorted(late):
        print("Asked for during a turn:", url)


def main() -> None:
    parser = options_for(__doc__)
    parser.add_argument("--runs", type=int, default=3, help="whole games, each of over a minute")
    parser.add_argument(
        "--taps", type=int, default=10, help="cards won in each of the guest's turns, 2 or more"
    )
    parser.add_argument("--latency", type=float, default=150, help="milliseconds there and back")
    parser.add_argument("--megabits", type=float, default=1.6, help="a second, each way")
    parser.add_argument("--slowdown", type=float, default=4, help="times slower than this processor")
    parser.add_argument("--list", action="store_true", help="print each request of a whole game")
    options = parser.parse_args()
    threading.Thread(target=loop.run_forever, daemon=True).start()
    with sync_playwright() as playwright:
        measure(launch(playwright), options)


if __name__ == "__main__":
    main()
