"""Which bids beat which."""

from functools import cache, lru_cache

from dudo.engine.errors import IllegalMove
from dudo.engine.rules import Rules
from dudo.engine.state import State

LeastBids = tuple[int | None, ...]
"""From ones upwards, the least quantity that may be bid, or None where the face may not."""


def least_bids(state: State) -> LeastBids:
    """For the player on turn."""
    rules, bid, wild = state.rules, state.round.bid, state.wild
    if bid is None:
        return _openings(rules.sides, wild and not rules.open_with_ones)
    return _raises(
        bid.quantity,
        bid.face,
        state.standings.total,
        state.round.palifico and face_is_locked(state),
        rules.sides,
        rules.raising,
        rules.ones,
        wild,
    )


@cache
def faces_by_rank(sides: int, ones: str, wild: bool) -> tuple[int, ...]:
    """From the lowest up. Jokers that take a smaller quantity count as the highest."""
    others = range(2, sides + 1)
    return (*others, 1) if ones == "highest" or (wild and ones != "lowest") else (1, *others)


def tames(rules: Rules, face: int) -> bool:
    """Whether ones are not wild from a bid on this face to the end of the round."""
    return face == 1 and rules.ones_tamed


def refusal_on(state: State, face: int) -> IllegalMove:
    """Why no bid on this face is open to the player on turn."""
    standing = state.round.bid
    if standing is None:
        return IllegalMove("no-opening-on-ones")
    if face != standing.face and face_is_locked(state):
        return IllegalMove("face-locked", face=standing.face)
    return IllegalMove("no-raise-on-face", face=face)


def face_is_locked(state: State) -> bool:
    """Whether Palifico holds the player on turn to the face of the standing bid."""
    if not state.round.palifico:
        return False
    if state.rules.palifico_face == "last-die":
        return state.standings.stakes[state.round.turn] > 1
    return state.rules.palifico_face == "locked"


@cache
def _openings(sides: int, ones_barred: bool) -> LeastBids:
    return (None if ones_barred else 1,) + (1,) * (sides - 1)


@lru_cache(maxsize=4096)
def _raises(
    quantity: int,
    face: int,
    total: int,
    locked: bool,
    sides: int,
    raising: str,
    ones: str,
    wild: bool,
) -> LeastBids:
    """The same few bids come up again and again, so this takes only what it depends on."""
    halving = wild and ones in ("halved", "stars", "chilean")

    def least(new: int) -> int | None:
        if new == face:
            return quantity + 1
        if locked:
            return None
        if halving and new == 1:
            return (quantity + 1) // 2 if ones == "halved" else quantity // 2 + 1
        if halving and face == 1:
            doubled = 2 * quantity if ones == "stars" else 2 * quantity + 1
            return doubled if raising == "quantity" else None
        if rank(new) > rank(face):
            return 1 if raising == "face" else quantity
        return quantity + 1 if raising == "quantity" else None

    def rank(face: int) -> int:
        return sides + 1 if face == 1 and ones == "highest" else face

    needed = map(least, range(1, sides + 1))
    return tuple(dice if dice and dice <= total else None for dice in needed)
