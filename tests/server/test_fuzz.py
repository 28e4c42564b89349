"""Generated input: only declared refusals come out, never a 500."""

import http.client
import json
from contextlib import closing
from urllib.parse import quote

import msgspec
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from msgspec import inspect

from celebrities.api.new_game import NewGame
from celebrities.game import Refusal
from celebrities.game.core.permissions import PERMISSIONS
from celebrities.room import wire
from celebrities.server.routes.decks import Order
from celebrities.server.routes.games import Invite

fuzz = settings(deadline=None, suppress_health_check=list(HealthCheck))

text = st.text(st.characters(), max_size=12) | st.sampled_from(["\0", "\ud800", "{limit}", "=1+1", "x" * 300])
anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | text,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(text, inner, max_size=3),
    max_leaves=6,
)
WORDS = ["times-up", "draft", "cards", "booklet", "rules", "scoresheet", "a4", "Ines", "k" * 22]


def shaped(kind):
    """JSON that has the right shape, so that it gets past the decoder to what lies behind."""
    match kind:
        case inspect.StructType(fields=fields, tag=tag):
            required = {field.encode_name: shaped(field.type) for field in fields if field.required}
            optional = {field.encode_name: shaped(field.type) for field in fields if not field.required}
            return st.fixed_dictionaries(
                required | ({"type": st.just(tag)} if tag else {}), optional=optional
            )
        case inspect.UnionType(types=types):
            return st.one_of(*map(shaped, types))
        case inspect.ListType(item_type=item) | inspect.VarTupleType(item_type=item):
            return st.lists(shaped(item), max_size=3)
        case inspect.TupleType(item_types=items):
            return st.tuples(*map(shaped, items))
        case inspect.LiteralType(values=values):
            return st.sampled_from(values)
        case inspect.IntType():
            return st.integers(0, 5) | st.sampled_from([-1, 30, 2**31, 2**70])
        case inspect.StrType():
            return st.sampled_from(WORDS) | text
        case inspect.BoolType():
            return st.booleans()
        case inspect.NoneType():
            return st.none()
        case inspect.DictType():
            return st.dictionaries(st.sampled_from(["deck", "teams", "rounds", "seconds"]) | text, anything)
    return anything


def encoded(values):
    return values.map(lambda value: json.dumps(value).encode())


@st.composite
def damaged(draw, documents):
    data = draw(documents)
    at = draw(st.integers(0, len(data)))
    return data[:at] + draw(st.binary(max_size=3)) + data[at + draw(st.integers(0, 3)) :]


def bodies(good):
    return good | damaged(good) | encoded(anything) | st.binary(max_size=40)


commands = st.one_of(*(shaped(inspect.type_info(kind)) for kind in PERMISSIONS))
messages = encoded(
    st.fixed_dictionaries({"type": st.just("do"), "id": st.uuids().map(str), "command": commands})
)


@settings(fuzz, max_examples=500)
@given(bodies(messages))
def test_the_wire_decoder_gives_a_message_or_a_refusal_that_can_be_sent(data):
    try:
        message = wire.decode(data)
    except Refusal as refusal:
        assert json.loads(wire.refused(refusal, "en", wire.id_of(data)))["code"] == "malformed"
    else:
        assert isinstance(message, wire.Hello | wire.Ping | wire.Do)


def ask(server, method, path, body=None, token="", headers=()):
    with closing(http.client.HTTPConnection("127.0.0.1", server.port, timeout=60)) as connection:
        connection.request(method, path, body, {"Authorization": f"Bearer {token}", **dict(headers)})
        response = connection.getresponse()
        content = response.read()
    assert response.status < 500, content
    if response.getheader("Content-Type", "").startswith("application/json"):
        answer = msgspec.json.decode(content)
        assert answer.get("code") != "server_error"
        assert response.status < 400 or answer["text"]
        return answer
    return None


def post(server, game, body):
    return ask(server, "POST", f"/api/games/{game['code']}/messages", body, game["token"])


PING = '{"type": "ping"}'
# The host's device holds every seat, and so has every role.
STEPS = [
    *({"type": "add_player", "name": name} for name in ("Milo", "Yara", "Kofi")),
    {"type": "start"},
    {"type": "go_on", "moment": "writing"},
    {"type": "go_on", "moment": "hands"},
    {"type": "begin"},
    {"type": "start_turn", "turn": 1},
    {"type": "start_clock", "turn": 1},
    {"type": "last_card", "turn": 1, "card": 0, "got": True},
]


@settings(fuzz, max_examples=40)
@given(st.integers(3, len(STEPS)), st.lists(messages | bodies(messages), min_size=10, max_size=10))
def test_any_message_at_any_moment_is_done_or_refused_without_a_change(server, steps, attempts):
    game = server.new_game(name="Ines")
    for number, command in enumerate(STEPS[:steps]):
        assert post(server, game, json.dumps({"type": "do", "id": str(number), "command": command}))["done"]
    for attempt in attempts:
        before = post(server, game, PING)["seq"]
        if post(server, game, attempt)["type"] == "refused":
            assert post(server, game, PING)["seq"] == before
        elif b"add_computer" in attempt:
            break  # From here on the game moves by itself.


def small(order):
    return {"cards": [{"name": "Ines"}]} | {key: value for key, value in order.items() if value is not None}


@pytest.mark.parametrize(
    ("path", "shape"),
    [
        ("/api/games", NewGame),
        ("/api/games/{code}/invite", Invite),
        ("/api/decks/read", Order),
        ("/api/decks/export", Order),
        ("/api/print", Order),
    ],
)
def test_any_body_is_answered_or_refused(server, path, shape):
    game, good = server.new_game(), shaped(inspect.type_info(shape))
    whole_box = (b"", b"{}")  # Slow to print, and right.

    @settings(fuzz, max_examples=50)
    @given(bodies(encoded(good.map(small) if shape is Order else good)).filter(lambda b: b not in whole_box))
    def post_any(body):
        ask(server, "POST", path.format(**game), body, game["token"])

    post_any()


in_url = (st.binary(max_size=8) | st.text(max_size=8) | st.sampled_from(["1", "٣", "²", "9" * 5000])).map(
    quote
)
in_header = st.text(
    st.characters(min_codepoint=32, max_codepoint=255, exclude_characters="\x7f"), max_size=30
)
ADDRESSES = [
    "GET /g/{}",
    "GET /s/0/{}",
    "GET /s/0/words/en/{}.json",
    "GET /api/library?q={}&bios",
    "GET /api/library?from={}",
    "GET /api/library/ideas?category={}",
    "GET /api/games/{}/socket",
    "GET /api/games/{code}/socket?{}",
    "GET /api/games/{code}/view?after={}",
    "GET /api/games/{code}/past/{}/ending",
    "POST /api/decks/read?filename={}",
    "POST /api/decks/read?column={}",
]
HEADERS = [
    "Host",
    "Origin",
    "Authorization",
    "Cookie",
    "Accept-Language",
    "Accept-Encoding",
    "X-Forwarded-For",
]


def test_any_address_and_headers_are_answered_or_refused(server):
    game = server.new_game()

    @settings(fuzz, max_examples=300)
    @given(
        st.sampled_from(ADDRESSES), in_url, st.dictionaries(st.sampled_from(HEADERS), in_header, max_size=1)
    )
    def ask_any(address, part, headers):
        method, path = address.format(part, **game).split(" ", 1)
        ask(server, method, path, b"Zorro" if method == "POST" else None, game["token"], headers)

    ask_any()
