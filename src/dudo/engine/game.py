"""A game in progress: the rules' transition, wrapped with dice and a memory."""

from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from random import Random

from dudo.core.events import Event, Played, Roll, plain_int
from dudo.core.places import Places
from dudo.core.records import RecordJson, read_record, write_record
from dudo.engine import refusals
from dudo.engine.errors import IllegalMove, RulesError
from dudo.engine.kind import DUDO
from dudo.engine.legal import legal_moves
from dudo.engine.moves import Move
from dudo.engine.rules import Rules
from dudo.engine.seating import new_game
from dudo.engine.transition import advance, check_player
from dudo.engine.view import View, view


class Game:
    """A game for 2 to 1,000 players, given as a number or as their names.

    It rolls its own dice, the same ones for the same `seed`. With `auto_roll=False` it waits for
    the caller's instead:

    >>> from dudo import Bid, Doubt
    >>> game = Game(Rules.preset("dudo", dice=1), ["North", "South"], auto_roll=False)
    >>> game.roll([[5], [1]])
    >>> game.play(0, Bid(2, 5))
    >>> game.play(1, Doubt())
    >>> game.players[game.winner]
    'North'
    """

    def __init__(
        self,
        rules: Rules,
        players: int | Sequence[str],
        seed: int | None = None,
        *,
        auto_roll: bool = True,
    ) -> None:
        if not isinstance(rules, Rules):
            raise RulesError('a game needs Rules, such as Rules.preset("perudo")')
        if isinstance(players := plain_int(players), int):
            self._state = new_game(rules, players)
            self._players = tuple(f"Player {number + 1}" for number in range(players))
        elif _are_names(players):
            self._state = new_game(rules, len(players))
            self._players = tuple(players)
        else:
            raise RulesError("players are a number, or a list of names")
        self._events: list[Event] = []
        self._take_dice(seed, auto_roll)

    @classmethod
    def from_record(
        cls, record: Mapping[str, object], seed: int | None = None, *, auto_roll: bool = True
    ) -> "Game":
        """The game that a record holds, ready to go on. Raises `RecordError` if it is broken."""
        read = read_record(DUDO, record)
        game = cls(read.start.rules, read.players, auto_roll=False)
        for event, game._state in read.replay():
            game._events.append(event)
        game._take_dice(seed, auto_roll)
        return game

    @property
    def rules(self) -> Rules:
        return self._state.rules

    @property
    def players(self) -> tuple[str, ...]:
        """The names. A player is an index into them, whatever the seating."""
        return self._players

    @property
    def turn(self) -> int | None:
        """Who acts next; None while a roll is due and once the game is over."""
        return self._state.turn

    @property
    def round(self) -> int:
        """How many rounds have been dealt."""
        return self._state.rounds_dealt

    @property
    def winner(self) -> int | None:
        """None until the game is over."""
        return self._state.winner

    @property
    def places(self) -> Places:
        """Each player's place, or None while they are in a game that goes on."""
        return self._state.places

    def play(self, player: int | None, move: Move) -> None:
        """Make a move. An illegal one raises `IllegalMove` and changes nothing."""
        if player is None:
            raise IllegalMove(refusals.by_phase(self._state) or "not-your-turn")
        self._advance(Played(player if type(player) is int else plain_int(player), move))

    def roll(self, dice: Iterable[Iterable[int]]) -> None:
        """Give the game the roll that it waits for: as many faces a player as `to_roll` says."""
        self._advance(Roll(tuple(tuple(map(plain_int, faces)) for faces in dice)))

    def legal_moves(self, player: int | None) -> Sequence[Move]:
        """What `player` may do now, in a fixed order, without the bids that show dice."""
        return legal_moves(self._state, self._checked(player))

    def view(self, player: int | None) -> View:
        """All that `player` may know; None is a spectator."""
        return view(self._state, self._checked(player))

    def to_record(self) -> RecordJson:
        """The whole game so far as JSON, hidden dice included."""
        return write_record(DUDO, self.rules, self._players, self._events)

    def copy(self) -> "Game":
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
        if player is not None:
            player = player if type(player) is int else plain_int(player)
            check_player(self._state, player)
        return player

    def _take_dice(self, seed: int | None, auto_roll: bool) -> None:
        self._dice = Random(plain_int(seed)) if auto_roll else None
        self._roll_if_due()

    def _advance(self, event: Event) -> None:
        advance(self._state, event)
        self._events.append(event)
        if self._state.due:
            self._roll_if_due()

    def _roll_if_due(self) -> None:
        if self._dice and (roll := DUDO.draw(self._state, self._dice)):
            self._advance(roll)


def _are_names(players: object) -> bool:
    if isinstance(players, str) or not isinstance(players, Sequence):
        return False
    return all(isinstance(name, str) for name in players)
