"""Coaching in the hand games: hints during a game, and its review afterwards.

All of it is plain data that `to_json` can write. Words are added at the edge, from the catalogs.
"""

from dudo.hands.review.advice import Advice, advice
from dudo.hands.review.chances import Hints, hints
from dudo.hands.review.game import Review, review

__all__ = ["Advice", "Hints", "Review", "advice", "hints", "review"]
