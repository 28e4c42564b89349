"""The event log, behind one interface. It holds bytes and knows nothing of the game."""

from celebrities.store.interface import Conflict, Store, StoreError

__all__ = ["Conflict", "Store", "StoreError"]
