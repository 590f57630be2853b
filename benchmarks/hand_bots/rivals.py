"""Players to measure the bots against."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Literal

from dudo.core.events import Faces
from dudo.hands import Accept, Claim, Doubt, Move, Reroll, Rules, Show, Showdown, View
from dudo.hands.bots import LEVELS
from dudo.hands.bots.bot import Bot
from dudo.hands.bots.cups import loose, plain_chances
from dudo.hands.engine.ladder import LADDERS, Ladder
from dudo.hands.engine.moves import Rerolled
from dudo.hands.odds import after_rerolls, by_reroll


@dataclass(frozen=True)
class Scripted:
    """With no `bluffs` it is honest: it claims just what it holds whenever it may."""

    threshold: float = 0.25
    """It doubts when the chance that it `weighs` is below this."""
    weighs: Literal["claim", "beating", "least", "cup"] = "claim"
    """That of a fresh cup reaching the claim, beating it, or reaching the claimant's least.

    With `cup` it is that of reaching the claim from the dice that it handed over, if it did.
    """
    wavers: bool = False
    """Whether it doubts by lot, the more often the lower that chance is."""
    lies: tuple[int, int] = (0, 1)
    """The rungs above the least, as a range, from which it draws a lie."""
    rerolls: Literal["loose", "best", "all", "always", "never"] = "loose"
    shows: bool = False
    bluffs: float = 0

    def __call__(
        self, rules: Rules, view: View, showdowns: Sequence[Showdown]
    ) -> dict[Move, float]:
        ladder = LADDERS[rules.hands]
        if view.legal.least is None:
            doubt = self._doubt(ladder, view) if "accept" in view.legal.can else 1
            return {Doubt(): doubt, Accept(): 1 - doubt} if doubt < 1 else {Doubt(): 1}
        assert view.dice is not None
        held, least = ladder.rank_of(view.dice), ladder.ranks[view.legal.least]
        if self.shows and "show" in view.legal.can:
            return {Show(): 1}
        if "reroll" in view.legal.can and (dice := self._put_back(ladder, view.dice, least)):
            return {Reroll(dice): 1}
        lowest, beyond = (max(least, held + 1) + rungs for rungs in self.lies)
        lies = ladder.hands[lowest:beyond] or ladder.hands[-1:]
        lying = self.bluffs if held >= least else 1
        weights: dict[Move, float] = {Claim(hand): lying / len(lies) for hand in lies}
        if held >= least:
            truth = Claim(ladder.hands[held])
            weights[truth] = weights.get(truth, 0) + 1 - lying
        return weights

    def _doubt(self, ladder: Ladder, view: View) -> float:
        claims = [ladder.ranks[each.move.hand] for each in view.moves if type(each.move) is Claim]
        before, claim = [-1, *claims][-2:]
        rank = {"beating": claim + 1, "least": before + 1}.get(self.weighs, claim)
        chance = (*plain_chances(ladder), 0)[rank]
        if self.weighs == "cup" and ladder.rerolls and view.dice:
            chance = after_rerolls(ladder, claim, _rerolls_unseen(view))[view.dice]
        if self.wavers:
            return max(0, 1 - chance / (2 * self.threshold))
        return chance < self.threshold

    def _put_back(self, ladder: Ladder, cup: Faces, least: int) -> Faces:
        if self.rerolls == "never" or (ladder.rank_of(cup) >= least and self.rerolls != "always"):
            return ()
        if self.rerolls == "best":
            chances = by_reroll(ladder, cup, least)
            return max(chances, key=chances.__getitem__)
        return cup if self.rerolls == "all" else loose(ladder, cup)


def _rerolls_unseen(view: View) -> tuple[int, ...]:
    since = takewhile(lambda played: played.player != view.player, reversed(view.moves))
    return tuple(each.move.count for each in since if type(each.move) is Rerolled)[::-1]


def forgetful(rules: Rules, view: View, showdowns: Sequence[Showdown]) -> Mapping[Move, float]:
    """In Mia between two, under the base options, this is the equilibrium."""
    return LEVELS["master"](rules, view, ())


TUNED_ON: dict[str, Bot] = {
    "0.1, lies the least": Scripted(0.1),
    "0.35, lies up to 2 more, best re-roll": Scripted(0.35, lies=(0, 3), rerolls="best"),
    "0.5, lies the least, always re-rolls": Scripted(0.5, rerolls="always"),
    "0.6, lies anything, best re-roll": Scripted(0.6, lies=(0, 71), rerolls="best"),
    "0.4 by lot, lies up to 4 more": Scripted(0.4, wavers=True, lies=(0, 5)),
    "0.4 from the dice that it passed on": Scripted(0.4, "cup", lies=(0, 2), rerolls="best"),
    "0.4, lies 1 to 3 more, always re-rolls": Scripted(0.4, lies=(1, 4), rerolls="always"),
}
HELD_OUT: dict[str, Bot] = {
    "0.15, lies 1 more, re-rolls all": Scripted(0.15, lies=(1, 2), rerolls="all"),
    "0.2, lies anything, shows": Scripted(0.2, lies=(0, 71), rerolls="always", shows=True),
    "0.3, lies up to 7 more, best re-roll": Scripted(0.3, lies=(0, 8), rerolls="best"),
    "0.33 of beating, lies the least": Scripted(0.33, "beating", rerolls="best"),
    "0.38, lies 2 to 5 more, best re-roll": Scripted(0.38, lies=(2, 6), rerolls="best"),
    "0.42 of beating, lies 1 or 2 more": Scripted(0.42, "beating", lies=(1, 3), rerolls="always"),
    "0.45, lies the least, never re-rolls": Scripted(0.45, rerolls="never"),
    "0.55, lies up to 1 more, shows": Scripted(0.55, lies=(0, 2), rerolls="best", shows=True),
    "0.25 by lot, lies anything": Scripted(0.25, wavers=True, lies=(0, 71), rerolls="best"),
    "0.5 by lot, lies the least": Scripted(0.5, wavers=True, rerolls="always"),
    "0.25 from the dice that it passed on": Scripted(0.25, "cup", rerolls="best"),
}
OTHERS: dict[str, Bot] = {
    "wild bluffer": Scripted(0.25, lies=(0, 8), rerolls="always", bluffs=0.8),
    "sly bluffer": Scripted(0.45, lies=(0, 4), rerolls="best", bluffs=0.35),
    "sceptic": Scripted(0.65, "least", lies=(0, 3), rerolls="best"),
    "`master` that forgets": forgetful,
    "doubts everything": Scripted(2, rerolls="always"),
}
