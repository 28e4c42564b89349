"""Numbers that must not be mixed up."""

from typing import NewType

PlayerId = NewType("PlayerId", int)
"""From 1, in the order of joining. An id is never given to a second person."""
TeamId = NewType("TeamId", int)
CardId = NewType("CardId", int)
"""A card's place in `Game.cards`. It never leaves the server."""
