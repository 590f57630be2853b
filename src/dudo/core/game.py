"""A game in progress, of any kind: its rules' transition, wrapped with dice and a memory."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from functools import lru_cache
from random import Random
from typing import Any, ClassVar, Generic, Self, TypeVar, cast

from dudo.core.errors import DudoError, IllegalMove, RulesError
from dudo.core.events import AnyMove, Event, Played, Roll, plain_int
from dudo.core.history import History
from dudo.core.kind import KindOf
from dudo.core.options import AnyRules
from dudo.core.places import Places
from dudo.core.records import RecordJson, read_record, write_record
from dudo.core.seating import check_player
from dudo.core.stakes import handicap
from dudo.core.turns import in_order_of_asking
from dudo.core.views import AnyShowdown, AnyView

R = TypeVar("R", bound=AnyRules)
M = TypeVar("M", bound=AnyMove)
V = TypeVar("V", bound=AnyView)
S = TypeVar("S", bound=AnyShowdown)


class GameOf(ABC, Generic[R, M, V, S]):
    """By its rules, moves, views and showdowns. Its state changes in place, which keeps it fast."""

    _kind: ClassVar[KindOf[Any]]
    _new_showdown: S | None

    @staticmethod
    @abstractmethod
    def _change(state: Any, event: Event, /) -> None:
        """Raises `IllegalMove` before its first change, or not at all."""

    @staticmethod
    @abstractmethod
    def _legal_moves(state: Any, player: int | None, /) -> Sequence[M]: ...

    @staticmethod
    @abstractmethod
    def _why_nobody_moves(state: Any, /) -> str | None: ...

    @staticmethod
    @abstractmethod
    def _sampled(rules: Any, view: Any, source: Random, /) -> Any:
        """A state that agrees with the view."""

    def __init__(
        self,
        rules: R,
        players: int | Sequence[str],
        seed: int | None = None,
        *,
        auto_roll: bool = True,
        stakes: Iterable[int] | None = None,
    ) -> None:
        self._kind.rulebook.check(rules)
        if isinstance(players := plain_int(players), int):
            self._begin(self._kind.new(rules, players, stakes), _numbered(players))
        elif _are_names(players):
            self._begin(self._kind.new(rules, len(players), stakes), tuple(players))
        else:
            raise RulesError("players are a number, or a list of names")
        self._take_dice(Random(plain_int(seed)) if auto_roll else None)

    @classmethod
    def from_record(
        cls, record: Mapping[str, object], seed: int | None = None, *, auto_roll: bool = True
    ) -> Self:
        """The game that a record holds, ready to go on. Raises `RecordError` if it is broken."""
        read = read_record(cls._kind, record)
        game = cls(read.start.rules, read.players, auto_roll=False, stakes=read.stakes)
        for event, state in read.replay():
            before, game._state = game._state.last, state
            game._events.append(event)
            if isinstance(event, Played):
                game._new_showdown = None
            if state.last is not before:
                game._note_showdown()
        game._take_dice(Random(plain_int(seed)) if auto_roll else None)
        return game

    @classmethod
    def sample(cls, rules: R, view: V, seed: int | None = None, *, auto_roll: bool = True) -> Self:
        """A game in which the view's player has just this view. The hidden dice are fair rolls."""
        cls._kind.rulebook.check(rules)
        # Not the dice of a `Game` with this seed, which may be the very ones that are hidden.
        game, dice = object.__new__(cls), Random(None if seed is None else f"{seed} sample")
        state = cls._sampled(rules, view, dice)
        game._begin(state, _numbered(len(state.order)))
        game._sampled_as, game._showdowns = state.copy(), (state.last,) if state.last else ()
        game._take_dice(dice if auto_roll else None)
        return game

    @property
    def rules(self) -> R:
        rules: R = self._state.rules
        return rules

    @property
    def players(self) -> tuple[str, ...]:
        """The names. A player is an index into them, whatever the seating."""
        return self._players

    @property
    def turn(self) -> int | None:
        """Who acts next; None while a roll is due and once the game is over."""
        turn: int | None = self._state.turn
        return turn

    @property
    def round(self) -> int:
        """How many rounds have begun."""
        return self._kind.status(self._state).rounds_begun

    @property
    def winner(self) -> int | None:
        """None until the game is over."""
        winner: int | None = self._state.winner
        return winner

    @property
    def places(self) -> Places:
        """Each player's place, or None while they are in a game that goes on."""
        return self._kind.status(self._state).places

    @property
    def showdowns(self) -> tuple[S, ...]:
        """How each round so far has ended, as a bot is told."""
        return self._showdowns

    @property
    def new_showdown(self) -> S | None:
        """How the round ended if the latest move has ended one, and otherwise None."""
        return self._new_showdown

    def play(self, player: int | None, move: M) -> None:
        """Make a move. An illegal one raises `IllegalMove` and changes nothing."""
        if player is None:
            raise IllegalMove(self._why_nobody_moves(self._state) or "not-your-turn")
        state, before = self._state, self._state.last
        played = Played(player if type(player) is int else plain_int(player), move)
        self._change(state, played)
        self._events.append(played)
        self._new_showdown = None
        if state.last is not before:
            self._note_showdown()
        if state.due:
            self._roll_while_due()

    def roll(self, dice: Iterable[Iterable[int]]) -> None:
        """Give the game the roll that it waits for: as many faces a player as `to_roll` says."""
        roll = Roll(tuple(tuple(map(plain_int, faces)) for faces in dice))
        self._change(self._state, roll)
        self._events.append(roll)
        self._roll_while_due()

    def legal_moves(self, player: int | None) -> Sequence[M]:
        """What `player` may do now, in a fixed order: the same as their view lists."""
        return self._legal_moves(self._state, self._checked(player))

    def view(self, player: int | None) -> V:
        """All that `player` may know; None is a spectator."""
        return cast(V, self._kind.view(self._state, self._checked(player)))

    def to_record(self) -> RecordJson:
        """The whole game so far as JSON, hidden dice included."""
        if self._sampled_as:
            raise DudoError("a sampled game has no record, since its past was never played")
        kind, rules = self._kind, self.rules
        stakes = handicap(self._first_stakes, kind.first_stake(rules))
        return write_record(kind, rules, self._players, self._events, self.places, stakes)

    def copy(self) -> Self:
        """A game that goes on by itself from here, with the same dice to come."""
        twin = object.__new__(type(self))
        vars(twin).update(vars(self))
        twin._state, twin._events = self._state.copy(), self._events.copy()
        twin._dice = copy(self._dice)
        return twin

    __copy__ = copy

    def __repr__(self) -> str:
        return f"<Game of {len(self._players)}, round {self.round}, {self._state.phase}>"

    def _checked(self, player: int | None) -> int | None:
        if player is None or (type(player) is int and 0 <= player < len(self._players)):
            return player
        check_player(player := plain_int(player), len(self._players))
        return player

    def _begin(self, state: Any, players: tuple[str, ...]) -> None:
        self._state, self._players, self._first_stakes = state, players, self._kind.stakes(state)
        self._events: list[Event] = []
        self._showdowns: tuple[S, ...] = ()
        self._new_showdown = None
        self._sampled_as: object = None

    def _take_dice(self, dice: Random | None) -> None:
        self._dice = dice
        self._roll_while_due()

    def _note_showdown(self) -> None:
        self._new_showdown = self._state.last
        self._showdowns += (self._state.last,)

    def _roll_while_due(self) -> None:
        state, dice = self._state, self._dice
        while dice and state.due and (roll := self._kind.draw(state, dice)):
            self._change(state, roll)
            self._events.append(roll)


def history_of(game: GameOf[Any, Any, Any, Any]) -> History:
    """It grows with the game."""
    kind, rules, players = game._kind, game.rules, game.players
    start = game._sampled_as or kind.new(rules, len(players), game._first_stakes)
    return History(kind, rules, players, start, game._events)


def to_ask_in(game: GameOf[Any, Any, Any, Any], source: Random) -> list[int]:
    return in_order_of_asking(game._kind, game._state, source)


@lru_cache(maxsize=16)
def _numbered(players: int) -> tuple[str, ...]:
    return tuple([f"Player {number + 1}" for number in range(players)])


def _are_names(players: object) -> bool:
    if isinstance(players, str) or not isinstance(players, Sequence):
        return False
    return all(isinstance(name, str) for name in players)
