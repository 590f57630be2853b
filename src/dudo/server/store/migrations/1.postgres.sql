CREATE TABLE dudo_tables (
    id text COLLATE "C" PRIMARY KEY,
    code text UNIQUE,
    opened_at double precision NOT NULL,
    retired_at double precision -- The time of its last entry, once it has given up its code.
);
CREATE INDEX ON dudo_tables (retired_at, opened_at);

CREATE TABLE dudo_entries (
    table_id text COLLATE "C" NOT NULL,
    seq integer NOT NULL,
    at double precision NOT NULL,
    body text NOT NULL,
    PRIMARY KEY (table_id, seq)
);

CREATE TABLE dudo_games (
    id text COLLATE "C" PRIMARY KEY,
    table_id text COLLATE "C" NOT NULL,
    seq integer NOT NULL,
    UNIQUE (table_id, seq)
);

CREATE TABLE dudo_health (checks bigint NOT NULL);
INSERT INTO dudo_health VALUES (0);
