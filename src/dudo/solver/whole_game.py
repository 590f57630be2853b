"""A round as part of a game of two. A win of the game is worth 1, and a loss −1."""

from dataclasses import replace
from functools import cached_property
from itertools import product
from typing import NamedTuple

from dudo.core.errors import DudoError
from dudo.core.events import Played
from dudo.engine.moves import Bid
from dudo.engine.rules import Rules
from dudo.engine.state import first_stake
from dudo.engine.transition import advance
from dudo.solver.duel import Call, Duel, Score, Stand
from dudo.winning import chances_of_winning


class Sequel(NamedTuple):
    """What follows a call. `starter` chooses among the `scores`, and has won if there is none."""

    starter: int
    scores: tuple[Score, ...]


class RoundOfGame(Duel):
    """`solved` holds what later rounds are worth to their openers. Any other is estimated."""

    options = (
        *Duel.options,
        *("lives", "loss", "exact", "next_starter"),
        *("calza", "calza_prize", "calza_cap", "calza_limit"),
        *("palifico", "palifico_face", "palifico_with_two"),
    )

    def __init__(self, rules: Rules, score: Score, solved: dict[Score, float]) -> None:
        super().__init__(rules, (rules.dice, rules.dice) if rules.lives else score.stakes)
        self.score, self.solved = score, solved

    def prize(self, call: Call, caller: int, gap: int) -> float:
        starter, scores = self.sequels[call, caller, gap]
        worth = max(map(self.worth, scores), default=1)
        return -worth if starter else worth

    def worth(self, score: Score) -> float:
        """To its opener."""
        return self.solved.get(score, 2 * chances_of_winning(score.stakes, self.rules.lives)[0] - 1)

    @cached_property
    def sequels(self) -> dict[tuple[Call, int, int], Sequel]:
        """By call, caller and gap."""
        gaps = range(-sum(self.dice), sum(self.dice))
        return {ending: self._sequel(*ending) for ending in product(self.calls, (0, 1), gaps)}

    def _sequel(self, call: Call, caller: int, gap: int) -> Sequel:
        quantity = max(-gap, 1)
        state = self.at(Stand(Bid(quantity, 1), self.opening.wild, caller))
        dice = (1,) * (quantity + gap) + (2,) * (sum(self.dice) - quantity - gap)
        state.round.cups = dice[: self.dice[0]], dice[self.dice[0] :]
        advance(state, Played(caller, call))

        starter, stakes = state.round.turn, state.standings.stakes
        if state.phase == "over":
            return Sequel(starter, ())
        fallen = sorted(player ^ starter for player in state.fallen if has_palifico(self.rules))
        ways = (False, True) if state.phase == "choice" else (state.round.palifico,)
        seated = stakes[starter], stakes[1 - starter]
        return Sequel(starter, tuple(Score(seated, way, tuple(fallen)) for way in ways))


def has_palifico(rules: Rules) -> bool:
    return rules.palifico != "off" and rules.palifico_with_two


def round_at(
    rules: Rules, dice: tuple[int, int], lives: tuple[int, int] | None, palifico: bool
) -> RoundOfGame:
    """Only a player who has one die or life left is taken to have had their Palifico."""
    stakes = dice
    if lives or rules.lives:
        if dice[0] != dice[1]:
            raise DudoError("in a game for lives, both players hold the same number of dice")
        stakes = lives or (rules.lives, rules.lives)
        rules = replace(rules, dice=dice[0], lives=rules.lives or max(stakes))
    if palifico and not has_palifico(rules):
        wanted = "try --set palifico=auto --set palifico_with_two=true"
        raise DudoError(f"these rules have no Palifico between two players; {wanted}")
    if palifico and 1 not in stakes:
        raise DudoError("in a Palifico round, one player is down to one die or one life")
    down = (player for player in (0, 1) if stakes[player] == 1 < first_stake(rules))
    fallen = tuple(down) if has_palifico(rules) else ()
    return RoundOfGame(rules, Score(stakes, palifico, fallen), {})
