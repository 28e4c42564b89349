"""How long a line takes from the giver's finger to another screen.

Run from the project's root: python benchmarks/ink.py [--strokes N]
Both are Chromium pages on this machine, so they share a clock. The network is loopback.
"""

import math
from statistics import median, quantiles

from measuring import data_folder, heading, options_for, row
from playwright.sync_api import Page, sync_playwright

from tests.browser.game import deal
from tests.browser.party import Party, launch
from tests.browser.wire import Wire

POINTS_A_STROKE = 40
# Each notes the time for every point of the drawing: the finger's, and the end of the frame that shows it.
COUNT = """window.times = [];
const points = () => document.querySelector(".canvas .drawn path").getAttribute("d").split(/[ML]/).length - 1;
const note = (count, at) => { while (times.length < count) times.push(performance.timeOrigin + at); };"""
ON_THE_EASEL = """let touched;
for (const type of ["pointerdown", "pointermove"])
  addEventListener(type, (event) => { touched = event.timeStamp; }, true);
const changed = () => note(points(), touched);"""
ON_THE_SCREEN = """const afterFrame = new MessageChannel();
afterFrame.port1.onmessage = ({ data }) => note(data, performance.now());
const changed = () => requestAnimationFrame(() => afterFrame.port2.postMessage(points()));"""
WATCH = """new MutationObserver(changed).observe(document, { subtree: true, attributeFilter: ["d"] });"""


def draw(page: Page, strokes: int) -> None:
    """Arcs, at about 60 points a second."""
    box = page.locator(".easel .canvas").bounding_box()
    for stroke in range(strokes):
        radius = min(box["width"], box["height"]) * (0.2 + 0.25 * stroke / strokes)
        for step in range(POINTS_A_STROKE):
            across, down = radius * math.cos(step / 8), radius * math.sin(step / 8)
            page.mouse.move(box["x"] + box["width"] / 2 + across, box["y"] + box["height"] / 2 + down)
            if not step:
                page.mouse.down()
        page.mouse.up()
        page.wait_for_timeout(200)


def main() -> None:
    parser = options_for(__doc__)
    parser.add_argument("--strokes", type=int, default=20)
    options = parser.parse_args()
    with (
        sync_playwright() as playwright,
        data_folder() as data,
        Party(launch(playwright), data.parent) as party,
    ):
        party.tempo = 1
        giver, _, guesser, _ = table = party.table(4)
        watchers = {"a phone": guesser, "the big screen": party.big_screen()}
        game = deal(table, 4, order=[screen.name for screen in table])
        Wire(party, giver).do("set_rules", changes={"rounds": [{"kind": "draw"}]})
        giver.sees("Draw it.")
        game.start_turn()
        for screen in (giver, *watchers.values()):
            screen.page.locator(".canvas .drawn").wait_for()
            part = ON_THE_EASEL if screen is giver else ON_THE_SCREEN
            screen.page.evaluate(f"() => {{ {COUNT}{part}{WATCH} }}")
        draw(giver.page, options.strokes)
        touched = giver.page.evaluate("times")
        heading("From the finger to, ms", "median", "p99", "worst", "points")
        for label, screen in watchers.items():
            waits = [shown - at for at, shown in zip(touched, screen.page.evaluate("times"), strict=True)]
            row(label, median(waits), quantiles(waits, n=100)[-1], max(waits), len(waits))


if __name__ == "__main__":
    main()
