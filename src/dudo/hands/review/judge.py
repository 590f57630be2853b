"""Weighing a player's moves in a hand game, by the risks that `master` works out."""

from collections.abc import Sequence
from itertools import islice

from dudo.core.events import Played
from dudo.core.judgement import Prospect, Weighing
from dudo.hands.bots.master.play import Thought
from dudo.hands.engine.ladder import NOTHING
from dudo.hands.engine.moves import Move
from dudo.hands.engine.rules import Rules
from dudo.hands.engine.state import Showdown, State
from dudo.hands.engine.view import View
from dudo.hands.odds import reaching

MOST_OF_A_SORT = 2
"""Of the claims, and of the re-rolls."""


def weigh(
    rules: Rules, view: View, showdowns: Sequence[Showdown], made: Move | None = None, seed: int = 0
) -> Weighing | None:
    """None for a cup that its holder has not seen. Nothing is drawn by lot."""
    if view.player is None or (view.legal.least and view.dice is None):
        return None
    thought = Thought(rules, view, showdowns)
    prospects = {
        move: Prospect.rounded(Played(view.player, move), *danger)
        for move, danger in thought.dangers.items()
    }
    sound = thought.moves()
    par = sum(share * prospects[move].loss for move, share in sound.items())
    best_first = sorted(prospects.values(), key=lambda each: each.loss)
    sensible = {
        each
        for sort in {each.sort for each in best_first}
        for each in islice((each for each in best_first if each.sort == sort), MOST_OF_A_SORT)
    }
    listed = tuple(each for each in best_first if each in sensible)
    return Weighing(listed, par, prospects[made] if made else None)


def luck(before: State, after: State) -> dict[int, float]:
    if before.due is None or before.due.purpose in ("seats", "starter"):
        return {}
    kept = before.round.cup if before.due.purpose == "reroll" else ()
    held, chances = after.ladder.rank_of(after.round.cup), (*reaching(after.ladder, kept), 0.0)
    as_good = 1.0 if held == NOTHING else chances[held]
    return {after.round.turn: 1 - (as_good + chances[held + 1]) / 2}
