"""Coming and going, at any moment of a game: the door, the seats, and the host's and judge's roles."""
