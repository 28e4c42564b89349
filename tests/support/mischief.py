"""Random commands from random devices, a host who sets the table going again, and an audit of the cards."""

from collections import Counter
from datetime import date

import msgspec

from celebrities.bots.simulated import Act, next_move
from celebrities.cards import library
from celebrities.game.core import commands as c
from celebrities.game.core.permissions import ANYONE, PERMISSIONS, allowed, roles_by_device
from celebrities.game.play.rotation import up_next
from celebrities.game.setup import lobby, seating
from celebrities.rulesets import PRESETS

STRANGERS = ("stranger-1", "stranger-2", "stranger-3")
HUGE = 2**31
_KINDS = {c.type_of(kind): kind for kind in PERMISSIONS}
_FIELDS = {kind: msgspec.structs.fields(kind) for kind in PERMISSIONS}
_ANY_TIME = set.intersection(
    *(
        {name for name, kind in _KINDS.items() if moment in PERMISSIONS[kind].moments}
        for moment in ("lobby", "running")
    )
)
_FLEETING = ("accept", "rule", "send_back", "correct", "keep_drawing", "withdraw", "hurry", "swap")
_ODD_TEXTS = ("", "  ", "\x00", "x" * 300, "<img src=x>", "=1+1", "\u202eSam", "孫悟空", "🎭")
_CHANGES = (
    {"seconds": 1},
    {"seconds": 3600, "typed_seconds": 2},
    {"seconds": 0},
    {"seconds": 10**30},
    {"typed": True},
    {"typed": False},
    {"carry_time": True, "opener": "lowest"},
    {"foul_ends_turn": True, "foul_costs_point": True},
    {"won_cards": "face-up", "card_before_clock": True, "timekeeper": True},
    {"won_cards": "aside", "at_buzzer": "bottom"},
    {"points": "difficulty"},
    {"teams": {"split": "neighbours"}},
    {"teams": {"split": "count", "count": 1}},
    {"teams": {"split": "size", "size": 3}},
    {"deck": {"cards": 1, "cards_per_player": 0}},
    {"deck": {"cards": 3, "cards_per_player": 0, "hand": "discard", "hand_limit": 20}},
    {"deck": {"sources": ["written", "library", "imported"], "hand": "swap"}},
    {"deck": {"hand": "draft", "draft_deal": 2, "draft_keep": 1}},
    {"deck": {"sources": ["library"], "pack": ["words", "pictures", "titles"]}},
    {"deck": {"sources": ["written"], "approval": True, "theme": "Aunts"}},
    {"teams": {"tables": True}},
    {"opener": "alternate"},
    {"deck": None},
    {"rounds": []},
)


def random_command(table, random):
    """A device and a command that the wire would let through. About half are legal."""
    if table.moment == "tables" and random.random() < 0.6:
        small = random.choice(table.in_play)
        return random_command(small, random)
    roles = roles_by_device(table, host_gone=True)
    turn, up = table.game.turn, table.moment == "between" and up_next(table)
    busy = [table.players[seat].device for seat in ((turn.giver, *turn.guessers[:1]) if turn else ())]
    busy += [table.players[up.giver].device] if up else []
    device = random.choice(
        [table.host, table.host, *busy, random.choice(sorted(roles)), random.choice(STRANGERS)]
    )
    offered = allowed(table, roles.get(device, ANYONE))
    if (fleeting := [name for name in _FLEETING if name in offered]) and random.random() < 0.6:
        offered = fleeting
    timely = [name for name in offered if name not in _ANY_TIME and name != "end_game"]
    if (cut := _ended_without_giver(table)) and random.random() < 0.5:
        return _late_command(table, random.choice(cut), random)
    kind = _KINDS[random.choice(random.choice([list(_KINDS), offered, timely or offered, timely or offered]))]
    fields = {
        field.name: _value(table, device, kind, field.name, random)
        for field in _FIELDS[kind]
        if field.required or random.random() < (0.25 if field.name in ("preset", "toml") else 0.7)
    }
    return device, kind(**fields)


def _ended_without_giver(table):
    return [turn for turn in table.game.rounds[-1] if turn.held] if table.game.rounds else []


def _late_command(table, turn, random):
    card, at = random.randint(max(0, len(turn.plays) - 2), len(turn.plays)), random.randint(0, turn.limit_ms)
    if turn.claims and random.random() < 0.5:
        return table.judge_device, random.choice((c.Award, c.Withdraw))(turn.number, min(turn.claims))
    taps = [kind(turn.number, card, at) for kind in (c.Got, c.Got, c.Pass, c.Foul)]
    return table.players[turn.giver].device, random.choice([*taps, c.Undo(turn.number, card)])


def _value(table, device, kind, field, random):
    game, choose = table.game, random.choice
    present = [player.id for player in table.present]
    plays = len(game.turn.plays) if game.turn else 0

    def number(*likely):
        return choose(likely) if likely and random.random() < 0.9 else choose((0, 1, 2, 70, HUGE))

    def text(*likely):
        return choose(likely if random.random() < 0.8 else _ODD_TEXTS)

    match field:
        case "turn":
            return number(table.turn_count + (kind in (c.StartTurn, c.Skip)))
        case "card" if game.live_turn:
            return number(max(0, plays - (kind is c.Undo) - (kind is c.Accept) * random.randint(0, 1)))
        case "card":
            return number(
                *(game.turn.challenges if kind in (c.Rule, c.Withdraw) and game.turn else range(plays))
            )
        case "player" if kind is c.Skip and table.moment == "between" and (up := up_next(table)):
            return number(up.giver)
        case "player":
            return number(*choose(([player.id for player in table.seats_of(device)] or present, present)))
        case "lender" | "replacing":
            return number(*present)
        case "age":
            return choose((4, 8, 12))
        case "played":
            return [choose(library()).name for _ in range(3)]
        case "table":
            return choose(("own", "all", 0, 1, 70))
        case "drawing":
            return choose(([], [-1, -1, 5, 5], [7]))
        case "name" if kind in (c.SendBack, c.Correct):
            return text("", *(card.name for desk in game.written.values() for card in desk.values()))
        case "watcher":
            return number(*table.devices.values())
        case "scene":
            return choose((table.scene, table.scene, table.scene, "1-lobby-0"))
        case "made":
            return choose((None, None, None, 0))
        case "knock":
            return number(*table.knocks)
        case "team":
            return number(*(team.id for team in game.teams))
        case "slot":
            return number(0, 1)
        case "drop":
            return [number(0, 1, 2, 3) for _ in range(random.randint(0, 3))]
        case "players":
            return random.sample(present, len(present)) + choose(([], [], [HUGE]))
        case "pairs":
            return [(number(*present), number(*present)) for _ in range(random.randint(0, 4))]
        case "at":
            return number(*((random.randint(0, game.turn.limit_ms), game.turn.limit_ms) if game.turn else ()))
        case "name" if kind is c.Write:
            return text("Beyoncé", "beyonce ", "Aunt Zelda", choose(library()).name)
        case "name":
            return text("Sam", "sam", "Noor", "Ravi")
        case "text":
            return text("🎭", "Nobody Atall", game.cards[game.pile[0]].name if game.pile else "")
        case "cards":
            return [
                c.OwnCard(text(f"Teacher {n}"), bio=f"Takes class {n}.") for n in range(random.randint(0, 5))
            ]
        case "changes":
            return choose((choose(_CHANGES), {"rounds": _random_rounds(table, random)}))
        case "moment":
            return choose((table.moment, table.moment, "lobby"))
    return choose(
        {
            "category": ("", "Artist", "Wizard"),
            "hints": ([], ["Knits enormous scarves"]),
            "preset": (*PRESETS, "chess"),
            "toml": ('base = "fishbowl"\n[deck]\ncards = 2\ncards_per_player = 0', "=", "seconds = true"),
            "question": ("call", "children"),
            "strength": ("easy", "hard"),
            "minutes": (5, 10),
            "seconds": (0, 120),
            "face": (0, 9999),
            "level": (1, 5),
            "pack": ("names", "pictures"),
            "day": (None, date(2027, 1, 1)),
            "title": ("", "Class 4"),
            "to": ("Aunt Zelda", ""),
            "key": ("a" * 22, "b" * 22),
        }.get(field, (True, False))
    )


def _random_rounds(table, random):
    kept = msgspec.to_builtins(table.rules.rounds[: random.randint(0, 3)])
    new = {
        "kind": random.choice(("describe", "one-word", "mime", "statue", "draw")),
        "passes": random.choice((0, 1, "any")),
        "guesses": random.choice(("one", "any")),
        "passed_card": random.choice(("bottom", "turn", "round")),
        "missed_card": random.choice(("bottom", "turn")),
    }
    return [*kept, *[new] * random.randint(0, 1)]


def helpful_move(table, now, random):
    """A step towards the final score from any state, which never ends the game early or retires a card."""
    if table.moment == "tables":
        return _at_tables(table, now, random)
    command = _tidying(table)
    return Act(0, table.host, command) if command else next_move(table, now, random)


def _at_tables(group, now, random):
    if group.on_hold:
        return Act(0, group.host, c.Hold(False))
    unfinished = [table for table in group.in_play if table.moment != "over"]
    if not unfinished:
        return Act(100, group.host, None)
    table = random.choice(unfinished)
    move = helpful_move(table, now, random)
    if isinstance(move.command, c.AddPlayer):  # A table of one cannot be played out.
        move = Act(0, group.host, c.EndGame())
    if move.device == group.host and group.seen_by(group.host) is not table:
        return Act(0, group.host, c.Visit(table.number))
    return move


def _tidying(table):
    game, moment, present = table.game, table.moment, len(table.present)
    if moment == "over" or game.live_turn:
        return None
    if game.turn and game.turn.challenges:
        return c.GoOn(moment)
    if table.host_reads and not game.waiting:
        return c.GoOn(moment)
    if present < 2:
        return c.AddPlayer("Neighbour")
    if moment in ("lobby", "teams") and table.apart:
        return c.KeepApart([])
    if moment == "lobby" and (obstacle := lobby.obstacle(table)):
        if obstacle.code == "too_few_players":
            return c.AddPlayer("Neighbour")
        return c.SetRules(toml='base = "fishbowl"\n[deck]\ncards_per_player = 0')
    if moment == "teams" and not game.neighbours:
        sizes = [len(team.members) for team in game.teams if team.members]
        if table.rules.teams.tables:
            return (
                c.AddPlayer("Neighbour")
                if 1 in sizes and present < 3
                else c.DrawTeams()
                if 1 in sizes
                else None
            )
        if 1 in sizes or (len(sizes) == 1 and seating.team_count(table.rules.teams, present) != 1):
            return c.DrawTeams()
    if moment == "between" and not (up := up_next(table)).guessers:
        if any(len(team.members) > 1 for team in game.teams):
            return c.Skip(table.turn_count + 1, up.giver)
        return c.AddPlayer("Neighbour")
    return None


def audit(table):
    """Asserts that every card is in exactly one place, and that the scores are the cards won."""
    game = table.game
    for small in table.tables.values():
        audit(small)
    assert len({game.cards[card].name for card in game.deck}) == len(game.deck)
    if game.phase in ("teams", "play"):
        assert game.deck
        assert sorted(seat for team in game.teams for seat in team.members) == sorted(
            p.id for p in table.present
        )
    retired = []
    for number, turns in enumerate(game.rounds):
        plays = [play for turn in turns for play in turn.plays]
        places = [*retired, *(play.card for play in plays if play.place in ("won", "out"))]
        if number == len(game.rounds) - 1:
            aside = game.live_turn.plays if game.live_turn else []
            places += [*game.pile, *(play.card for play in aside if play.place == "aside")]
        assert sorted(places) == sorted(game.deck)
        retired += [play.card for play in plays if play.result == "retired"]
        scores = Counter()
        for turn in turns:
            points = sum(_worth(table, play) for play in turn.plays)
            scores.update(dict.fromkeys(turn.scorers, points))
        assert [team.scores[number] for team in game.teams] == [scores[team.id] for team in game.teams]
    assert sorted(retired) == sorted(game.retired)


def _worth(table, play):
    assert (play.result == "guessed") == (play.place == "won")
    if play.result == "guessed":
        return (table.game.cards[play.card].difficulty or 1) if table.rules.points == "difficulty" else 1
    # What a foul costs can change between turns, so only the play knows.
    return -1 if play.result == "fouled" and play.points else 0
