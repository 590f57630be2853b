"""Which bids beat which."""

from dudo.arrays.position import NOBODY, Position


def find_raises(position: Position) -> None:
    """Set `least` for the player on turn."""
    locked = face_is_locked(position, position.turn)
    for face in range(1, position.sides + 1):
        least = _least(position, face, locked)
        position.least[face] = least if least <= position.total else 0


def face_is_locked(position: Position, player: int) -> bool:
    """Whether Palifico holds this player to the face of the standing bid."""
    if not position.palifico or position.palifico_frees_all:
        return False
    return bool(position.palifico_locks_all or position.stakes[player] > 1)


def _least(position: Position, face: int, locked: bool) -> int:
    quantity = position.quantity
    if position.bidder == NOBODY:
        return 0 if face == 1 and position.wild and not position.open_with_ones else 1
    if face == position.face:
        return quantity + 1
    if locked:
        return 0
    if position.wild and (position.ones_halved or position.ones_stars or position.ones_chilean):
        if face == 1:
            return (quantity + 1) // 2 if position.ones_halved else quantity // 2 + 1
        if position.face == 1:
            return 0 if position.face_never_falls else 2 * quantity + int(not position.ones_stars)
    if _rank(position, face) > _rank(position, position.face):
        return 1 if position.quantity_may_fall else quantity
    return 0 if position.face_never_falls else quantity + 1


def _rank(position: Position, face: int) -> int:
    return position.sides + 1 if face == 1 and position.ones_highest else face
