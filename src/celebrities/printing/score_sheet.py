"""A page of score tables for teams, and a page for neighbours."""

from reportlab.lib.units import mm

from celebrities.printing.press import BLUE, FAINT, INK, MARGIN, MUTED, PAPER, YELLOW, Press
from celebrities.printing.rule_wording import rules_name
from celebrities.rulesets import RuleSet

HEAD, GAP = 11 * mm, 7 * mm


def draw(press: Press, rules: RuleSet) -> None:
    teams = max(6, rules.teams.count if rules.teams.split == "count" else 0)
    for kind, rows in (("teams", teams), ("neighbours", 8)):
        top = press.masthead(f"{press.say('title_scoresheet')} · {press.say(kind)}", rules_name(press, rules))
        for line in press.regular.wrap(press.say(f"score_{kind}"), 9.5, press.inner_width):
            press.text(line, MARGIN, top - 7, 9.5)
            top -= 12.5
        top -= 4 * mm
        games = max(1, 20 // rows)
        height = (top - MARGIN + GAP) / games - GAP
        for game in range(games):
            _table(press, rules, kind == "neighbours", rows, top - game * (height + GAP), height)
        press.canvas.showPage()


def _table(press: Press, rules: RuleSet, neighbours: bool, rows: int, top: float, height: float) -> None:
    column = min(32 * mm, (press.inner_width - 40 * mm) / (len(rules.rounds) + 1))
    right, bottom = MARGIN + press.inner_width, top - height
    first, total = right - column * (len(rules.rounds) + 1), right - column
    row_height = (height - HEAD) / rows
    colour = YELLOW if neighbours else BLUE
    press.panel(total, bottom, column, height, 3 * mm, fill=PAPER)
    press.text(press.say("player" if neighbours else "team"), MARGIN + 4 * mm, top - 7 * mm, 11, bold=True)
    room = column - 2 * mm
    press.text(
        press.say("total"), total + column / 2, top - 7 * mm, 11, bold=True, align="centre", within=room
    )
    for index, round_ in enumerate(rules.rounds):
        middle = first + (index + 0.5) * column
        number, title = press.say("rules.round", number=index + 1), press.say(f"rules.title_{round_.kind}")
        press.text(number, middle, top - 4.4 * mm, 7.5, colour=MUTED, align="centre", within=room)
        press.text(title, middle, top - 8.6 * mm, 10, bold=True, align="centre", within=room)
        press.line(first + index * column, top, first + index * column, bottom)
        for row in range(rows if neighbours else 0):
            y = top - HEAD - (row + 0.5) * row_height - 3
            press.text("+", middle, y, 11, colour=FAINT, align="centre")
    for row in range(1, rows):
        press.line(MARGIN, bottom + row * row_height, right, bottom + row * row_height)
    press.line(total, top, total, bottom, INK, 0.8)
    press.line(MARGIN, top - HEAD, right, top - HEAD, colour, 1.4)
    press.panel(MARGIN, bottom, press.inner_width, height, 3 * mm, edge=colour, weight=1.4)
