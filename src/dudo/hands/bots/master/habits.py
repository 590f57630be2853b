"""Which styles a player seems to have, from the rounds that they have played."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from dudo.hands.bots import styles
from dudo.hands.bots.course import Course
from dudo.hands.bots.cups import Chances
from dudo.hands.engine.ladder import LADDERS
from dudo.hands.engine.rules import Rules
from dudo.hands.engine.state import Showdown

MOST_CLUES = 16
MOST_MOVES = 1000
"""How far back it looks for clues, so that a late move is as quick as an early one."""
FADING = 0.93
"""What a clue counts for, beside the one after it."""
OUT_OF_CHARACTER = 0.05
"""The share of a player's moves that are taken to be in some other style than their own."""


class Round(NamedTuple):
    course: Course
    ending: Showdown | None


def rounds_of(rules: Rules, player: int, showdowns: Sequence[Showdown]) -> list[Round]:
    """The latest rounds in which this player moved, the newest first."""
    found, left = list[Round](), MOST_MOVES
    for showdown in reversed(showdowns):
        left -= len(showdown.moves) + 1
        if left < 0 or len(found) == MOST_CLUES:
            break
        if showdown.caller == player or player in [played.player for played in showdown.moves]:
            found.append(Round(Course(rules, showdown.moves), showdown))
    return found


def claiming(rules: Rules, player: int, rounds: Sequence[Round]) -> Chances:
    """By style, how likely the player's next claim is to be in it."""
    ladder = LADDERS[rules.hands]

    def clues() -> Iterator[Chances]:
        for course, ending in rounds:
            for turn in reversed(course.turns):
                latest = turn is course.turns[-1]
                # The standing claim is what is being judged, so it is no clue to itself.
                if turn.player != player or (latest and not ending):
                    continue
                if latest and ending and ending.call == "doubt" and ending.dice:
                    held = ladder.rank_of(ending.dice)
                    yield styles.likelihoods(ladder, turn.least, held, turn.claim)
                else:
                    yield styles.unlifted(ladder, turn.standing, turn.least, turn.claim)[0]

    return _learnt(styles.CLAIMING, clues())


def doubting(rules: Rules, player: int, rounds: Sequence[Round]) -> Chances:
    """By style, how likely the player's next answer is to be in it."""
    ladder = LADDERS[rules.hands]

    def clues() -> Iterator[Chances]:
        for course, ending in rounds:
            answers = [(turn, False) for who, turn in course.believed if who == player]
            if ending and ending.call == "doubt" and ending.caller == player:
                answers += [(turn, True) for turn in course.turns[-1:]]
            for turn, doubted in reversed(answers):
                if turn.claim < ladder.top:
                    chances = styles.doubts(ladder, turn.standing, turn.least, turn.claim)
                    yield chances if doubted else [1 - chance for chance in chances]

    return _learnt(styles.DOUBTING, clues())


def _learnt(prior: Chances, clues: Iterator[Chances]) -> Chances:
    """Bayes's rule. A clue gives, by style, the chance of what the player did."""
    weights = prior
    for age, clue in enumerate(islice(clues, MOST_CLUES)):
        stray, force = OUT_OF_CHARACTER * styles.mean(prior, clue), FADING**age
        weights = [w * (chance + stray) ** force for w, chance in zip(weights, clue, strict=True)]
    own = (1 - OUT_OF_CHARACTER) / sum(weights)
    both = zip(weights, prior, strict=True)
    return tuple([own * weight + OUT_OF_CHARACTER * usual for weight, usual in both])
