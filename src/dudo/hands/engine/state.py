"""Everything about a game at one moment, secrets included. Only its transition changes it."""

from copy import copy
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from dudo.core.events import Dice, Faces, Played
from dudo.core.places import Places
from dudo.core.rolls import Due
from dudo.core.seating import next_players
from dudo.hands.engine.ladder import LADDERS, Ladder
from dudo.hands.engine.rules import Rules

Phase = Literal["roll", "claim", "answer", "over"]
Call = Literal["doubt", "concede", "show"]
Verdict = Literal["true", "false", "conceded", "reverse", "social"]


@dataclass(frozen=True, slots=True)
class StandingClaim:
    """The claim to answer, and whose it is."""

    player: int
    hand: Faces


@dataclass(frozen=True, slots=True)
class Showdown:
    """How a round ended. All of it is public, and it alone explains the result."""

    round: int
    call: Call
    caller: int
    claim: StandingClaim | None
    dice: Faces | None
    verdict: Verdict
    changes: tuple[int, ...]
    moves: tuple[Played, ...]


class Sight(NamedTuple):
    """The cup as a player last saw it, and the step at which they took it."""

    dice: Faces
    taken_at: int


@dataclass(slots=True)
class Round:
    """What a showdown clears away. Its fields are only ever replaced, so a copy is cheap."""

    turn: int
    cup: Faces = ()
    claim: StandingClaim | None = None
    claimed_at: int | None = None
    claimants: frozenset[int] = frozenset()
    """Who has claimed the standing hand. Claims never go down, so no other can be repeated."""
    rerolled: bool = False
    sights: dict[int, Sight] = field(default_factory=dict)
    moves: tuple[Played, ...] = ()


@dataclass(slots=True)
class State:
    rules: Rules
    phase: Phase
    order: tuple[int, ...]
    lives: tuple[int, ...]
    round: Round
    places: Places
    direction: Literal[1, -1] = 1
    next_player: tuple[int, ...] = ()
    due: Due | None = None
    step: int = 0
    public: int = 0
    """How many of the events so far hold no secret."""
    rounds_begun: int = 0
    draws: tuple[Dice, ...] = ()
    seating_draws: int = 0
    last: Showdown | None = None

    @property
    def ladder(self) -> Ladder:
        return LADDERS[self.rules.hands]

    @property
    def turn(self) -> int | None:
        return self.round.turn if self.phase in ("claim", "answer") else None

    @property
    def winner(self) -> int | None:
        return self.round.turn if self.phase == "over" else None

    @property
    def to_roll(self) -> tuple[int, ...]:
        return self.due.dice if self.due else (0,) * len(self.order)

    def copy(self) -> "State":
        twin = copy(self)
        twin.round = copy(self.round)
        return twin

    def unseen(self, player: int, step: int) -> "State":
        """The game for someone who took over this seat at that step: no cup until they take it."""
        sights = self.round.sights
        if player not in sights or sights[player].taken_at >= step:
            return self
        blinded = self.copy()
        blinded.round.sights = {other: sights[other] for other in sights if other != player}
        return blinded

    def publish(self) -> None:
        """With the event that is being applied, nothing so far is secret."""
        self.public = self.step + 1

    def await_roll(self, purpose: str, rollers: set[int], dice: int = 1) -> None:
        self.phase, self.due = "roll", Due.of(purpose, rollers, len(self.order), dice)

    def start_with(self, starter: int) -> None:
        """A new round, which the next player opens if this one is out."""
        self.next_player = next_players(self.order[:: self.direction], self.lives)
        self.round = Round(starter if self.lives[starter] else self.next_player[starter])
        self.await_roll("opening", {self.round.turn}, self.ladder.dice)
