"""What devices are told, during a game and after it."""
