"""Live games: devices, presence, command ids and the buzzer. No sockets."""
