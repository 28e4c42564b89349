"""The game inside a browser's worker, where it takes the server's place. See docs/pocket.md."""

from celebrities.pocket.edition import Pocket

__all__ = ["Pocket"]
