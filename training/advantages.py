"""How much better each decision turned out than the critic expected."""

from dudo.arrays.position import NOBODY, Floats
from dudo.bots.master.choices import CALZA, DOUBT
from training.rollout import Decisions

TRACE = 0.8


def estimate(log: Decisions, rewards: Floats, expected: Floats, advantages: Floats) -> None:
    """Fill `advantages`. `expected` is the critic's value of playing on rather than calling.

    The rewards of a doubt and of a Calza are known whether they were called or not, so they enter
    by their chances and add no noise.
    """
    for row in range(len(expected) - 1, -1, -1):
        later = log.following[row]
        if log.choice[row] <= CALZA:
            advantages[row] = 0
        elif later == NOBODY:
            advantages[row] = rewards[row] - expected[row]
        else:
            value = expected[later] + TRACE * advantages[later]
            for call in (DOUBT, CALZA):
                gain = log.call_rewards[later, call] - expected[later]
                value += log.call_chances[later, call] * gain
            advantages[row] = value - expected[row]
