"""What each player's bids of this round say about each face."""

from dataclasses import dataclass

import numpy as np

from dudo.arrays.counting import hits
from dudo.arrays.position import NOBODY, Floats, Position
from dudo.bots.master.chances import public_mean, spread
from dudo.bots.master.sizes import MOST_SIDES

# The first five speak of the dice in the cup.
OPENED, SWITCHED, FOLLOWED, LEFT, SPURNED, LATEST, BOLDNESS, LEAP = range(8)
CLUES = LEAP + 1


@dataclass(slots=True, kw_only=True)
class PositionWithClues(Position):
    clues: Floats
    bids: int = 0


def blank_clues(players: int) -> Floats:
    return np.zeros((players, MOST_SIDES + 1, CLUES), np.float32)


def note_bid(position: PositionWithClues, quantity: int, face: int) -> None:
    """Note the bid that the player on turn is about to make."""
    player, least, clues = position.turn, position.least, position.clues
    opening = position.bidder == NOBODY
    if not position.blind[player]:
        kind = OPENED if opening else FOLLOWED if face == position.face else SWITCHED
        clues[player, face, kind] += 1
        if kind == SWITCHED:
            clues[player, position.face, LEFT] = 1
        for other in range(1, position.sides + 1):
            if 0 < least[other] < least[face] and hits(position, other) == hits(position, face):
                clues[player, other, SPURNED] = 1
    for other in range(1, position.sides + 1):
        clues[player, other, LATEST] = other == face
    boldness = (quantity - public_mean(position, face)) / spread(position, face, position.total)
    clues[player, face, BOLDNESS] = min(max(boldness / 2, -1.5), 1.5)
    clues[player, face, LEAP] = 0 if opening else min(quantity - least[face], 3) / 2
    position.bids += 1


def forget_cup(position: PositionWithClues, player: int) -> None:
    """The player has rolled again, so their earlier bids no longer tell of their dice."""
    for face in range(1, position.sides + 1):
        for clue in range(LATEST):
            position.clues[player, face, clue] = 0


def forget_bids(position: PositionWithClues) -> None:
    position.clues.fill(0)
    position.bids = 0
