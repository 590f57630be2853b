"""The chance that each move ends in a lost life, against rivals of known styles."""

from typing import NamedTuple

from dudo.core.events import Faces
from dudo.hands.bots import styles
from dudo.hands.bots.belief import Belief, chance_of
from dudo.hands.bots.course import Course, rivals_of
from dudo.hands.bots.cups import Chances, hands_from, keeps
from dudo.hands.bots.master import outlook
from dudo.hands.engine.ladder import LADDERS, NOTHING, without
from dudo.hands.engine.moves import Accept, Concede, Doubt, Move, Pass, Reroll, Show
from dudo.hands.engine.rules import Rules
from dudo.hands.engine.view import View

FARTHEST = 7
"""With more rivals than this, the cup is taken to come back no less often."""


class Danger(NamedTuple):
    """The lives that a move is expected to cost, the chance that it costs any, and the part of that
    chance that comes with the move itself or its answer."""

    loss: float
    risk: float
    at_once: float

    @classmethod
    def of_one(cls, risk: float, at_once: float = 0.0) -> "Danger":
        return cls(risk, risk, at_once)


class Risks:
    """Those of the player on turn, against `following`, the next player, and their styles."""

    def __init__(
        self,
        rules: Rules,
        view: View,
        course: Course,
        following: int,
        claiming: Chances,
        doubting: Chances,
    ) -> None:
        assert view.player is not None
        self._view, self._course, self._doubting = view, course, doubting
        self._ladder = ladder = LADDERS[rules.hands]
        self._lives, self._rivals = view.lives[view.player], min(FARTHEST, rivals_of(view))
        self._outlook = () if ladder.rerolls else outlook.in_mia(claiming, doubting, self._rivals)
        self._following_saw = bool(course.turns) and course.turns[-1].player == following
        self._least_if_passed = course.least(following)
        self._least = least = (
            ladder.ranks[view.legal.least] if view.legal.least else course.least(view.player)
        )
        self._claims = [
            (
                styles.doubt(ladder, doubting, course.standing, least, claim),
                max(claim + (not rules.ties), self._least_if_passed),
            )
            for claim in range(least, ladder.top + 1)
        ]
        """For each claim, the chance that it is doubted, and the least claim that it leaves."""

    def of_answers(self, cups: Belief) -> dict[Move, Danger]:
        can, true = self._view.legal.can, chance_of(self._ladder, cups, self._course.standing)
        if "concede" in can:
            doubting = Danger(true * min(2, self._lives), true, true)
            return {Doubt(): doubting, Concede(): Danger.of_one(1, 1)}
        dangers: dict[Move, Danger] = {Doubt(): Danger.of_one(true, true)}
        if "accept" in can and self._least <= self._ladder.top:
            dangers[Accept()] = Danger.of_one(self._of_taking(cups))
        if "pass" in can:
            dangers[Pass()] = self._of_passing(cups)
        return dangers

    def of_holding(self, cup: Faces) -> dict[Move, Danger]:
        can, held = self._view.legal.can, self._ladder.rank_of(cup)
        # Whoever handed the cup over knows a lie about unchanged dice.
        known = "reroll" in can and self._following_saw
        dangers: dict[Move, Danger] = {}
        claims = zip(self._view.legal_moves(), self._claims, self._of_claims(held), strict=False)
        for rank, (move, (doubt, _), risk) in enumerate(claims, self._least):
            caught = 0 if rank <= held else 1 if known else doubt
            dangers[move] = Danger.of_one(max(risk, caught), caught)
        if "show" in can:
            dangers[Show()] = Danger(1 / (self._rivals + 1), 0, 0)
        if "reroll" in can:
            best = self._of_best_claims()
            for kept in keeps(cup)[1:]:
                dangers[Reroll(without(cup, kept))] = Danger.of_one(self._of_keeping(kept, best))
        return dangers

    def _of_taking(self, cups: Belief) -> float:
        best = self._of_best_claims()
        if not self._ladder.rerolls:
            return self._of_keeping((), best)
        choices = {kept for cup in cups for kept in keeps(cup)}
        risks = {kept: self._of_keeping(kept, best) for kept in choices}
        return sum(chance * min(map(risks.__getitem__, keeps(cup))) for cup, chance in cups.items())

    def _of_keeping(self, kept: Faces, best: Chances) -> float:
        hands = hands_from(self._ladder, kept)
        return styles.mean(hands.values(), map(best.__getitem__, hands))

    def _of_best_claims(self) -> list[float]:
        """By held rank."""
        return [min(self._of_claims(held)) for held in (*range(self._ladder.top + 1), NOTHING)]

    def _of_claims(self, held: int) -> list[float]:
        """From the least up."""
        after, told = self._if_accepted(held), max(0, held + 1 - self._least)
        true = [(1 - doubt) * after[leaves] for doubt, leaves in self._claims[:told]]
        return true + [doubt + (1 - doubt) * after[leaves] for doubt, leaves in self._claims[told:]]

    def _of_passing(self, cups: Belief) -> Danger:
        turn, ladder, caught, later = self._course.turns[-1], self._ladder, 0.0, 0.0
        guess = styles.doubt(ladder, self._doubting, turn.standing, turn.least, turn.claim)
        for cup, chance in cups.items():
            false = (held := ladder.rank_of(cup)) < turn.claim
            doubt = false if self._following_saw else guess
            caught += chance * doubt * false
            later += chance * (1 - doubt) * self._if_accepted(held)[self._least_if_passed]
        return Danger.of_one(caught + later, caught)

    def _if_accepted(self, held: int) -> Chances:
        """By the next player's least claim."""
        return self._outlook or outlook.in_poker(held, self._rivals)
