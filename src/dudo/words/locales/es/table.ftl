# The table: its seats, the showdown and the result.
