import re

from playwright.sync_api import expect

from celebrities.cards import library
from celebrities.messages import LANGUAGES, say
from tests.browser.party import PHONE, whoever_is_offered
from tests.browser.wire import Wire

LOCALES = {"en": "en-US", "fr": "fr-CA", "de": "de-AT", "es": "es-MX"}
NAMES = {"fr": "Zoé", "en": "美咲", "de": "Αλέξανδρος", "es": "ليلى"}


def phone(party, language):
    screen = party.screen(NAMES[language], **PHONE, locale=LOCALES[language])
    screen.say = lambda key, **params: " ".join(say(key, language, **params).split())
    screen.requests = []
    screen.page.on("request", lambda request: screen.requests.append(request.url))
    return screen


def write(screen, name):
    screen.type(screen.say("play.famous_name"), name)
    screen.tap(screen.say("play.add_card"))


def test_four_devices_play_one_game_in_four_languages(party):
    phones = {language: phone(party, language) for language in NAMES}
    host, *guests = phones.values()
    host.page.goto(party.url)
    host.type(host.say("door.your_name"), host.name)
    host.tap(host.say("tools.host"))
    expect(host.page.locator(".link")).to_contain_text("/g/")
    for guest in guests:
        guest.page.goto(host.page.locator(".link").inner_text())
        guest.type(guest.say("door.your_name"), guest.name)
        guest.tap(guest.say("door.join"))
        guest.sees(guest.say("play.you_are_in"))
    host.tap(host.say("host.house_rules"))
    host.page.locator("dialog summary", has_text=host.say("host.deck")).first.click()
    for key, value in (("rule_seconds", 600), ("deck_cards", 8), ("deck_cards_per_player", 0)):
        host.page.locator("dialog").get_by_label(host.say(f"host.{key}"), exact=True).fill(str(value))
        host.page.keyboard.press("Enter")
    host.tap(host.say("play.close"))
    host.tap(re.compile(f"^{host.say('host.start')}$"))

    written = iter(["Чебурашка", "孫悟空", "أم كلثوم", "Astérix", "Pelé", "Σωκράτης", "Heidi", "Björk"])
    for screen in phones.values():
        first, second = next(written), next(written)
        write(screen, first)
        write(screen, first)
        screen.sees(screen.say("refusal.already_written", name=first))
        write(screen, second)
        screen.tap(screen.say("play.hand_in"))
    for screen in phones.values():
        screen.tap(screen.say("play.keep", count=2))
    host.tap(host.say("play.lets_play"))

    for kind in ("describe", "one-word", "mime"):
        for screen in phones.values():
            screen.sees(screen.say(f"rules.line_{kind}"))
        starts = re.compile("|".join(say("play.see_first_card", language) for language in LANGUAGES))
        giver = whoever_is_offered(phones.values(), starts)
        giver.tap(starts)
        giver.tap(giver.say("play.start_clock"))
        for won in range(1, 9):
            giver.tap(giver.say("play.tap_got"))
            for screen in phones.values():
                if won < 3 and screen is not giver:
                    screen.sees(screen.say("play.cards_won", count=won))
    host.tap(host.say("play.show_winner"))

    for language, screen in phones.items():
        screen.sees(screen.say("ending.team_wins", name=screen.say("play.team_0")))
        expect(screen.page.locator(".total")).to_have_text(["16", "8"])
        expect(screen.page.locator("html")).to_have_attribute("lang", language)
        assert set(re.findall(r"/words/(\w+)/", " ".join(screen.requests))) == {language}


def test_a_french_family_is_dealt_pictures_and_is_offered_the_same_again_with_fresh_cards(party):
    host = phone(party, "fr")
    pictures = {card.name: card.picture for card in library("fr", "pictures")}
    dealt = []
    for evening in range(2):
        host.page.goto(party.url)
        host.tap(host.say("tools.host"))
        expect(host.page.locator(".link")).to_contain_text("/g/")
        party.link = host.page.locator(".link").inner_text()
        wire = Wire(party, host)
        for name in ("Papa", "Maman", "Emma", "Léo"):
            wire.do("add_player", name=name)
        if evening:
            host.tap(host.say("host.same_again"))
        else:
            wire.do("set_rules", changes={"deck": {"cards": 100, "cards_per_player": 0, "hand": "none"}})
            host.switch(host.say("host.ask_children"))
            host.tap(host.say("host.age_4"))
        expect(host.button(host.say("rules.pack_pictures"))).to_have_attribute("aria-pressed", "true")
        host.sees(host.say("play.cards", count=100))
        host.tap(re.compile(f"^{host.say('host.start')}$"))
        host.tap(host.say("play.lets_play"))
        host.sees(host.say("rules.line_card"))
        host.tap(host.say("play.see_first_card"))
        expect(host.page.locator(".in-hand .picture")).to_have_text(pictures[host.card])
        wire.do("end_game")
        host.sees(host.say("ending.characters", count=100))
        dealt += wire.record()["deck"]
    assert len(set(dealt)) == 200


def test_a_device_can_switch_language_and_keeps_its_seat(party):
    party.host()
    guest = party.guest("Milo")
    guest.tap("Menu")
    guest.page.get_by_label("Language").select_option(label="Deutsch")
    guest.sees(say("play.you_are_in", "de"))
    guest.page.goto(f"{party.url}/g/BBBBBBBB")
    guest.sees(say("refusal.no_such_game", "de"))
