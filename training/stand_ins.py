"""Scripted rivals. One procedure with many dials plays like `odds`, like `reader`, and like
thousands of honest players, bluffers, cowards and cynics in between."""

import random

from dudo.bots.master.choices import (
    CALZA,
    DECLINE,
    DOUBT,
    FIRST_BID,
    PALIFICO,
    PASS,
    REROLL,
    calza_pays,
    may_show,
)
from dudo.bots.master.table import (
    FOLLOWED,
    NOBODY,
    OPENED,
    SWITCHED,
    Floats,
    hits,
    holds_paso,
    in_cup,
    plain_chance,
    seen,
    unseen,
)
from training.match import Match, actor, may_call_calza, may_pass, may_reroll

# How much likelier a rival's die is to show a face that they chose, and one that they kept.
TRUST, FOLLOWING_TRUST = range(2)
# It doubts when the bid's chance of being false exceeds BAR + SLOPE × its best raise's chance.
BAR, SLOPE = range(2, 4)
# The least chance of an opening bid, and of a leap above the least raise.
SAFE_OPENING, SAFE_LEAP = range(4, 6)
# How often it bluffs in opening and in raising, and how much chance a bluff may give up.
OPENING_BLUFFS, BLUFFS, NERVE = range(6, 9)
# Its liking for faces that it holds and for the standing one, its noise, and its wild moves.
HONESTY, LOYALTY, NOISE, WHIMS = range(9, 13)
# The least chance for a Calza; whether it passes, re-rolls and shows; its false and doubted pasos.
CALZA_BAR, TRICKS, FALSE_PASOS, PASO_DOUBTS = range(13, 17)
DIALS = PASO_DOUBTS + 1

Decision = tuple[int, int, int]
"""A choice that is not a bid, or `FIRST_BID` with a quantity and a face; one more if it shows."""


def decide(match: Match) -> Decision:
    player = actor(match)
    style = match.styles[player]
    if match.choosing:
        return PALIFICO, 0, 0
    if may_call_calza(match, player) and calza_pays(match, player) and style[CALZA_BAR] < 1:
        met = _chance(match, player, match.quantity, match.face)
        if met - _chance(match, player, match.quantity + 1, match.face) > style[CALZA_BAR]:
            return CALZA, 0, 0
    if player != match.turn:
        return DECLINE, 0, 0
    if random.random() < style[WHIMS]:
        return _whim(match)
    return _open(match, style) if match.bidder == NOBODY else _answer(match, style)


def _open(match: Match, style: Floats) -> Decision:
    player = match.turn
    bluffing = random.random() < style[OPENING_BLUFFS]
    best, face = -1e9, 0
    for other in range(1, match.sides + 1):
        if match.least[other]:
            expected = unseen(match, player) * hits(match, other) / match.sides
            score = random.random() if bluffing else expected + seen(match, player, other)
            score += random.random() * (1e-6 + 4 * style[NOISE])
            if score > best:
                best, face = score, other
    return _bid(match, _highest(match, face, style[SAFE_OPENING]), face)


def _answer(match: Match, style: Floats) -> Decision:
    player = match.turn
    safest, best, face = 0.0, -1e9, 0
    for other in range(1, match.sides + 1):
        if match.least[other]:
            chance = _chance(match, player, match.least[other], other)
            held = 0 if match.blind[player] else in_cup(match, player, other)
            score = chance + style[HONESTY] * held + style[LOYALTY] * (other == match.face)
            score += random.random() * (1e-9 + style[NOISE])
            safest = max(safest, chance)
            if score > best:
                best, face = score, other

    false = 1 - _chance(match, player, match.quantity, match.face)
    if match.paso != NOBODY:
        false = style[PASO_DOUBTS]
    if style[TRICKS] and max(false, safest) < 0.6:
        honest = match.free_pass or holds_paso(match, player)
        if may_pass(match) and (honest or random.random() < style[FALSE_PASOS]):
            return PASS, 0, 0
        if may_reroll(match):
            return REROLL, 0, 0
    wobble = (random.random() - 0.5) * style[NOISE]
    if not face or false + wobble > style[BAR] + style[SLOPE] * safest + 1e-9:
        return DOUBT, 0, 0

    if random.random() < style[BLUFFS]:
        options = 0
        for other in range(1, match.sides + 1):
            least = match.least[other]
            if least and _chance(match, player, least, other) >= safest - style[NERVE]:
                options += 1
                face = other if random.random() * options < 1 else face
    return _bid(match, _highest(match, face, style[SAFE_LEAP]), face)


def _whim(match: Match) -> Decision:
    face = 1 + random.randrange(match.sides)
    while match.bidder == NOBODY and not match.least[face]:
        face = 1 + random.randrange(match.sides)
    if not match.least[face] or (match.bidder != NOBODY and random.random() < 0.2):
        return DOUBT, 0, 0
    leap = int(random.random() ** 4 * (match.total - match.least[face] + 1))
    return FIRST_BID, int(match.least[face]) + leap, face


def _bid(match: Match, quantity: int, face: int) -> Decision:
    player = match.turn
    showing = match.styles[player, TRICKS] > 0 and may_show(match, player, face)
    return FIRST_BID + int(showing), quantity, face


def _highest(match: Match, face: int, safe: float) -> int:
    quantity = int(match.least[face])
    while quantity < match.total and _chance(match, match.turn, quantity + 1, face) >= safe:
        quantity += 1
    return quantity


def _chance(match: Match, player: int, quantity: int, face: int) -> float:
    if match.styles[player, TRUST] == 1:
        return plain_chance(match, player, quantity, face)
    dice, needed = unseen(match, player), quantity - seen(match, player, face)
    if needed <= 0 or needed > dice:
        return 1.0 if needed <= 0 else 0.0
    expected = 0.0
    for holder in range(match.players):
        if match.hidden[holder] and (holder != player or match.blind[player]):
            expected += match.hidden[holder] * _die_chance(match, player, holder, face)
    each = expected / dice
    if each > 1 - 1e-9:
        return 1.0
    exactly, fewer = (1 - each) ** dice, 0.0
    for found in range(needed):
        fewer += exactly
        exactly *= (dice - found) / (found + 1) * each / (1 - each)
    return 1 - fewer


def _die_chance(match: Match, player: int, holder: int, face: int) -> float:
    matching = everything = 0.0
    for side in range(1, match.sides + 1):
        weight = 1.0
        if match.claims[holder, side, OPENED] or match.claims[holder, side, SWITCHED]:
            weight = match.styles[player, TRUST]
        elif match.claims[holder, side, FOLLOWED]:
            weight = match.styles[player, FOLLOWING_TRUST]
        everything += weight
        if side == face or (side == 1 and hits(match, face) == 2):
            matching += weight
    return matching / everything
