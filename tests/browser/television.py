"""Games that scripted players put on for a big screen, and what would spoil it for somebody on a sofa."""

from collections import Counter
from itertools import cycle, product

from playwright.sync_api import expect

from tests.browser.party import NAMES
from tests.browser.tour import CROWD, Backstage

_FLAWS = """() => {
    const flaws = [], stage = document.querySelector(".stage"), page = document.documentElement;
    if (!stage) return ["no big screen"];
    if (page.scrollHeight > innerHeight || page.scrollWidth > innerWidth) flaws.push("it scrolls");
    const smallest = 31.9 * Math.min(innerWidth / 1920, innerHeight / 1080);
    const walker = document.createTreeWalker(stage, NodeFilter.SHOW_TEXT), range = new Range();
    while (walker.nextNode()) {
        const text = walker.currentNode, holder = text.parentElement;
        if (!text.data.trim() || !holder.checkVisibility() || holder.closest(".unseen")) continue;
        const size = parseFloat(getComputedStyle(holder).fontSize);
        if (size < smallest) flaws.push(`under 32 px: ${text.data}`);
        // A typed turn's older lines are meant to slide out of view.
        if (holder.closest(".exchange")) continue;
        range.selectNode(text);
        const box = range.getBoundingClientRect();
        for (let frame = holder; frame; frame = frame.parentElement) {
            if (!frame.matches(".stage, .set, .fits, .cell, .scoreboard li, .panel, button")) continue;
            const room = frame.getBoundingClientRect();
            const down = Math.max(room.top - box.top, box.bottom - room.bottom);
            const out = Math.max(down, room.left - box.left, box.right - room.right);
            if (out > size / 4) flaws.push(`cut off by ${frame.className}: ${text.data}`);
        }
    }
    return flaws;
}"""
_FIRST = ["Captain", "Queen", "Doctor", "Old Mother", "Sir Archibald", "Little", "Professor", "Madame"]
_LAST = ["Nemo", "Hubbard", "Bovary", "Montgomery-Plunkett", "Moriarty"]
DECK = [f"{first} {last}" for first, last in product(_FIRST, _LAST)]
# The second turn takes the lead, the third wins nothing, and the fourth wins more than a screen lists.
CARDS_A_TURN = [3, 5, 0, 12, 2, 4, 1, 3]
MANY = 50


def flaws_on(page):
    page.evaluate("document.fonts.ready.then(() => new Promise(requestAnimationFrame))")
    return page.evaluate(_FLAWS)


def company(count):
    """Names for a crowd, of which the first four are short and some others are very long."""
    names = list(dict.fromkeys([*NAMES, *CROWD, "Christopher", "Christina"]))
    return [*names, *(f"{name} {letter}." for letter in "ABCDEFGHIJKLM" for name in NAMES)][:count]


class Studio:
    """A game whose players are scripted. `at` waits for the screen to catch up with them."""

    def __init__(self, party, host, screen):
        self.screen = screen
        self.crew = Backstage(party, host, 600)
        self.sockets = host.context.new_page()
        self.sockets.goto(f"{party.url}/healthz")
        self.now = 1_800_000_000
        self.totals = Counter()
        self.secrets = set(DECK)
        """The cards that nobody has won yet, and the one in hand."""
        self._won = set()

    @classmethod
    def beat_by_beat(cls, party):
        """The big screen's date stands still, so that each beat of a show lasts until `wait` ends it."""
        host = party.host("")
        party.tempo = 1
        studio = cls(party, host, party.big_screen())
        host.page.close()
        studio.wait(0)
        return studio

    def wait(self, seconds):
        self.now += seconds
        self.screen.context.clock.set_fixed_time(self.now)
        self.screen.page.evaluate("dispatchEvent(new Event('resize'))")  # Draws it again.

    def do(self, kind, player=None, **fields):
        view = (self.crew.crowd[player - 1] if player else self.crew.host).do(kind, **fields)
        self.table = view["table"]
        self._in_hand = [card["name"] for card in (view["you"].get("giving") or {}).get("cards", [])[:1]]
        self.secrets = set(DECK) - self._won | set(self._in_hand)

    def at(self, name, text=None, part=None):
        if text:
            self.screen.sees(text)
        if part:
            expect(self.screen.page.locator(part).first).to_be_visible()
        return name

    def gather(self, players, cards=30, **rules):
        if not self.crew.crowd:
            self.crew.seat(company(players), self.sockets)
        self.do("use_deck", cards=[{"name": name} for name in DECK], title="Grandma’s list")
        deck = {"sources": ["imported"], "cards": cards, "cards_per_player": 0, "hand": "none"}
        self.do("set_rules", changes={"deck": deck, "seconds": 99, "won_cards": "face-up"} | rules)
        self.screen.sees(f"{cards} cards ·")

    def start_turn(self):
        self.giver, self.turn = self.table["up"]["giver"], self.table["next_turn"]
        self.do("start_turn", self.giver, turn=self.turn)
        if self.table["moment"] == "peek":
            self.do("start_clock", self.giver, turn=self.turn)

    def win(self, cards):
        while cards and (turn := self.table["turn"]):
            self._won.update(self._in_hand)
            self.totals[turn["team"]] += 1
            self.do("got", self.giver, turn=self.turn, card=turn["progress"]["card"])
            cards -= 1

    def end_turn(self):
        if self.table["turn"]:
            self.do("go_on", moment=self.table["moment"], turn=self.turn)

    def game(self, players, teams):
        """Yields the name of each moment while the screen shows it."""
        yield self.at("empty-lobby", "Scan to join")
        self.gather(
            players, teams={"split": "count", "count": teams}, rounds=[{"kind": "describe"}, {"kind": "mime"}]
        )
        expect(self.screen.page.locator(".away")).to_have_count(0)
        yield self.at("lobby", part=".qr img")
        self.do("start")
        self.do("name_team", team=1, name="The Quizzly Bears United")
        yield self.at("teams", "The Quizzly Bears United")
        self.do("begin")
        luck = cycle(CARDS_A_TURN)
        for number in (1, 2):
            yield self.at(f"rule-{number}", part=".rule")
            if number == 1:
                yield from self._first_turns(luck)
            yield from self._rest_of_round(number, luck)
            if number == 1:
                yield self.at("result", part=".result")
                self.wait(6)
        yield self.at("last-review", "That was the last card")
        self.do("finish", turn=self.turn)
        yield from self.ending()

    def _first_turns(self, luck):
        self.start_turn()
        yield self.at("turn-begins", "30 cards left")
        self.win(next(luck))
        yield self.at("turn", "27 cards left")
        self.do("pause", self.giver, turn=self.turn)
        yield self.at("paused", "Paused")
        self.end_turn()
        yield self.at("review", "turn: 3 cards")
        self.do("challenge", self.table["up"]["giver"], turn=self.turn, card=0)
        yield self.at("challenge", "challenges this card")
        self.do("rule", turn=self.turn, card=0, foul=False)
        for name in ("overtaken", "nothing-won", "haul"):
            self.start_turn()
            self.at("turn", part=".clock")
            self.win(cards := next(luck))
            self.end_turn()
            self.at("review", part=".interval")
            if name == "overtaken":
                yield self.at("lead", "In the lead")
            self.wait(4)
            yield self.at(name, f"turn: {cards} cards")

    def _rest_of_round(self, number, luck):
        while True:
            self.start_turn()
            cards, left = next(luck), self.table["turn"]["progress"]["cards_left"]
            if cards >= left:
                break
            self.win(cards)
            self.end_turn()
            self.at("review", part=".interval")
        self.win(left - 1)
        yield self.at(f"last-card-{number}", "The last card!")
        self.win(1)

    def ending(self):
        yield self.at("count-begins", part=".counting")
        self.wait(2)
        yield self.at("counting", part=".counting")
        self.wait(2.5)
        yield self.at("podium", part=".podium")
        for award in ("Best turn", "Best pair"):
            self.wait(4)
            yield self.at(award.lower().replace(" ", "-"), award, ".one-award")
        self.wait(60)
        yield self.at("over", "Best turn")

    def group(self, players):
        """The same for a crowd at tables, of which the first few have played a turn."""
        # So many sockets, and a drawing for each arrival, would take most of the test's time.
        self.screen.page.goto("about:blank")
        self.crew.seat(company(players), self.sockets if players < MANY else None)
        self.screen.page.goto(self.crew.party.link)
        self.gather(players, cards=12, teams={"tables": True})
        yield self.at("lobby", part=".qr img")
        self.do("start")
        yield self.at("tables", "Find your table")
        self.do("begin")
        for number in range(min(5, len(self.table["teams"]))):
            self.do("visit", table=number)
            self.start_turn()
            self.win(number + 1)
            self.end_turn()
        expect(self.screen.page.locator(".leaders")).not_to_contain_text("–")
        yield self.at("at-play", part=".leaders")
        self.do("visit", table="all")
        self.do("end_game")
        yield from self.ending()
