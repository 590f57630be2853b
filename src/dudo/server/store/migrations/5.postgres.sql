-- A finished game's judged review, compressed, and what it says of each player. Both only save time.
ALTER TABLE dudo_games ADD review bytea, ADD reports text;
