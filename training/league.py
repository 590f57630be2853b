"""Which rules are played in training, and who plays each game."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple, TypeVar

import numpy as np

from dudo.arrays.position import Ints
from dudo.bots import odds, reader
from dudo.bots.master.clues import blank_clues
from dudo.bots.master.habits import READS, blank_tallies
from dudo.bots.master.sizes import MOST_DICE, MOST_PLAYERS, MOST_SIDES
from dudo.core.options import Value
from dudo.engine.rules import Rules
from training import scripted as dial
from training.game import INSIGHTS, LEARNER, SCRIPTED, LeagueGame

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
    known: bool = False
    seer: bool = False


class Stream(NamedTuple):
    """Games that are played side by side, because they need arrays of about the same size."""

    games: int
    players: Mapping[int, float]
    rules: Mapping[str, float]
    companies: Mapping[str, float]
    every: int = 1
    """They are played for one step of learning in this many."""
    showing: bool = False
    many_sides: bool = False


COMPANIES = ("itself", "seers", "odds", "readers", "strangers", "mixed")
_IN_MIXED = {"itself": 25, "seers": 15, "odds": 15, "readers": 10, "strangers": 35}
_AMONG_SEERS = {"itself": 55, "seers": 45}
_FOR_TWO = {"seers": 83, "odds": 5, "readers": 3, "strangers": 9}
_FOR_MANY = {"seers": 50, "odds": 15, "readers": 6, "strangers": 11, "mixed": 18}
_TWO, _SOME, _CROWDS = {2: 1}, {3: 30, 4: 45, 5: 10, 6: 15}, {7: 2, 8: 3, 10: 2, 12: 1}
_USUAL = {
    "perudo": 38,
    "plain": 13,
    "cacho": 17,
    "dudo": 4,
    "liars-dice": 4,
    "perudo-light": 3,
    "chui-niu": 3,
    "house": 18,
}
_SHOWING, _WIDE = {"bluff": 3, "house": 1}, {"banknotes": 2, "house": 1}
STREAMS = {
    "two": (
        Stream(768, _TWO, _USUAL, _FOR_TWO),
        Stream(384, _TWO, _SHOWING, _FOR_TWO, every=2, showing=True),
        Stream(256, _TWO, _WIDE, _FOR_TWO, every=6, many_sides=True),
    ),
    "many": (
        Stream(1024, _SOME, _USUAL, _FOR_MANY),
        Stream(384, _SOME, _SHOWING, _FOR_MANY, every=4, showing=True),
        Stream(384, _CROWDS, _USUAL, _FOR_MANY, every=4),
        Stream(256, _SOME, _WIDE, _FOR_MANY, every=6, many_sides=True),
    ),
}
"""For each network."""
_SHORT_GAMES, _FEW_DICE = 0.15, (2, 2, 3, 3)
"""Rounds with few dice decide a game of two, but are brief, so some such games begin near them."""
_UNKNOWN = 0.15
"""At a table, so many scripted players are taken for sound ones, as strangers are in play."""
_OPTIONS: dict[str, Sequence[Value]] = {
    "dice": (1, 2, 3, 4, 5, 5, 5, 5, 6, 7, 8, 10),
    "lives": (0, 0, 0, 0, 0, 0, 1, 2, 3, 3, 5),
    "wild_ones": (True, True, False),
    "ones_tamed": (False, False, False, True),
    "raising": ("quantity", "quantity", "neither-lower", "face"),
    "ones": ("halved", "halved", "stars", "chilean", "highest", "lowest"),
    "open_with_ones": (True, False),
    "loss": ("one", "one", "difference"),
    "exact": ("doubter", "doubter", "all-others", "gift"),
    "next_starter": ("loser", "winner", "rotation"),
    "calza": ("off", "off", "turn", "out-of-turn", "anyone"),
    "calza_prize": ("die", "die", "others-lose"),
    "calza_cap": (True, True, False),
    "calza_limit": ("none", "no-endgame", "half"),
    "palifico": ("off", "auto", "choice"),
    "palifico_face": ("locked", "last-die", "free"),
    "palifico_with_two": (True, False),
    "blind_last_die": (False, False, True),
    "reroll": (False, False, True),
    "passing": ("off", "off", "free", "paso"),
}


def lineup(source: Random, stream: Stream) -> LeagueGame:
    players, company = _pick(source, stream.players), _pick(source, stream.companies)
    rules = rules_for(source, stream)
    if players == 2 and source.random() < _SHORT_GAMES:
        rules = replace(rules, dice=min(rules.dice, source.choice(_FEW_DICE)))
    players = min(players, MOST_DICE // rules.dice)
    if company in ("mixed", "seers") and players > 2:
        mix = _IN_MIXED if company == "mixed" else _AMONG_SEERS
        rivals = [_contestant(source, _pick(source, mix)) for _ in range(players - 1)]
    else:
        rivals = [_contestant(source, company)] * (players - 1)
    if players > 2 and source.random() < _UNKNOWN:
        rivals = [rival._replace(known=False) for rival in rivals]
    return seated(rules, [Contestant(LEARNER), *rivals], company)


def seated(rules: Rules, contestants: Sequence[Contestant], company: str = "itself") -> LeagueGame:
    def column(values: Sequence[int]) -> Ints:
        return np.array([*values, *[0] * (MOST_PLAYERS - len(values))], np.int64)

    styles = np.zeros((MOST_PLAYERS, dial.DIALS), np.float32)
    for player, one in enumerate(contestants):
        styles[player, list(one.style)] = list(one.style.values())
    return LeagueGame.seated(
        rules,
        range(len(contestants)),
        MOST_PLAYERS,
        MOST_SIDES,
        **blank_clues(MOST_PLAYERS, MOST_SIDES),
        company=COMPANIES.index(company),
        brains=column([one.brain for one in contestants]),
        styles=styles,
        known=column([one.known for one in contestants]),
        tallies=blank_tallies(MOST_PLAYERS),
        noted=blank_tallies(MOST_PLAYERS),
        reads=np.zeros((MOST_PLAYERS, READS), np.float32),
        verdict=column([]),
        seers=column([one.seer for one in contestants]),
        insight=np.zeros((MOST_SIDES + 1, INSIGHTS), np.float32),
    )


def rules_for(source: Random, stream: Stream) -> Rules:
    name = _pick(source, stream.rules)
    if name != "house":
        return PLAIN if name == "plain" else Rules.preset(name)
    sides = range(7, MOST_SIDES + 1) if stream.many_sides else (2, 3, 4, 5, *[6] * 12)
    options = {option: source.choice(values) for option, values in _OPTIONS.items()}
    return Rules.preset(sides=source.choice(sides), show_and_reroll=stream.showing, **options)


def _contestant(source: Random, company: str) -> Contestant:
    if company == "itself":
        return Contestant(LEARNER)
    if company == "seers":
        return Contestant(LEARNER, seer=True)
    style = {"odds": ODDS, "readers": READER}.get(company) or _stranger(source)
    return Contestant(SCRIPTED, style, known=True)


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
