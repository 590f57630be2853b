"""What one player may know. Nothing else leaves the engine for a player or a bot."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any

from dudo.core.events import Dice, Faces, Played
from dudo.core.places import Places
from dudo.core.views import Public, public_part
from dudo.core.writing import Json, to_json
from dudo.engine.legal import Legal, LegalMoves, legal
from dudo.engine.moves import Move
from dudo.engine.state import Phase, Showdown, StandingBid, State


@dataclass(frozen=True, slots=True)
class View:
    """A game as one player, or a spectator, sees it. docs/formats.md describes the fields."""

    player: int | None
    step: Annotated[int, Public("step")]
    phase: Annotated[Phase, Public("phase")]
    round: Annotated[int, Public("rounds_dealt")]
    order: Annotated[tuple[int, ...], Public("order")]
    counts: Annotated[tuple[int, ...], Public("standings.counts")]
    to_roll: Annotated[tuple[int, ...], Public("to_roll")]
    draws: Annotated[tuple[Dice, ...], Public("draws")]
    seating_draws: Annotated[int, Public("seating_draws")]
    turn: Annotated[int | None, Public("turn")]
    winner: Annotated[int | None, Public("winner")]
    bid: Annotated[StandingBid | None, Public("round.bid")]
    paso: Annotated[int | None, Public("round.paso")]
    palifico: Annotated[bool, Public("round.palifico")]
    wild: Annotated[bool, Public("wild")]
    blind: Annotated[tuple[int, ...], Public("round.blind")]
    fallen: Annotated[tuple[int, ...], Public("fallen")]
    dice: Faces | None
    shown: Annotated[Dice, Public("round.shown")]
    moves: Annotated[tuple[Played, ...], Public("round.history")]
    last: Annotated[Showdown | None, Public("last")]
    legal: Legal
    places: Annotated[Places, Public("places")] = ()
    lives: Annotated[tuple[int, ...] | None, Public("standings.lives")] = None

    @property
    def stakes(self) -> tuple[int, ...]:
        """What each player has left to lose: lives in a game for lives, and otherwise dice."""
        return self.lives or self.counts

    def legal_moves(self) -> Sequence[Move]:
        """The moves that this player may make, without the variants of a bid that show dice."""
        return LegalMoves(self.legal, sum(self.counts))

    def key(self) -> Hashable:
        """What the player knows of the game as it stands, however earlier rounds led to it."""
        table = self.order, self.counts, self.lives, self.fallen, self.to_roll
        round_ = self.phase, self.turn, self.palifico, self.blind, self.moves
        return self.player, self.dice and tuple(sorted(self.dice)), *table, *round_

    @staticmethod
    def from_dict(data: Mapping[str, object]) -> "View":
        """The view that `to_dict` wrote, or a server sent. Raises `DudoError` if it is broken."""
        from dudo.engine.view_reader import read_view  # Only its caller pays for msgspec.

        return read_view(data)

    def to_dict(self) -> Json:
        """The view as JSON."""
        written: Json = to_json(self)
        return written


public = public_part(View)


def own(state: State, player: int | None) -> dict[str, Any]:
    """The fields that differ from player to player."""
    cup = () if player is None or player in state.round.blind else state.round.cups[player]
    return {"player": player, "dice": cup or None, "legal": legal(state, player)}


def view(state: State, player: int | None) -> View:
    """What `player` may see; None is a spectator."""
    return View(**public(state), **own(state, player))
