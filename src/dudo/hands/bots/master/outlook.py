"""The risk that is left to a player once the next one has taken the cup.

Each function gives it by the least claim of that next player, up to one past the top.
"""

from functools import cache, lru_cache
from itertools import accumulate
from operator import mul, sub

from dudo.hands.bots import styles
from dudo.hands.bots.cups import Chances, onward
from dudo.hands.engine.ladder import MIA, NOTHING, POKER

RECOVERY = 0.5
"""How often a poker round is won after the rivals have gone higher, if it is easy to go higher."""


@lru_cache(maxsize=256)
def in_mia(claiming: Chances, doubting: Chances, rivals: int) -> Chances:
    """Worked out from the top of the ladder down, as if all rivals had these styles."""
    past, reach = MIA.top + 1, onward(MIA, NOTHING)
    # By how many rivals will hold the cup before this player does, and then by the least claim.
    risks = [[1.0] * (past + 1), *([0.0] * (past + 1) for _ in range(rivals))]
    for least in reversed(range(past)):
        by_style = _mia_styles(least)
        made, true, believed = (
            [sum(map(mul, style, row)) for row in rows]
            for style, rows in zip((claiming, claiming, doubting), by_style, strict=True)
        )
        after = [each[least + 1 :] for each in risks]
        # Answering, it doubts or takes the cup, whichever is safer.
        risks[1][least] = sum(map(min, true, map(mul, made, after[0])))
        for ahead in range(2, rivals + 1):
            risks[ahead][least] = styles.mean(map(mul, made, believed), after[ahead - 1])
        # Holding, it makes the safest claim, true or not.
        if_true = list(map(mul, believed, after[rivals]))
        lie = 1 + min(map(sub, if_true, believed))
        rolled = 1 - reach[least], *map(sub, reach[least:], reach[least + 1 :])
        risks[0][least] = styles.mean(rolled, accumulate(if_true, min, initial=lie))
    return risks[rivals]


@cache
def _mia_styles(least: int) -> tuple[list[Chances], list[Chances], list[Chances]]:
    """By claim and then by style: the chances that it is made, that it is true, and believed."""
    claims = range(least, MIA.top + 1)
    told = [styles.unlifted(MIA, least - 1, least, claim) for claim in claims]
    doubts = (styles.doubts(MIA, least - 1, least, claim) for claim in claims)
    believed: list[Chances] = [[1 - doubt for doubt in each] for each in doubts]
    return [made for made, _ in told], [true for _, true in told], believed


@cache
def in_poker(held: int, rivals: int) -> Chances:
    """A guess: every rival has to go higher, and then this player may still do so too."""
    return [
        reach**rivals * (1 - RECOVERY * reach) * 2 / (rivals + 1) for reach in onward(POKER, held)
    ]
