-- No column changes. From here on a log may have handicaps, which a server of schema 5 cannot read,
-- so it has to refuse the database.
SELECT 1; -- The driver cannot run a script with no statement.
