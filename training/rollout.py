"""Plays many games side by side, each as one line of public moves with whole ranges behind it.

No luck of the dice enters what a network learns: a call is worked out for every cup, and counted by
its chance whether it was made or not. Only the bids are drawn by lot.
"""

import random
from collections.abc import Sequence

import numpy as np

from dudo.arrays.position import NOBODY, Floats
from dudo.bots.master import calls
from dudo.bots.master.calls import CALLS, CALZA, DECLINE, DOUBT, REROLL
from dudo.bots.master.choices import PASO, RUNGS, Menu
from dudo.bots.master.sizes import MOST_DICE
from training import drawing, insight, lessons, payoffs, ranges, scripted, turns, waiting
from training import game as rules
from training.common import PAR, WINS, Common
from training.game import LEARNER, SCRIPTED, LeagueGame
from training.ranges import COUNTS, LARGEST_CUP, Range, Tables
from training.turns import Turn

MOST_ROUNDS, MOST_LIVES = 100, 20


def seed(number: int) -> None:
    random.seed(number)


def advance(games: list[LeagueGame], common: Common) -> None:
    """Play every game on until a network must decide."""
    for index in range(len(games)):
        game, seats = games[index], common.ranges[index]
        while True:
            if game.called and not waiting.anyone(game, seats):
                rules.end_round(game)
                if not _is_over(game):
                    _shake_all(game, seats, common.tables)
            if _is_over(game):
                if game.alive:
                    common.results[game.company, WINS] += payoffs.chance_of_winning(game, 0)
                    common.results[game.company, PAR] += 1 / game.players
                games[index] = common.lineups[random.randrange(len(common.lineups))]
                rules.start(game, random.randrange(game.players))
                _shake_all(game, seats, common.tables)
            player = game.asked
            if game.brains[player] == SCRIPTED:
                _play_scripted(game, seats, common)
            elif player != game.turn and not calls.is_tempted(game, player):
                rules.play(game, DECLINE)
            else:
                calls.ask(game, player)
                insight.look(game, seats, common.tables)
                break


def answer(
    games: Sequence[LeagueGame],
    common: Common,
    scene: Floats,
    faces: Floats,
    menu: Menu,
    outputs: Floats,
    prices: Floats,
) -> None:
    """Weigh the network's `outputs` for each game, learn from them, and make a move.

    `prices` are by game, choice and level: what is taken off a choice's worth between two players.
    """
    for row in range(len(games)):
        game, seats, turn = games[row], common.ranges[row], common.turns[common.free[0]]
        own = seats[game.asked]
        _weigh(game, seats, turn, common, menu, row, outputs[row], prices[row])
        learning = game.brains[game.asked] == LEARNER and not game.called
        if learning:
            lessons.copy(scene[row], faces[row], turn.scene[:], turn.faces[:])
            waiting.keep(own, common)
        drawn_with = drawing.choose(game, seats, turn, common)
        if turn.choice <= CALZA or not learning:
            waiting.look_back(own, turn.value[:], common)
        if turn.choice > CALZA or _goes_on_after_call(game, seats, turn, common):
            choice = turn.choice
            showing = choice >= CALLS + RUNGS * faces.shape[1]
            drawing.follow(game, own, turn, common.tables, drawn_with, showing)
            _move(game, own, turn, common.tables, menu.quantity[row, choice], showing)


def _weigh(
    game: LeagueGame,
    seats: Sequence[Range],
    turn: Turn,
    common: Common,
    menu: Menu,
    row: int,
    outputs: Floats,
    prices: Floats,
) -> None:
    """Fill in `turn`, and give those who wait what a call would bring them, by its chance."""
    player, tables = game.asked, common.tables
    own = seats[player]
    turns.begin(turn, game, own, menu, row)
    worths = np.zeros((2, COUNTS), np.float32)
    counts = np.zeros((2, game.players, COUNTS), np.float32)
    for call in (DOUBT, CALZA):
        if game.calls[call]:
            counts[call] = payoffs.counts_for(game, call, seats, tables)
            worth = payoffs.by_count(game, call, counts[call], payoffs.by_gap(game, call), player)
            worths[call] = worth
            if not turn.own:
                worths[call, 0] = (worth * counts[call, player]).sum()
    sums = turns.weigh_choices(turn, menu, row, outputs, worths, prices, 2 / game.alive)
    turns.weigh_cups(turn, own, tables, menu, row, sums)

    seen, held = tables.held[turn.table, turn.sight], tables.held[turn.table, int(game.wild)]
    for call in (DOUBT, CALZA):
        if turn.chance[call] > 1e-4:
            calling, face = counts[call, player], payoffs.face_called(game, call)
            calling.fill(0)
            for cup in range(tables.sizes[turn.table]):
                chance = own.chances[cup] * turns.chance_with(turn, seen, cup, call)
                calling[0 if face == PASO else held[cup, face]] += chance
            waiting.pay(game, seats, common, call, counts[call])
    uncalled = max(1 - turn.chance[DOUBT] - turn.chance[CALZA], 0.0)
    waiting.discount(game, seats, common.turns, uncalled, 1.0)


def _goes_on_after_call(
    game: LeagueGame, seats: Sequence[Range], turn: Turn, common: Common
) -> bool:
    """Make the call. If anyone needs to know what else might have come, draw that in its place."""
    if not game.called:
        drawing.call(game, seats, turn, common.tables)
    chances = turn.chance[CALZA + 1 : turn.choices]
    if chances.sum() < 1e-3:
        waiting.end(game, seats, common)
    turn.choice = CALZA + 1 + ranges.pick(chances)
    return waiting.anyone(game, seats)


def _move(
    game: LeagueGame, own: Range, turn: Turn, tables: Tables, quantity: int, showing: bool
) -> None:
    player = game.asked
    if turn.choice < CALLS:
        rules.play(game, turn.choice)
    else:
        rules.bid(game, quantity, turn.face[turn.choice], showing)
    turn.new_table = NOBODY
    if showing or turn.choice == REROLL:
        ranges.shake(game, player, own, tables)
        turn.new_table = own.table


def _play_scripted(game: LeagueGame, seats: Sequence[Range], common: Common) -> None:
    choice, quantity, face = scripted.decide(game)
    if choice >= CALLS:
        rules.bid(game, quantity, face, choice > CALLS)
    elif choice > CALZA:
        rules.play(game, choice)
    else:
        counts = payoffs.counts_for(game, choice, seats, common.tables)
        waiting.pay(game, seats, common, choice, counts)
        waiting.end(game, seats, common)
        if not game.called:
            drawing.lift_cups(game, seats, common.tables, choice)


def _is_over(game: LeagueGame) -> bool:
    """The last two of a larger table are left to the other network."""
    too_large = game.total > MOST_DICE or game.counts.max() > LARGEST_CUP
    too_long = game.rounds > MOST_ROUNDS or game.stakes.max() > MOST_LIVES
    return bool(game.alive < min(game.players, 3) or too_large or too_long)


def _shake_all(game: LeagueGame, seats: Sequence[Range], tables: Tables) -> None:
    for player in range(game.players):
        if game.counts[player] and game.brains[player] != SCRIPTED:
            ranges.shake(game, player, seats[player], tables)
