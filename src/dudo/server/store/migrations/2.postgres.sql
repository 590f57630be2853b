-- When a server last had it in memory.
ALTER TABLE dudo_tables ADD used_at double precision NOT NULL DEFAULT 0;

CREATE TABLE dudo_checkpoints (
    table_id text COLLATE "C" PRIMARY KEY,
    seq integer NOT NULL,
    at double precision NOT NULL,
    body text NOT NULL
);

-- A published table with no key can be neither updated nor deleted from.
ALTER TABLE dudo_health ADD id integer PRIMARY KEY DEFAULT 1;
ALTER TABLE dudo_schema ADD PRIMARY KEY (version);
