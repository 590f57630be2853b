"""Plays many games side by side, and writes down every decision that a network makes.

A round is an episode. Its reward is the change in the player's share of the game, in units of
what was at stake.
"""

import math
import random
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from dudo.arrays.counting import count
from dudo.arrays.position import NOBODY, Floats, Ints
from dudo.bots.master.chances import plain_chance
from dudo.bots.master.choices import (
    CALZA,
    DECLINE,
    DOUBT,
    FIRST_BID,
    PER_FACE,
    RUNGS,
    Flags,
    bid_at,
    calza_is_tempting,
    quantity_at,
)
from dudo.bots.master.features import FACE_FEATURES, SCENE_FEATURES, describe
from dudo.bots.master.habits import READS
from dudo.bots.master.sizes import MOST_DICE
from dudo.bots.master.stakes import share, stake
from training import scripted
from training.game import LeagueGame, bid, judge, open_choices, play, share_after, start

MASTER, CHALLENGER, VETERAN = range(3)
BRAINS = VETERAN + 1
SCRIPTED = -1
RESTING = -2

SECRETS = 18
NEXT_IS_SCRIPTED = 13
MOST_ROUNDS = 150
WINS, PAR = range(2)


class Decisions(NamedTuple):
    """One network's decisions, a row each."""

    scene: Floats
    faces: Floats
    allowed: Flags
    game: Ints
    choice: Ints
    chance: Floats
    call_chances: Floats
    call_rewards: Floats
    """What a doubt and a Calza would have earned. The trainer sees all dice, so it knows."""
    truths: Floats
    secrets: Floats
    alive: Floats
    following: Ints
    """The same player's next decision in the round, if there is one."""

    @classmethod
    def blank(cls, rows: int, width: int) -> "Decisions":
        def floats(*shape: int) -> Floats:
            return np.zeros((rows, *shape), np.float32)

        return cls(
            scene=floats(SCENE_FEATURES),
            faces=floats(width, FACE_FEATURES),
            allowed=np.zeros((rows, FIRST_BID + width * PER_FACE), np.bool_),
            game=np.zeros(rows, np.int64),
            choice=np.zeros(rows, np.int64),
            chance=floats(),
            call_chances=floats(2),
            call_rewards=floats(2),
            truths=floats(width, RUNGS),
            secrets=floats(SECRETS),
            alive=floats(),
            following=np.zeros(rows, np.int64),
        )


class Common(NamedTuple):
    """What all the games share."""

    waiting_for: Ints
    """For each game, the brain that must decide next, or `SCRIPTED` or `RESTING`."""
    rewards: Floats
    """By brain and row: the reward of each decision that was its player's last in a round."""
    impressions: Floats
    """The reads of two recent scripted players, with which prejudiced players see everyone."""
    results: Floats
    """For two players and for more, by company: how many games the first seat won, and par."""

    @classmethod
    def blank(cls, games: int, rows: int, companies: int) -> "Common":
        return cls(
            waiting_for=np.full(games, SCRIPTED, np.int64),
            rewards=np.zeros((BRAINS, rows), np.float32),
            impressions=np.zeros((2, READS), np.float32),
            results=np.zeros((2, companies, 2), np.float32),
        )


def seed(number: int) -> None:
    random.seed(number)


def advance(
    games: list[LeagueGame], lineups: Sequence[LeagueGame], common: Common, closing: bool
) -> None:
    """Play every game on until a network must decide. When `closing`, start no new round."""
    for index in range(len(games)):
        game = games[index]
        while common.waiting_for[index] == SCRIPTED:
            if game.alive < 2 or game.rounds > MOST_ROUNDS or game.total > MOST_DICE:
                _finish(game, common)
                games[index] = lineups[random.randrange(len(lineups))]
                game = games[index]
                _begin(game, common)
            if closing and not _anyone_decided(game):
                common.waiting_for[index] = RESTING
                break
            player = game.asked
            brain = game.brains[player]
            if brain == SCRIPTED or game.rounds < game.disguised_until[player]:
                choice, quantity, face = scripted.decide(game)
                _move(game, common, choice, quantity, face)
            elif player != game.turn and not calza_is_tempting(game, player):
                play(game, DECLINE)
            else:
                common.waiting_for[index] = brain


def ask(games: Sequence[LeagueGame], common: Common, brain: int, log: Decisions, row: int) -> int:
    """Describe every game that waits for `brain`, from `row` on. Returns the next free row."""
    for index in range(len(games)):
        if common.waiting_for[index] == brain:
            game = games[index]
            player = game.asked
            log.scene[row].fill(0)
            log.faces[row].fill(0)
            log.allowed[row].fill(False)
            open_choices(game, log.allowed[row])
            reads = game.prejudice[:] if game.prejudiced[player] else game.reads[:]
            describe(game, player, reads, log.allowed[row], log.scene[row], log.faces[row])
            log.game[row] = index
            row += 1
    return row


def answer(
    games: Sequence[LeagueGame], common: Common, log: Decisions, first: int, chances: Floats
) -> None:
    """Draw and make the moves of the rows from `first` on."""
    for offset in range(len(chances)):
        row = first + offset
        game = games[log.game[row]]
        player = game.asked
        choice = _draw(chances[offset])
        log.choice[row], log.chance[row] = choice, chances[offset, choice]
        log.alive[row], log.following[row] = game.alive, NOBODY
        if game.brains[player] != VETERAN:
            _tell_secrets(game, log, row, chances[offset])
        if game.last_decision[player] != NOBODY:
            log.following[game.last_decision[player]] = row
        game.last_decision[player] = row

        quantity = face = 0
        if choice >= FIRST_BID:
            quantity, face, showing = bid_at(game, choice)
            choice = FIRST_BID + int(showing)
        _move(game, common, choice, quantity, face)
        common.waiting_for[log.game[row]] = SCRIPTED


def _move(game: LeagueGame, common: Common, choice: int, quantity: int, face: int) -> None:
    if choice >= FIRST_BID:
        bid(game, quantity, face, choice > FIRST_BID)
        return
    if choice <= CALZA:
        judge(game, choice)
        for player in range(game.players):
            row = game.last_decision[player]
            if row != NOBODY:
                common.rewards[game.brains[player], row] = _reward(game, player)
                game.last_decision[player] = NOBODY
    play(game, choice)


def _reward(game: LeagueGame, player: int) -> float:
    gain = share_after(game, player) - share(game, player, player, 0)
    return min(gain / stake(game, player), 4.0)


def _draw(chances: Floats) -> int:
    left, choice = random.random(), 0
    for index in range(len(chances)):
        if chances[index] > 0:
            choice = index
            left -= chances[index]
            if left < 0:
                break
    return choice


def _tell_secrets(game: LeagueGame, log: Decisions, row: int, chances: Floats) -> None:
    """Write what only the critic may know, above all how the likely bids would fare."""
    player = game.asked
    after = game.following[player]
    secrets = log.secrets[row]
    secrets.fill(0)
    for call in (DOUBT, CALZA):
        log.call_chances[row, call], log.call_rewards[row, call] = chances[call], 0
        if log.allowed[row, call]:
            judge(game, call)
            log.call_rewards[row, call] = secrets[call] = _reward(game, player)

    going_on = 1e-20
    for choice in range(CALZA + 1, len(chances)):
        going_on += chances[choice]
    for face in range(1, game.sides + 1):
        found = count(game, face)
        if face == game.face:
            secrets[2] = math.tanh((found - game.quantity + 0.5) / 2)
        for rung in range(RUNGS):
            quantity = quantity_at(game, face, rung)
            log.truths[row, face - 1, rung] = found >= quantity
            choice = FIRST_BID + (face - 1) * PER_FACE + rung
            weight = (chances[choice] + chances[choice + RUNGS]) / going_on
            if weight > 0.002:
                believed = plain_chance(game, after, quantity, face)
                secrets[3] += weight
                secrets[4] += weight * (found >= quantity)
                secrets[5] += weight * (found == quantity)
                secrets[6] += weight * min(max(found - quantity, -4), 4) / 2
                secrets[7] += weight * believed
                secrets[8] += weight * (1 - believed) * (1 if found >= quantity else -1)
                secrets[9] += weight * (believed < 0.4) * (1 if found >= quantity else -1)
                secrets[10] += chances[choice + RUNGS] / going_on
    secrets[11] = going_on
    secrets[12] = game.prejudiced[after]
    if game.brains[after] == SCRIPTED:
        style = game.styles[after]
        secrets[NEXT_IS_SCRIPTED] = 1
        secrets[14] = style[scripted.TRUST] - 1
        secrets[15] = style[scripted.PATIENCE] + style[scripted.SLOPE] / 2
        secrets[16] = style[scripted.BLUFFS]
        secrets[17] = style[scripted.WHIMS]


def _anyone_decided(game: LeagueGame) -> bool:
    return bool(game.last_decision.max() != NOBODY)


def _finish(game: LeagueGame, common: Common) -> None:
    if game.alive == 1:
        results = common.results[int(game.players > 2), game.company]
        results[WINS] += game.counts[0] > 0
        results[PAR] += 1 / game.players
        if game.brains[1] == SCRIPTED:
            kind = int(game.styles[1, scripted.NOISE] > 0)
            for index in range(READS):
                common.impressions[kind, index] = game.reads[1, index]


def _begin(game: LeagueGame, common: Common) -> None:
    kind = random.randrange(2)
    for player in range(game.players):
        for index in range(READS):
            game.prejudice[player, index] = common.impressions[kind, index]
    start(game, random.randrange(game.players))
