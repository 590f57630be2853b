"""The course of a round, read off its moves. Hands are given by rank."""

from collections.abc import Sequence
from typing import NamedTuple

from dudo.core.events import Played
from dudo.hands.engine.ladder import LADDERS, NOTHING
from dudo.hands.engine.moves import Accept, Claim, Pass, Rerolled
from dudo.hands.engine.rules import Rules
from dudo.hands.engine.view import View

_BELIEVING = Accept, Pass


class Turn(NamedTuple):
    """One holding of the cup, from the claim that came with it to the claim that it left with."""

    player: int
    standing: int
    least: int
    rerolled: int
    claim: int


class Course:
    def __init__(self, rules: Rules, moves: Sequence[Played]) -> None:
        self._ties, ranks = rules.ties, LADDERS[rules.hands].ranks
        self.turns: list[Turn] = []
        self.believed: list[tuple[int, Turn]] = []
        """Who accepted or passed the claim of which turn."""
        self.standing = NOTHING
        self.claimants: set[int] = set()
        """Who has claimed the standing hand."""
        rerolled = 0
        for played in moves:
            player, move = played.player, played.move
            if isinstance(move, Claim):
                claim = ranks[move.hand]
                least = min(claim, self.least(player))  # Another engine may allow more than ours.
                self.turns.append(Turn(player, self.standing, least, rerolled, claim))
                if claim != self.standing:
                    self.standing, self.claimants = claim, set()
                self.claimants.add(player)
                rerolled = 0
            elif isinstance(move, Rerolled):
                rerolled = move.count
            elif isinstance(move, _BELIEVING):
                self.believed.append((player, self.turns[-1]))
                if isinstance(move, Pass):
                    self.claimants.add(player)

    def least(self, player: int) -> int:
        """The lowest claim that this player could make with the cup. It may be past the top."""
        may_tie = self._ties and player not in self.claimants
        return max(0, self.standing + (not may_tie))


def rivals_of(view: View) -> int:
    """How many others still have lives."""
    return len(view.lives) - view.lives.count(0) - 1


def least_on_accepting(rules: Rules, view: View) -> int:
    """The lowest rank that the player on turn could claim after taking the cup."""
    assert view.claim is not None
    may_tie = rules.ties and view.player not in _claimants(view)
    return LADDERS[rules.hands].ranks[view.claim.hand] + (not may_tie)


def _claimants(view: View) -> set[int]:
    """Who has claimed the standing hand, without going through the whole round."""
    found, passing = set[int](), set[int]()
    for played in reversed(view.moves):
        if isinstance(played.move, Pass):
            passing.add(played.player)
        elif isinstance(played.move, Claim):
            if view.claim is None or played.move.hand != view.claim.hand:
                break
            found |= {played.player, *passing}
            passing.clear()
    return found
