"""What the network is told: one row about the scene, and one about each face.

It is told nothing of its own cup, and answers for every cup at once. Every face is described in the
same terms, as chances and as distances in standard deviations, so one network serves any number of
dice and any rule for raising.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np

from dudo.arrays.position import CHOICE, NOBODY, Floats, Ints
from dudo.bots.master import clues, habits
from dudo.bots.master.situations import LEVELS, Situations
from dudo.bots.master.sizes import MOST_DICE, MOST_PLAYERS
from dudo.bots.master.stakes import Stakes

FACE_FEATURES = 73
SCENE_FEATURES = 187
STANDING = 0
"""The feature that marks the face of the standing bid."""

_LEVELS = np.arange(LEVELS)[:, None]
_RULES = (
    "wild",
    "face_never_falls",
    "quantity_may_fall",
    "ones_highest",
    "lose_difference",
    "exact_hits_all",
    "exact_is_gift",
    "show_and_reroll",
    "reroll",
    "free_pass",
    "paso_pass",
)
_RULES_OF_JOKERS = ("ones_halved", "ones_stars", "ones_chilean", "ones_tamed")


def describe(seen: Situations, stakes: Stakes, rungs: Ints, reads: Floats) -> tuple[Floats, Floats]:
    """By position: the scene, and each face. `reads` are by position, seat and habit."""
    size = len(seen.rows)
    reads = reads[:, : seen.seats].transpose(2, 1, 0) * _rivals(seen)
    recent = np.ascontiguousarray(seen["recent"].transpose(2, 1, 0))
    bids = seen["clues"][:, : seen.seats, 1 : seen.width + 1]
    bids = np.ascontiguousarray(bids.transpose(3, 2, 1, 0))
    has_bid = bids[: clues.FOLLOWED + 1].any((0, 1))

    about_scene = (
        *_rules(seen),
        *_round(seen),
        *_standing_bid(seen),
        *_recent_bids(seen, recent),
        *_players(seen, stakes, has_bid, reads),
    )
    about_faces = (
        *_faces(seen, rungs),
        *_bids_on_faces(seen, recent),
        *_evidence(seen, bids, has_bid, reads),
    )
    scene = np.concatenate([each.reshape(-1, size) for each in about_scene], dtype=np.float32)
    faces = np.concatenate(
        [each.reshape(-1, seen.width, size) for each in about_faces], dtype=np.float32
    )
    faces *= seen.faces <= seen["sides"]
    return scene.T.copy(), faces.T.copy()


def _rivals(seen: Situations) -> Any:
    return seen.playing & (np.arange(seen.seats)[:, None] != seen.me)


def _rules(seen: Situations) -> Iterator[Any]:
    yield from (seen[option] for option in _RULES)
    yield from (seen[option] & seen["wild"] for option in _RULES_OF_JOKERS)
    over_half = 2 * seen.by_seat("stakes").sum(0) >= seen["players"] * seen.first_stake
    endgame = seen["palifico"] | (seen["alive"] == 2)
    barred = (seen["calza_no_endgame"] & endgame) | (seen["calza_half"] & ~over_half)
    yield seen["calza_on_turn"] & ~barred
    yield seen["calza_out_of_turn"] & ~barred & (seen["alive"] > 2)
    yield np.maximum(6 / seen["sides"] - 1, -0.5)


def _round(seen: Situations) -> Iterator[Any]:
    alive, total = np.minimum(seen["alive"], MOST_PLAYERS), np.minimum(seen["total"], MOST_DICE)
    yield seen["calls"].T
    yield seen["phase"] == CHOICE
    yield seen["bidder"] == NOBODY
    yield seen["paso"] != NOBODY
    yield seen["bids"] == np.arange(1, 4)[:, None]
    yield alive == np.arange(2, 5)[:, None]
    yield np.log(alive) - 1
    yield np.log(total) - 2.3
    yield 3 / total
    yield np.minimum(seen["bids"] / seen["alive"], 4) / 2


def _standing_bid(seen: Situations) -> Iterator[Any]:
    stands = seen["bidder"] != NOBODY
    hits, wanted = seen.hits[seen.standing], seen.needed - seen.lowest[seen.standing]
    met = seen.at_least(hits, wanted - np.arange(-1, LEVELS)[:, None]) * stands
    yield met[1:]
    yield 2 * (met[1:] - met[:-1])
    spread = seen.spread(seen.all_hidden)[seen.standing]
    yield _squash((seen.mean[seen.standing] - seen["quantity"]) / spread) * stands
    yield seen.needed == np.arange(1, 5)[:, None]


def _recent_bids(seen: Situations, recent: Floats) -> Iterator[Any]:
    face = recent[clues.FACE]
    yield face == 1
    yield (face[:-1] == face[1:]) & (face[1:] > 0)
    yield (recent[clues.BIDDER] == seen.me) & (face > 0)
    yield recent[clues.HOW_BOLD]
    yield recent[clues.HOW_FAR]


def _players(seen: Situations, stakes: Stakes, has_bid: Any, reads: Floats) -> Iterator[Any]:
    yield stakes.share
    for player in (seen.me, seen.before, seen.after):
        seat = player, seen.rows
        held, hidden = seen.of("counts", player), seen.hidden[seat]
        free = seen["palifico_frees_all"] | (
            ~seen["palifico_locks_all"] & (seen.of("stakes", player) == 1)
        )
        yield hidden == np.arange(1, 6)[:, None]
        yield np.log(hidden) - 1
        yield 2 * held / seen["total"]
        yield 1 - hidden / held
        yield seen["palifico"] & ~free
        yield from (seen.of(flag, player) for flag in ("blind", "passed", "rerolled"))
        yield has_bid[seat]
        yield stakes.loss[seat]
        yield stakes.calza[seat] * (seen["calza_on_turn"] | seen["calza_out_of_turn"])
        yield stakes.sweep[seat] * seen["exact_hits_all"]
        yield np.minimum(seen.of("stakes", player), 4) / 4 * seen["lose_difference"]
    yield reads[:, seen.before, seen.rows]
    yield reads[:, seen.after, seen.rows]
    yield reads.sum(1) / (seen["alive"] - 1).astype(np.float32)


def _faces(seen: Situations, rungs: Ints) -> Iterator[Any]:
    raisable, spread = seen.least > 0, seen.spread(seen.unseen)
    ones = np.broadcast_to(seen.faces == 1, raisable.shape)
    yield seen.faces == seen["face"]
    yield ones
    yield raisable
    yield raisable & (seen.least == seen["quantity"])
    yield seen.faces / seen["sides"]
    yield seen.faces == seen["sides"]
    yield 3 * seen.chance
    yield np.minimum(1 / spread, 3)
    yield np.minimum(seen.own * seen.chance - seen.lowest, 3) / 2
    yield _squash((seen.open - (seen["total"] - seen.all_hidden) * seen.chance) / spread)

    needed = seen.least - seen.open
    yield seen.at_least(seen.hits, needed - seen.lowest - _LEVELS[:, None]) * raisable
    yield (needed == np.arange(1, 6)[:, None, None]) & raisable
    public_spread = seen.spread(seen.all_hidden)
    for rung in (0, 1, 3):
        yield _squash((seen.mean - rungs[:, rung]) / public_spread) * raisable


def _bids_on_faces(seen: Situations, recent: Floats) -> Iterator[Any]:
    for player in (seen.me, seen.before, seen.after):
        yield seen.of("clues", player)[:, 1 : seen.width + 1].T
    named = recent[clues.FACE][:, None] == seen.faces
    yield named[1:]
    yield named * recent[clues.HOW_BOLD][:, None]
    yield named[:3] * recent[clues.HOW_FAR][:3, None]
    yield np.sign(seen.faces - recent[clues.FACE][:3, None]) * (recent[clues.FACE][:3, None] > 0)


def _evidence(seen: Situations, bids: Floats, has_bid: Any, reads: Floats) -> Iterator[Any]:
    """Sums over the rivals, by the size of their cups: who chose each face, kept it, turned from it
    and ignored it; and what that adds to the face and takes from it, by their habits."""
    size = np.sqrt(seen.hidden * _rivals(seen) / (seen.unseen + 0.2), dtype=np.float32)
    opened, switched = bids[clues.OPENED] > 0, bids[clues.SWITCHED] > 0
    chosen = opened | switched
    kept = (bids[clues.FOLLOWED] > 0) & ~chosen
    passed_over = has_bid & ~chosen & ~kept
    refused = passed_over & (bids[clues.LEFT] + bids[clues.SPURNED] > 0)

    def summed(which: Any, weight: Any = 1) -> Any:
        return np.einsum("fsp,sp->fp", which.astype(np.float32), size * weight)

    yield from map(summed, (chosen, kept, refused, passed_over & ~refused))
    yield summed(bids[clues.LATEST])
    yield summed(bids[clues.BOLDNESS])
    yield summed(bids[clues.LEAP])
    opening, switching, following = habits.lifts(reads)
    yield summed(opened, opening) + summed(switched & ~opened, switching) + summed(kept, following)
    yield summed(passed_over, switching) + summed(refused, switching)
    yield summed(chosen | kept, reads[habits.KNOWN])


def _squash(distance: Any) -> Any:
    return 2 * distance / (2 + abs(distance))
