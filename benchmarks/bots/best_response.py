"""A local best response: a player who knows `master`'s policy, and uses it to the full.

It applies Bayes's rule to each `master`'s moves. For every move that it could make, it asks what
the next player would answer with every cup, and so what the move is worth. It looks no further: a
raise in answer is valued by the best that it could then do at once, and nobody else's Calza out of
turn is foreseen.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from benchmarks.bots.prospects import Array, Prospects, after_showing, marks
from dudo import Bid, Calza, Doubt, Move, Palifico, Pass, Reroll, Rules, Showdown, View
from dudo.arrays import refusals
from dudo.arrays.counting import hits
from dudo.arrays.position import NOBODY, Ints, Position
from dudo.bots import odds
from dudo.bots.bot import is_offer
from dudo.bots.master.beliefs import Planner, beliefs
from dudo.bots.master.calls import CALZA, DOUBT, PASS
from dudo.bots.master.choices import PASO
from dudo.bots.master.cups import Cups, cups_of
from dudo.bots.master.network import trained
from dudo.bots.master.play import Master
from dudo.bots.master.policy import Choice, Plan
from dudo.bots.master.replay import line_of
from dudo.bots.master.trust import trusted_reads
from dudo.engine.showdown import matching

LEAPS = 3
"""It tries the least raises, and quantities within this many of them or of the expected count."""


def shipped(rules: Rules, view: View, showdowns: Sequence[Showdown]) -> Planner:
    return Master(trained(), rules, view, showdowns).plans


def turncoat(rules: Rules, view: View, showdowns: Sequence[Showdown]) -> Mapping[Move, float]:
    """It plays like `odds` until `master` takes it for a simple player, and then best responds."""
    trusted = (
        trusted_reads(rules, view.order, showdowns[:rounds])[:, view.player].any()
        for rounds in range(len(showdowns) + 1)
    )
    return (BestResponse() if any(trusted) else odds.moves)(rules, view, showdowns)


@dataclass(frozen=True)
class BestResponse:
    planner: Callable[[Rules, View, Sequence[Showdown]], Planner] = shipped
    hope: float = 0.5
    """The share that it expects of what it has not worked out: of what a later raise of its own
    would bring if doubted, and of the gain when a round passes on to others."""

    def __call__(
        self, rules: Rules, view: View, showdowns: Sequence[Showdown]
    ) -> dict[Move, float]:
        if view.phase == "choice":
            return {Palifico(True): 1}
        weighing = Weighing(self.planner(rules, view, showdowns), rules, view, self.hope)
        if is_offer(view):
            return {Calza(): 1} if weighing.call(CALZA) > self.hope * weighing.onlooking else {}
        worths = {move: each.worths.sum() for move, each in weighing.forecasts().items()}
        for name, move, call in ("doubt", Doubt(), DOUBT), ("calza", Calza(), CALZA):
            if name in view.legal.can:
                worths[move] = weighing.call(call)
        best = max(worths, key=worths.__getitem__)
        return {Reroll() if worths[best] < 0 and "reroll" in view.legal.can else best: 1}


class Forecast(NamedTuple):
    answers: Sequence[Choice]
    chances: Array
    worths: Array
    """Each times its chance."""


class Weighing:
    def __init__(self, planner: Planner, rules: Rules, view: View, hope: float) -> None:
        assert view.player is not None
        self._planner, self._view, self._me, self._hope = planner, view, view.player, hope
        self._line = line_of(rules, view)
        self._cups = beliefs(planner, rules, view, slips=1e-9)
        if view.dice:
            own = np.bincount(view.dice, minlength=rules.sides + 1)[:, None]
            self._cups[self._me] = Cups(own, np.ones(1))
        self._now = Prospects(self._line.position, self._me, self._cups)
        self._later: dict[tuple[bool, tuple[int, ...]], Prospects] = {(view.wild, ()): self._now}
        rivals = [each for each, dice in enumerate(view.counts) if dice and each != self._me]
        self.onlooking = float(np.mean([self._now.loss(rival) for rival in rivals]))
        """What it is worth that somebody else loses the round."""

    def call(self, call: int) -> float:
        position, now = self._line.position, self._now
        counts = np.tensordot(self._cups[now.next].chances, now.marks, 1)
        return self._call(now, position, call, self._me, counts)

    def forecasts(self) -> dict[Move, Forecast]:
        moves = list(self._moves())
        lines = [self._line.after(move) for move in moves]
        return {
            move: self._forecast(line.position, plan, move)
            for move, line, plan in zip(moves, lines, self._planner(lines), strict=True)
        }

    def _moves(self) -> Iterator[Move]:
        view, position = self._view, self._line.position
        if "pass" in view.legal.can:
            yield Pass()
        for face, least in view.legal.raises.items():
            counting = tuple(die for die in view.dice or () if matching([die], face, view.wild))
            expected = position.total * hits(position, face) // position.sides
            most = min(max(least, expected + 1) + LEAPS - 1, position.total)
            for quantity in sorted({least, *range(max(least, expected - LEAPS), most + 1)}):
                yield Bid(quantity, face)
                if "show" in view.legal.can and 0 < len(counting) < len(view.dice or ()):
                    yield Bid(quantity, face, counting)

    def _prospects(self, position: Position, move: Move) -> Prospects:
        key = position.wild, move.show if isinstance(move, Bid) else ()
        if key not in self._later:
            cups = list(self._cups)
            if key[1]:
                cups[self._me] = cups_of(position.sides, int(position.hidden[self._me]), 10_000)
            self._later[key] = Prospects(position, self._me, cups)
        return self._later[key]

    def _forecast(self, position: Position, plan: Plan, move: Move) -> Forecast:
        prospects = self._prospects(position, move)
        cups = self._cups[prospects.next]
        joint = plan.chances(cups.counts) * cups.chances
        made = np.flatnonzero(joint.sum(1) > 1e-6)
        answers = [plan.choices[row] for row in made]
        counts = np.tensordot(joint[made], prospects.marks, 1)
        quantities, faces = np.array([(each.quantity, each.face) for each in answers]).T
        worths = self._after_bids(prospects, position, quantities, faces, counts) * (faces > 0)
        for row, answer in enumerate(answers):
            if answer.call in (DOUBT, CALZA):
                worths[row] = self._call(
                    prospects, position, answer.call, prospects.next, counts[row]
                )
            elif answer.call == PASS:
                worths[row] = self._after_pass(prospects, position, counts[row])
            elif answer.shows:
                worths[row] = self._after_showing(prospects, position, answer, counts[row])
        return Forecast(answers, joint[made].sum(1), worths)

    def _call(
        self, prospects: Prospects, position: Position, call: int, caller: int, counts: Array
    ) -> float:
        if call == DOUBT and position.paso != NOBODY:
            cups = self._cups[position.paso]
            true = float(cups.chances @ marks(cups, position.wild)[:, PASO, 1])
            return float(counts[1].sum() * prospects.doubted_paso(caller, position.paso, true))
        bid = np.array(position.quantity), np.array(position.face)
        return float(prospects.call(call, caller, position.bidder, *bid) @ counts[position.face])

    def _after_bids(
        self, prospects: Prospects, position: Position, quantities: Ints, faces: Ints, counts: Array
    ) -> Array:
        """`counts` are by bid, face and count, each with the chance of its bid in it."""
        named, chances = counts[np.arange(len(faces)), faces], counts[:, 1].sum(1)
        if position.alive > 2:
            false = chances - (prospects.truth(quantities, faces) * named).sum(1)
            passed_on: Array = self.onlooking * (self._hope * chances + (1 - self._hope) * false)
            return passed_on
        best = self._best_raise(prospects, prospects.raises[quantities, faces], counts)
        for call in (DOUBT, CALZA) if self._may_call_calza(position) else (DOUBT,):
            worths = prospects.call(call, self._me, prospects.next, quantities, faces)
            best = np.maximum(best, (worths * named).sum(1))
        return best

    def _best_raise(self, prospects: Prospects, least: Ints, counts: Array) -> Array:
        faces = np.broadcast_to(np.arange(least.shape[1]), least.shape)
        doubted = (prospects.call(DOUBT, prospects.next, self._me, least, faces) * counts).sum(2)
        best: Array = np.where(least > 0, self._hope * doubted, -1).max(1)
        return best

    def _after_pass(self, prospects: Prospects, position: Position, counts: Array) -> float:
        chance = float(counts[1].sum())
        if position.alive > 2:
            return self._hope * self.onlooking * chance
        doubt = chance * prospects.doubted_paso(self._me, prospects.next, counts[PASO, 1] / chance)
        least = prospects.raises[position.quantity, position.face]
        return max(doubt, float(self._best_raise(prospects, least[None], counts[None])[0]))

    def _after_showing(
        self, prospects: Prospects, position: Position, answer: Choice, counts: Array
    ) -> float:
        """It will have seen how many dice were shown."""
        chances = counts[answer.face]
        shown = np.flatnonzero(chances).tolist()
        rolled = [
            chances[n] * after_showing(position, prospects.next, answer.face, n) for n in shown
        ]
        bids = np.full(len(shown), answer.quantity), np.full(len(shown), answer.face)
        return float(self._after_bids(prospects, position, *bids, np.array(rolled)).sum())

    @staticmethod
    def _may_call_calza(position: Position) -> bool:
        """Between two, whoever is on turn may if the other may."""
        return not refusals.of_calza(position, position.turn)
