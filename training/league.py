"""Which rules are played in training, and who plays each game."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple, TypeVar

import numpy as np

from dudo.arrays.position import NOBODY, Ints
from dudo.bots import odds, reader
from dudo.bots.master.clues import blank_clues
from dudo.bots.master.habits import READS, blank_tallies
from dudo.bots.master.sizes import MOST_PLAYERS, MOST_SIDES
from dudo.core.options import Value
from dudo.engine.rules import Rules
from training import scripted as dial
from training.game import LeagueGame
from training.rollout import CHALLENGER, MASTER, SCRIPTED, VETERAN

T = TypeVar("T")

PLAIN = Rules.preset("perudo-light", calza="off", palifico="off")

ODDS = {
    dial.TRUST: 1,
    dial.FOLLOWING_TRUST: 1,
    dial.SLOPE: 1,
    dial.SAFE_OPENING: odds.SAFE_OPENING,
    dial.SAFE_LEAP: 2,
    dial.SAFE_CALZA: 2,
}
READER = {
    dial.TRUST: reader.CHOSEN,
    dial.FOLLOWING_TRUST: reader.FOLLOWED,
    dial.PATIENCE: 1 - reader.CAUGHT,
    dial.SLOPE: reader.CAUGHT,
    dial.SAFE_OPENING: reader.SAFE_OPENING,
    dial.SAFE_LEAP: 2,
    dial.OPENING_BLUFFS: reader.BLUFFS,
    dial.BLUFFS: reader.BLUFFS,
    dial.NERVE: reader.NERVE,
    dial.SAFE_CALZA: reader.SAFE_CALZA,
    dial.TRICKS: 1,
    dial.FALSE_PASOS: 1,
    dial.PASO_DOUBTS: 0.5,
}


class Contestant(NamedTuple):
    """Who plays a seat: a network, or else a scripted player of this style."""

    brain: int
    style: dict[int, float] = ODDS
    prejudiced: bool = False
    disguised_until: int = 0


# The rivals of the first seat, with their weights in a game of two and in a larger one.
COMPANIES = {
    "itself": (56, 12),
    "challenged": (28, 14),
    "veterans": (1, 3),
    "prejudiced": (3, 7),
    "turncoats": (2, 2),
    "odds": (3, 10),
    "readers": (2, 8),
    "strangers": (7, 14),
    "mixed": (0, 30),
}
_IN_MIXED = {"itself": 25, "prejudiced": 10, "odds": 12, "readers": 10, "strangers": 43}
_PLAYERS = {2: 170, 3: 4.5, 4: 8, 5: 2.5, 6: 5, 7: 0.5, 8: 0.5}
_PRESETS = {"perudo": 20, "bluff": 9, "cacho": 6, "dudo": 5, "liars-dice": 5, "perudo-light": 4}
_SHORT_GAMES, _FEW_DICE = 0.4, 3
"""Rounds with few dice decide a game of two, but are brief, so some such games begin near them."""
_PLAIN, _HOUSE_RULES = (90, 25), 15
_OPTIONS: dict[str, Sequence[Value]] = {
    "dice": (1, 2, 3, 4, 5, 5, 5, 5, 6, 7, 8, 10),
    "wild_ones": (True, True, False),
    "raising": ("quantity", "quantity", "neither-lower", "face"),
    "ones": ("halved", "stars", "highest", "lowest"),
    "open_with_ones": (True, False),
    "loss": ("one", "one", "difference"),
    "exact": ("doubter", "doubter", "all-others", "gift"),
    "next_starter": ("loser", "winner"),
    "calza": ("off", "off", "turn", "out-of-turn", "anyone"),
    "calza_cap": (True, True, False),
    "calza_limit": ("none", "no-endgame", "half"),
    "palifico": ("off", "auto", "choice"),
    "palifico_face": ("locked", "last-die", "free"),
    "palifico_with_two": (True, False),
    "blind_last_die": (False, False, True),
    "show_and_reroll": (False, False, False, True),
    "reroll": (False, True),
    "passing": ("off", "free", "free", "paso"),
}


def lineup(source: Random, many_sides: bool) -> LeagueGame:
    players = _pick(source, _PLAYERS)
    rules = _rules(source, many_sides, players)
    if players == 2 and source.random() < _SHORT_GAMES:
        rules = replace(rules, dice=min(rules.dice, _FEW_DICE))
    players = min(players, 60 // rules.dice)
    company = _pick(source, {name: pair[players > 2] for name, pair in COMPANIES.items()})
    if company == "challenged":
        return seated(
            rules, [Contestant(CHALLENGER), *[Contestant(MASTER)] * (players - 1)], company
        )
    if company == "mixed":
        rivals = [_contestant(source, _pick(source, _IN_MIXED)) for _ in range(players - 1)]
    else:
        rivals = [_contestant(source, company)] * (players - 1)
    return seated(rules, [Contestant(MASTER), *rivals], company)


def seated(rules: Rules, contestants: Sequence[Contestant], company: str) -> LeagueGame:
    def column(values: Sequence[int], blank: int = 0) -> Ints:
        return np.array([*values, *[blank] * (MOST_PLAYERS - len(values))], np.int64)

    styles = np.zeros((MOST_PLAYERS, dial.DIALS), np.float32)
    for player, one in enumerate(contestants):
        styles[player, list(one.style)] = list(one.style.values())
    return LeagueGame.seated(
        rules,
        range(len(contestants)),
        MOST_PLAYERS,
        MOST_SIDES,
        clues=blank_clues(MOST_PLAYERS),
        company=list(COMPANIES).index(company),
        brains=column([one.brain for one in contestants]),
        styles=styles,
        disguised_until=column([one.disguised_until for one in contestants]),
        prejudiced=column([one.prejudiced for one in contestants]),
        prejudice=np.zeros((MOST_PLAYERS, READS), np.float32),
        tallies=blank_tallies(MOST_PLAYERS),
        noted=blank_tallies(MOST_PLAYERS),
        reads=np.zeros((MOST_PLAYERS, READS), np.float32),
        last_decision=column([], NOBODY),
    )


def _rules(source: Random, many_sides: bool, players: int) -> Rules:
    if many_sides:
        name = _pick(source, {"banknotes": 65, "house": 35})
    else:
        name = _pick(source, {"plain": _PLAIN[players > 2], "house": _HOUSE_RULES, **_PRESETS})
    if name != "house":
        return PLAIN if name == "plain" else Rules.preset(name)
    sides = source.randint(7, MOST_SIDES) if many_sides else source.choice((2, 3, 4, 5, *[6] * 6))
    options = {option: source.choice(values) for option, values in _OPTIONS.items()}
    return Rules.preset(sides=sides, **options)


def _contestant(source: Random, company: str) -> Contestant:
    match company:
        case "itself":
            return Contestant(MASTER)
        case "veterans":
            return Contestant(VETERAN)
        case "prejudiced":
            return Contestant(VETERAN, prejudiced=True)
        case "turncoats":
            return Contestant(VETERAN, disguised_until=source.randint(1, 6))
        case "odds":
            return Contestant(SCRIPTED, ODDS)
        case "readers":
            return Contestant(SCRIPTED, READER)
    return Contestant(SCRIPTED, _stranger(source))


def _stranger(source: Random) -> dict[int, float]:
    def sometimes(chance: float, least: float, most: float, otherwise: float = 0) -> float:
        return source.uniform(least, most) if source.random() < chance else otherwise

    trust = sometimes(0.5, 1.1, 4, otherwise=1)
    slope = source.choice((0, 1, source.random()))
    bluffs = sometimes(0.6, 0, 1) ** 1.5
    return {
        dial.TRUST: trust,
        dial.FOLLOWING_TRUST: source.uniform(1, trust),
        dial.PATIENCE: (1 - slope) * 0.58 + sometimes(0.8, -0.2, 0.2),
        dial.SLOPE: slope,
        dial.SAFE_OPENING: sometimes(0.85, 0.4, 0.95, otherwise=2),
        dial.SAFE_LEAP: sometimes(0.4, 0.5, 0.95, otherwise=2),
        dial.OPENING_BLUFFS: sometimes(0.3, 0, 1, otherwise=bluffs),
        dial.BLUFFS: bluffs,
        dial.NERVE: sometimes(0.6, 0.1, 0.6, otherwise=1),
        dial.HONESTY: sometimes(0.3, -0.15, 0.5),
        dial.LOYALTY: sometimes(0.3, -0.1, 0.4),
        dial.NOISE: sometimes(0.5, 0, 0.4, otherwise=1e-6),
        dial.WHIMS: sometimes(0.25, 0, 1) ** 3,
        dial.SAFE_CALZA: sometimes(0.5, 0.25, 0.6, otherwise=2),
        dial.TRICKS: source.random() < 0.6,
        dial.FALSE_PASOS: sometimes(0.6, 0, 1),
        dial.PASO_DOUBTS: sometimes(0.8, 0.2, 1),
    }


def _pick(source: Random, weights: Mapping[T, float]) -> T:
    return source.choices(list(weights), list(weights.values()))[0]
