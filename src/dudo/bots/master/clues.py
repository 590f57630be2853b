"""What each player's bids of this round say about each face."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from dudo.arrays.counting import hits
from dudo.arrays.position import NOBODY, Floats, Ints, Position
from dudo.bots.master.chances import public_mean, spread

# The first five speak of the dice in the cup.
OPENED, SWITCHED, FOLLOWED, LEFT, SPURNED, LATEST, BOLDNESS, LEAP = range(8)
CLUES = LEAP + 1

RECENT = 5
FACE, BIDDER, HOW_BOLD, HOW_FAR = range(4)


@dataclass(slots=True, kw_only=True)
class PositionWithClues(Position):
    clues: Floats
    recent: Floats
    """The latest bids, the last one first: the face, the bidder, the boldness and the leap."""
    calls: Ints
    """Which of the moves that are not bids are open to the player who is `asked`."""
    bids: int = 0


def blank_clues(players: int, faces: int) -> dict[str, Any]:
    return {
        "clues": np.zeros((players, faces + 1, CLUES), np.float32),
        "recent": np.zeros((RECENT, 4), np.float32),
        "calls": np.zeros(6, np.int64),
    }


def note_bid(position: PositionWithClues, quantity: int, face: int) -> None:
    """Note the bid that the player on turn is about to make."""
    player, least, clues = position.turn, position.least, position.clues
    opening = position.bidder == NOBODY
    if not position.blind[player]:
        kind = OPENED if opening else FOLLOWED if face == position.face else SWITCHED
        clues[player, face, kind] = min(clues[player, face, kind] + 1, 2)
        if kind == SWITCHED:
            clues[player, position.face, LEFT] = 1
        for other in range(1, position.sides + 1):
            if 0 < least[other] < least[face] and hits(position, other) == hits(position, face):
                clues[player, other, SPURNED] = 1
    for other in range(1, position.sides + 1):
        clues[player, other, LATEST] = other == face
    above = (quantity - public_mean(position, face)) / spread(position, face, position.total)
    boldness = min(max(above / 1.5, -2.0), 2.0)
    leap = 0.0 if opening else min(quantity - least[face], 3) / 2
    clues[player, face, BOLDNESS], clues[player, face, LEAP] = boldness, leap
    recent = position.recent
    for age in range(RECENT - 1, 0, -1):
        for part in range(4):
            recent[age, part] = recent[age - 1, part]
    recent[0, FACE], recent[0, BIDDER] = face, player
    recent[0, HOW_BOLD], recent[0, HOW_FAR] = boldness, leap
    position.bids += 1


def forget_cup(position: PositionWithClues, player: int) -> None:
    """The player has rolled again, so their earlier bids no longer tell of their dice."""
    for face in range(1, position.sides + 1):
        for clue in range(LATEST):
            position.clues[player, face, clue] = 0


def forget_bids(position: PositionWithClues) -> None:
    position.clues.fill(0)
    position.recent.fill(0)
    position.bids = 0
