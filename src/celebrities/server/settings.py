"""What whoever runs the server can choose."""

from pathlib import Path

from msgspec import Struct


class Settings(Struct, kw_only=True):
    host: str = "0.0.0.0"
    port: int = 4040
    data: Path
    database: str | None = None
    """A PostgreSQL URL, to use in place of `data`. It may hold a password."""
    keep_days: int | None = None
    metrics_host: str = "127.0.0.1"
    metrics_port: int | None = None
    public_url: str | None = None
    share: bool = False
    """The tunnel is open, or is to be opened at the start."""
    browser: bool = True
    heartbeat: float = 15
    """Seconds between pings on a quiet socket; 0 for none."""
    rate_scale: float = 1
    """Multiplies every rate limit."""
    computer_pace: float = 1
    """Multiplies the time that computer players take."""
    trusted_proxies: tuple[str, ...] = ()

    @property
    def is_hosts_own(self) -> bool:
        """It runs on a party host's computer, and is not a public server whose output is a log."""
        return not self.database and (self.share or not (self.public_url or self.trusted_proxies))
