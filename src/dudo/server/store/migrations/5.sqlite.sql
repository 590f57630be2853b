-- A finished game's judged review, compressed, and what it says of each player. Both only save time.
ALTER TABLE games ADD review BLOB;
ALTER TABLE games ADD reports TEXT;
