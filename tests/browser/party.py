"""People with real browsers around a real server, on a plain-HTTP origin as at a real party."""

import re
import time

from playwright.sync_api import expect

from tests.support import needs
from tests.support.server import Server, free_port

PHONE = {"viewport": {"width": 390, "height": 750}, "has_touch": True, "is_mobile": True}
TABLET = PHONE | {"viewport": {"width": 820, "height": 1100}}
TELEVISION = {"viewport": {"width": 1920, "height": 1080}}
NAMES = ["Ines", "Milo", "Yara", "Kofi", "Odile", "Sam", "Priya", "Tomas"]
NAMES += ["Wen", "Aiko", "Bruno", "Zoe", "Luca", "Nadia", "Emeka"]
TEMPO = """const sheet = new CSSStyleSheet();
    sheet.replaceSync(":root { --tempo: %s }");
    document.adoptedStyleSheets = [sheet];"""


def launch(playwright):
    # `localhost` is a secure context, which would hide everything that a phone on the Wi-Fi lacks.
    rules = "--host-resolver-rules=MAP party.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    # Each context's unseen address bar would cost more than its page. This list replaces Playwright's own,
    # so it repeats those that change how a page loads or that reach for the network.
    unwanted = (
        "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,PaintHolding,HttpsUpgrades,"
        "HttpsFirstBalancedModeAutoEnable,MediaRouter,OptimizationHints,NetworkTimeServiceQuerying,"
        "PreconnectToSearch,AimEnabled"
    )
    return playwright.chromium.launch(executable_path=needs.chromium(playwright), args=[rules, unwanted])


class Screen:
    """One device, in a browser context of its own."""

    def __init__(self, party, name, **device):
        self.name = name
        self.taps = 0
        self.context = party.browser.new_context(**{"locale": "en-GB", "reduced_motion": "reduce"} | device)
        self.context.set_default_timeout(20_000)
        self.set_tempo(party.tempo)
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: party.errors.append(f"{name}: {error.stack}"))
        self.page.on(
            "console", lambda line: "Content Security" in line.text and party.errors.append(line.text)
        )

    def set_tempo(self, tempo):
        """From its next load."""
        self.context.add_init_script(TEMPO % tempo)

    def button(self, label):
        """In the open sheet if there is one. A text must match from the start of the label."""
        name = re.compile(f"^{re.escape(label)}") if isinstance(label, str) else label
        return self.page.locator("dialog, body:not(:has(dialog))").get_by_role("button", name=name)

    def tap(self, label):
        self.taps += 1
        self.button(label).first.click()

    def confirm(self, label):
        """Taps something that asks first, and says yes."""
        self.tap(label)
        self.tap(label)

    def unfold(self, summary):
        self.page.locator("details:not([open]) > summary", has_text=summary).click()

    def type(self, label, text):
        self.taps += 1
        self.page.get_by_label(label, exact=True).last.fill(text)

    def sees(self, text):
        expect(self.page.locator("#app").get_by_text(text).filter(visible=True).first).to_be_visible()

    def sees_no(self, text):
        expect(self.page.locator("#app").get_by_text(text).filter(visible=True)).to_have_count(0)

    def choose(self, label, option):
        self.taps += 1
        self.page.get_by_role("combobox", name=label).last.select_option(label=option)

    def switch(self, label):
        self.taps += 1
        self.page.get_by_role("checkbox", name=label).last.click()

    def upload(self, path):
        self.page.locator("input[type=file]").set_input_files(path)

    def download(self, label):
        with self.page.expect_download() as saved:
            self.tap(label)
        return saved.value.path().read_bytes()

    def join(self, link):
        self.page.goto(link)
        self.type("Your name", self.name)
        self.tap("Join the game")
        return self

    def add_by_name(self, names):
        self.tap("Add by name")
        for name in names:
            self.type("Name", name)
            self.page.keyboard.press("Enter")
        expect(self.page.locator("dialog .roster")).to_contain_text(names[-1])
        self.tap("Close")

    def stop_time(self):
        """From its next reload, the page's timers fire only when the test runs the clock."""
        self.context.clock.install(time=0)
        self.context.clock.pause_at(3600)

    def offers(self, label):
        return not self.page.is_closed() and self.button(label).count() > 0

    @property
    def has_unsent(self):
        return self.page.evaluate("Object.keys(localStorage).some((key) => key.startsWith('outbox'))")

    @property
    def card(self):
        return self.page.locator(".in-hand .name").inner_text()

    @property
    def seconds(self):
        return int(self.page.get_by_role("timer").inner_text())

    def house_rule(self, label, value, group=None):
        if not self.page.locator(".invitation").count():
            self.tap("Menu")
        self.tap("House rules")
        if group:
            self.page.locator("dialog summary", has_text=group).click()
        self.page.locator("dialog").get_by_label(label, exact=True).fill(str(value))
        self.page.keyboard.press("Tab")
        self.page.keyboard.press("Escape")


class Party:
    def __init__(self, browser, folder, *options, public_port=None):
        port = free_port()
        self.browser = browser
        self.url = f"http://party.test:{public_port or port}"
        self.server = Server(folder / "data", "--public-url", self.url, *options, port=port)
        self.screens = []
        self.errors = []
        self.tempo = 0
        """For screens made from now on: 1 keeps the pauses that are there for people, and 0 drops them."""

    def __enter__(self):
        self.server.start()
        return self

    def __exit__(self, failure, *_):
        for screen in self.screens:
            screen.context.close()
        self.server.stop()
        assert not self.errors, self.errors
        assert failure or "Traceback" not in self.server.output, self.server.output

    def screen(self, name, **device):
        self.screens.append(Screen(self, name, **(device or PHONE)))
        return self.screens[-1]

    def host(self, name="Ines", **device):
        """With no name, the host's screen takes no seat."""
        host = self.screen(name, **device)
        host.page.goto(self.url)
        assert host.page.evaluate("isSecureContext") is False
        if name:
            host.type("Your name", name)
        host.tap("Host a game")
        expect(host.page.locator(".link")).to_contain_text("/g/")
        self.link = host.page.locator(".link").inner_text()
        return host

    def arrive(self, name, **device):
        return self.screen(name, **device).join(self.link)

    def guest(self, name, **device):
        guest = self.arrive(name, **device)
        guest.sees("You’re in!")
        return guest

    def big_screen(self):
        screen = self.screen("The television", **TELEVISION)
        screen.page.goto(self.link)
        screen.tap("Watch on this screen")
        return screen

    def table(self, players):
        """Phones in the lobby, the host's first."""
        return [self.host(NAMES[0]), *map(self.guest, NAMES[1:players])]


def whoever_is_offered(screens, label, seconds=30):
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        for screen in screens:
            if screen.offers(label):
                return screen
        time.sleep(0.02)
    raise AssertionError(f"nobody is offered {label}")
