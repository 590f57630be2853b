"""A game of the league: the rules on arrays, with clues and habits noted.

Only scripted players hold real dice. A network's player has a range of cups, and one is drawn from
it when the game needs it.
"""

import random
from dataclasses import dataclass

import numpy as np

from dudo.arrays import asking, rounds, transition
from dudo.arrays.counting import hits
from dudo.arrays.position import BIDDING, ROLL, Floats, Ints
from dudo.arrays.showdown import judge_calza, judge_doubt
from dudo.bots.master import clues, habits
from dudo.bots.master.calls import DECLINE, DOUBT, PALIFICO, PASS, REROLL
from dudo.bots.master.clues import PositionWithClues

LEARNER, FROZEN, SCRIPTED = range(3)
INSIGHTS = 10
TURNCOATS = 0.25
"""Between two, the share of rounds in which a scripted player turns out to be a seer after all.
Without them, pressing a rival would leave `master` wide open."""


@dataclass(slots=True, kw_only=True)
class LeagueGame(PositionWithClues):
    """A position, with who plays in each seat and what the showdowns have told of them."""

    company: int
    brains: Ints
    styles: Floats
    known: Ints
    """Whose habits the networks are told."""
    seers: Ints
    """Who is told the exact ranges of the others, through `insight`."""
    insight: Floats

    tallies: Floats
    noted: Floats
    reads: Floats
    rounds: int = 0

    called: bool = False
    """The round is over, but the bidding goes on to show what playing on would have brought."""
    verdict: Ints
    next_starter: int = 0


def start(game: LeagueGame, starter: int) -> None:
    transition.start(game, starter)
    for player in range(game.players):
        _size_up(game, player)
    _go_on(game)


def bid(game: LeagueGame, quantity: int, face: int, showing: bool) -> None:
    player = game.turn
    if _is_watched(game):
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


def play(game: LeagueGame, call: int) -> None:
    """Make a move that is no bid and does not end the round."""
    if game.phase == BIDDING and call == DECLINE:
        asking.ask_next(game, random.random())
        return
    if call == PASS:
        if _is_watched(game):
            habits.note_pass(game, game.noted)
        transition.pass_turn(game)
    elif call == REROLL:
        transition.reroll(game)
        _forget_cup(game, game.turn)
    else:
        transition.choose_palifico(game, call == PALIFICO)
    _go_on(game)


def judge(game: LeagueGame, call: int) -> None:
    """Lift the cups for the player who is asked, and keep the verdict for `end_round`."""
    if call == DOUBT and _is_watched(game):
        habits.note_doubt(game, game.noted)
    game.next_starter = judge_doubt(game) if call == DOUBT else judge_calza(game, game.asked)
    for player in range(game.players):
        game.verdict[player] = game.changes[player]
    game.called = True


def end_round(game: LeagueGame) -> None:
    for player in range(game.players):
        game.changes[player] = game.verdict[player]
        for habit in range(habits.HABITS):
            for part in range(2):
                game.tallies[player, habit, part] *= habits.MEMORY
                game.tallies[player, habit, part] += game.noted[player, habit, part]
        _size_up(game, player)
        habits.forget_round(game.noted, player)
    rounds.end_round(game, game.next_starter)
    clues.forget_bids(game)
    game.rounds += 1
    game.called = False
    _go_on(game)


def _size_up(game: LeagueGame, player: int) -> None:
    if game.known[player]:
        habits.read(game.tallies, game.noted, player, game.reads)
        game.seers[player] = random.random() < TURNCOATS * 2 / game.alive
        game.brains[player] = LEARNER if game.seers[player] else SCRIPTED


def _is_watched(game: LeagueGame) -> bool:
    return bool(game.known[game.turn] and not game.seers[game.turn]) and not game.called


def _go_on(game: LeagueGame) -> None:
    if game.phase == ROLL:
        for player in range(game.players):
            for _ in range(game.to_roll[player]):
                transition.land(game, player, 1 + int(random.random() * game.sides))
        transition.end_roll(game)
    asking.ask_first(game, random.random())


def _forget_cup(game: LeagueGame, player: int) -> None:
    clues.forget_cup(game, player)
    if not game.called:
        habits.forget_round(game.noted, player)
