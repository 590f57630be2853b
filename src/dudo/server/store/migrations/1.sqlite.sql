CREATE TABLE tables (
    id TEXT PRIMARY KEY,
    code TEXT UNIQUE,
    opened_at REAL NOT NULL,
    retired_at REAL -- The time of its last entry, once it has given up its code.
);
CREATE INDEX tables_by_age ON tables (retired_at, opened_at);

CREATE TABLE entries (
    table_id TEXT NOT NULL,
    seq INTEGER NOT NULL,
    at REAL NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (table_id, seq)
) WITHOUT ROWID;

CREATE TABLE games (
    id TEXT PRIMARY KEY,
    table_id TEXT NOT NULL,
    seq INTEGER NOT NULL,
    UNIQUE (table_id, seq)
) WITHOUT ROWID;

CREATE TABLE health (probe BLOB);
INSERT INTO health VALUES (NULL);
