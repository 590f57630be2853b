-- No column changes. From here on a log may name the hand games and the bar rules, which a server
-- of schema 2 cannot read, so it has to refuse the database.
SELECT 1; -- The driver cannot run a script with no statement.
