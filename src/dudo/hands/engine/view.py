"""What one player may know. Nothing else leaves the engine for a player or a bot."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from dudo.core.events import Dice, Faces, Played
from dudo.core.places import Places
from dudo.core.views import Public, public_part
from dudo.core.writing import Json, to_json
from dudo.hands.engine.legal import Legal, legal, listed
from dudo.hands.engine.moves import Move
from dudo.hands.engine.state import Phase, Showdown, StandingClaim, State


@dataclass(frozen=True, slots=True)
class View:
    """A game as one player, or a spectator, sees it. docs/formats.md describes the fields."""

    player: int | None
    step: Annotated[int, Public("step")]
    phase: Annotated[Phase, Public("phase")]
    round: Annotated[int, Public("rounds_begun")]
    order: Annotated[tuple[int, ...], Public("order")]
    direction: Annotated[Literal[1, -1], Public("direction")]
    lives: Annotated[tuple[int, ...], Public("lives")]
    to_roll: Annotated[tuple[int, ...], Public("to_roll")]
    draws: Annotated[tuple[Dice, ...], Public("draws")]
    seating_draws: Annotated[int, Public("seating_draws")]
    turn: Annotated[int | None, Public("turn")]
    winner: Annotated[int | None, Public("winner")]
    claim: Annotated[StandingClaim | None, Public("round.claim")]
    dice: Faces | None
    moves: Annotated[tuple[Played, ...], Public("round.moves")]
    last: Annotated[Showdown | None, Public("last")]
    legal: Legal
    hands: Annotated[Literal["mia", "poker"], Public("rules.hands")]
    places: Annotated[Places, Public("places")] = ()

    def legal_moves(self) -> Sequence[Move]:
        """Claims from the lowest up, and then the other moves, with each different re-roll."""
        return listed(self.hands, self.legal, self.dice or ())

    def key(self) -> Hashable:
        """What the player knows of the game as it stands, however earlier rounds led to it."""
        table = self.order, self.direction, self.lives, self.to_roll
        return self.player, self.dice, *table, self.phase, self.turn, self.moves

    @staticmethod
    def from_dict(data: Mapping[str, object]) -> "View":
        """The view that `to_dict` wrote, or a server sent. Raises `DudoError` if it is broken."""
        from dudo.hands.engine.view_reader import read_view  # Only its caller pays for msgspec.

        return read_view(data)

    def to_dict(self) -> Json:
        """The view as JSON."""
        written: Json = to_json(self)
        return written


public = public_part(View)


def own(state: State, player: int | None) -> dict[str, Any]:
    """The fields that differ from player to player."""
    sight = None if player is None else state.round.sights.get(player)
    return {"player": player, "dice": sight and sight.dice, "legal": legal(state, player)}


def view(state: State, player: int | None) -> View:
    """What `player` may see; None is a spectator."""
    return View(**public(state), **own(state, player))
