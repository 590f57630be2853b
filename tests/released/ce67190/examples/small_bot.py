"""A whole bot. In this folder: dudo arena small_bot:bot odds"""

from collections.abc import Sequence

from dudo import Bid, Doubt, Move, Odds, Palifico, Rules, Showdown, View


def bot(rules: Rules, view: View, showdowns: Sequence[Showdown]) -> Move | None:
    if view.turn != view.player:
        return None  # An offer to call Calza out of turn.
    if view.phase == "choice":
        return Palifico(True)
    raises = [Bid(least, face) for face, least in view.legal.raises.items()]
    if view.bid and (not raises or Odds.of(rules, view, view.bid).at_least < 0.3):
        return Doubt()
    return max(raises, key=lambda bid: Odds.of(rules, view, bid).at_least)
