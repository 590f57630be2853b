"""The games of training, compiled."""

from dudo.arrays.compiled import build, register
from dudo.bots.master import calls, chances, clues, habits
from training import (
    drawing,
    game,
    insight,
    lessons,
    payoffs,
    ranges,
    rollout,
    scripted,
    turns,
    waiting,
)

register(calls, chances, clues, habits)
register(drawing, game, insight, lessons, payoffs, ranges, rollout, scripted, turns, waiting)

seed = build(rollout.seed)
advance = build(rollout.advance)
answer = build(rollout.answer)
