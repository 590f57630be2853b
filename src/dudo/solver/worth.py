"""What a strategy is worth, exactly."""

from typing import NamedTuple

from dudo.solver.passes import Passes, Strategy, expected


class Worth(NamedTuple):
    """What a strategy wins against a best response, as the opener and as the second player."""

    as_opener: float
    as_second: float

    @property
    def exploitability(self) -> float:
        """The mean gain of the two best responses, in which the round's own value cancels out."""
        return max(0.0, -(self.as_opener + self.as_second) / 2)


def worth(passes: Passes, strategy: Strategy) -> Worth:
    def against_the_best(player: int) -> float:
        reached = passes.reached(player, strategy)
        return -passes.gain(1 - player, reached, lambda spot, gains: gains.max(axis=0))

    return Worth(against_the_best(0), against_the_best(1))


def value(passes: Passes, strategy: Strategy) -> float:
    """What the opener wins when both players follow the strategy."""
    reached = passes.reached(1, strategy)
    return passes.gain(0, reached, lambda spot, gains: expected(strategy[spot], gains))
