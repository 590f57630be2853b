"""A state that agrees with one player's view. The dice that they did not see are rolled afresh."""

from random import Random

from dudo.core.events import Faces
from dudo.core.rolls import fair_roll
from dudo.core.sampling import check_view, misfit
from dudo.core.seating import next_players
from dudo.hands.engine.ladder import LADDERS, SIDES, Ladder, high_to_low
from dudo.hands.engine.legal import legal
from dudo.hands.engine.moves import Accept, Claim, Pass, Rerolled
from dudo.hands.engine.rules import Rules
from dudo.hands.engine.state import Round, Sight, State
from dudo.hands.engine.view import View


def sampled(rules: Rules, view: View, source: Random) -> State:
    check_view(view, View)
    if not _fits(rules, view):
        raise misfit()
    state = State(
        rules,
        view.phase,
        view.order,
        view.lives,
        _round(LADDERS[rules.hands], view, source),
        view.places,
        view.direction,
        next_players(view.order[:: view.direction], view.lives),
        step=view.step,
        rounds_begun=view.round,
        draws=view.draws,
        seating_draws=view.seating_draws,
        last=view.last,
    )
    if legal(state, view.player) != view.legal:
        raise misfit()
    return state


def _fits(rules: Rules, view: View) -> bool:
    return (
        view.hands == rules.hands
        and len(view.places) == len(view.lives)
        and {view.player, view.turn, view.winner} <= {None, *view.order}
        and (view.turn is None) != (view.winner is None)
        and any(view.lives)
    )


def _round(ladder: Ladder, view: View, source: Random) -> Round:
    if view.turn is None:
        assert view.winner is not None
        return Round(view.winner)
    looks = _looks(ladder, view)
    cups = _cups(ladder, view, looks, source)
    sights = {player: Sight(cup, view.step) for (player, _), cup in zip(looks, cups, strict=True)}
    if view.player is not None and view.dice is None:
        # Someone who has recovered a lost seat has not seen what it saw.
        sights.pop(view.player, None)
    rerolled = bool(view.moves) and isinstance(view.moves[-1].move, Rerolled)
    return Round(
        view.turn,
        cups[-1],
        view.claim,
        claimants=_claimants(view),
        rerolled=rerolled,
        sights=sights,
        moves=view.moves,
    )


def _looks(ladder: Ladder, view: View) -> list[tuple[int, int]]:
    """Each look into the cup: whose it was, and how many dice had been rolled since the last."""
    opener = view.moves[0].player if view.moves else view.turn
    assert opener is not None
    looks = [(opener, ladder.dice)]
    for played in view.moves:
        if isinstance(played.move, Accept):
            looks.append((played.player, 0 if ladder.rerolls else ladder.dice))
        elif isinstance(played.move, Rerolled):
            looks.append((played.player, played.move.count))
    return looks


def _cups(ladder: Ladder, view: View, looks: list[tuple[int, int]], source: Random) -> list[Faces]:
    """What each look showed, worked forwards and backwards from the player's own latest."""

    def shaken(cup: Faces, dice: int) -> Faces:
        kept = source.sample(cup, ladder.dice - dice)
        return high_to_low((*kept, *fair_roll(dice, SIDES, source)))

    own = [index for index, (player, _) in enumerate(looks) if player == view.player]
    known, cup = (own[-1], view.dice) if own and view.dice else (0, shaken((), ladder.dice))
    later, earlier = [cup], [cup]
    for _, dice in looks[known + 1 :]:
        later.append(shaken(later[-1], dice))
    for _, dice in looks[known:0:-1]:
        earlier.append(shaken(earlier[-1], dice))
    return earlier[:0:-1] + later


def _claimants(view: View) -> frozenset[int]:
    claimants, standing = set[int](), None
    for played in view.moves:
        if isinstance(played.move, Claim) and played.move != standing:
            claimants, standing = set(), played.move
        if isinstance(played.move, Claim | Pass):
            claimants.add(played.player)
    return frozenset(claimants)
