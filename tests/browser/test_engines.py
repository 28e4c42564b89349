"""Three browser engines at one table, and what a camera or an ear would pick up."""

import re
import subprocess

from playwright.sync_api import expect

from tests.browser.firefox import FirefoxPhone
from tests.browser.game import Game, deal, score_sheet, set_up, write
from tests.browser.webkit import WebKitPhone
from tests.support import needs

FIGURES = "return [...document.querySelectorAll('.score-sheet tbody td')].map((cell) => cell.textContent)"
# The buzzer is the only sawtooth. What it sends to the speaker also goes round an endless echo, so that a
# busy machine cannot listen too late.
EAR = """{
    const connect = AudioNode.prototype.connect, buzzing = new WeakSet(), ears = [];
    AudioNode.prototype.connect = function (next, ...rest) {
        if (this.type === "sawtooth") buzzing.add(next);
        if (buzzing.has(this) && next === this.context.destination) {
            const echo = new DelayNode(this.context, { delayTime: 0.5 });
            ears.push(new AnalyserNode(this.context, { fftSize: 32768 }));
            connect.call(this, echo);
            connect.call(echo, echo);
            connect.call(echo, ears.at(-1));
        }
        return connect.call(this, next, ...rest);
    };
    window.buzzed = () => ears.length > 0;
    window.loudness = () => Math.max(0, ...ears.map((ear) => {
        const wave = new Float32Array(ear.fftSize);
        ear.getFloatTimeDomainData(wave);
        return Math.max(...wave);
    }));
}"""


def test_webkit_firefox_and_chromium_play_a_whole_game_together(party, tmp_path):
    with WebKitPhone(tmp_path, seconds=90) as webkit, FirefoxPhone(tmp_path, seconds=90) as firefox:
        host = party.host("Chromium")
        for guest in (webkit, firefox):
            guest.open(party.link)
            assert guest.run("return isSecureContext") is False
            guest.type("Your name", guest.name)
            guest.tap("Join the game")
            guest.sees("You’re in!")
        phones = [webkit, firefox, host, party.guest("Milo")]
        deal([host], cards=2, order=[phone.name for phone in phones])

        # Partners sit opposite. The first two share the first round, and the others clear one each.
        turns = []
        for seat, cards in enumerate([1, 1, 2, 2]):
            giver, guesser = phones[seat], phones[seat - 2]
            guesser.sees("You’ll be guessing.")
            giver.tap("Start my")
            guesser.sees("Guess!")
            turns.append(won := [])
            for _ in range(cards):
                won.append(giver.card)
                giver.tap("Got it")
            if seat == 0:
                host.sees(re.compile("1 card left|The last card"))
                host.tap("Menu")
                host.confirm("End this turn")
            if seat < 3:
                guesser.sees(f"{giver.name}’s turn: {cards} card")
        deck = {*turns[0], *turns[1]}
        assert len(deck) == 2 and deck == set(turns[2]) == set(turns[3])

        host.tap("Show the")
        sheet = score_sheet(host)
        assert sheet == {
            frozenset(["WebKit", "Chromium"]): [1, 2, 0, 3],
            frozenset(["Firefox", "Milo"]): [1, 0, 2, 3],
        }
        for guest in (webkit, firefox):
            shown = guest.until(lambda guest=guest: guest.run(FIGURES), "the scores")
            assert shown == [str(figure) for row in sheet.values() for figure in row], guest.name
            assert guest.run("return window.errors") == [], guest.name


def test_the_qr_code_on_a_phone_and_a_big_screen_reads_as_the_games_link(party, tmp_path):
    reader = needs.program("zbarimg")
    for screen in (party.host(), party.big_screen()):
        code = screen.page.get_by_role("img", name="QR code")
        code.scroll_into_view_if_needed()
        code.evaluate("(image) => image.decode()")
        screen.page.screenshot(path=tmp_path / "seen.png", animations="disabled")
        command = [reader, "--quiet", "--raw", "--nodbus", "-Sdisable", "-Sqrcode.enable", "seen.png"]
        read = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
        assert read.stdout.split() == [party.link], screen.name


def test_the_buzzer_sounds_for_the_giver_the_timekeeper_and_the_big_screen_only(party):
    giver, timekeeper, *others = phones = party.table(4)
    television = party.big_screen()
    for screen in (*phones, television):
        screen.page.evaluate(f"() => {EAR}")
    set_up(giver, cards=4, book=None, seconds=1)
    giver.tap("Start")
    for phone in phones:
        write(phone, [f"{phone.name}’s aunt"])
    for phone in phones:
        phone.tap("Keep this card")
    Game(phones, 4).begin(order=[phone.name for phone in phones])
    giver.tap("See my first card")
    giver.tap("Start the clock")
    for screen in (giver, timekeeper, television):
        screen.page.wait_for_function("() => loudness() > 0.1", polling=100)
    for screen in others:
        expect(screen.page.locator(".review")).to_be_visible()
        assert not screen.page.evaluate("buzzed()"), screen.name
