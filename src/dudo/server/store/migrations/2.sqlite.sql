ALTER TABLE tables ADD used_at REAL NOT NULL DEFAULT 0; -- When a server last had it in memory.

CREATE TABLE checkpoints (
    table_id TEXT PRIMARY KEY,
    seq INTEGER NOT NULL,
    at REAL NOT NULL,
    body TEXT NOT NULL
);
