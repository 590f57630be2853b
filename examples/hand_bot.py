"""A whole bot for the hand games. In this folder: dudo arena hand_bot:bot odds --rules mia"""

from collections.abc import Sequence

from dudo.hands import Accept, Claim, Doubt, Move, Odds, Rules, Showdown, View


def bot(rules: Rules, view: View, showdowns: Sequence[Showdown]) -> Move:
    if view.phase == "answer" and view.claim:
        hopeful = Odds.given(rules, view.claim).higher > 0.3
        return Accept() if hopeful and "accept" in view.legal.can else Doubt()
    claims = [move for move in view.legal_moves() if isinstance(move, Claim)]
    cup = view.dice or ()
    true = [claim for claim in claims if Odds.given(rules, claim, kept=cup).at_least == 1]
    if true:
        return true[-1]
    if "reroll" in view.legal.can:
        ways = Odds.by_reroll(rules, claims[0], cup=cup)
        return max(ways, key=lambda way: ways[way].at_least)
    return claims[0]
