"""How large a round the network has learned."""

MOST_PLAYERS = 12
MOST_SIDES = 10
MOST_DICE = 64
"""With more dice, chances come from the normal curve, and no habits are tallied."""


def width(sides: int) -> int:
    """How many faces the network looks at. Those that the dice lack are left blank."""
    return 6 if sides <= 6 else max(sides, MOST_SIDES)
