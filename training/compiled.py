"""The games of training, compiled. Their modules also run as plain Python."""

from dudo.arrays.compiled import build, register
from dudo.bots.master import chances, choices, clues, features, habits, stakes
from training import advantages, game, rollout, scripted

register(chances, choices, clues, features, habits, stakes, game, rollout, scripted)

seed = build(rollout.seed)
advance = build(rollout.advance)
ask = build(rollout.ask)
answer = build(rollout.answer)
estimate = build(advantages.estimate)
