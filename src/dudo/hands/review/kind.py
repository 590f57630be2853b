"""The hand games' coach as shared code sees it."""

from dudo.core.coach import Coach
from dudo.hands.review.advice import advice
from dudo.hands.review.aids import aids
from dudo.hands.review.calculator import odds_answer
from dudo.hands.review.game import review

COACH = Coach(aids, advice, odds_answer, review, waits_for_the_end=True)
