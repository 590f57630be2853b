"""Plays many matches side by side, and writes down every decision that a network makes.

A round is an episode. Its reward is the change in the player's share of the game, in units of
what was at stake.
"""

import math
import random
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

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
from dudo.bots.master.stakes import share, stake
from dudo.bots.master.table import MOST_DICE, NOBODY, Floats, Ints, plain_chance
from training import stand_ins
from training.match import (
    Match,
    actor,
    bid,
    count,
    end_round,
    judge,
    open_choices,
    play,
    share_after,
    start,
)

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
    match: Ints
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
            match=np.zeros(rows, np.int64),
            choice=np.zeros(rows, np.int64),
            chance=floats(),
            call_chances=floats(2),
            call_rewards=floats(2),
            truths=floats(width, RUNGS),
            secrets=floats(SECRETS),
            alive=floats(),
            following=np.zeros(rows, np.int64),
        )


class Floor(NamedTuple):
    """What all the matches share."""

    waiting_for: Ints
    """For each match, the brain that must decide next, or `SCRIPTED` or `RESTING`."""
    rewards: Floats
    """By brain and row: the reward of each decision that was its player's last in a round."""
    impressions: Floats
    """The reads of two recent stand-ins, with which prejudiced players see everyone."""
    results: Floats
    """For two players and for more, by company: how many games the first seat won, and par."""


def seed(number: int) -> None:
    random.seed(number)


def advance(matches: list[Match], lineups: Sequence[Match], floor: Floor, closing: bool) -> None:
    """Play every match on until a network must decide. When `closing`, start no new round."""
    for index in range(len(matches)):
        match = matches[index]
        while floor.waiting_for[index] == SCRIPTED:
            if match.alive < 2 or match.rounds > MOST_ROUNDS or match.total > MOST_DICE:
                _finish(match, floor)
                matches[index] = lineups[random.randrange(len(lineups))]
                match = matches[index]
                _begin(match, floor)
            if closing and not _anyone_decided(match):
                floor.waiting_for[index] = RESTING
                break
            player = actor(match)
            brain = match.brains[player]
            if brain == SCRIPTED or match.rounds < match.disguised_until[player]:
                choice, quantity, face = stand_ins.decide(match)
                _move(match, floor, choice, quantity, face)
            elif player != match.turn and not calza_is_tempting(match, player):
                play(match, DECLINE)
            else:
                floor.waiting_for[index] = brain


def ask(matches: Sequence[Match], floor: Floor, brain: int, log: Decisions, row: int) -> int:
    """Describe every match that waits for `brain`, from `row` on. Returns the next free row."""
    for index in range(len(matches)):
        if floor.waiting_for[index] == brain:
            match = matches[index]
            player = actor(match)
            log.scene[row].fill(0)
            log.faces[row].fill(0)
            log.allowed[row].fill(False)
            open_choices(match, log.allowed[row])
            reads = match.prejudice[:] if match.prejudiced[player] else match.reads[:]
            describe(match, player, reads, log.allowed[row], log.scene[row], log.faces[row])
            log.match[row] = index
            row += 1
    return row


def answer(
    matches: Sequence[Match], floor: Floor, log: Decisions, first: int, chances: Floats
) -> None:
    """Draw and make the moves of the rows from `first` on."""
    for offset in range(len(chances)):
        row = first + offset
        match = matches[log.match[row]]
        player = actor(match)
        choice = _draw(chances[offset])
        log.choice[row], log.chance[row] = choice, chances[offset, choice]
        log.alive[row], log.following[row] = match.alive, NOBODY
        if match.brains[player] != VETERAN:
            _tell_secrets(match, log, row, chances[offset])
        if match.last_decision[player] != NOBODY:
            log.following[match.last_decision[player]] = row
        match.last_decision[player] = row

        quantity = face = 0
        if choice >= FIRST_BID:
            quantity, face, showing = bid_at(match, choice)
            choice = FIRST_BID + int(showing)
        _move(match, floor, choice, quantity, face)
        floor.waiting_for[log.match[row]] = SCRIPTED


def _move(match: Match, floor: Floor, choice: int, quantity: int, face: int) -> None:
    if choice >= FIRST_BID:
        bid(match, quantity, face, choice > FIRST_BID)
    elif choice > CALZA:
        play(match, choice)
    else:
        starter = judge(match, choice)
        for player in range(match.players):
            row = match.last_decision[player]
            if row != NOBODY:
                floor.rewards[match.brains[player], row] = _reward(match, player)
                match.last_decision[player] = NOBODY
        end_round(match, choice, starter)


def _reward(match: Match, player: int) -> float:
    gain = share_after(match, player) - share(match, player, player, 0)
    return min(gain / stake(match, player), 4.0)


def _draw(chances: Floats) -> int:
    left, choice = random.random(), 0
    for index in range(len(chances)):
        if chances[index] > 0:
            choice = index
            left -= chances[index]
            if left < 0:
                break
    return choice


def _tell_secrets(match: Match, log: Decisions, row: int, chances: Floats) -> None:
    """Write what only the critic may know, above all how the likely bids would fare."""
    player = actor(match)
    after = match.following[player]
    secrets = log.secrets[row]
    secrets.fill(0)
    for call in (DOUBT, CALZA):
        log.call_chances[row, call], log.call_rewards[row, call] = chances[call], 0
        if log.allowed[row, call]:
            judge(match, call)
            log.call_rewards[row, call] = secrets[call] = _reward(match, player)

    going_on = 1e-20
    for choice in range(CALZA + 1, len(chances)):
        going_on += chances[choice]
    for face in range(1, match.sides + 1):
        found = count(match, face)
        if face == match.face:
            secrets[2] = math.tanh((found - match.quantity + 0.5) / 2)
        for rung in range(RUNGS):
            quantity = quantity_at(match, face, rung)
            log.truths[row, face - 1, rung] = found >= quantity
            choice = FIRST_BID + (face - 1) * PER_FACE + rung
            weight = (chances[choice] + chances[choice + RUNGS]) / going_on
            if weight > 0.002:
                believed = plain_chance(match, after, quantity, face)
                secrets[3] += weight
                secrets[4] += weight * (found >= quantity)
                secrets[5] += weight * (found == quantity)
                secrets[6] += weight * min(max(found - quantity, -4), 4) / 2
                secrets[7] += weight * believed
                secrets[8] += weight * (1 - believed) * (1 if found >= quantity else -1)
                secrets[9] += weight * (believed < 0.4) * (1 if found >= quantity else -1)
                secrets[10] += chances[choice + RUNGS] / going_on
    secrets[11] = going_on
    secrets[12] = match.prejudiced[after]
    if match.brains[after] == SCRIPTED:
        style = match.styles[after]
        secrets[NEXT_IS_SCRIPTED] = 1
        secrets[14] = style[stand_ins.TRUST] - 1
        secrets[15] = style[stand_ins.BAR] + style[stand_ins.SLOPE] / 2
        secrets[16] = style[stand_ins.BLUFFS]
        secrets[17] = style[stand_ins.WHIMS]


def _anyone_decided(match: Match) -> bool:
    return bool(match.last_decision.max() != NOBODY)


def _finish(match: Match, floor: Floor) -> None:
    if match.alive == 1:
        results = floor.results[int(match.players > 2), match.company]
        results[WINS] += match.counts[0] > 0
        results[PAR] += 1 / match.players
        if match.brains[1] == SCRIPTED:
            kind = int(match.styles[1, stand_ins.NOISE] > 0)
            for index in range(READS):
                floor.impressions[kind, index] = match.reads[1, index]


def _begin(match: Match, floor: Floor) -> None:
    kind = random.randrange(2)
    for player in range(match.players):
        for index in range(READS):
            match.prejudice[player, index] = floor.impressions[kind, index]
    start(match)
