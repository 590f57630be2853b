"""What one player may know. Nothing else leaves the engine for a player or a bot."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from dudo.engine.legal import Legal, LegalMoves, legal
from dudo.engine.moves import Dice, Faces, Move, Played
from dudo.engine.shapes import (
    OwnJson,
    ShowdownJson,
    ViewJson,
    bid_json,
    played_json,
    showdown_json,
    to_lists,
)
from dudo.engine.state import Phase, Showdown, StandingBid, State


@dataclass(frozen=True, slots=True)
class View:
    """A game as one player, or a spectator, sees it. docs/formats.md describes the fields."""

    player: int | None
    step: int
    phase: Phase
    round: int
    order: tuple[int, ...]
    counts: tuple[int, ...]
    to_roll: tuple[int, ...]
    draws: tuple[Dice, ...]
    seating_draws: int
    turn: int | None
    winner: int | None
    bid: StandingBid | None
    paso: int | None
    palifico: bool
    wild: bool
    blind: tuple[int, ...]
    fallen: tuple[int, ...]
    dice: Faces | None
    shown: Dice
    moves: tuple[Played, ...]
    last: Showdown | None
    legal: Legal

    def legal_moves(self) -> Sequence[Move]:
        """The moves that this player may make, without the variants of a bid that show dice."""
        return LegalMoves(self.legal, sum(self.counts))

    def to_dict(self) -> ViewJson:
        """The view as JSON."""
        return view_json(self, showdown_json(self.last) if self.last else None)


def view_json(view: View, last: ShowdownJson | None) -> ViewJson:
    """The last showdown comes written, as it is the largest part and stands for a whole round."""
    return {
        **own_json(view),
        "step": view.step,
        "phase": view.phase,
        "round": view.round,
        "order": list(view.order),
        "counts": list(view.counts),
        "to_roll": list(view.to_roll),
        "draws": [to_lists(draw) for draw in view.draws],
        "seating_draws": view.seating_draws,
        "turn": view.turn,
        "winner": view.winner,
        "bid": bid_json(view.bid) if view.bid else None,
        "paso": view.paso,
        "palifico": view.palifico,
        "wild": view.wild,
        "blind": list(view.blind),
        "fallen": list(view.fallen),
        "shown": to_lists(view.shown),
        "moves": [played_json(played) for played in view.moves],
        "last": last,
    }


class Own(NamedTuple):
    """The part of a view that differs from a spectator's."""

    player: int | None
    dice: Faces | None
    legal: Legal


def own_json(part: Own | View) -> OwnJson:
    return {
        "player": part.player,
        "dice": None if part.dice is None else list(part.dice),
        "legal": {
            "raises": {str(face): least for face, least in part.legal.raises.items()},
            "can": list(part.legal.can),
        },
    }


def own(state: State, player: int | None, *, blind: bool = False) -> Own:
    if blind and player is not None:
        state = state.blinding(player)
    cup = () if player is None or player in state.round.blind else state.round.cups[player]
    return Own(player, cup or None, legal(state, player))


def view(state: State, player: int | None, *, blind: bool = False) -> View:
    """List what `player` may see; None is a spectator. `blind` keeps their own dice from them."""
    round_, part = state.round, own(state, player, blind=blind)
    return View(
        player=player,
        step=state.step,
        phase=state.phase,
        round=state.rounds_dealt,
        order=state.order,
        counts=state.standings.counts,
        to_roll=state.due.dice if state.due else (0,) * state.players,
        draws=state.draws,
        seating_draws=state.seating_draws,
        turn=state.turn,
        winner=state.winner,
        bid=round_.bid,
        paso=round_.paso,
        palifico=round_.palifico,
        wild=state.wild,
        blind=tuple(sorted(round_.blind)),
        fallen=tuple(sorted(state.fallen)),
        dice=part.dice,
        shown=round_.shown,
        moves=tuple(round_.moves),
        last=state.last,
        legal=part.legal,
    )
