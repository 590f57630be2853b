"""What a server prints for whoever started it: links, a QR code, and help if nobody comes."""

import segno

from dudo.cli.output.console import out, say
from dudo.server.node import Node
from dudo.server.rooms.party import Party
from dudo.server.runtime.addresses import Reach
from dudo.words.catalog import Words

WAIT_FOR_GUESTS = 60

_HALF_BLOCKS = {(0, 0): "█", (0, 1): "▀", (1, 0): "▄", (1, 1): " "}


class Invitation:
    def __init__(self, words: Words, reach: Reach, node: Node) -> None:
        self._words, self._reach, self._node = words, reach, node

    def print(self, party: Party | None) -> None:
        words, reach = self._words, self._reach
        for_guests, local = reach.for_guests(), reach.for_this_machine()
        best, *others = for_guests or [local]
        path = f"/t/{party.room.code}" if party else ""

        if party and for_guests:
            say(words("serve-scan"))
            _print_qr(best + path)
        say(words("serve-join" if party else "serve-running", url=best + path), "bold")
        for other in others:
            say(words("serve-other-address", url=other + path))
        if party:
            say(words("serve-bots", url=f"{local}/bots"))
        if party and party.unfinished:
            old = f"/t/{party.unfinished}"
            resumed = party.unfinished == party.room.code
            say(
                words("serve-resumed", url=local)
                if resumed
                else words("serve-unfinished", url=best + old)
            )
            say(words("serve-operator", url=f"{local}{old}#operator={self._node.operator_key}"))
        if not for_guests:
            say(words("serve-loopback" if reach.on_loopback else "serve-no-network"), "yellow")
        say(words("serve-stop"), "dim")

        if party and for_guests and not reach.public_url:
            clock = self._node.clock
            clock.call_at(clock.now() + WAIT_FOR_GUESTS, self._help_if_nobody_came)

    def _help_if_nobody_came(self) -> None:
        if self._reach.has_had_a_guest:
            return
        say()
        say(self._words("serve-no-guest"), "yellow")
        for check in ("wifi", "vpn", "firewall", "hotspot"):
            say("  - " + self._words(f"serve-check-{check}", port=str(self._reach.port)))


def _print_qr(url: str) -> None:
    """Dark on light whatever the terminal's theme, because some cameras read nothing else."""
    rows = [list(row) for row in segno.make_qr(url).matrix_iter(border=2)]
    rows.append([0] * len(rows))
    if out.encoding.startswith("utf"):
        pairs = zip(rows[::2], rows[1::2], strict=True)
        lines = ["".join(_HALF_BLOCKS[cell] for cell in zip(*pair, strict=True)) for pair in pairs]
    else:
        lines = ["".join("  " if dark else "##" for dark in row) for row in rows[:-1]]
    for line in lines:
        say(line, "#ffffff on #000000")
