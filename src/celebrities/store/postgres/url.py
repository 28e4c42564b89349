"""Reading a `postgresql://` URL as people are given them, for libpq."""

import logging
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import parse_qsl, urlsplit

from celebrities.store import StoreError

logger = logging.getLogger(__name__)

# asyncpg sends each option that it does not know to the server, which refuses these.
_TUNING = {
    *("connect_timeout", "fallback_application_name", "load_balance_hosts", "sslcompression", "sslsni"),
    *("keepalives", "keepalives_count", "keepalives_idle", "keepalives_interval", "tcp_user_timeout"),
}
_SAFEGUARDS = {"channel_binding", "gssencmode"}


class DatabaseUrl(NamedTuple):
    for_asyncpg: str
    printable: str
    """The host, port and database, without the password."""
    connect_seconds: int | None


def read_url(url: str) -> DatabaseUrl:
    """Raises StoreError."""
    with suppress(ValueError):
        parts = urlsplit(url)
        # An unescaped / ? # or @ in a password moves part of it to where an error would quote it.
        one_at = url.count("@") == parts.netloc.count("@") <= 1
        if parts.scheme in ("postgresql", "postgres") and one_at:
            options = dict(parse_qsl(parts.query))
            for name in sorted(name for name in _SAFEGUARDS if options.get(name) == "require"):
                logger.warning(
                    "%s is not supported. To be sure of the database, use sslmode=verify-full", name
                )
            fields = parts.query.split("&")
            kept = "&".join(field for field in fields if field.partition("=")[0] not in _TUNING | _SAFEGUARDS)
            seconds = options.get("connect_timeout", "")
            return DatabaseUrl(
                url.partition("?")[0] + (kept and f"?{kept}"),
                parts.netloc.rpartition("@")[2] + parts.path,
                int(seconds) if seconds.isdecimal() else None,
            )
    raise StoreError(
        "--database takes a URL such as postgresql://user:password@host/name, "
        "with any / ? # @ [ or ] in the password percent-encoded."
    )
