-- The tables as the first release of this format made them.
PRAGMA page_size = 1024;
PRAGMA journal_mode = WAL;
CREATE TABLE games (game TEXT PRIMARY KEY, opened INTEGER NOT NULL) WITHOUT ROWID;
CREATE INDEX games_by_age ON games (opened);
CREATE TABLE entries (
    game TEXT, sequence INTEGER, written INTEGER NOT NULL, entry BLOB NOT NULL, PRIMARY KEY (game, sequence)
) WITHOUT ROWID;
PRAGMA user_version = 1;
