"""Computer players, and simulated tables."""

from celebrities.bots.ranking import rank_names

__all__ = ["rank_names"]
