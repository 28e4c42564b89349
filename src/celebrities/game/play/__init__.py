"""Turns, from who is up to the last ruling."""
