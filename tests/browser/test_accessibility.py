import re

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from tests.browser.party import NAMES, TELEVISION, whoever_is_offered
from tests.browser.television import flaws_on
from tests.browser.tour import tour
from tests.browser.wire import Wire

SMALL_PHONE = {"width": 320, "height": 568}
LAPTOP = {"viewport": {"width": 1100, "height": 750}}

AXE_FINDINGS = """async (only) => {
    const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
    // A row half under the dock or an alert would count as a small target, though focus scrolls it clear.
    const sticky = [...document.querySelectorAll(".dock, .alerts")];
    for (const bar of sticky) bar.style.setProperty("position", "static");
    const { violations } = await axe.run({ runOnly: only ?? tags, resultTypes: ["violations"] });
    for (const bar of sticky) bar.style.removeProperty("position");
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 120)}`));
}"""
SMALL_TARGETS = """() => [...document.querySelectorAll("button, a, input, select, textarea, summary")]
    .map((control) => [control, (control.closest("label") ?? control).getBoundingClientRect()])
    .filter(([, box]) => box.width && Math.min(box.width, box.height) < 47.5)
    .map(([control]) => `under 48 pixels: ${control.outerHTML.slice(0, 120)}`)"""
SPILLS = """([textSize, width]) => {
    document.documentElement.style.fontSize = textSize;
    const holders = "body, .sheet, button:not(.for-readers), .button, h1:not(.unseen)";
    const boxes = [...document.querySelectorAll(holders)];
    const spills = boxes.filter((box) => box.scrollWidth > Math.min(width, box.clientWidth) + 1);
    const thumb = document.querySelector(".thumb");
    if (thumb?.getBoundingClientRect().bottom > innerHeight) spills.push(thumb);
    document.documentElement.style.fontSize = "";
    return spills.map((box) => `spills at ${textSize}: ${box.outerHTML.slice(0, 120)}`);
}"""


def findings(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    size = page.viewport_size
    if size == TELEVISION["viewport"]:  # It has one set of colours, and no thumbs.
        return page.evaluate(AXE_FINDINGS) + flaws_on(page)
    page.emulate_media(color_scheme="dark")
    found = page.evaluate(AXE_FINDINGS, ["color-contrast", "link-in-text-block"])  # Only colours differ.
    page.emulate_media(color_scheme="light")
    found += page.evaluate(AXE_FINDINGS) + page.evaluate(SMALL_TARGETS)
    if size["width"] < 400:
        found += page.evaluate(SPILLS, ["200%", size["width"]])
        page.set_viewport_size(SMALL_PHONE)
        found += page.evaluate(SPILLS, ["100%", 320])
        page.set_viewport_size(size)
    return found


def test_every_screen_passes_axe_and_suits_thumbs_and_large_text(party):
    found = {name: findings(screen.page) for name, screen in tour(party, seconds=999)}
    assert len(found) > 50
    report = [f"{name}: {finding}" for name in found for finding in found[name]]
    assert not report, "\n".join(report)


def test_those_checks_find_what_is_planted(party):
    page = party.host().page
    page.evaluate("""() => {
        const button = document.body.appendChild(document.createElement("button"));
        button.style.cssText = "min-height: 0; height: 20px; width: 900px";
    }""")
    kinds = {finding.split(":")[0] for finding in findings(page)}
    assert kinds >= {"button-name", "under 48 pixels", "spills at 200%"}


LINES = """(elements) => elements.map((element) => {
    const range = new Range();
    range.selectNodeContents(element);
    return range.getClientRects().length;
})"""
CUT_OFF_CHOICES = """(selects) => selects.flatMap((select) => [...select.options].filter((option) => {
    option.selected = true;
    const pen = new OffscreenCanvas(1, 1).getContext("2d"), style = getComputedStyle(select);
    pen.font = style.font;
    const room = select.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight);
    const high = select.clientHeight - parseFloat(style.paddingTop) - parseFloat(style.paddingBottom);
    return pen.measureText(option.text).width > room * Math.floor(high / parseFloat(style.fontSize) / 1.1);
}).map((option) => option.text))"""
SCROLLERS = """(all) => all.filter((box) => box.scrollHeight > box.clientHeight + 1
    && getComputedStyle(box).overflowY !== "visible" && !box.matches(".unseen")).length"""


@pytest.mark.parametrize("players", [4, 12])
def test_a_phone_shows_who_is_here_and_keeps_names_and_choices_whole(party, players):
    host = party.host("Christopher")
    guest = party.guest("Christina")
    for name in ["W" * 40, *NAMES][: players - 2]:
        Wire(party, host).do("add_player", name=name)
    for screen in (host, guest):
        expect(screen.page.locator(".roster li")).to_have_count(players)
        dock = screen.page.locator(".dock").bounding_box()
        for part in (".billing", ".roster li:last-child .visage"):
            box = screen.page.locator(part).bounding_box()
            assert box["y"] + box["height"] < dock["y"] + 16, part

    page = host.page
    page.set_viewport_size(SMALL_PHONE)
    assert not page.evaluate(SPILLS, ["100%", 320])
    host.tap("House rules")
    page.locator("dialog details").evaluate_all("groups => groups.forEach((group) => group.open = true)")
    assert page.locator("dialog, dialog *").evaluate_all(SCROLLERS) == 1
    assert not page.locator("dialog select").evaluate_all(CUT_OFF_CHOICES)
    host.tap("Close")

    wire = Wire(party, host)
    wire.do("set_rules", preset="times-up", changes={"deck": {"hand": "none"}})
    wire.do("start")
    wire.do("sit_in_order", players=[1, 3, *range(4, players + 1), 2])
    for screen in (host, guest):
        screen.page.set_viewport_size(SMALL_PHONE)
        screen.sees("Sit like this")
        assert screen.page.locator(".seating li > span", has_text="Christ").evaluate_all(LINES) == [1, 1]
        assert not screen.page.evaluate(SPILLS, ["100%", 320])


def press(screen, label, key="Enter"):
    """Tabs to a control, as somebody with no mouse must."""
    control = screen.button(label).first if isinstance(label, str) else label
    expect(control).to_be_enabled()
    for _ in range(60):
        if control.evaluate("control => control === document.activeElement"):
            return screen.page.keyboard.press(key)
        screen.page.keyboard.press("Tab")
    pytest.fail(f"{label} cannot be reached with Tab")


def listen(screen):
    """Keeps everything that a screen reader would be told."""
    screen.page.evaluate("""() => {
        const announcer = document.getElementById("announcer");
        window.heard = [];
        new MutationObserver(() => heard.push(announcer.textContent)).observe(announcer, { childList: true });
    }""")


def heard(screen):
    return screen.page.evaluate("heard")


def keyboard_table(party, cards, seconds):
    host = party.screen("Ines", **LAPTOP)
    host.page.goto(party.url)
    press(host, host.page.get_by_label("Your name"), "I")
    host.page.keyboard.type("nes\n")
    expect(host.page.locator(".link")).to_contain_text("/g/")
    screens = [host]
    for name in NAMES[1:4]:
        screens.append(guest := party.screen(name, **LAPTOP))
        guest.page.goto(host.page.locator(".link").inner_text())
        expect(guest.page.get_by_label("Your name")).to_be_focused()
        guest.page.keyboard.type(f"{name}\n")
        guest.sees("You’re in!")
    press(host, "Time’s Up!")
    expect(host.button("Time’s Up!")).to_have_attribute("aria-pressed", "true")
    press(host, "House rules")
    sheet = host.page.locator("dialog")
    for label, value in (("Seconds a turn", seconds), ("Cards", cards)):
        if label == "Cards":
            press(host, sheet.locator("summary", has_text="Cards"))
        press(host, sheet.get_by_label(label, exact=True), "Control+a")
        host.page.keyboard.type(f"{value}\n")
    host.page.keyboard.press("Escape")
    host.sees(f"{cards} cards ·")
    press(host, "Start")
    for screen in screens:
        press(screen, "Keep")
    press(host, "Let’s play")
    return screens


def shortcut(giver, key):
    expect(giver.button("Got it")).to_be_enabled()
    giver.page.keyboard.press(key)


def test_a_whole_game_by_keyboard_alone(party):
    screens = keyboard_table(party, cards=4, seconds=600)
    for number in (1, 2, 3):
        screens[0].sees(f"Round {number} of 3")
        giver = whoever_is_offered(screens, "Start my")
        press(giver, "Start my")
        expect(giver.button("Got it")).to_be_focused()
        if number == 2:
            for key in ("ArrowLeft", "ArrowDown"):
                card = giver.card
                shortcut(giver, key)
                expect(giver.page.locator(".name")).not_to_have_text(card)
                shortcut(giver, "Backspace")
                expect(giver.page.locator(".name")).to_have_text(card)
        for key in ("ArrowRight", "Space", "Enter", "ArrowRight"):
            shortcut(giver, key)
    press(screens[0], "Show the winner")
    for screen in screens:
        expect(screen.page.locator(".total")).to_have_text(["8", "4"])


def test_a_screen_reader_hears_the_turn_the_clock_and_the_score_but_the_card_only_on_request(party):
    screens = keyboard_table(party, cards=8, seconds=12)
    giver = whoever_is_offered(screens, "Start my")
    other = next(screen for screen in screens if screen is not giver)
    for screen in (giver, other):
        listen(screen)
    press(giver, "Start my")
    shortcut(giver, "ArrowRight")
    card = giver.card
    assert card not in giver.page.locator("body").aria_snapshot()
    assert not any(card in said for said in heard(giver))
    giver.page.keyboard.press("ArrowUp")
    assert card in heard(giver)

    other.sees(f"{giver.name}’s turn: 1 card")
    story = " | ".join(heard(other))
    assert re.search(
        rf"{giver.name} gives clues to \w+.*1 card won.*\| 2 \| 1 \| Time’s up!.*Stars: 1\. Moons: 0", story
    )
    assert card not in story
