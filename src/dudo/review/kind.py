"""Dudo's coach as shared code sees it."""

from dudo.core.coach import Coach
from dudo.review.advice import advice
from dudo.review.aids import aids
from dudo.review.calculator import odds_answer
from dudo.review.game import review

COACH = Coach(aids, advice, odds_answer, review)
