"""The drawing round."""

from celebrities.game.core import commands as c
from celebrities.game.views.ending import ending
from tests.support.table import HOST, playing

DRAWING = [-1, -1, 10, 10, 200, 300]


def drawing(**changes):
    return playing(rounds=[{"kind": "draw"}], **changes)


def test_only_a_drawing_that_won_its_card_is_kept_for_the_gallery():
    party = drawing().start_turn()
    won = party.tap()
    party.tap(c.Pass)
    party.refused(party.guesser, c.KeepDrawing(1, 0, DRAWING), "not_your_seat")
    for card in (0, 1):
        party.send(party.giver, c.KeepDrawing(1, card, DRAWING))
    artist = party.giver
    party.host(c.EndGame())
    assert [(one.name, one.artist, one.drawing) for one in ending(party.table.past[0]).gallery] == [
        (won, artist, DRAWING)
    ]


def test_a_typed_guess_need_not_wait_for_a_clue():
    party = drawing(typed=True).start_turn()
    assert party.guess(party.pile[0]) == "right"


def test_somebody_who_cannot_draw_may_send_emoji_but_no_words():
    party = drawing().start_turn()
    party.clue("🎩")
    assert party.refused(party.giver, party.about(c.Clue, text="hat"), None)
    assert [line.text for line in party.view.turn.lines] == ["🎩"]


def test_a_team_with_a_computer_uses_emoji():
    party = drawing()
    party.host(
        c.AddComputer(
            replacing=next(seat for seat in party.view.teams[0].members if party.name(seat) != HOST)
        )
    )
    turn = party.start_turn().view.turn
    assert (turn.drawn, turn.typed) == (False, True)
