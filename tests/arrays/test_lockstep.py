from random import Random
from typing import get_args

import numpy as np
import pytest

from dudo import Rules
from dudo.arrays.compiled import build
from dudo.arrays.options import options_of
from dudo.arrays.position import as_array
from dudo.arrays.refusals import Refusal
from dudo.engine.rules import OPTIONS
from dudo.engine.state import Verdict
from tests.arrays.lockstep import Lockstep

LEFT_TO_THE_CALLER = {"seating", "first_player"}
ONLY_SEEN = {"pieces", "lost_dice_on_table", "forfeit"}
GAMES = 150


def values_of(name: str) -> list:
    option = OPTIONS[name]
    if option.kind == "number":
        return list(range(option.least, option.most + 1))
    return list(option.choices or (False, True))


def random_rules(source: Random) -> Rules:
    chosen = {name: source.choice(values_of(name)) for name in OPTIONS if name not in ONLY_SEEN}
    # Few dice come soonest to last dice, five make a paso, and few sides make exact bids.
    tellings = {"dice": (2, 2, 3, 5, 5), "sides": (2, 3, 6), "lives": (0, 0, 0, 0, 2, 3)}
    for name, telling in tellings.items():
        chosen[name] = source.choice((*telling, chosen[name]))
    return Rules(**chosen)


@pytest.mark.parametrize("name", sorted(OPTIONS.keys() - LEFT_TO_THE_CALLER - ONLY_SEEN))
def test_the_arrays_tell_every_value_of_an_option_from_the_others(name):
    forms = {tuple(options_of(Rules(**{name: value})).values()) for value in values_of(name)}
    assert len(forms) == len(values_of(name))


def play_games(lockstep: Lockstep) -> None:
    for seed in range(GAMES):
        source = Random(seed)
        lockstep.play_game(random_rules(source), source)
    assert lockstep.refusals == set(Refusal)
    assert lockstep.verdicts == {None, *get_args(Verdict)}


def test_plain_arrays_play_the_game_of_the_engine():
    play_games(Lockstep())


def test_compiled_arrays_play_the_game_of_the_engine():
    play_games(Lockstep(lambda position: as_array([position]).view(np.recarray)[0], build))
