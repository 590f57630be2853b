"""What the network is told: one row about the scene, and one about each face.

Every face is described in the same terms, as chances and as distances in standard deviations, so
one network serves any number of dice and any rule for raising.

Training compiles this module and those that it calls, so that the network learns from the very code
that feeds it in play. That is why they keep to plain loops.
"""

import math

from dudo.arrays.counting import hits, holds_paso, in_cup, in_the_open
from dudo.arrays.position import CHOICE, NOBODY, Floats
from dudo.arrays.raising import face_is_locked
from dudo.arrays.showdown import calza_pays
from dudo.bots.master.chances import at_least, public_mean, seen, spread, unseen
from dudo.bots.master.choices import CALZA, RUNGS, Flags, may_show, quantity_at
from dudo.bots.master.clues import (
    CLUES,
    FOLLOWED,
    LEFT,
    OPENED,
    SPURNED,
    SWITCHED,
    PositionWithClues,
)
from dudo.bots.master.habits import (
    FOLLOWING_LIFT,
    OPENING_LIFT,
    READS,
    SWITCHING_LIFT,
    lift,
)
from dudo.bots.master.stakes import share, stake

FACE_FEATURES = 56
SCENE_FEATURES = 190


def describe(
    position: PositionWithClues,
    player: int,
    reads: Floats,
    allowed: Flags,
    scene: Floats,
    faces: Floats,
) -> None:
    """Fill `scene` and `faces`, which hold zeros, with what `player` knows."""
    before, after = _challenged(position, player), int(position.following[player])
    for face in range(1, position.sides + 1):
        _describe_face(position, player, before, face, reads, faces[face - 1])

    at = _describe_rules(position, scene)
    at = _describe_round(position, player, allowed, scene, at)
    now, scale = share(position, player, player, 0), stake(position, player)
    gain = share(position, player, player, 1) - now if calza_pays(position, player) else 0.0
    at = _put(scene, at, (now, gain / scale / 2))
    for someone in (player, before, after):
        loss = (share(position, player, someone, -1) - now) / scale
        at = _describe_player(position, someone, loss, reads, scene, at)

    rival = after
    while rival != player:
        for index in range(READS):
            scene[at + index] += reads[rival, index] / (position.alive - 1)
        rival = position.following[rival]
    at += READS
    if position.bidder != NOBODY:
        for index in range(FACE_FEATURES):
            scene[at + index] = faces[position.face - 1, index]
    assert at + FACE_FEATURES == SCENE_FEATURES


def _challenged(position: PositionWithClues, player: int) -> int:
    """Whom a doubt would challenge; before the opening bid, the player who acts last."""
    if position.bidder != NOBODY:
        return position.bidder if position.paso == NOBODY else position.paso
    last = player
    while position.following[last] != player:
        last = int(position.following[last])
    return last


def _describe_rules(position: PositionWithClues, scene: Floats) -> int:
    halving = position.wild and (position.ones_halved or position.ones_stars)
    flags = (
        position.wild,
        position.face_never_falls,
        position.quantity_may_fall,
        halving,
        halving and position.ones_stars,
        position.ones_highest,
        position.lose_difference,
        position.exact_hits_all,
        position.exact_is_gift,
        position.calza_on_turn,
        position.calza_out_of_turn,
        position.show_and_reroll,
        position.reroll,
        position.free_pass,
        position.paso_pass,
    )
    return _put(scene, _put(scene, 0, flags), (6 / position.sides - 1,))


def _describe_round(
    position: PositionWithClues, player: int, allowed: Flags, scene: Floats, at: int
) -> int:
    flags = (
        position.phase == CHOICE,
        player != position.turn,
        position.bidder == NOBODY,
        position.bids == 1,
        position.paso != NOBODY,
        position.paso_pass and not position.blind[player] and holds_paso(position, player),
        face_is_locked(position, position.following[player]),
        bool(allowed[CALZA]),
        position.alive == 2,
        position.alive == 3,
    )
    laps = min(position.bids / position.alive, 4.0) / 2
    sizes = (position.alive / 4 - 1, math.log(position.total) - 2.3, 3 / position.total, laps)
    return _put(scene, _put(scene, at, flags), sizes)


def _describe_player(
    position: PositionWithClues, player: int, loss: float, reads: Floats, scene: Floats, at: int
) -> int:
    held = position.counts[player]
    flags = (
        held == 1,
        held == 2,
        position.blind[player] > 0,
        position.passed[player] > 0,
        position.rerolled[player] > 0,
    )
    at = _put(scene, at, flags)
    sizes = (
        math.log(held) - 1,
        2 * held / position.total,
        1 - position.hidden[player] / held,
        loss,
    )
    at = _put(scene, at, sizes)
    for index in range(READS):
        scene[at + index] = reads[player, index]
    scene[at + READS] = _has_bid(position, player)
    return at + READS + 1


def _describe_face(
    position: PositionWithClues, player: int, before: int, face: int, reads: Floats, row: Floats
) -> None:
    chance = hits(position, face) / position.sides
    known, dice = seen(position, player, face), unseen(position, player)
    deviation = spread(position, face, dice)
    held = known - in_the_open(position, face)
    surplus = 0.0 if position.blind[player] else held - position.hidden[player] * chance
    rolled_again = position.hidden[player] - held if may_show(position, player, face) else 0
    flags = (face == 1, face == position.face, position.least[face] > 0, held == 0)
    at = _put(row, 0, flags)
    own = (
        face / position.sides,
        min(held, 6) / 2,
        surplus / deviation,
        min(1 / deviation, 3.0),
        rolled_again * chance / deviation,
        (in_cup(position, player, 1) if not position.blind[player] else 0)
        / position.hidden[player],
    )
    at = _put(row, at, own)

    for someone in (player, before, int(position.following[player])):
        for clue in range(CLUES):
            row[at + clue] = min(position.clues[someone, face, clue], 2.0)
        at += CLUES
    evidence = _evidence(position, player, face, reads)
    for index in range(len(evidence)):
        row[at + index] = evidence[index] / deviation
    at += len(evidence)

    # The count that the bids suggest, less half a die, as a bid is met by a tie.
    likely = known + dice * chance + evidence[0] - evidence[1] + 0.5
    public, public_deviation = public_mean(position, face), spread(position, face, position.total)
    if position.least[face]:
        for rung in range(RUNGS):
            row[at + rung] = at_least(
                position, face, dice, quantity_at(position, face, rung) - known
            )
        least, second = position.least[face], quantity_at(position, face, 1)
        margins = (
            _squash((likely - least) / deviation),
            _squash((likely - second) / deviation),
            _squash((public - least) / public_deviation),
            _squash((public - second) / public_deviation),
            _squash(float(known - least) + 0.5),
            1.0 if least == position.quantity else 0.0,
        )
        _put(row, at + RUNGS, margins)
    at += RUNGS + 6
    if face == position.face:
        needed = position.quantity - known
        met = at_least(position, face, dice, needed)
        standing = (
            met,
            2 * (met - at_least(position, face, dice, needed + 1)),
            _squash((likely - position.quantity) / deviation),
            _squash((public - position.quantity) / public_deviation),
            _squash(0.5 - needed),
        )
        _put(row, at, standing)
    assert at + 5 == FACE_FEATURES


def _evidence(
    position: PositionWithClues, player: int, face: int, reads: Floats
) -> tuple[float, float, float, float, float, float]:
    """Sums over the rivals, in dice: what their bids add to `face` and take from it by their
    habits; and, whatever their habits, who chose it, kept it, turned from it and ignored it."""
    added = taken = chosen = kept = refused = ignored = 0.0
    rival = position.following[player]
    while rival != player:
        size = spread(position, face, position.hidden[rival])
        clues = position.clues[rival, face]
        if clues[OPENED] or clues[SWITCHED]:
            added += size * lift(reads, rival, OPENING_LIFT if clues[OPENED] else SWITCHING_LIFT)
            chosen += size
        elif clues[FOLLOWED]:
            added += size * lift(reads, rival, FOLLOWING_LIFT)
            kept += size
        elif _has_bid(position, rival):
            turned = clues[LEFT] or clues[SPURNED]
            taken += size * lift(reads, rival, SWITCHING_LIFT) * (0.3 if turned else 0.15)
            refused += size if turned else 0.0
            ignored += 0.0 if turned else size
        rival = position.following[rival]
    return added, taken, chosen, kept, refused, ignored


def _has_bid(position: PositionWithClues, player: int) -> bool:
    """Whether the player has bid while looking at the dice that they hold now."""
    for face in range(1, position.sides + 1):
        for clue in (OPENED, SWITCHED, FOLLOWED):
            if position.clues[player, face, clue]:
                return True
    return False


def _squash(distance: float) -> float:
    return 2 * distance / (2 + abs(distance))


def _put(row: Floats, at: int, values: tuple[float, ...]) -> int:
    for index in range(len(values)):
        row[at + index] = values[index]
    return at + len(values)
