"""Reading a view from JSON that another engine may have written."""

from dataclasses import replace
from functools import partial

from dudo.core.reading import read_event
from dudo.core.view_reading import broken, converted
from dudo.engine import refusals
from dudo.engine.kind import DUDO
from dudo.engine.legal import Legal
from dudo.engine.rules import OPTIONS, Rules
from dudo.engine.state import MOST_DICE, Showdown, Verdict
from dudo.engine.view import View

_FACES = range(1, OPTIONS["sides"].most + 1)


def read_view(data: object, rules: Rules | None = None) -> View:
    worked_out_below = {"round": 0, "verdict": "met"}
    seen = converted(data, View, partial(read_event, DUDO), own={}, last=worked_out_below)
    if (total := sum(seen.counts)) > MOST_DICE:
        raise broken(f"it has more than {MOST_DICE:,} dice")
    if seen.lives is not None and len(seen.lives) != len(seen.counts):
        raise broken('"lives" has a number for each player, or is null')
    raises = dict(sorted(seen.legal.raises.items()))
    if not all(face in _FACES and 1 <= least <= total for face, least in raises.items()):
        raise broken('"raises" gives faces their least quantities')
    legal = Legal(raises, tuple(name for name in seen.legal.can if name in refusals.BY_NAME))
    # A round is counted when it is dealt, and a roll with no moves before it is the deal.
    ended = seen.round - (seen.phase == "bidding" or bool(seen.moves))
    last = seen.last and replace(seen.last, round=ended, verdict=_verdict(seen.last))
    return replace(seen, dice=seen.dice or None, legal=legal, last=last)


def _verdict(last: Showdown) -> Verdict:
    excess = last.count - last.bid.quantity
    if last.call == "calza":
        return "calza-wrong" if excess else "calza-right"
    if last.paso is not None:
        losers = [player for player, change in enumerate(last.stake_changes) if change < 0]
        return "paso-false" if last.paso in losers else "paso-true"
    if excess < 0:
        return "short"
    return "met" if excess else "exact"
