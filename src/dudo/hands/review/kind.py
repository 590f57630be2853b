"""The hand games' coach as shared code sees it."""

from dudo.core.coach import Coach, Judge
from dudo.hands.review.advice import advice
from dudo.hands.review.aids import aids
from dudo.hands.review.calculator import odds_answer
from dudo.hands.review.game import review
from dudo.hands.review.habits import SOUND_SHARES, habits
from dudo.hands.review.judge import luck, weigh

JUDGE = Judge(
    can_judge=lambda rules, players: True,
    weigh=weigh,
    luck=luck,
    habits=habits,
    sound_shares=SOUND_SHARES,
    lifted=lambda state: (state.round.cup,),
)
COACH = Coach(aids, advice, odds_answer, review, waits_for_the_end=True, judge=JUDGE)
