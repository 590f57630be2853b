"""Players of known skill, and of styles that the judge was not built on."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from benchmarks.hand_bots.rivals import HELD_OUT, OTHERS
from dudo import Bid, Doubt, Move, Palifico, Rules, Showdown, View, kinds
from dudo.core.bots import AnyBot, is_offer
from dudo.core.kind import Kind
from dudo.engine.kind import DUDO
from dudo.odds import FaceOdds


@dataclass(frozen=True)
class Noisy:
    """It makes a share of its moves at random."""

    bot: AnyBot
    share: float

    def __call__(self, rules: Any, view: Any, showdowns: Sequence[Any]) -> Mapping[Any, float]:
        own = self.bot(rules, view, showdowns)
        if is_offer(view):
            return own
        legal, whole = view.legal_moves(), sum(own.values())
        weighted = {move: (1 - self.share) * weight / whole for move, weight in own.items()}
        return weighted | {move: weighted.get(move, 0) + self.share / len(legal) for move in legal}


@dataclass(frozen=True)
class Styled:
    """It goes by the plain chances, and doubts a bid that is less likely than `bar`."""

    bar: float = 0.35
    bluffs: float = 0.0
    """The share of its bids whose face is drawn by lot."""
    leap: int = 0
    sticks: bool = False
    """Whether it keeps to the standing face."""

    def __call__(
        self, rules: Rules, view: View, showdowns: Sequence[Showdown]
    ) -> dict[Move, float]:
        if view.phase == "choice" or is_offer(view):
            return {} if is_offer(view) else {Palifico(True): 1}
        odds = {face: FaceOdds.of(view, face, rules.sides) for face in range(1, rules.sides + 1)}
        raises = dict(view.legal.raises)
        if view.bid is None:
            raises = {face: odds[face].most_with(0.75) for face in raises}
        elif not raises or odds[view.bid.face].at_least(view.bid.quantity) < self.bar:
            return {Doubt(): 1}
        elif self.sticks and view.bid.face in raises:
            raises = {view.bid.face: raises[view.bid.face]}
        bids = [
            Bid(min(least + self.leap, sum(view.counts)), face) for face, least in raises.items()
        ]
        best = max(bids, key=lambda bid: odds[bid.face].expected - bid.quantity)
        return {bid: self.bluffs / len(bids) + (1 - self.bluffs) * (bid == best) for bid in bids}


_DUDO_STYLES: dict[str, AnyBot] = {
    "steady": Styled(bluffs=0.2),
    "bluffer": Styled(bluffs=0.8),
    "sceptic": Styled(bar=0.7),
    "believer": Styled(bar=0.08),
    "leaper": Styled(leap=1),
    "follower": Styled(sticks=True),
}
_HAND_STYLES: dict[str, AnyBot] = {
    "steady": HELD_OUT["0.38, lies 2 to 5 more, best re-roll"],
    "believer": HELD_OUT["0.15, lies 1 more, re-rolls all"],
    "by lot": HELD_OUT["0.25 by lot, lies anything"],
    **{name: OTHERS[name] for name in ("wild bluffer", "doubts everything")},
}


def levels(kind: Kind) -> dict[str, AnyBot]:
    own = kinds.bots_of(kind).levels
    noisy = {f"{share:.0%} noise": Noisy(own["master"], share) for share in (0.1, 0.3)}
    return {
        "master": own["master"],
        **noisy,
        **{name: own[name] for name in ("reader", "odds", "random")},
    }


def styles(kind: Kind) -> dict[str, AnyBot]:
    return {"master": levels(kind)["master"], **(_DUDO_STYLES if kind is DUDO else _HAND_STYLES)}
