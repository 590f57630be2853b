"""The level `reader`: it takes each bid as a hint about the bidder's cup, and bluffs sometimes.

People bid the faces that they hold. So it thinks of a bidder's dice as loaded towards the faces
that they have named, and works out every chance with those loaded dice.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

from dudo.bots.bot import is_offer
from dudo.engine.moves import Bid, Calza, Doubt, Move, Palifico, Pass, Reroll
from dudo.engine.rules import Rules
from dudo.engine.showdown import calza_changes, matching
from dudo.engine.state import Showdown, StandingBid
from dudo.engine.view import View
from dudo.odds import FaceOdds

# How many times likelier a die is to show a face that its owner chose, or only went along with.
CHOSEN, FOLLOWED = 3, 2

SAFE_OPENING = 0.8
SAFE_CALZA = 0.45
CAUGHT = 0.6
"""The share of false raises that it expects to be doubted."""
CORNERED = 0.6
"""With no move safer than this, it passes or rolls again if it can."""

BLUFFS = 0.15
NERVE = 0.2
"""How much less likely than the safest bid a bluff may be."""

_FINENESS = 20
"""`FaceOdds` counts whole sides, so a loaded die is given this many times more of them."""


def moves(rules: Rules, view: View, showdowns: Sequence[Showdown]) -> dict[Move, float]:
    if view.phase == "choice":
        return {Palifico(True): 1}
    odds = read_odds(rules, view)
    if view.bid is None:
        return _open(view, odds)
    if _calls_calza(rules, view, view.bid, odds[view.bid.face]):
        return {Calza(): 1}
    return {} if is_offer(view) else _answer(view, view.bid, odds)


def read_odds(rules: Rules, view: View) -> dict[int, FaceOdds]:
    """The odds of each face, with every unseen die loaded as the average one is."""
    faces = range(1, rules.sides + 1)
    shifts = dict.fromkeys(faces, 0.0)
    for player, loads in _loads(view).items():
        hidden = view.counts[player] - len(view.shown[player])
        whole = sum(loads.get(face, 1) for face in faces)
        for face in faces:
            shifts[face] += hidden * (loads.get(face, 1) / whole - 1 / rules.sides)

    odds = {}
    sides = rules.sides * _FINENESS
    for face in faces:
        plain = FaceOdds.of(view, face, rules.sides)
        shift = shifts[face] + (shifts[1] if view.wild and face != 1 else 0)
        hits = plain.hits * _FINENESS + round(sides * shift / plain.unseen)
        odds[face] = replace(plain, hits=hits, sides=sides)
    return odds


def _loads(view: View) -> dict[int, dict[int, int]]:
    """For each rival who has bid on the dice that they hold now, the load on each face named."""
    loads: defaultdict[int, dict[int, int]] = defaultdict(dict)
    standing = None
    for played in view.moves:
        own = loads[played.player]
        match played.move:
            case Bid(face=face, show=show):
                own[face] = max(own.get(face, 1), FOLLOWED if face == standing else CHOSEN)
                standing = face
                if show:
                    own.clear()
            case Reroll():
                own.clear()
    return {
        player: own for player, own in loads.items() if player not in (view.player, *view.blind)
    }


def _open(view: View, odds: Mapping[int, FaceOdds]) -> dict[Move, float]:
    """Its best face, or any as a bluff, at the highest quantity that is still safe."""
    bids = (Bid(odds[face].most_with(SAFE_OPENING), face) for face in view.legal.raises)
    return _mostly_best(view, {bid: odds[bid.face].expected for bid in bids})


def _calls_calza(rules: Rules, view: View, bid: StandingBid, odds: FaceOdds) -> bool:
    assert view.player is not None
    pays = bool(calza_changes(rules, view.stakes, view.player))
    return "calza" in view.legal.can and pays and odds.exactly(bid.quantity) > SAFE_CALZA


def _answer(view: View, bid: StandingBid, odds: Mapping[int, FaceOdds]) -> dict[Move, float]:
    """Doubt or raise, whichever is less likely to lose."""
    raises = {Bid(q, face): odds[face].at_least(q) for face, q in view.legal.raises.items()}
    safest = max(raises.values(), default=0)
    # Nothing speaks for or against a paso, so to doubt one is to toss a coin.
    false = odds[bid.face].fewer_than(bid.quantity) if view.paso is None else 0.5

    if max(false, safest) < CORNERED:
        if "pass" in view.legal.can:
            return {Pass(): 1}
        if "reroll" in view.legal.can:
            return {Reroll(): 1}
    if not raises or 1 - false < CAUGHT * (1 - safest):
        return {Doubt(): 1}
    return _mostly_best(view, {bid: own for bid, own in raises.items() if own >= safest - NERVE})


def _mostly_best(view: View, scores: Mapping[Bid, float]) -> dict[Move, float]:
    """The best of these bids, and now and then any of them, so that it is not read in turn."""
    top = max(scores.values())
    best = [bid for bid, score in scores.items() if score == top]
    return {
        _with_dice_shown(view, bid): BLUFFS / len(scores) + (bid in best) * (1 - BLUFFS) / len(best)
        for bid in scores
    }


def _with_dice_shown(view: View, bid: Bid) -> Bid:
    """Where it may, it shows the dice that count, so that the rest get a second roll."""
    cup = view.dice or ()
    counting = tuple(die for die in cup if matching([die], bid.face, view.wild))
    may_show = "show" in view.legal.can and len(counting) < len(cup)
    return replace(bid, show=counting) if may_show else bid
