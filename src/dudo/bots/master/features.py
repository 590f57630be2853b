"""What the network is told: one row about the scene, and one about each face.

Every face is described in the same terms, as chances and as distances in standard deviations, so
one network serves any number of dice and any rule for raising.
"""

import math

from dudo.bots.master.choices import CALZA, RUNGS, Flags, calza_pays, may_show, quantity_at
from dudo.bots.master.habits import (
    FOLLOWING_LIFT,
    OPENING_LIFT,
    READS,
    SWITCHING_LIFT,
    lift,
)
from dudo.bots.master.stakes import share, stake
from dudo.bots.master.table import (
    CLAIMS,
    FOLLOWED,
    LEFT,
    NOBODY,
    OPENED,
    SPURNED,
    SWITCHED,
    Floats,
    Table,
    at_least,
    face_is_locked,
    hits,
    holds_paso,
    in_cup,
    in_the_open,
    is_wild,
    public_mean,
    seen,
    spread,
    unseen,
)

FACE_FEATURES = 56
SCENE_FEATURES = 190


def describe(
    table: Table, player: int, reads: Floats, allowed: Flags, scene: Floats, faces: Floats
) -> None:
    """Fill `scene` and `faces`, which hold zeros, with what `player` knows."""
    before, after = _challenged(table, player), int(table.following[player])
    for face in range(1, table.sides + 1):
        _describe_face(table, player, before, face, reads, faces[face - 1])

    at = _describe_rules(table, scene)
    at = _describe_round(table, player, allowed, scene, at)
    now, scale = share(table, player, player, 0), stake(table, player)
    gain = share(table, player, player, 1) - now if calza_pays(table, player) else 0.0
    at = _put(scene, at, (now, gain / scale / 2))
    for someone in (player, before, after):
        loss = (share(table, player, someone, -1) - now) / scale
        at = _describe_player(table, someone, loss, reads, scene, at)

    rival = after
    while rival != player:
        for index in range(READS):
            scene[at + index] += reads[rival, index] / (table.alive - 1)
        rival = table.following[rival]
    at += READS
    if table.bidder != NOBODY:
        for index in range(FACE_FEATURES):
            scene[at + index] = faces[table.face - 1, index]
    assert at + FACE_FEATURES == SCENE_FEATURES


def _challenged(table: Table, player: int) -> int:
    """Whom a doubt would challenge; before the opening bid, the player who acts last."""
    if table.bidder != NOBODY:
        return table.bidder if table.paso == NOBODY else table.paso
    last = player
    while table.following[last] != player:
        last = int(table.following[last])
    return last


def _describe_rules(table: Table, scene: Floats) -> int:
    halving = is_wild(table) and (table.ones_halved or table.ones_stars)
    flags = (
        is_wild(table),
        table.face_never_falls,
        table.quantity_may_fall,
        halving,
        halving and table.ones_stars,
        table.ones_highest,
        table.lose_difference,
        table.exact_hits_all,
        table.exact_is_gift,
        table.calza_on_turn,
        table.calza_out_of_turn,
        table.show_and_reroll,
        table.reroll,
        table.free_pass,
        table.paso_pass,
    )
    return _put(scene, _put(scene, 0, flags), (6 / table.sides - 1,))


def _describe_round(table: Table, player: int, allowed: Flags, scene: Floats, at: int) -> int:
    flags = (
        table.choosing,
        player != table.turn,
        table.bidder == NOBODY,
        table.bids == 1,
        table.paso != NOBODY,
        table.paso_pass and not table.blind[player] and holds_paso(table, player),
        face_is_locked(table, table.following[player]),
        bool(allowed[CALZA]),
        table.alive == 2,
        table.alive == 3,
    )
    laps = min(table.bids / table.alive, 4.0) / 2
    sizes = (table.alive / 4 - 1, math.log(table.total) - 2.3, 3 / table.total, laps)
    return _put(scene, _put(scene, at, flags), sizes)


def _describe_player(
    table: Table, player: int, loss: float, reads: Floats, scene: Floats, at: int
) -> int:
    held = table.counts[player]
    flags = (
        held == 1,
        held == 2,
        table.blind[player] > 0,
        table.passed[player] > 0,
        table.rerolled[player] > 0,
    )
    at = _put(scene, at, flags)
    sizes = (math.log(held) - 1, 2 * held / table.total, 1 - table.hidden[player] / held, loss)
    at = _put(scene, at, sizes)
    for index in range(READS):
        scene[at + index] = reads[player, index]
    scene[at + READS] = _has_bid(table, player)
    return at + READS + 1


def _describe_face(
    table: Table, player: int, before: int, face: int, reads: Floats, row: Floats
) -> None:
    chance = hits(table, face) / table.sides
    known, dice = seen(table, player, face), unseen(table, player)
    deviation = spread(table, face, dice)
    held = known - in_the_open(table, face)
    surplus = 0.0 if table.blind[player] else held - table.hidden[player] * chance
    rolled_again = table.hidden[player] - held if may_show(table, player, face) else 0
    flags = (face == 1, face == table.face, table.least[face] > 0, held == 0)
    at = _put(row, 0, flags)
    own = (
        face / table.sides,
        min(held, 6) / 2,
        surplus / deviation,
        min(1 / deviation, 3.0),
        rolled_again * chance / deviation,
        (in_cup(table, player, 1) if not table.blind[player] else 0) / table.hidden[player],
    )
    at = _put(row, at, own)

    for someone in (player, before, int(table.following[player])):
        for claim in range(CLAIMS):
            row[at + claim] = min(table.claims[someone, face, claim], 2.0)
        at += CLAIMS
    evidence = _evidence(table, player, face, reads)
    for index in range(len(evidence)):
        row[at + index] = evidence[index] / deviation
    at += len(evidence)

    # The count that the bids suggest, less half a die, as a bid is met by a tie.
    likely = known + dice * chance + evidence[0] - evidence[1] + 0.5
    public, public_deviation = public_mean(table, face), spread(table, face, table.total)
    if table.least[face]:
        for rung in range(RUNGS):
            row[at + rung] = at_least(table, face, dice, quantity_at(table, face, rung) - known)
        least, second = table.least[face], quantity_at(table, face, 1)
        margins = (
            _squash((likely - least) / deviation),
            _squash((likely - second) / deviation),
            _squash((public - least) / public_deviation),
            _squash((public - second) / public_deviation),
            _squash(float(known - least) + 0.5),
            1.0 if least == table.quantity else 0.0,
        )
        _put(row, at + RUNGS, margins)
    at += RUNGS + 6
    if face == table.face:
        needed = table.quantity - known
        met = at_least(table, face, dice, needed)
        standing = (
            met,
            2 * (met - at_least(table, face, dice, needed + 1)),
            _squash((likely - table.quantity) / deviation),
            _squash((public - table.quantity) / public_deviation),
            _squash(0.5 - needed),
        )
        _put(row, at, standing)
    assert at + 5 == FACE_FEATURES


def _evidence(
    table: Table, player: int, face: int, reads: Floats
) -> tuple[float, float, float, float, float, float]:
    """Sums over the rivals, in dice: what their bids add to `face` and take from it by their
    habits; and, whatever their habits, who chose it, kept it, turned from it and ignored it."""
    added = taken = chosen = kept = refused = ignored = 0.0
    rival = table.following[player]
    while rival != player:
        size = spread(table, face, table.hidden[rival])
        claims = table.claims[rival, face]
        if claims[OPENED] or claims[SWITCHED]:
            added += size * lift(reads, rival, OPENING_LIFT if claims[OPENED] else SWITCHING_LIFT)
            chosen += size
        elif claims[FOLLOWED]:
            added += size * lift(reads, rival, FOLLOWING_LIFT)
            kept += size
        elif _has_bid(table, rival):
            turned = claims[LEFT] or claims[SPURNED]
            taken += size * lift(reads, rival, SWITCHING_LIFT) * (0.3 if turned else 0.15)
            refused += size if turned else 0.0
            ignored += 0.0 if turned else size
        rival = table.following[rival]
    return added, taken, chosen, kept, refused, ignored


def _has_bid(table: Table, player: int) -> bool:
    """Whether the player has bid while looking at the dice that they hold now."""
    for face in range(1, table.sides + 1):
        for claim in (OPENED, SWITCHED, FOLLOWED):
            if table.claims[player, face, claim]:
                return True
    return False


def _squash(distance: float) -> float:
    return 2 * distance / (2 + abs(distance))


def _put(row: Floats, at: int, values: tuple[float, ...]) -> int:
    for index in range(len(values)):
        row[at + index] = values[index]
    return at + len(values)
