"""How long things take at a table, in seconds."""

from typing import NamedTuple

from dudo.server.table.entries import Pace


class Tempo(NamedTuple):
    thinking: float
    showdown: float


TEMPOS: dict[Pace, Tempo] = {
    "slow": Tempo(thinking=4, showdown=14),
    "normal": Tempo(thinking=1.8, showdown=9),
    "fast": Tempo(thinking=0.6, showdown=5),
}

CALZA_MOMENT = 2.5
"""The least that a bot waits while a person may call Calza out of turn."""

PATIENCE = 60
"""How long the others put up with a slow player, a paused game or a missing host."""

CLAIM_WAIT = 180
"""How long a claim stands unanswered. Its maker may have gone, and the seat would go with them."""

OBJECTION_WAIT = 20
"""How long the owner of a seat that is in use has to refuse, once another has agreed to a claim."""
