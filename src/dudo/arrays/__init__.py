"""Dudo's rules on NumPy arrays: the only second copy, which `tests/arrays/` holds to the engine.

A `Position` is changed in place by the functions of `transition`, which check nothing: ask
`refusals` first. They run as plain Python, and `compiled` lets Numba compile them, so they keep to
numbers, arrays and loops.

Chance is the caller's. It rolls the dice, draws the lots in `asking`, and settles `seating` and
`first_player` by giving the order of the seats and the first starter.
"""
