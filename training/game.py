"""A game of the league: the rules on arrays, with dice rolled and habits noted."""

import random
from dataclasses import dataclass

import numpy as np

from dudo.arrays import asking, refusals, transition
from dudo.arrays.counting import hits
from dudo.arrays.position import BIDDING, CHOICE, ROLL, Floats, Ints
from dudo.arrays.showdown import judge_calza, judge_doubt
from dudo.bots.master import clues, habits
from dudo.bots.master.choices import (
    CALZA,
    DECLINE,
    DOUBT,
    PALIFICO,
    PASS,
    REROLL,
    Flags,
    open_bids,
)
from dudo.bots.master.clues import PositionWithClues
from dudo.bots.master.stakes import worth


@dataclass(slots=True, kw_only=True)
class LeagueGame(PositionWithClues):
    """A position, with who plays in each seat and what the showdowns have told of them."""

    company: int
    brains: Ints
    styles: Floats
    disguised_until: Ints
    prejudiced: Ints
    prejudice: Floats

    tallies: Floats
    noted: Floats
    reads: Floats
    last_decision: Ints
    rounds: int = 0


def start(game: LeagueGame, starter: int) -> None:
    transition.start(game, starter)
    _go_on(game)


def open_choices(game: LeagueGame, allowed: Flags) -> None:
    """Mark what the player who is asked may choose."""
    player = game.asked
    if game.phase == CHOICE:
        allowed[PALIFICO] = allowed[DECLINE] = True
    elif player != game.turn:
        allowed[CALZA] = allowed[DECLINE] = True
    else:
        allowed[DOUBT] = not refusals.of_doubting(game, player)
        allowed[CALZA] = not refusals.of_calza(game, player)
        allowed[PASS] = not refusals.of_passing(game, player)
        allowed[REROLL] = not refusals.of_rerolling(game, player)
        open_bids(game, allowed)


def bid(game: LeagueGame, quantity: int, face: int, showing: bool) -> None:
    player = game.turn
    habits.note_bid(game, game.noted, quantity, face)
    clues.note_bid(game, quantity, face)
    transition.bid(game, quantity, face)
    if showing:
        counting = np.zeros(game.sides + 1, np.int64)
        counting[face] = game.cups[player, face]
        if hits(game, face) == 2:
            counting[1] = game.cups[player, 1]
        transition.show(game, counting)
        _forget_cup(game, player)
    _go_on(game)


def play(game: LeagueGame, choice: int) -> None:
    """Make a choice that is not a bid."""
    if game.phase == BIDDING and choice == DECLINE:
        asking.ask_next(game, random.random())
        return
    if choice == DOUBT:
        habits.note_doubt(game, game.noted)
        transition.doubt(game)
        _remember_round(game)
    elif choice == CALZA:
        transition.calza(game, game.asked)
        _remember_round(game)
    elif choice == PASS:
        habits.note_pass(game, game.noted)
        transition.pass_turn(game)
    elif choice == REROLL:
        transition.reroll(game)
        _forget_cup(game, game.turn)
    else:
        transition.choose_palifico(game, choice == PALIFICO)
    _go_on(game)


def judge(game: LeagueGame, call: int) -> None:
    """Set `changes` to what this call by the player who is asked would bring."""
    if call == DOUBT:
        judge_doubt(game)
    else:
        judge_calza(game, game.asked)


def share_after(game: LeagueGame, player: int) -> float:
    """The player's share of the game once `changes` are made."""
    everyone = 0.0
    for holder in range(game.players):
        everyone += worth(game.stakes[holder] + game.changes[holder])
    return worth(game.stakes[player] + game.changes[player]) / everyone


def _go_on(game: LeagueGame) -> None:
    if game.phase == ROLL:
        for player in range(game.players):
            for _ in range(game.to_roll[player]):
                transition.land(game, player, 1 + int(random.random() * game.sides))
        transition.end_roll(game)
    asking.ask_first(game, random.random())


def _forget_cup(game: LeagueGame, player: int) -> None:
    clues.forget_cup(game, player)
    habits.forget_round(game.noted, player)


def _remember_round(game: LeagueGame) -> None:
    for player in range(game.players):
        for habit in range(habits.HABITS):
            for part in range(2):
                game.tallies[player, habit, part] *= habits.MEMORY
                game.tallies[player, habit, part] += game.noted[player, habit, part]
        habits.read(game.tallies, game.noted, player, game.reads)
        habits.forget_round(game.noted, player)
    clues.forget_bids(game)
    game.rounds += 1
