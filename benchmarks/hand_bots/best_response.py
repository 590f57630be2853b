"""The most that anybody can win from a bot in a round of Mia between two, under the base options.

It asks the bot for its weights in the engine's own views, and walks every history of claims that
the bot can reach. An accepted cup is rolled afresh, so the latest roll is all there is to guess.
"""

from collections.abc import Mapping, Sequence

from dudo.core.events import Faces, Played, Roll
from dudo.hands import Accept, Claim, Doubt, Move, Rules, Showdown
from dudo.hands.bots.bot import Bot
from dudo.hands.engine.kind import HANDS
from dudo.hands.engine.ladder import MIA
from dudo.hands.engine.state import State
from dudo.hands.odds import rolls

RULES = Rules()


class BestResponse:
    """Values are the responder's, for stakes of 1.

    `forgetful` says that the bot heeds only the last two claims, which makes the walk short.
    """

    def __init__(
        self, bot: Bot, showdowns: Sequence[Showdown] = (), *, forgetful: bool = False
    ) -> None:
        self._bot, self._showdowns, self._forgetful = bot, showdowns, forgetful
        self._known: dict[object, float] = {}

    def value(self, bot_seat: int) -> float:
        """Seat 0 starts."""
        self._seat, self._known = bot_seat, {}
        return self._before_roll(HANDS.new(RULES, 2))

    def exploitability(self) -> float:
        """The mean over both seats, which is 0 against an equilibrium."""
        return (self.value(0) + self.value(1)) / 2

    def _before_roll(self, state: State) -> float:
        holder, claim = state.round.turn, state.round.claim
        key = (holder, claim) if self._forgetful else state.round.moves
        if key not in self._known:
            rolled = {
                cup: HANDS.apply(state, Roll((cup, ()) if holder == 0 else ((), cup)))
                for cup in rolls(2)
            }
            self._known[key] = (self._answering if holder == self._seat else self._claiming)(rolled)
        return self._known[key]

    def _claiming(self, rolled: Mapping[Faces, State]) -> float:
        """The bot cannot see the roll, so any one serves for asking it."""
        state, ends = next(iter(rolled.values())), {}
        for claim in HANDS.view(state, state.turn).legal_moves():
            assert isinstance(claim, Claim)
            claimed = _after(state, claim)
            answer = self._weights(claimed)
            going_on = answer.get(Accept(), 0)
            later = going_on and going_on * self._before_roll(_after(claimed, Accept()))
            ends[claim] = answer.get(Doubt(), 0), later
        return sum(
            chance * max(later + doubt * _truth(cup, c) for c, (doubt, later) in ends.items())
            for cup, chance in rolls(2).items()
        )

    def _answering(self, rolled: Mapping[Faces, State]) -> float:
        weights, value = {cup: self._weights(state) for cup, state in rolled.items()}, 0.0
        for claim in map(Claim, MIA.hands):
            reach = {cup: chance * weights[cup].get(claim, 0) for cup, chance in rolls(2).items()}
            if not any(reach.values()):
                continue
            answers = [-sum(chance * _truth(cup, claim) for cup, chance in reach.items())]
            claimed = _after(next(iter(rolled.values())), claim)
            if Accept() in HANDS.view(claimed, claimed.turn).legal_moves():
                answers.append(sum(reach.values()) * self._before_roll(_after(claimed, Accept())))
            value += max(answers)
        return value

    def _weights(self, state: State) -> dict[Move, float]:
        view = HANDS.view(state, self._seat)
        weights = self._bot(RULES, view, self._showdowns)  # type: ignore[arg-type]
        whole = sum(weights.values())
        return {move: weight / whole for move, weight in weights.items()}


def _after(state: State, move: Move) -> State:
    return HANDS.apply(state, Played(state.round.turn, move))


def _truth(cup: Faces, claim: Claim) -> int:
    return 1 if MIA.rank_of(cup) >= MIA.ranks[claim.hand] else -1
