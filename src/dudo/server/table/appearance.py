"""Each member's face and colour. A newcomer's follow from the log, so every node agrees."""

from collections import Counter
from collections.abc import Collection
from itertools import product
from typing import get_args
from zlib import crc32

from dudo.server.refusal import Refusal
from dudo.server.table import entries as log
from dudo.server.table.state import Member, Table

PEOPLES_FACES: tuple[log.PersonFace, ...] = get_args(log.PersonFace)
BOTS_FACES: tuple[log.BotFace, ...] = get_args(log.BotFace)
COLOURS: tuple[log.Colour, ...] = get_args(log.Colour)


def for_newcomer(joined: log.Joined, others: Collection[Member]) -> tuple[log.Face, log.Colour]:
    """A pair that nobody has: what was wished for if it may be, or else the least used."""
    taken = {(other.face, other.colour) for other in others}
    face_uses = Counter[str](other.face for other in others)
    colour_uses = Counter[str](other.colour for other in others)
    faces: tuple[log.Face, ...]
    if joined.level is None:
        first = crc32(joined.name.encode()) % len(PEOPLES_FACES)
        faces = PEOPLES_FACES[first:] + PEOPLES_FACES[:first]
    else:
        # The page names a bot after the face that it is about to get.
        faces = (min(BOTS_FACES, key=face_uses.__getitem__),)
    wished_face = _granted(joined.face, faces, face_uses)
    wished_colour = _granted(joined.colour, COLOURS, colour_uses)

    def drawbacks(pair: tuple[log.Face, log.Colour]) -> tuple[int, ...]:
        face, colour = pair
        unwished = face != wished_face, colour != wished_colour
        return pair in taken, *unwished, face_uses[face], colour_uses[colour]

    return min(product(faces, COLOURS), key=drawbacks)


def change(
    table: Table, member: int, face: log.PersonFace, colour: log.Colour
) -> log.AppearanceChanged:
    for other in table.members.values():
        if other.id != member and (other.face, other.colour) == (face, colour):
            raise Refusal("appearance-taken")
    return log.AppearanceChanged(member, face, colour)


def _granted(wish: str | None, choices: Collection[str], uses: Counter[str]) -> str | None:
    unused = [choice for choice in choices if not uses[choice]]
    return wish if wish in unused or not unused else None
