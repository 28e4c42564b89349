"""The log in PostgreSQL, which several servers can share. Needs the `postgres` extra."""

from celebrities.store import StoreError

try:
    from celebrities.store.postgres.store import PostgresStore
except ModuleNotFoundError as error:
    raise StoreError(
        "--database needs the postgres extra. In the project's folder, run: pip install '.[postgres]'"
    ) from error

__all__ = ["PostgresStore"]
