"""Running on somebody's computer: starting, stopping, addresses and logs."""
