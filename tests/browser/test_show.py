import re

import pytest
from playwright.sync_api import expect

from tests.browser.party import TELEVISION
from tests.browser.television import DECK, Studio, flaws_on

LAPTOP = {"viewport": {"width": 1366, "height": 768}}
HELD_BACK = ("last-review", "count-begins", "counting")
# Notes each part of the ending as it first shows, and whatever else than transform and opacity is animated.
CRITIC = """window.beats = []; window.animated = new Set();
    new MutationObserver(() => {
        const part = document.querySelector(".counting, .one-award dt") ?? document.querySelector(".podium");
        const beat = part?.matches("dt") ? part.textContent : part?.className.split(" ").at(-1);
        if (beat && !beats.includes(beat)) beats.push(beat);
    }).observe(document, { childList: true, subtree: true });
    for (const type of ["animationstart", "transitionrun"])
        addEventListener(type, ({ target }) => {
            if (!target.closest(".stage")) return;
            for (const { effect } of target.getAnimations({ subtree: true }))
                for (const key of effect.getKeyframes().flatMap(Object.keys)) animated.add(key);
        });"""


def watch(studio, moments):
    """What was wrong at each moment."""
    page, found = studio.screen.page, {}
    for moment in moments:
        found[moment] = flaws_on(page)
        markup = page.locator("#app").inner_html()
        found[moment] += [f"a secret: {card}" for card in studio.secrets if card in markup]
        figures = page.locator(".stage > :not(header)").all_inner_texts()
        if moment in HELD_BACK and str(max(studio.totals.values())) in re.findall(r"\d+", " ".join(figures)):
            found[moment].append("the winning total")
    return found


def spoilt(found):
    return "\n".join(f"{moment}: {flaw}" for moment, flaws in found.items() for flaw in flaws)


@pytest.mark.parametrize(("players", "teams"), [(4, 2), (28, 14)])
def test_a_game_reads_from_a_sofa_and_gives_nothing_away(party, players, teams):
    studio = Studio.beat_by_beat(party)
    found = watch(studio, studio.game(players, teams))
    assert not spoilt(found)
    assert {"lead", "result", "last-card-2", *HELD_BACK, "podium", "best-pair"} <= set(found)
    expect(studio.screen.page.locator(".podium b").first).to_have_text(str(max(studio.totals.values())))


def test_those_checks_find_what_is_planted(party):
    party.host("")
    page = party.big_screen().page
    page.locator(".door h1").evaluate("h1 => h1.style.cssText = 'font-size: 30px; margin-top: -900px'")
    assert {re.split(":| by", flaw)[0] for flaw in flaws_on(page)} == {"under 32 px", "cut off"}


def test_two_hundred_faces_and_forty_tables_fit(party):
    studio = Studio.beat_by_beat(party)
    found = {}
    for moment in studio.group(200):
        found[moment] = flaws_on(studio.screen.page)
        if moment in ("lobby", "tables"):
            expect(studio.screen.page.locator(".crowd li")).to_have_count(200)
        if moment == "at-play":
            expect(studio.screen.page.locator(".line-up > li")).to_have_count(40)
            assert not any(card in studio.screen.page.content() for card in DECK)
    assert not spoilt(found)


def short_game(studio, rounds):
    studio.gather(4, cards=4, rounds=[{"kind": "describe"}] * rounds)
    studio.do("start")
    studio.do("begin")
    studio.start_turn()
    studio.win(4)


def test_a_reload_lands_where_the_show_was_and_any_of_it_can_be_skipped(party):
    studio = Studio.beat_by_beat(party)
    screen, page = studio.screen, studio.screen.page
    short_game(studio, rounds=3)
    studio.at("result", part=".result")
    page.reload()
    studio.at("result", part=".result")
    screen.tap("Skip")
    studio.at("rule", part=".rule")
    page.reload()
    studio.at("rule", part=".rule")

    studio.start_turn()
    studio.win(4)
    studio.at("result", part=".result")
    studio.start_turn()  # A giver who is ready doesn't wait for it.
    studio.at("turn", part=".clock")
    studio.win(4)
    studio.do("finish", turn=studio.turn)
    studio.at("counting", part=".counting")
    studio.wait(9)
    page.reload()
    studio.at("award", "Best turn", ".one-award")
    screen.sees_no("Best pair")
    screen.tap("Skip")
    screen.sees("Best pair")
    screen.sees("Best turn")


def test_the_ending_runs_by_itself_and_only_the_big_screen_fetches_the_stage(party):
    party.tempo = 0.25
    host = party.host("")
    screen = party.screen("The television", **TELEVISION, reduced_motion="no-preference")
    screen.context.add_init_script(CRITIC)
    screen.page.goto(party.link)
    screen.tap("Watch on this screen")
    studio = Studio(party, host, screen)
    short_game(studio, rounds=1)
    studio.at("last review", "That was the last card")
    studio.do("finish", turn=studio.turn)
    screen.page.wait_for_function("() => beats.length > 3")
    assert screen.page.evaluate("beats")[:4] == ["counting", "podium", "Best turn", "Best pair"]
    timing = {"offset", "computedOffset", "easing", "composite"}
    assert set(screen.page.evaluate("[...animated]")) - timing == {"transform", "opacity"}

    host.sees("Best turn")
    fetched = "performance.getEntriesByType('resource').some(({ name }) => /\\/stage/.test(name))"
    assert screen.page.evaluate(fetched)
    assert not host.page.evaluate(fetched)


@pytest.mark.parametrize("device", [LAPTOP, TELEVISION], ids=["laptop", "1080p"])
def test_a_host_with_no_seat_runs_a_game_from_the_corner(party, device):
    host = party.host("", **device)
    studio = Studio(party, host, host)

    def tap(label):
        expect(host.button(label).first).to_be_visible()
        assert not flaws_on(host.page), label
        host.tap(label)

    studio.gather(4, cards=4, rounds=[{"kind": "describe"}])
    host.tap("Start")
    tap("Let’s play")
    studio.at("rule", part=".rule")
    studio.do("watch")
    studio.start_turn()
    tap("Pause")
    tap("Carry on")
    host.sees_no("Paused")
    studio.win(2)
    tap("Menu")
    host.confirm("End this turn")
    host.sees("turn: 2 cards")
    studio.do("watch")
    studio.do("challenge", studio.table["up"]["giver"], turn=studio.turn, card=0)
    tap("Foul")
    host.sees("3 cards left")
    studio.start_turn()
    studio.win(3)
    tap("Show the winner")
    expect(host.page.locator(".podium b")).to_have_text(["3", "1"])
    tap("Play again")
    host.sees("House rules")
