"""Play, pure: no clock, socket, file or global random source.

A `Table` is the people gathered under one code, and the `Game` that they are playing. It moves in one way:

    events = decide(table, command, context)    # reads only; raises Refusal
    for event in events: apply(table, event)    # writes only; knows no rules

Events hold outcomes (the shuffled order, the points won), so replaying a log needs neither the rules nor the
random source. What happens without a tap, such as the buzzer, comes from `next_step` in the same form.
`permissions` says who may send what, and `viewing` says what each device may know.
"""

from celebrities.game.core.apply import apply
from celebrities.game.core.context import Context, Refusal
from celebrities.game.core.permissions import decide
from celebrities.game.core.state import Table
from celebrities.game.play.steps import next_step

__all__ = ["Context", "Refusal", "Table", "apply", "decide", "next_step"]
