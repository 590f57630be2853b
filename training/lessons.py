"""What a decision teaches, once its player has decided again or the round is over."""

from typing import NamedTuple

import numpy as np

from dudo.arrays.position import Floats, Ints
from dudo.bots.master.calls import CALZA
from dudo.bots.master.situations import LEVELS
from training.ranges import COUNTS, FACES, Tables
from training.turns import CAUGHT, FACE_INPUTS, SCENE_INPUTS, Turn, level, open_to

REVIVAL = 0.3
"""How hard a good move is pushed up however rare it has become. Without this it would stay
forgotten, and so would the answer to it."""

TRACE = 0.8
"""How much of what a move proved worth is passed back to the one before, against the critic's word.
The critic sees only one face of a cup at a time, so its word alone is biased."""

TAUGHT = 3
"""The critic learns of a doubt, a Calza and the move that was made."""


class Lessons(NamedTuple):
    """A row for each decision. `filled` holds how many there are."""

    scene: Floats
    faces: Floats
    pushes: Floats
    """By choice and level: the gradient of the player's soft value by the network's score."""
    taught: Ints
    targets: Floats
    heeds: Floats
    filled: Ints

    @classmethod
    def blank(cls, rows: int, width: int, choices: int) -> "Lessons":
        def floats(*shape: int) -> Floats:
            return np.zeros((rows, *shape), np.float32)

        return cls(
            scene=floats(SCENE_INPUTS),
            faces=floats(width, FACE_INPUTS),
            pushes=floats(choices, LEVELS),
            taught=np.zeros((rows, TAUGHT), np.int64),
            targets=floats(TAUGHT, LEVELS),
            heeds=floats(TAUGHT, LEVELS),
            filled=np.zeros(1, np.int64),
        )

    def drop(self, rows: int) -> None:
        """Forget the first so many."""
        self.filled[0] -= rows
        for column in self[:-1]:
            column[: self.filled[0]] = column[rows : rows + self.filled[0]]


def learn(turn: Turn, later: Floats, tables: Tables, lessons: Lessons) -> None:
    """`later` is what each cup proved worth at the player's next decision. This corrects
    `turn.value` likewise."""
    row = lessons.filled[0]
    lessons.filled[0] += 1
    copy(turn.scene, turn.faces[: lessons.faces.shape[1]], lessons.scene[row], lessons.faces[row])
    pushes, targets, heeds = lessons.pushes[row], lessons.targets[row], lessons.heeds[row]
    pushes.fill(0)
    targets.fill(0)
    heeds.fill(0)

    made = turn.choice
    fresh = _on_average(turn, later, tables) if made > CALZA and turn.new_table >= 0 else 0.0
    held = tables.held[turn.table, turn.sight]
    sums = np.zeros((3, 2, FACES, COUNTS), np.float32)
    for cup in range(tables.sizes[turn.table]):
        mood, before = turn.mood[cup], turn.before[cup]
        if mood == CAUGHT:
            continue
        # The critic's guess stands for every move, and is corrected for the one that was tried.
        correction = np.float32(0)
        if made > CALZA:
            count = held[cup, turn.face[made]]
            at = level(turn, turn.face[made], count)
            brought = fresh if turn.new_table >= 0 else turn.gains[cup] + turn.uncalled * later[cup]
            correction = np.float32(
                turn.credit[cup] * turn.weight * (brought - turn.expected[made, count])
            )
            pushes[made, at] += before * correction
            turn.value[cup] += TRACE * correction
            targets[-1, at] += turn.heed[cup] * turn.weight * brought
            heeds[-1, at] += turn.heed[cup] * turn.weight
        pull = before / turn.total[cup] * (turn.soft_value[cup] + correction)
        soft = before * turn.soft_value[cup]
        for face in range(turn.sides + 1):
            sums[0, mood, face, held[cup, face]] += pull
            sums[1, mood, face, held[cup, face]] += before
            sums[2, mood, face, held[cup, face]] += soft

    pulls, chances, softs, mass = sums[0], sums[1], sums[2], turn.mass[:]
    revived = np.float32(0)
    for choice in range(turn.choices):
        if not turn.chance[choice]:
            continue
        for count in range(turn.own + 1):
            if turn.odds[choice, count]:
                at, soft = level(turn, turn.face[choice], count), turn.soft[choice, count]
                chance = open_to(turn, chances, choice, count)
                gain = open_to(turn, mass, choice, count) * soft - open_to(
                    turn, pulls, choice, count
                )
                missed = max(chance * soft - open_to(turn, softs, choice, count), 0)
                revival = REVIVAL * turn.curiosity[choice] * missed
                pushes[choice, at] += turn.odds[choice, count] * gain + revival
                revived += revival
                if choice <= CALZA:
                    targets[choice, at] += chance * turn.expected[choice, count]
                    heeds[choice, at] += chance

    # What is revived is taken from the usual moves, or all scores would drift upwards.
    for choice in range(turn.choices):
        if turn.chance[choice]:
            for count in range(turn.own + 1):
                chance = turn.odds[choice, count] * open_to(turn, mass, choice, count)
                pushes[choice, level(turn, turn.face[choice], count)] -= revived * chance

    for index in range(TAUGHT):
        lessons.taught[row, index] = index if index <= CALZA else made
        for at in range(LEVELS):
            targets[index, at] /= heeds[index, at] + 1e-20


def copy(scene: Floats, faces: Floats, to_scene: Floats, to_faces: Floats) -> None:
    for index in range(SCENE_INPUTS):
        to_scene[index] = scene[index]
    for face in range(len(faces)):
        for index in range(FACE_INPUTS):
            to_faces[face, index] = faces[face, index]


def _on_average(turn: Turn, later: Floats, tables: Tables) -> float:
    found, chances = 0.0, tables.chances[turn.new_table]
    for cup in range(tables.sizes[turn.new_table]):
        found += chances[cup] * (turn.gains[cup] + turn.uncalled * later[cup])
    return found
