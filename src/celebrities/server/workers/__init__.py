"""Slow work, done in other processes so that no game waits for it."""
