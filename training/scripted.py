"""Scripted rivals. One procedure with many dials plays like `odds`, like `reader`, and like
thousands of honest players, bluffers, cowards and cynics in between."""

import random

from dudo.arrays import refusals
from dudo.arrays.counting import hits, holds_paso, in_cup
from dudo.arrays.position import CHOICE, NOBODY, Floats
from dudo.arrays.showdown import calza_pays
from dudo.bots.master.calls import CALLS, CALZA, DECLINE, DOUBT, PALIFICO, PASS, REROLL
from dudo.bots.master.chances import plain_chance, seen, unseen
from dudo.bots.master.clues import FOLLOWED, OPENED, SWITCHED
from training.game import LeagueGame

# How much likelier a rival's die is to show a face that they chose, and one that they kept.
TRUST, FOLLOWING_TRUST = range(2)
# It doubts when the bid's chance of being false exceeds PATIENCE + SLOPE × its best raise's chance.
PATIENCE, SLOPE = range(2, 4)
# The least chance of an opening bid, and of a leap above the least raise.
SAFE_OPENING, SAFE_LEAP = range(4, 6)
# How often it bluffs in opening and in raising, and how much chance a bluff may give up.
OPENING_BLUFFS, BLUFFS, NERVE = range(6, 9)
# Its liking for faces that it holds and for the standing one, its noise, and its wild moves.
HONESTY, LOYALTY, NOISE, WHIMS = range(9, 13)
# The least chance for a Calza; whether it passes, re-rolls and shows; its false and doubted pasos.
SAFE_CALZA, TRICKS, FALSE_PASOS, PASO_DOUBTS = range(13, 17)
DIALS = PASO_DOUBTS + 1

Decision = tuple[int, int, int]
"""A choice that is not a bid, or `CALLS` with a quantity and a face; one more if it shows."""


def decide(game: LeagueGame) -> Decision:
    player = game.asked
    style = game.styles[player]
    if game.phase == CHOICE:
        return PALIFICO, 0, 0
    if style[SAFE_CALZA] < 1 and calza_pays(game, player) and not refusals.of_calza(game, player):
        met = _chance(game, player, game.quantity, game.face)
        if met - _chance(game, player, game.quantity + 1, game.face) > style[SAFE_CALZA]:
            return CALZA, 0, 0
    if player != game.turn:
        return DECLINE, 0, 0
    if random.random() < style[WHIMS]:
        return _whim(game)
    return _open(game, style) if game.bidder == NOBODY else _answer(game, style)


def _open(game: LeagueGame, style: Floats) -> Decision:
    player = game.turn
    bluffing = random.random() < style[OPENING_BLUFFS]
    best, face = -1e9, 0
    for other in range(1, game.sides + 1):
        if game.least[other]:
            expected = unseen(game, player) * hits(game, other) / game.sides
            score = random.random() if bluffing else expected + seen(game, player, other)
            score += random.random() * (1e-6 + 4 * style[NOISE])
            if score > best:
                best, face = score, other
    return _bid(game, _highest(game, face, style[SAFE_OPENING]), face)


def _answer(game: LeagueGame, style: Floats) -> Decision:
    player = game.turn
    safest, best, face = 0.0, -1e9, 0
    for other in range(1, game.sides + 1):
        if game.least[other]:
            chance = _chance(game, player, game.least[other], other)
            held = 0 if game.blind[player] else in_cup(game, player, other)
            score = chance + style[HONESTY] * held + style[LOYALTY] * (other == game.face)
            score += random.random() * (1e-9 + style[NOISE])
            safest = max(safest, chance)
            if score > best:
                best, face = score, other

    false = 1 - _chance(game, player, game.quantity, game.face)
    if game.paso != NOBODY:
        false = style[PASO_DOUBTS]
    if style[TRICKS] and max(false, safest) < 0.6:
        honest = game.free_pass or holds_paso(game, player)
        may_pass = not refusals.of_passing(game, player)
        if may_pass and (honest or random.random() < style[FALSE_PASOS]):
            return PASS, 0, 0
        if not refusals.of_rerolling(game, player):
            return REROLL, 0, 0
    wobble = (random.random() - 0.5) * style[NOISE]
    if not face or false + wobble > style[PATIENCE] + style[SLOPE] * safest + 1e-9:
        return DOUBT, 0, 0

    if random.random() < style[BLUFFS]:
        options = 0
        for other in range(1, game.sides + 1):
            least = game.least[other]
            if least and _chance(game, player, least, other) >= safest - style[NERVE]:
                options += 1
                face = other if random.random() * options < 1 else face
    return _bid(game, _highest(game, face, style[SAFE_LEAP]), face)


def _whim(game: LeagueGame) -> Decision:
    face = 1 + random.randrange(game.sides)
    while game.bidder == NOBODY and not game.least[face]:
        face = 1 + random.randrange(game.sides)
    if not game.least[face] or (game.bidder != NOBODY and random.random() < 0.2):
        return DOUBT, 0, 0
    leap = int(random.random() ** 4 * (game.total - game.least[face] + 1))
    return CALLS, int(game.least[face]) + leap, face


def _bid(game: LeagueGame, quantity: int, face: int) -> Decision:
    player = game.turn
    may_show = game.show_and_reroll and not game.blind[player]
    wanted = (
        game.styles[player, TRICKS] > 0 and 0 < in_cup(game, player, face) < game.hidden[player]
    )
    showing = may_show and wanted
    return CALLS + int(showing), quantity, face


def _highest(game: LeagueGame, face: int, safe: float) -> int:
    quantity = int(game.least[face])
    while quantity < game.total and _chance(game, game.turn, quantity + 1, face) >= safe:
        quantity += 1
    return quantity


def _chance(game: LeagueGame, player: int, quantity: int, face: int) -> float:
    if game.styles[player, TRUST] == 1:
        return plain_chance(game, player, quantity, face)
    dice, needed = unseen(game, player), quantity - seen(game, player, face)
    if needed <= 0 or needed > dice:
        return 1.0 if needed <= 0 else 0.0
    expected = 0.0
    for holder in range(game.players):
        if game.hidden[holder] and (holder != player or game.blind[player]):
            expected += game.hidden[holder] * _die_chance(game, player, holder, face)
    each = expected / dice
    if each > 1 - 1e-9:
        return 1.0
    exactly, fewer = (1 - each) ** dice, 0.0
    for found in range(needed):
        fewer += exactly
        exactly *= (dice - found) / (found + 1) * each / (1 - each)
    return 1 - fewer


def _die_chance(game: LeagueGame, player: int, holder: int, face: int) -> float:
    matching = everything = 0.0
    for side in range(1, game.sides + 1):
        weight = 1.0
        if game.clues[holder, side, OPENED] or game.clues[holder, side, SWITCHED]:
            weight = game.styles[player, TRUST]
        elif game.clues[holder, side, FOLLOWED]:
            weight = game.styles[player, FOLLOWING_TRUST]
        everything += weight
        if side == face or (side == 1 and hits(game, face) == 2):
            matching += weight
    return matching / everything
