"""A game's scorepad as shared code sees it: a game that rolls nothing and waits for nobody."""

from random import Random
from typing import Any, NoReturn, get_args

from dudo.core.bots import Bots
from dudo.core.coach import Coach
from dudo.core.errors import RecordError
from dudo.core.events import name_of
from dudo.core.kind import Status
from dudo.core.options import AnyRules
from dudo.core.rulebook import Rulebook
from dudo.scorepad import transition
from dudo.scorepad.moves import Move
from dudo.scorepad.state import Pad, Scoring
from dudo.scorepad.view import View, public


class Scorepad:
    def __init__(self, named: str, rulebook: Rulebook[AnyRules], scoring: Scoring) -> None:
        self.format, self.rulebook, self._scoring = named, rulebook, scoring
        self.moves = {name_of(move): move for move in get_args(Move)}

    apply = staticmethod(transition.apply)
    public = staticmethod(public)

    def new(self, rules: Any, players: int, stakes: object = None) -> Pad:
        return transition.new_pad(self._scoring, rules, players, stakes)

    def first_stake(self, rules: Any) -> int:
        return self._scoring.first_stake(rules)

    def status(self, pad: Pad) -> Status:
        return Status(
            step=pad.step,
            public=pad.step,
            turn=None,
            rounds_begun=pad.rounds_begun,
            rounds_ended=pad.rounds_ended,
            last=pad.last,
            places=pad.places,
            winner=pad.winner,
        )

    def stakes(self, pad: Pad) -> tuple[int, ...]:
        return pad.stakes

    def owing(self, pad: Pad) -> list[int]:
        return self._scoring.owing(pad.rules, pad.last) if pad.last else []

    def own(self, pad: Pad, player: int | None) -> dict[str, Any]:
        return {"player": player}

    def view(self, pad: Pad, player: int | None) -> View:
        return View(player, **public(pad))

    def unseen(self, pad: Pad, player: int, step: int) -> Pad:
        return pad

    def draw(self, pad: Pad, source: Random) -> None:
        return None

    def interjectors(self, pad: Pad) -> list[int]:
        return []

    def claim(self, pad: Pad) -> None:
        return None

    def claim_held(self, pad: Pad) -> None:
        return None


def needs_the_dice(*_: object) -> NoReturn:
    raise RecordError(
        "a scorepad knows who lost each round, but no dice and no bids, so it has no review,"
        " no odds and no bots"
    )


BOTS = Bots(levels={}, round_limit=needs_the_dice, read_view=needs_the_dice)
COACH = Coach(aids=lambda *_: {}, advice=needs_the_dice, odds=needs_the_dice, review=needs_the_dice)
