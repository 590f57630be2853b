"""A table as a log, with no I/O.

`entries` are what is stored, and `fold` applies one to the `state`. `lobby`, `seats` and `play`
decide which entry a request becomes, and `schedule` which one is due by itself. All of them
know a game only as a `Kind`.
"""
