"""Guests who all open the link in one second, through a proxy that refuses too many requests at once.

Run from the project's root: python benchmarks/crowd.py [--guests N]
Needs nginx. Each guest is a Chromium context with a cold cache, which joins as soon as it can. They all share
this machine's processor, which spreads them out. The long default latency makes their requests overlap again,
as those of separate phones would.
"""

import time
from statistics import median

from measuring import data_folder, heading, options_for, row
from playwright.sync_api import sync_playwright
from slow_phone import STOPWATCH

from tests.browser.networks import WiFi, reverse_proxy
from tests.browser.party import Party, Screen, launch
from tests.support.server import free_port

PATIENCE_SECONDS = 90
JOIN = """stopwatch.joinAtOnce("%s");
stopwatch.lobby.then(([, at]) => at && console.log("seated"));"""


def arrive(guests: list[Screen], link: str) -> list[float]:
    """The seconds from the first scan until each who was seated saw the lobby."""
    seated, due = {}, time.time() + 2 + len(guests) / 5
    for number, guest in enumerate(guests):
        guest.page.add_init_script(STOPWATCH.read_text() + JOIN % guest.name)
        guest.page.on(
            "console", lambda line: line.text == "seated" and seated.setdefault(line.page, time.time() - due)
        )
        scan = "([link, at]) => void setTimeout(() => location.assign(link), at - Date.now())"
        guest.page.evaluate(scan, [link, 1000 * (due + number / len(guests))])
    while len(seated) < len(guests) and time.time() < due + PATIENCE_SECONDS:
        guests[0].page.wait_for_timeout(100)
    return list(seated.values())


def main() -> None:
    parser = options_for(__doc__)
    parser.add_argument("--guests", type=int, default=40)
    parser.add_argument("--in-flight", type=int, default=200, help="the most that the proxy carries")
    parser.add_argument("--latency", type=float, default=1500, help="ms from proxy to server and back")
    options = parser.parse_args()
    with (
        sync_playwright() as playwright,
        data_folder() as data,
        Party(launch(playwright), data.parent, public_port=free_port()) as party,
        WiFi(party, latency=options.latency / 1000) as tunnel,
        reverse_proxy(party, data.parent, options.in_flight, over=tunnel),
    ):
        guests = [party.screen(f"Guest {number + 1}") for number in range(options.guests)]
        seconds = arrive(guests, party.server.new_game()["join_url"])
        log = (data.parent / "access.log").read_text()
    heading("Guests", "seated", "median s", "last s", "requests", "refused")
    row(str(len(guests)), len(seconds), median(seconds), max(seconds), log.count("\n"), log.count('" 429 '))


if __name__ == "__main__":
    main()
