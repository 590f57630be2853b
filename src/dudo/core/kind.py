"""The seam: all that shared code may ask of a game's rules.

To shared code a state is an `object`, which it can only hand back, so mypy keeps it from looking
inside. States never change in place.
"""

from collections.abc import Mapping
from random import Random
from typing import Any, NamedTuple, Protocol, TypeVar

from dudo.core.events import AnyMove, Event, Roll
from dudo.core.options import AnyRules
from dudo.core.places import Places
from dudo.core.rulebook import Rulebook
from dudo.core.views import AnyShowdown, AnyView

S_co = TypeVar("S_co", covariant=True)


class Status(NamedTuple):
    """Where a game stands."""

    step: int
    """The number of events so far."""
    public: int
    """How many of them, from the first, anyone may read now."""
    turn: int | None
    """Whom the game waits for. A scorepad waits for nobody."""
    rounds_begun: int
    rounds_ended: int
    """On a scorepad an event may take a round back, and the game's end with it."""
    last: AnyShowdown | None
    places: Places
    winner: int | None

    @property
    def is_over(self) -> bool:
        return None not in self.places

    def is_in(self, player: int) -> bool:
        return self.places[player] is None or player == self.winner


class KindOf(Protocol[S_co]):
    """One game of the family, whose states are of the type `S_co`."""

    @property
    def format(self) -> str:
        """Names the game in records, logs and messages."""

    @property
    def rulebook(self) -> Rulebook[AnyRules]: ...

    @property
    def moves(self) -> Mapping[str, type[AnyMove]]:
        """By name."""

    def new(self, rules: Any, players: int, stakes: object = None, /) -> S_co:
        """`stakes` is a handicap. Raises `RulesError` if that many cannot play, or not with it."""

    def first_stake(self, rules: Any, /) -> int:
        """What each player starts with, unless there is a handicap."""

    def apply(self, state: Any, event: Event, /) -> S_co:
        """Raises `IllegalMove` if the rules refuse the event."""

    def draw(self, state: Any, source: Random, /) -> Roll | None:
        """The roll that is due, if one is."""

    def status(self, state: Any, /) -> Status: ...

    def stakes(self, state: Any, /) -> tuple[int, ...]:
        """What each player has left to lose: their dice, or their lives."""

    def interjectors(self, state: Any, /) -> list[int]:
        """Who may act out of turn now, in seat order."""

    def claim(self, state: Any, /) -> int | None:
        """The id of the standing claim, if there is one. It is public, and new for each claim."""

    def claim_held(self, state: Any, /) -> bool | None:
        """Whether the claim that stood as the latest round ended was true.

        None if the round did not end by putting that claim to the test.
        """

    def owing(self, state: Any, /) -> list[int]:
        """Who owes one forfeit for the latest round. Nobody does unless the game is for some."""

    def view(self, state: Any, player: int | None, /) -> AnyView: ...

    def public(self, state: Any, /) -> dict[str, Any]:
        """The fields that all views have alike, so that a table can write them once."""

    def own(self, state: Any, player: int | None, /) -> dict[str, Any]:
        """The other fields of this player's view."""

    def unseen(self, state: Any, player: int, step: int, /) -> S_co:
        """The game for someone who took over this seat at that step, and may not see its past."""


Kind = KindOf[object]
