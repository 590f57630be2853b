"""Dudo's coach as shared code sees it."""

from operator import attrgetter

from dudo.core.coach import Coach, Judge
from dudo.review.advice import advice
from dudo.review.aids import aids
from dudo.review.calculator import odds_answer
from dudo.review.game import review
from dudo.review.habits import SOUND_SHARES, habits
from dudo.review.judge import can_judge, weigh
from dudo.review.luck import luck

JUDGE = Judge(can_judge, weigh, luck, habits, SOUND_SHARES, attrgetter("round.cups"))
COACH = Coach(aids, advice, odds_answer, review, judge=JUDGE)
