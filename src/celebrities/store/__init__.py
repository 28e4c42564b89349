"""The event log, behind one interface. It holds bytes and knows nothing of the game."""

from celebrities.store.interface import Conflict, Stopping, Store, StoreError
from celebrities.store.peers import LEASE_SECONDS, Peers, Roll, Standing

__all__ = ["LEASE_SECONDS", "Conflict", "Peers", "Roll", "Standing", "Stopping", "Store", "StoreError"]
