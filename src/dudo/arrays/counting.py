"""Which dice count for a bid, which cups are a paso, and what there is to lose."""

from dudo.arrays.position import Position

PASO_DICE = 5


def first_stake(position: Position) -> int:
    return position.lives or position.dice


def hits(position: Position, face: int) -> int:
    """How many sides of a die count for `face`."""
    return 2 if face != 1 and position.wild else 1


def in_cup(position: Position, player: int, face: int) -> int:
    jokers = position.cups[player, 1] if hits(position, face) == 2 else 0
    return int(position.cups[player, face] + jokers)


def in_the_open(position: Position, face: int) -> int:
    found = 0
    if position.show_and_reroll:
        for player in range(position.players):
            jokers = position.shown[player, 1] if hits(position, face) == 2 else 0
            found += position.shown[player, face] + jokers
    return int(found)


def count(position: Position, face: int) -> int:
    found = in_the_open(position, face)
    for player in range(position.players):
        found += in_cup(position, player, face)
    return found


def holds_paso(position: Position, player: int) -> bool:
    # Five different faces, a full house and five alike, by the sum of their squared counts.
    squares = 0
    for face in range(1, position.sides + 1):
        squares += position.cups[player, face] ** 2
    return bool(position.hidden[player] == PASO_DICE and squares in (5, 13, 25))
