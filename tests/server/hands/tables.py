"""Tables of the hand games, with chosen dice."""

from tests.server.guests import gather


def begin(server, preset, *cups, count=3, **rules):
    """The first seat opens, and `cups` are the first rolls."""
    guests = gather(server, count, preset=preset, **rules)
    server.world.dice.load(*cups)
    guests[0].do("start")
    return guests


def claim(guest, digits):
    guest.move("claim", hand=list(map(int, digits)))
