"""A state that agrees with one player's view. The dice that they cannot see are rolled afresh."""

from random import Random

from dudo.core.rolls import fair_roll
from dudo.core.sampling import check_view, misfit
from dudo.engine.legal import legal
from dudo.engine.moves import Pass, Reroll
from dudo.engine.rules import Rules
from dudo.engine.state import Round, Standings, State
from dudo.engine.view import View


def sampled(rules: Rules, view: View, source: Random) -> State:
    check_view(view, View)
    if not _fits(rules, view):
        raise misfit()
    state = State(
        rules,
        view.phase,
        view.order,
        Standings.of(rules, view.stakes, view.order),
        _round(rules, view, source),
        view.places,
        step=view.step,
        rounds_dealt=view.round,
        draws=view.draws,
        seating_draws=view.seating_draws,
        fallen=view.fallen,
        last=view.last,
    )
    if state.standings.counts != view.counts or legal(state, view.player) != view.legal:
        raise misfit()
    return state


def _fits(rules: Rules, view: View) -> bool:
    players = list(range(len(view.counts)))
    named = {view.player, view.turn, view.winner, view.paso, view.bid and view.bid.player}
    return (
        sorted(view.order) == players
        and len(view.shown) == len(view.places) == len(players)
        and named <= {None, *players}
        and (view.turn is None) != (view.winner is None)
        and any(view.stakes)
        and bool(view.lives) == bool(rules.lives)
        and all(1 <= face <= rules.sides for face in view.dice or ())
    )


def _round(rules: Rules, view: View, source: Random) -> Round:
    turn = view.winner if view.turn is None else view.turn
    assert turn is not None
    round_ = Round.undealt(turn, len(view.counts))
    round_.palifico, round_.blind = view.palifico, view.blind
    if view.phase != "bidding":
        return round_
    cups = [
        fair_roll(held - len(shown), rules.sides, source)
        for held, shown in zip(view.counts, view.shown, strict=True)
    ]
    if view.player is not None and view.dice:
        cups[view.player] = view.dice
    elif view.player is not None and cups[view.player]:
        # Someone who has recovered a lost seat is blind, though the table is not told so.
        round_.blind = tuple(sorted({*view.blind, view.player}))
    round_.cups, round_.shown = tuple(cups), view.shown
    round_.tamed = rules.wild_ones and not (view.wild or view.palifico)
    round_.bid, round_.paso, round_.moves = view.bid, view.paso, list(view.moves)
    round_.passed = frozenset(each.player for each in view.moves if each.move == Pass())
    round_.rerolled = frozenset(each.player for each in view.moves if each.move == Reroll())
    return round_
