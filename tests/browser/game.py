"""Playing a game through its screens, while keeping the score on a pad of our own."""

import re
from collections import Counter
from itertools import cycle

from playwright.sync_api import expect

from tests.browser.party import whoever_is_offered

START = re.compile("^(See my first card|Start my)")
# Long enough that no buzzer can catch a test on a busy machine.
NO_HURRY = 600


def set_up(host, cards, book="Time’s Up!", seconds=NO_HURRY):
    """With no book, the rules stay as the host has left them."""
    if book:
        host.tap(book)
        expect(host.button(book)).to_have_attribute("aria-pressed", "true")
    host.tap("House rules")
    host.page.locator("dialog summary", has_text="Cards").click()
    for label, value in {"Seconds a turn": seconds, "Plus, for each player": 0, "Cards": cards}.items():
        host.page.get_by_role("spinbutton", name=label, exact=True).fill(str(value))
    host.tap("Close")
    expect(host.page.locator(".billing")).to_contain_text(f"{cards} cards ·")


def write(writer, names):
    for name in names:
        writer.type("A famous name", name)
        writer.tap("Add this card")
    writer.tap("Hand them in")


def deal(screens, cards, order=(), **rules):
    """From the lobby to the first turn. The host comes first, and deals without waiting for swaps."""
    host = screens[0]
    set_up(host, cards, **rules)
    host.tap("Start")
    host.sees(re.compile("Your cards|Hand this to|reading their cards"))
    host.tap("Menu")
    host.confirm("Stop waiting and shuffle")
    return Game(screens, cards).begin(order)


def score_sheet(screen):
    """The rounds and total of each row, by who is named in it."""
    expect(screen.page.locator(".score-sheet tr.winner").first).to_be_visible()
    sheet = {}
    for row in screen.page.locator(".score-sheet tbody tr").all():
        who = row.locator("th strong, th small").last.inner_text()
        figures = [int(cell) for cell in row.locator("td").all_inner_texts() if cell != "–"]
        sheet[frozenset(re.split(",? and |, ", who))] = figures
    return sheet


class Game:
    def __init__(self, screens, cards, rounds=3):
        self.screens = list(screens)
        self.host = screens[0]
        self.cards = self.left = cards
        self.rounds = rounds
        self.round = 1
        self.won = Counter()
        """By round and giver."""
        self._luck = cycle([3, 2, 1])

    def begin(self, order=()):
        """With an `order` round the table, its first name gives first."""
        page = self.host.page
        expect(self.host.button("Let’s play")).to_be_visible()
        if order:
            self.host.tap("We’d rather stay put")
            for name in order:
                self.host.tap(name)
            expect(page.locator("dialog")).to_have_count(0)
        self.seats = page.locator(
            ".seating li > span:last-child, .turn-list li span:last-child"
        ).all_inner_texts()
        self.teams = [
            team.locator(".roster bdi").all_inner_texts() for team in page.locator("ul.teams > li").all()
        ]
        self.host.tap("Let’s play")
        return self

    def whose_turn(self):
        self.giver = whoever_is_offered(self.screens, re.compile(f"{START.pattern}|^I’m "))
        title = self.giver.page.locator(".up-next :is(h1, h2)").inner_text()
        self.giver_name = title.removeprefix("Hand this to ") if "Hand this" in title else self.giver.name
        return self.giver

    def start_turn(self):
        giver = self.whose_turn()
        if giver.offers("I’m "):
            giver.tap("I’m ")
            expect(giver.button(START)).to_be_visible()
        peeks = giver.offers("See my first card")
        giver.tap(START)
        if peeks:
            giver.tap("Start the clock")
        expect(giver.button("Got it")).to_be_enabled()
        return giver

    def score(self, cards=1):
        self.won[self.round, self.giver_name] += cards
        self.left -= cards

    def got(self, cards=1):
        for _ in range(cards):
            self.giver.tap("Got it")
            self.score()

    def end_turn(self):
        """The host stands in for the buzzer, once every tap has arrived."""
        if self.left:
            self.host.sees(
                re.compile(rf"(?<!\d){self.left} cards? left" + "|The last card" * (self.left == 1))
            )
            self.host.tap("Menu")
            self.host.confirm("End this turn")
        self.turn_ended()

    def turn_ended(self):
        for screen in {self.giver, self.host}:
            expect(screen.page.locator(".review")).to_be_visible()
        if not self.left:
            self.round, self.left = self.round + 1, self.cards

    def play_turn(self, cards=None):
        self.start_turn()
        self.got(min(self.left, cards or next(self._luck)))
        self.end_turn()

    def play_until(self, round, cards=None):
        while self.round < round:
            self.play_turn(cards)

    def finish(self, cards=None):
        """Plays to the end, where every screen must agree with the pad."""
        self.play_until(self.rounds + 1, cards)
        self.host.tap("Show the")
        self.check_scores()

    def end_early(self):
        self.host.tap("Menu")
        self.host.confirm("End the game now")
        self.check_scores()

    def expected(self):
        if self.teams:
            givers = {frozenset(team): team for team in self.teams}
        else:
            givers = {frozenset([me]): [me, self.seats[seat - 1]] for seat, me in enumerate(self.seats)}
        rounds = range(1, max(round for round, _ in self.won) + 1)
        scores = {
            side: [sum(self.won[round, name] for name in names) for round in rounds]
            for side, names in givers.items()
        }
        return {side: [*figures, sum(figures)] for side, figures in scores.items()}

    def check_scores(self):
        expected = self.expected()
        best = max(figures[-1] for figures in expected.values())
        for screen in self.screens:
            if screen.page.is_closed():
                continue
            if screen.page.locator(".stage").count():
                expect(screen.page.locator(".podium b").first).to_have_text(str(best))
            else:
                assert score_sheet(screen) == expected, screen.name
        winners = [side for side, figures in expected.items() if figures[-1] == best]
        expect(self.host.page.locator("tr.winner")).to_have_count(len(winners))
