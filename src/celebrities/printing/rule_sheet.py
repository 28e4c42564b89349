"""The chosen rules on one page. Long house rules are set smaller until they fit."""

from dataclasses import dataclass

from reportlab.lib.units import mm

from celebrities.printing import rule_wording
from celebrities.printing.press import BLUE, CORAL, INK, MARGIN, PAPER, SIDES, Press
from celebrities.rulesets import RuleSet

ROUND_COLOURS = (*SIDES, (CORAL, PAPER), (INK, PAPER))
LARGEST = 12.0
SPACING = 1.32


def draw(press: Press, rules: RuleSet) -> None:
    top = press.masthead(rule_wording.rules_name(press, rules), press.say("pitch"))
    size = LARGEST
    while _Column(press, size, top, inked=False).set(rules) < MARGIN:
        size *= 0.97
    _Column(press, size, top, inked=True).set(rules)


@dataclass
class _Column:
    press: Press
    size: float
    y: float
    inked: bool
    """False to find out how far down the text would reach."""

    def set(self, rules: RuleSet) -> float:
        press = self.press
        self.section("setting_up", rule_wording.setting_up(press, rules))
        self.section("a_turn", rule_wording.a_turn(press, rules))
        self.section("rounds", [])
        for index, round_ in enumerate(rules.rounds):
            self.round(
                index, press.say(f"rules.title_{round_.kind}"), *rule_wording.a_round(press, rules, index)
            )
        self.y -= 0.6 * self.size
        self.section("fair_play", rule_wording.fair_play(press, rules))
        self.section("winning", rule_wording.winning(press, rules))
        return self.y + self.size

    def section(self, heading: str, points: list[str]) -> None:
        self.y -= 1.3 * self.size
        if self.inked:
            self.press.text(self.press.say(heading), MARGIN, self.y, 1.3 * self.size, bold=True, colour=BLUE)
        self.y -= 0.6 * self.size
        for point in points:
            if self.inked:
                self.press.dot(MARGIN + 0.3 * self.size, self.y - 0.7 * self.size, 0.14 * self.size, CORAL)
            self.paragraph(point, 1.2 * self.size)
            self.y -= 0.25 * self.size
        self.y -= 0.8 * self.size * bool(points)

    def round(self, index: int, title: str, rule: str, details: str) -> None:
        press, size, top = self.press, self.size, self.y
        self.y -= 0.5 * size
        self.paragraph(f"{title} · {rule}", 4 * size, bold=True)
        self.paragraph(details, 4 * size)
        self.y -= 0.5 * size
        if self.inked:
            colour, on_colour = ROUND_COLOURS[index % len(ROUND_COLOURS)]
            x, middle = MARGIN + 2 * size, (top + self.y) / 2
            press.panel(MARGIN, self.y, press.inner_width, top - self.y, 2.5 * mm, edge=colour, weight=1.2)
            press.dot(x, middle, 1.1 * size, colour)
            press.text(
                str(index + 1),
                x,
                middle - 0.45 * size,
                1.35 * size,
                bold=True,
                colour=on_colour,
                align="centre",
            )
        self.y -= 0.55 * size

    def paragraph(self, text: str, indent: float, *, bold: bool = False) -> None:
        lettering = self.press.bold if bold else self.press.regular
        for line in lettering.wrap(text, self.size, self.press.inner_width - indent - self.size):
            if self.inked:
                self.press.text(line, MARGIN + indent, self.y - self.size, self.size, bold=bold)
            self.y -= SPACING * self.size
