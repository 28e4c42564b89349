"""HTTP, WebSockets, long polling, limits and the network address."""
