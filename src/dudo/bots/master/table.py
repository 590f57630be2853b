"""A round as `master` keeps track of it: numbers and arrays, changed in place.

Training compiles the functions of this module, `choices`, `features`, `habits` and `stakes` with
Numba, so that the network learns from the very code that feeds it in play. That is why they keep
to plain loops.
"""

import math
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from dudo.engine.rules import Rules

Floats = NDArray[np.float32]
Ints = NDArray[np.int64]

MOST_PLAYERS = 8
MOST_SIDES = 10
MOST_DICE = 64
NOBODY = -1

# What a player's bids of this round say about a face. The first five speak of the dice in the cup.
OPENED, SWITCHED, FOLLOWED, LEFT, SPURNED, LATEST, BOLDNESS, LEAP = range(8)
CLAIMS = LEAP + 1


@dataclass(slots=True)
class Table:
    """Arrays are indexed by player and then by face, with face 0 unused."""

    sides: int
    dice: int
    wild_ones: bool
    open_with_ones: bool
    face_never_falls: bool
    quantity_may_fall: bool
    ones_halved: bool
    ones_stars: bool
    ones_highest: bool
    lose_difference: bool
    exact_hits_all: bool
    exact_is_gift: bool
    winner_starts: bool
    calza_on_turn: bool
    calza_out_of_turn: bool
    calza_cap: bool
    palifico_locks_all: bool
    palifico_frees_all: bool
    show_and_reroll: bool
    reroll: bool
    free_pass: bool
    paso_pass: bool

    counts: Ints
    following: Ints
    cups: Ints
    shown: Ints
    hidden: Ints
    blind: Ints
    passed: Ints
    rerolled: Ints
    claims: Floats
    least: Ints

    alive: int = 0
    total: int = 0
    palifico: bool = False
    choosing: bool = False
    turn: int = 0
    bidder: int = NOBODY
    quantity: int = 0
    face: int = 0
    paso: int = NOBODY
    bids: int = 0

    @classmethod
    def empty(cls, rules: Rules, seats: int, **more: Any) -> Self:
        def zeros(*shape: int) -> Ints:
            return np.zeros(shape, np.int64)

        return cls(
            sides=rules.sides,
            dice=rules.dice,
            wild_ones=rules.wild_ones,
            open_with_ones=rules.open_with_ones,
            face_never_falls=rules.raising != "quantity",
            quantity_may_fall=rules.raising == "face",
            ones_halved=rules.ones == "halved",
            ones_stars=rules.ones == "stars",
            ones_highest=rules.ones == "highest",
            lose_difference=rules.loss == "difference",
            exact_hits_all=rules.exact == "all-others",
            exact_is_gift=rules.exact == "gift",
            winner_starts=rules.next_starter == "winner",
            calza_on_turn=rules.calza in ("turn", "anyone"),
            calza_out_of_turn=rules.calza in ("out-of-turn", "anyone"),
            # It has learned no other prize, and takes any for a die that is always won.
            calza_cap=rules.calza_cap and rules.calza_prize == "die",
            palifico_locks_all=rules.palifico_face == "locked",
            palifico_frees_all=rules.palifico_face == "free",
            show_and_reroll=rules.show_and_reroll,
            reroll=rules.reroll,
            free_pass=rules.passing == "free",
            paso_pass=rules.passing == "paso",
            counts=zeros(seats),
            following=zeros(seats),
            cups=zeros(seats, MOST_SIDES + 1),
            shown=zeros(seats, MOST_SIDES + 1),
            hidden=zeros(seats),
            blind=zeros(seats),
            passed=zeros(seats),
            rerolled=zeros(seats),
            claims=np.zeros((seats, MOST_SIDES + 1, CLAIMS), np.float32),
            least=zeros(MOST_SIDES + 1),
            **more,
        )


def _tails() -> NDArray[np.float64]:
    """By hits, sides, dice and k: the chance that at least k of the dice match."""
    chance = (np.arange(3)[:, None] / np.arange(MOST_SIDES + 1).clip(2))[..., None]
    tails = np.zeros((3, MOST_SIDES + 1, MOST_DICE + 1, MOST_DICE + 2))
    tails[..., 0] = 1
    for dice in range(1, MOST_DICE + 1):
        fewer = tails[:, :, dice - 1]
        tails[:, :, dice, 1:] = chance * fewer[..., :-1] + (1 - chance) * fewer[..., 1:]
    return tails.astype(np.float64)


_TAILS = _tails()


def is_wild(table: Table) -> bool:
    return table.wild_ones and not table.palifico


def hits(table: Table, face: int) -> int:
    """How many sides of a die count for `face`."""
    return 2 if face != 1 and is_wild(table) else 1


def in_cup(table: Table, player: int, face: int) -> int:
    return int(table.cups[player, face] + (hits(table, face) - 1) * table.cups[player, 1])


def in_the_open(table: Table, face: int) -> int:
    count = 0
    if table.show_and_reroll:
        for player in range(len(table.counts)):
            count += table.shown[player, face] + (hits(table, face) - 1) * table.shown[player, 1]
    return int(count)


def seen(table: Table, player: int, face: int) -> int:
    """How many of the dice that `player` sees count for `face`."""
    return in_the_open(table, face) + (0 if table.blind[player] else in_cup(table, player, face))


def all_hidden(table: Table) -> int:
    return int(table.hidden.sum()) if table.show_and_reroll else table.total


def unseen(table: Table, player: int) -> int:
    return all_hidden(table) - (0 if table.blind[player] else int(table.hidden[player]))


def at_least(table: Table, face: int, dice: int, needed: int) -> float:
    """The chance that at least `needed` of that many random dice count for `face`."""
    return float(_TAILS[hits(table, face), table.sides, dice, min(max(needed, 0), dice + 1)])


def plain_chance(table: Table, player: int, quantity: int, face: int) -> float:
    """The chance of a bid, to a player who reads nothing into the bids."""
    return at_least(table, face, unseen(table, player), quantity - seen(table, player, face))


def spread(table: Table, face: int, dice: int) -> float:
    """The standard deviation of a count among that many dice, kept away from zero."""
    chance = hits(table, face) / table.sides
    return math.sqrt(dice * chance * (1 - chance) + 0.05)


def public_mean(table: Table, face: int) -> float:
    """The count of `face` that a spectator expects."""
    return in_the_open(table, face) + all_hidden(table) * hits(table, face) / table.sides


def holds_paso(table: Table, player: int) -> bool:
    # Five different faces, a full house and five alike, by the sum of their squared counts.
    squares = 0
    for face in range(1, table.sides + 1):
        squares += table.cups[player, face] ** 2
    return bool(table.hidden[player] == 5 and squares in (5, 13, 25))


def face_is_locked(table: Table, player: int) -> bool:
    if not table.palifico or table.palifico_frees_all:
        return False
    return bool(table.palifico_locks_all or table.counts[player] > 1)


def find_raises(table: Table) -> None:
    """Set `least` for the player on turn: 0 where the face may not be bid."""
    for face in range(1, table.sides + 1):
        least = _least(table, face)
        table.least[face] = least if least <= table.total else 0


def _least(table: Table, face: int) -> int:
    quantity = table.quantity
    if table.bidder == NOBODY:
        return 0 if face == 1 and is_wild(table) and not table.open_with_ones else 1
    if face == table.face:
        return quantity + 1
    if face_is_locked(table, table.turn):
        return 0
    if is_wild(table) and (table.ones_halved or table.ones_stars):
        if face == 1:
            return (quantity + 1) // 2 if table.ones_halved else quantity // 2 + 1
        if table.face == 1:
            return 0 if table.face_never_falls else 2 * quantity + int(table.ones_halved)
    if _rank(table, face) > _rank(table, table.face):
        return 1 if table.quantity_may_fall else quantity
    return 0 if table.face_never_falls else quantity + 1


def _rank(table: Table, face: int) -> int:
    return table.sides + 1 if face == 1 and table.ones_highest else face


def place_bid(table: Table, quantity: int, face: int) -> None:
    """The player on turn bids. Dice that go with the bid are shown afterwards."""
    player = table.turn
    opening = table.bidder == NOBODY
    if not table.blind[player]:
        kind = OPENED if opening else FOLLOWED if face == table.face else SWITCHED
        table.claims[player, face, kind] += 1
        if kind == SWITCHED:
            table.claims[player, table.face, LEFT] = 1
        for other in range(1, table.sides + 1):
            cheaper = 0 < table.least[other] < table.least[face]
            if cheaper and hits(table, other) == hits(table, face):
                table.claims[player, other, SPURNED] = 1
    for other in range(1, table.sides + 1):
        table.claims[player, other, LATEST] = other == face
    boldness = (quantity - public_mean(table, face)) / spread(table, face, table.total)
    table.claims[player, face, BOLDNESS] = min(max(boldness / 2, -1.5), 1.5)
    table.claims[player, face, LEAP] = 0 if opening else min(quantity - table.least[face], 3) / 2
    table.bidder, table.quantity, table.face = player, quantity, face
    table.paso = NOBODY
    table.bids += 1
    _end_turn(table)


def place_pass(table: Table) -> None:
    table.passed[table.turn] = 1
    if table.paso_pass:
        table.paso = table.turn
    _end_turn(table)


def _end_turn(table: Table) -> None:
    table.turn = table.following[table.turn]
    find_raises(table)


def forget_cup(table: Table, player: int) -> None:
    """The player has rolled again, so their earlier bids no longer tell of their dice."""
    for face in range(1, table.sides + 1):
        for claim in range(LATEST):
            table.claims[player, face, claim] = 0
