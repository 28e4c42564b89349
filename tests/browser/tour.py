"""A walk past every screen, with 14 players and long names. `tour` stops at each so that it can be judged."""

from tests.browser.party import PHONE, TELEVISION
from tests.browser.wire import Wire

CROWD = [
    "Maximiliana Wolfeschlegelsteinhausen III",
    "Yara",
    "Kofi",
    "Odile",
    "Jean-Christophe",
    "Priya",
    "Αλέξανδρος",
    "美咲",
    "ليلى",
    "Bruno",
    "Zoe",
    "Emeka",
]
INES, MILO = 1, 2


class Backstage:
    """The rest of the table, who play over the wire so that the tour needs only three browsers."""

    def __init__(self, party, host, seconds):
        self.party, self.seconds = party, seconds
        self.host = Wire(party, host)
        self.crowd = []

    def seat(self, names, page=None):
        """`page` holds their sockets, so that they show as online."""
        self.crowd = [Wire(self.party) for _ in names]
        for player, name in zip(self.crowd, names, strict=True):
            player.do("join", name=name)
        if not page:
            return
        page.evaluate(
            """([code, tokens]) => { window.crowd = tokens.map((token) => {
                const socket = new WebSocket(`ws://${location.host}/api/games/${code}/socket`);
                socket.onopen = () => socket.send(JSON.stringify({ type: "hello", token }));
                return socket;
            }) }""",
            [self.host.code, [player.token for player in self.crowd]],
        )

    def rules(self, **changes):
        self.host.do("set_rules", changes=changes)

    def bring_up(self, player):
        while (table := self.host.view()["table"])["up"]["giver"] != player:
            ours = next(team["id"] for team in table["teams"] if player in team["members"])
            up = table["up"]
            self.host.do("skip", turn=table["next_turn"], player=up["giver"], whole_team=up["team"] != ours)


def sheet(screen, name, *taps):
    for label in taps:
        screen.tap(label)
    screen.page.locator("dialog").wait_for()
    yield name, screen
    screen.page.keyboard.press("Escape")
    screen.page.locator("dialog").wait_for(state="detached")


def tour(party, seconds=99):
    """Yields a name and the Screen that shows it. A turn lasts `seconds`, for all its stops."""
    yield from _pages(party)
    host = party.host("Ines")
    stage = Backstage(party, host, seconds)
    yield "lobby-empty", host
    guest = party.screen("Milo")
    guest.page.goto(party.link)
    guest.sees("Watch on this screen")
    yield "door", guest
    guest.type("Your name", "Milo")
    guest.tap("Join the game")
    guest.sees("You’re in!")
    television = party.screen("Television", **TELEVISION)
    television.page.goto(party.link)
    television.tap("Watch on this screen")
    stage.seat(CROWD, television.page)
    for part in (_lobby, _cards, _spoken_turns, _typed_turns, _ending):
        yield from part(stage, host, guest, television)
    for screen in (host, guest, television):
        screen.page.close()
    for part in (_one_device, _class, _solo):
        yield from part(party)


def _pages(party):
    visitor = party.screen("Visitor")
    visitor.page.goto(party.url)
    visitor.sees("Host a game")
    yield "home", visitor
    yield from sheet(visitor, "more", "More")
    yield from sheet(visitor, "join-with-code", "Join with a code")
    for path, text in [
        ("help", "The highest total wins"),
        ("print", "Download the PDF"),
        ("timer", "Start the clock"),
        ("g/BBBBBBBB", "No game here"),
        ("booklet", "cards"),
        ("decks", "Choose a file"),
    ]:
        visitor.page.goto(f"{party.url}/{path}")
        visitor.sees(text)
        yield "no-game" if "/" in path else path, visitor
    visitor.page.get_by_label("Or paste names").fill("Frida Kahlo\nZorro\nzorro\nHuey, Dewey and Louie")
    visitor.tap("Read the list")
    visitor.sees("3 cards read")
    yield "deck-read", visitor
    visitor.tap("Frida Kahlo")
    yield "deck-edited", visitor
    visitor.tap("Keep this deck")
    yield "deck-kept", visitor
    visitor.page.close()


def _lobby(stage, host, guest, television):
    television.sees("14 players")
    host.sees_no("offline")
    yield "lobby-host", host
    yield "lobby-guest", guest
    yield "lobby-big", television
    host.unfold("Length, language")
    host.switch("Children playing?")
    host.sees("How old is the youngest?")
    yield "lobby-options", host
    host.switch("Children playing?")
    yield from sheet(guest, "faces", "Change face")
    yield from sheet(host, "team-options", "Menu", "Judge and team options")
    for name, label in [
        ("add-by-name", "Add by name"),
        ("add-computer", "Add a computer"),
        ("move-to-phone", "Show this screen"),
        ("seat", "Yara"),
    ]:
        yield from sheet(host, name, label)
    host.tap("House rules")
    host.page.locator("dialog details").evaluate_all("groups => groups.forEach((group) => group.open = true)")
    yield from sheet(host, "house-rules")
    yield from sheet(guest, "menu-guest", "Menu")


def _cards(stage, host, guest, television):
    stage.rules(
        deck={"cards": 14, "cards_per_player": 1},
        won_cards="face-up",
        seconds=stage.seconds,
        typed_seconds=stage.seconds,
    )
    stage.crowd[-1].do("remove", player=14)
    stage.host.do("add_player", name="Grandma")
    host.tap("Start")
    host.sees("Hand this to")
    yield "cover", host
    guest.type("A famous name", "Arnold")
    guest.sees("Arnold Schwarzenegger")
    yield "writing", guest
    guest.tap("Arnold Schwarzenegger")
    guest.tap("Add this card")
    guest.type("A famous name", "Sir Arthur Conan Doyle")
    guest.tap("Add this card")
    guest.sees("That’s all your cards")
    yield "written", guest
    guest.tap("Hand them in")
    television.sees("Write your cards")
    yield "waiting-big", television
    stage.host.do("go_on", moment="writing")
    guest.tap("Discard")
    yield "hand", guest
    stage.host.do("go_on", moment="hands")
    others = [*range(3, 14), 15]
    stage.host.do("sit_in_order", players=[MILO, *others[:6], INES, *others[6:]])
    guest.sees("You’re with Ines")
    yield "teams-guest", guest
    yield "teams-host", host
    yield "teams-big", television
    yield from sheet(host, "stay-put", "We’d rather stay put")
    host.tap("Let’s play")


def _spoken_turns(stage, host, guest, television):
    guest.sees("See my first card")
    yield "rule", guest
    yield "rule-big", television
    guest.tap("See my first card")
    guest.sees("Start the clock")
    yield "first-card", guest
    guest.tap("Start the clock")
    for label in ("Got it", "Got it", "Got it", "Pass"):
        guest.tap(label)
    yield "giver", guest
    guest.tap("Who’s that?")
    yield "giver-bio", guest
    yield "guesser", host
    yield "turn-big", television
    guest.tap("Pause")
    guest.sees("Paused")
    yield "paused", guest
    yield from sheet(host, "menu-host", "Menu")
    yield from sheet(host, "confirm", "Menu", "End the game now")
    stage.host.do("go_on", moment="paused")
    stage.crowd[0].do("challenge", turn=1, card=1)
    host.sees("challenges this card")
    yield "challenge", host
    yield "review-big", television
    host.tap("It counts")

    latecomer = stage.party.arrive("Nadia", **PHONE)
    latecomer.sees("Knock, knock")
    yield "knocked", latecomer
    host.sees("Nadia wants to join")
    yield "knock", host
    host.tap("Refuse")
    yield from sheet(latecomer, "seat-back", "Get my seat back")
    latecomer.page.close()

    stage.rules(seconds=2)
    stage.bring_up(MILO)
    guest.sees("Your turn to give clues")
    yield "review", guest
    guest.tap("See my first card")
    guest.tap("Start the clock")
    guest.sees("Got it")
    guest.context.set_offline(True)  # The question then waits for its answer.
    guest.sees("Did they get that one?")
    yield "last-call", guest
    yield "buzzer-big", television
    guest.tap("Yes")
    guest.context.set_offline(False)
    guest.sees("Milo’s turn: 1 card")
    stage.rules(seconds=stage.seconds)
    _win_the_rest(stage, guest)
    television.sees("Give a single word")
    yield "next-round-big", television


def _win_the_rest(stage, guest):
    milo = Wire(stage.party, guest)
    stage.bring_up(MILO)
    turn = stage.host.view()["table"]["next_turn"]
    milo.do("start_turn", turn=turn)
    table = milo.do("start_clock", turn=turn)["table"]
    while table["turn"]:
        table = milo.do("got", turn=turn, card=table["turn"]["progress"]["card"])["table"]


def _start(stage, guest):
    stage.bring_up(MILO)
    guest.tap("See my first card")
    guest.tap("Start the clock")


def _typed_turns(stage, host, guest, television):
    _start(stage, guest)
    guest.tap("Got it")
    yield "giver-one-word", guest
    stage.host.do("go_on", moment="running")
    stage.rules(typed=True)
    _start(stage, guest)
    guest.type("Your clue", "famous")
    guest.tap("Send")
    host.sees("famous")
    host.type("Your guess", "My aunt Mabel")
    host.tap("Send")
    guest.sees("Accept the guess")
    yield "typed-giver", guest
    yield "typed-guesser", host
    yield "typed-big", television
    stage.host.do("go_on", moment="running")
    stage.rules(typed=False)
    _win_the_rest(stage, guest)
    stage.rules(typed=True)
    _start(stage, guest)
    guest.tap("🧙")
    guest.tap("Send")
    guest.page.locator(".line").wait_for()
    yield "typed-emoji", guest
    stage.host.do("go_on", moment="running")
    stage.rules(typed=False)
    _start(stage, guest)
    guest.sees("Touch to see the card")
    yield "giver-mime", guest
    stage.host.do("go_on", moment="running")
    _win_the_rest(stage, guest)


def _one_device(party):
    phone = party.host("Ines")
    stage = Backstage(party, phone, 999)
    for name in CROWD[:3]:
        stage.host.do("add_player", name=name)
    changes = {"typed": True, "typed_seconds": stage.seconds, "deck": {"hand": "none"}}
    stage.host.do("set_rules", preset="times-up", changes=changes)
    stage.host.do("start")
    stage.host.do("begin")
    phone.tap("Start my")
    phone.type("Your clue", "famous")
    phone.tap("Send")
    phone.page.get_by_label("Your guess").wait_for()
    yield "typed-shared", phone
    phone.page.get_by_role("button", name="I’m ").click()
    phone.page.get_by_label("Your clue").wait_for()
    yield "typed-shared-giver", phone


def _class(party):
    teacher = party.host("")
    stage = Backstage(party, teacher, 999)
    pupil, television = party.guest("Milo"), party.big_screen()
    stage.seat([*CROWD, "Ines"], television.page)
    deck = {"cards": 3, "cards_per_player": 0, "theme": "Things in a kitchen", "approval": True}
    stage.rules(deck=deck, seconds=stage.seconds, rounds=[{"kind": "draw"}], card_before_clock=False)
    teacher.switch("Split into 3 tables")
    teacher.sees("3 tables ·")
    yield "class-lobby", teacher
    teacher.tap("Start")
    pupil.type("Things in a kitchen", "Whisk")
    yield "theme", pupil
    pupil.tap("Add this card")
    teacher.sees("Whisk")
    yield "approval", teacher
    stage.host.do("go_on", moment="writing")
    pupil.sees("Go to table")
    yield "your-table", pupil
    yield "tables-host", teacher
    yield "tables-big", television
    teacher.tap("Let’s play")
    teacher.sees("All tables")
    milo = Wire(stage.party, pupil)
    stage.host.do("visit", table=milo.view()["table"]["group"]["table"])
    stage.bring_up(1)
    pupil.tap("Start my")
    scribble(pupil)
    teacher.page.locator(".drawn path[d*=L]").wait_for()
    yield "drawing", pupil
    yield "drawing-watched", teacher
    teacher.tap("All tables")
    for _ in range(3):
        pupil.tap("Got it")
    pupil.sees("That was the last card")
    teacher.sees("Step in")
    yield "class-host", teacher
    yield "class-big", television
    stage.host.do("end_game")
    pupil.sees("The hardest cards")
    yield "class-ending", pupil
    yield "class-ending-big", television
    for screen in (teacher, pupil, television):
        screen.page.close()


def scribble(artist):
    box = artist.page.locator(".easel .canvas").bounding_box()
    x, y, mouse = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, artist.page.mouse
    mouse.move(x - 70, y + 60)
    mouse.down()
    for across, down in [(-70, -10), (0, -70), (70, -10), (70, 60), (-70, 60)]:
        mouse.move(x + across, y + down, steps=2)
    mouse.up()


def _solo(party):
    phone = party.screen("Ines")
    phone.page.goto(party.url)
    phone.tap("Play now")
    phone.sees("Round 1 of 3")
    phone.tap("Menu")
    phone.confirm("End the game now")
    phone.sees("Level 1")
    yield "solo-ending", phone
    yield from sheet(phone, "solo-levels", "Level and pack")


def _ending(stage, host, guest, television):
    host.sees("That was the last card")
    yield "last-review", host
    yield "last-review-big", television
    host.tap("Show the winner")
    for screen in (host, television):
        screen.sees("Best turn")
    host.unfold("The race")
    host.page.evaluate("scrollTo(0, 0)")
    yield "ending", host
    yield "ending-big", television
    guest.page.goto(f"{stage.party.url}/past")
    guest.sees("Scores of game 1")
    yield "past-games", guest
    guest.page.get_by_text("Scores of game 1").click()
    guest.sees("Best turn")
    yield "past-game", guest
