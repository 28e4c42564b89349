"""A phone in an engine that Selenium drives, since Playwright needs builds of its own."""

import os
import signal
import subprocess
import time
from contextlib import ExitStack, suppress
from pathlib import Path

from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.by import By

_NOTE_ERRORS = """if (!window.errors) {
    window.errors = [];
    addEventListener("error", (event) => errors.push(event.message));
    addEventListener("unhandledrejection", (event) => errors.push(`${event.reason}`));
}"""
_BUTTON = """const inside = document.querySelector("dialog") ?? document;
    const label = (one) => one.getAttribute("aria-label") ?? one.textContent.trim();
    return [...inside.querySelectorAll("button, a.button")].find(
        (one) => label(one).startsWith(arguments[0]) && !one.disabled && one.getClientRects().length,
    );"""
# A control that has just appeared, moved or been tapped ignores taps, and the driver would not say so.
_SETTLED = """const [button, answer] = arguments;
    button.scrollIntoView({ block: "center" });
    window.missed = true;
    button.addEventListener("click", () => (window.missed = false), { capture: true, once: true });
    setTimeout(() => answer(!button.closest("[data-settling]:not(dialog)")), 30);"""
# It may also move between that check and the tap.
_LANDED = """const [answer] = arguments;
    if (window.missed) setTimeout(() => answer(!window.missed), 1000);
    else answer(true);"""
_FIELD = """return [...document.querySelectorAll("input, textarea")].findLast(
    (one) => (one.getAttribute("aria-label") ?? one.labels[0]?.textContent.trim()) === arguments[0]);"""


def _end(process):
    """With whatever it started."""
    with suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGTERM)
    process.wait()


def spawn(stack, *command, **options):
    """A process that ends with the stack."""
    process = subprocess.Popen(command, stderr=subprocess.DEVNULL, start_new_session=True, **options)
    stack.callback(_end, stack.enter_context(process))
    return process


class DrivenPhone:
    """A context manager, whose browser resolves party.test to this machine.

    The methods are named as `Screen`'s are. A subclass names its `engine`, and its `_start` sets `driver`.
    """

    def __init__(self, folder, name=None, width=390, height=750, seconds=40):
        self.name = name or self.engine
        self._folder, self._size, self._seconds = Path(folder, self.name), (width, height), seconds

    def __enter__(self):
        with ExitStack() as stack:
            self._start(stack)
            # The window's size includes its toolbar.
            extra = self.run("return [outerWidth - innerWidth, outerHeight - innerHeight]")
            self.driver.set_window_rect(0, 0, self._size[0] + extra[0], self._size[1] + extra[1])
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_):
        self._stack.close()

    def until(self, check, what):
        """The first true answer. A screen may be redrawn under a check, which is then tried again."""
        deadline, failure = time.monotonic() + self._seconds, None
        while time.monotonic() < deadline:
            try:
                if found := check():
                    return found
            except WebDriverException as error:
                failure = error
            time.sleep(0.05)
        shown = self.text if hasattr(self, "driver") else ""
        raise AssertionError(f"{self.name} waited in vain for {what}, showing: {shown}") from failure

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def open(self, url):
        self.driver.get(url)
        self.run(_NOTE_ERRORS)
        return self

    @property
    def errors(self):
        """Those that no script caught, since `open`."""
        return self.run("return window.errors ?? []")

    @property
    def text(self):
        return self.run("return document.body.innerText")

    @property
    def card(self):
        return self.until(lambda: self.driver.find_element(By.CSS_SELECTOR, ".in-hand .name").text, "a card")

    def offers(self, label):
        return self.run(_BUTTON, label) is not None

    def try_to_tap(self, label):
        """In the open sheet if there is one. A text must match from the start of the label."""
        button = self.run(_BUTTON, label)
        if not (button and self.driver.execute_async_script(_SETTLED, button)):
            return False
        button.click()
        with suppress(WebDriverException):  # A tap that leaves the page has landed.
            return self.driver.execute_async_script(_LANDED)
        return True

    def tap(self, label):
        self.until(lambda: self.try_to_tap(label), f"the button {label!r}")

    def confirm(self, label):
        self.tap(label)
        self.tap(label)

    def type(self, label, text):
        field = self.until(lambda: self.run(_FIELD, label), f"the field {label!r}")
        field.clear()
        field.send_keys(text)

    def sees(self, text):
        self.until(lambda: text in self.text, repr(text))
