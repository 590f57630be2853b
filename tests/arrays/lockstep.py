"""Plays a random game on the engine and on arrays at once, and compares them after every event."""

from collections.abc import Iterator
from random import Random

import numpy as np

from dudo import Bid, Calza, Doubt, IllegalMove, Move, Palifico, Pass, Reroll, Rules
from dudo.arrays import asking, refusals, transition
from dudo.arrays.counting import holds_paso
from dudo.arrays.position import BIDDING, CHOICE, NOBODY, OVER, ROLL, Position
from dudo.arrays.refusals import Refusal
from dudo.core.events import Played
from dudo.core.turns import in_order_of_asking
from dudo.engine.kind import DUDO
from dudo.engine.rules import OPTIONS
from dudo.engine.seating import new_game
from dudo.engine.showdown import is_paso
from dudo.engine.state import State
from dudo.engine.transition import apply
from dudo.engine.view import view
from tests.engine.random_games import random_move

MOST_PLAYERS, MOST_SIDES = 5, OPTIONS["sides"].most
MOST_EVENTS = 120
PHASES = {"roll": ROLL, "choice": CHOICE, "bidding": BIDDING, "over": OVER}
BID, DOUBT, CALZA, PASS, REROLL, PALIFICO = range(6)
KINDS = {Bid: BID, Doubt: DOUBT, Calza: CALZA, Pass: PASS, Reroll: REROLL, Palifico: PALIFICO}


# These five take only numbers and arrays, so that they can be compiled.


def start(position, starter):
    transition.start(position, starter)


def roll(position, dice):
    for player, face in dice:
        transition.land(position, player, face)
    transition.end_roll(position)


def refusal_of(position, player, kind, quantity, face, shown):
    if kind == BID:
        refusal = refusals.of_bid(position, player, quantity, face)
        if refusal or not shown.any():
            return refusal
        return refusals.of_showing_dice(position, player, shown)
    if kind == DOUBT:
        return refusals.of_doubting(position, player)
    if kind == CALZA:
        return refusals.of_calza(position, player)
    if kind == PASS:
        return refusals.of_passing(position, player)
    if kind == REROLL:
        return refusals.of_rerolling(position, player)
    return refusals.of_choosing(position, player)


def play(position, player, kind, quantity, face, shown):
    if kind == BID:
        transition.bid(position, quantity, face)
        if shown.any():
            transition.show(position, shown)
    elif kind == DOUBT:
        transition.doubt(position)
    elif kind == CALZA:
        transition.calza(position, player)
    elif kind == PASS:
        transition.pass_turn(position)
    elif kind == REROLL:
        transition.reroll(position)
    else:
        transition.choose_palifico(position, quantity > 0)


def ask(position, first, lot):
    if first:
        asking.ask_first(position, lot)
    else:
        asking.ask_next(position, lot)


class Lockstep:
    """`held` and `built` give a position and a function the form in which they are tried."""

    def __init__(self, held=lambda position: position, built=lambda function: function) -> None:
        self._held = held
        functions = map(built, (start, roll, refusal_of, play, ask))
        self._start, self._roll, self._refusal_of, self._play, self._ask = functions
        self.refusals = set()
        self.verdicts = set()

    def play_game(self, rules: Rules, source: Random) -> None:
        state = new_game(rules, source.randint(2, MOST_PLAYERS))
        while state.due.purpose != "deal":
            state = apply(state, DUDO.draw(state, source))
        position = self._held(Position.seated(rules, state.order, MOST_PLAYERS, MOST_SIDES))
        self._start(position, state.round.turn)
        for _ in range(MOST_EVENTS):
            assert facts_of_arrays(position) == facts_of_engine(state), rules
            self._compare_refusals(position, state, source)
            if state.winner is not None:
                self._start(position, 0)
                assert facts_of_arrays(position) == facts_of_engine(restarted(state)), rules
                return
            if state.due:
                event = DUDO.draw(state, source)
                dice = [(player, face) for player, cup in enumerate(event.dice) for face in cup]
                self._roll(position, np.array(dice))
            else:
                asked = self._compare_asking(position, state, source)
                player = source.choice(asked) if source.random() < 0.1 else state.turn
                event = Played(player, random_move(view(state, player), source))
                self._play(position, player, *in_numbers(event.move))
            state = apply(state, event)
            self.verdicts.add(state.last and state.last.verdict)

    def _compare_refusals(self, position, state: State, source: Random) -> None:
        for player in range(state.players):
            for move in moves_to_try(state, player, source):
                refusal = Refusal(self._refusal_of(position, player, *in_numbers(move)))
                expected = refusal_by_engine(state, Played(player, move))
                assert refusal == expected, (player, move, state)
                self.refusals.add(refusal)

    def _compare_asking(self, position, state: State, source: Random) -> list[int]:
        expected, asked = in_order_of_asking(DUDO, state, source), []
        for _ in expected:
            self._ask(position, not asked, source.random())
            asked.append(int(position.asked))
        assert (sorted(asked), asked[-1]) == (sorted(expected), state.turn), state
        return asked


def moves_to_try(state: State, player: int, source: Random) -> Iterator[Move]:
    """`least` is compared whole, so a few bids are enough: near the least, and anywhere."""
    yield from (Doubt(), Calza(), Pass(), Reroll(), Palifico(True))
    sides = state.rules.sides
    yield Bid(source.randint(0, state.standings.total + 1), source.randint(0, sides + 1))
    if player == state.turn and (raises := view(state, player).legal.raises):
        yield Bid(1, source.choice((1, source.randint(1, sides))))
        face, least = source.choice(list(raises.items()))
        yield from (Bid(least - 1, face), Bid(least, face))
        cup = state.round.cups[player]
        yield Bid(least, face, source.sample(cup, source.randint(1, len(cup))))
        yield Bid(least, face, (source.randint(1, sides),))


def refusal_by_engine(state: State, played: Played) -> Refusal:
    try:
        apply(state, played)
    except IllegalMove as refusal:
        return Refusal[refusal.code.upper().replace("-", "_")]
    return Refusal.NONE


def in_numbers(move: Move):
    shown = np.zeros(MOST_SIDES + 1, np.int64)
    if not isinstance(move, Bid):
        return KINDS[type(move)], int(move == Palifico(True)), 0, shown
    for face in move.show:
        shown[face] += 1
    return BID, move.quantity, move.face, shown


def restarted(state: State) -> State:
    """A new game with the same seats, which player 0 starts."""
    unseated = state.rules.to_dict() | {"seating": "joined", "first_player": "first-seat"}
    fresh = new_game(Rules(**unseated), state.players)
    fresh.standings = fresh.standings.of(fresh.rules, fresh.standings.stakes, state.order)
    return fresh


def facts_of_engine(state: State) -> dict:
    round_, standings, bid = state.round, state.standings, state.round.bid
    players = range(state.players)
    return {
        "phase": PHASES[state.phase],
        "turn": round_.turn,
        "following": list(standings.next_player),
        "stakes": list(standings.stakes),
        "counts": list(standings.counts),
        "sizes": (standings.alive, standings.total),
        "changes": list(state.last.stake_changes) if state.last else [0 for _ in players],
        "to_roll": list(state.due.dice) if state.due else [0 for _ in players],
        "cups": [sorted(cup) for cup in round_.cups],
        "shown": [sorted(dice) for dice in round_.shown],
        "hidden": [standings.counts[player] - len(round_.shown[player]) for player in players],
        "bid": (bid.player, bid.quantity, bid.face) if bid else (NOBODY, 0, 0),
        "raises": view(state, state.turn).legal.raises,
        "paso": NOBODY if round_.paso is None else round_.paso,
        "true pasos": [is_paso(cup) for cup in round_.cups],
        "palifico": round_.palifico,
        "wild": state.wild,
        "fallen": set(state.fallen),
        "blind": set(round_.blind),
        "passed": round_.passed,
        "rerolled": round_.rerolled,
    }


def facts_of_arrays(position) -> dict:
    def by_player(column):
        return column[: position.players].tolist()

    def dice(column):
        return [[f for f, held in enumerate(row) for _ in range(held)] for row in by_player(column)]

    def flagged(column):
        return {player for player, flag in enumerate(column.tolist()) if flag}

    raises = {face: least for face, least in enumerate(position.least.tolist()) if least}
    return {
        "phase": position.phase,
        "turn": position.turn,
        "following": by_player(position.following),
        "stakes": by_player(position.stakes),
        "counts": by_player(position.counts),
        "sizes": (position.alive, position.total),
        "changes": by_player(position.changes),
        "to_roll": by_player(position.to_roll),
        "cups": dice(position.cups),
        "shown": dice(position.shown),
        "hidden": by_player(position.hidden),
        "bid": (position.bidder, position.quantity, position.face),
        "raises": {} if position.phase == ROLL else raises,
        "paso": position.paso,
        "true pasos": [holds_paso(position, player) for player in range(position.players)],
        "palifico": position.palifico,
        "wild": position.wild,
        "fallen": flagged(position.fallen),
        "blind": flagged(position.blind),
        "passed": flagged(position.passed),
        "rerolled": flagged(position.rerolled),
    }
