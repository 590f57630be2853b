"""Everything about a game at one moment, secrets included. Only its transition changes it."""

from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import Literal, NamedTuple

from dudo.core.events import Dice, Played
from dudo.core.places import Places
from dudo.core.rolls import Due
from dudo.core.seating import next_players
from dudo.engine.rules import Rules

Phase = Literal["roll", "choice", "bidding", "over"]
Verdict = Literal["short", "met", "exact", "paso-true", "paso-false", "calza-right", "calza-wrong"]

MOST_DICE = 20_000
"""Twice the largest table. No more are read, since the work of the odds grows with the square."""


@dataclass(frozen=True, slots=True)
class StandingBid:
    """The bid to beat, and whose it is."""

    player: int
    quantity: int
    face: int


@dataclass(frozen=True, slots=True)
class Showdown:
    """How a round ended. All of it is public, and it alone explains the result."""

    round: int
    call: Literal["doubt", "calza"]
    caller: int
    bid: StandingBid
    dice: Dice
    count: int
    verdict: Verdict
    changes: tuple[int, ...]
    moves: tuple[Played, ...]
    paso: int | None
    palifico: bool
    wild: bool
    lives: tuple[int, ...] | None = None
    """As they stood when the cups were lifted, in a game for lives."""
    life_changes: tuple[int, ...] | None = None

    @property
    def stake_changes(self) -> tuple[int, ...]:
        """What each player won or lost: lives in a game for lives, and otherwise dice."""
        return self.life_changes or self.changes


@dataclass(slots=True)
class Round:
    """What a showdown clears away."""

    turn: int
    cups: Dice
    shown: Dice
    palifico: bool = False
    tamed: bool = False
    """Whether a bid on ones has ended their being wild."""
    declined: int | None = None
    """The starter who chose not to play Palifico."""
    blind: tuple[int, ...] = ()
    bid: StandingBid | None = None
    paso: int | None = None
    moves: list[Played] = field(default_factory=list)
    passed: frozenset[int] = frozenset()
    rerolled: frozenset[int] = frozenset()

    @property
    def history(self) -> tuple[Played, ...]:
        return tuple(self.moves)

    @classmethod
    def undealt(cls, starter: int, players: int) -> "Round":
        no_dice = ((),) * players
        return cls(starter, no_dice, no_dice)


class Standings(NamedTuple):
    """Who holds how many dice and lives, with what follows from that worked out once a round."""

    counts: tuple[int, ...]
    total: int
    alive: int
    next_player: tuple[int, ...]
    lives: tuple[int, ...] | None

    @classmethod
    def of(cls, rules: Rules, stakes: tuple[int, ...], order: tuple[int, ...]) -> "Standings":
        lives = stakes if rules.lives else None
        counts = tuple([rules.dice if left else 0 for left in lives]) if lives else stakes
        alive = len(counts) - counts.count(0)
        return cls(counts, sum(counts), alive, next_players(order, counts), lives)

    def after(self, rules: Rules, stakes: tuple[int, ...], order: tuple[int, ...]) -> "Standings":
        """With these stakes. Most rounds put nobody out, and then little else changes."""
        counts, total, alive, next_player, lives = self
        if len(stakes) - stakes.count(0) < alive:
            return Standings.of(rules, stakes, order)
        if lives:
            return Standings(counts, total, alive, next_player, stakes)
        return Standings(stakes, sum(stakes), alive, next_player, None)

    @property
    def stakes(self) -> tuple[int, ...]:
        """What each player has left to lose: lives in a game for lives, and otherwise dice."""
        return self.lives or self.counts


def first_stake(rules: Rules) -> int:
    """What each player has to lose at the start."""
    return rules.lives or rules.dice


@dataclass(slots=True)
class State:
    rules: Rules
    phase: Phase
    order: tuple[int, ...]
    standings: Standings
    round: Round
    places: Places
    due: Due | None = None
    step: int = 0
    public: int = 0
    """How many of the events so far hold no secret."""
    rounds_dealt: int = 0
    dealt_at: int = 0
    """The step of the latest deal."""
    draws: tuple[Dice, ...] = ()
    seating_draws: int = 0
    fallen: tuple[int, ...] = ()
    last: Showdown | None = None

    @property
    def players(self) -> int:
        return len(self.order)

    @property
    def turn(self) -> int | None:
        return self.round.turn if self.phase in ("bidding", "choice") else None

    @property
    def winner(self) -> int | None:
        return self.round.turn if self.phase == "over" else None

    @property
    def rounds_ended(self) -> int:
        return self.last.round if self.last else 0

    @property
    def to_roll(self) -> tuple[int, ...]:
        return self.due.dice if self.due else (0,) * len(self.order)

    @property
    def wild(self) -> bool:
        return self.rules.wild_ones and not (self.round.palifico or self.round.tamed)

    def copy(self) -> "State":
        twin = State(*_STATE_FIELDS(self))
        twin.round = Round(*_ROUND_FIELDS(self.round))
        twin.round.moves = self.round.moves.copy()
        return twin

    def unseen(self, player: int, step: int) -> "State":
        """The game for someone who took over this seat at that step: blind until the next deal."""
        if self.dealt_at >= step:
            return self
        blinded = self.copy()
        blinded.round.blind = tuple(sorted({*self.round.blind, player}))
        return blinded

    def publish(self) -> None:
        """With the event that is being applied, nothing so far is secret."""
        self.public = self.step + 1

    def start_with(self, starter: int) -> None:
        self.standings = Standings.of(self.rules, self.standings.stakes, self.order)
        self.round.turn = starter
        self.await_deal()

    def await_roll(self, purpose: str, rollers: set[int], dice: int = 1) -> None:
        self.phase, self.due = "roll", Due.of(purpose, rollers, self.players, dice)

    def await_deal(self) -> None:
        self.phase, self.due = "roll", Due("deal", self.standings.counts)


# The server copies a state twice for each move, and `dataclasses.replace` is several times slower.
_STATE_FIELDS = attrgetter(*(one.name for one in fields(State)))
_ROUND_FIELDS = attrgetter(*(one.name for one in fields(Round)))
