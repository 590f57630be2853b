"""The example that trains with Stable-Baselines3, for a few seconds."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from stable_baselines3.common.env_checker import check_env

import dudo.rl

EXAMPLES = Path(__file__).parents[1] / "examples"


@pytest.mark.filterwarnings("ignore:an action that the mask bars")
@pytest.mark.parametrize("preset", ["perudo", "poker-dice"])
def test_stable_baselines_takes_the_environment(preset):
    check_env(dudo.rl.seat_env(preset))


def test_a_policy_learns_and_enters_the_arena(tmp_path):
    def python(*arguments):
        environment = os.environ | {"PYTHONPATH": str(EXAMPLES)}
        return subprocess.check_output([sys.executable, *arguments], cwd=tmp_path, env=environment)

    python(EXAMPLES / "learner.py", "--rivals=random", "--steps=16000")
    match = "learner:bot", "random", "--games=100", "--seed=1", "--jobs=1", "--json"
    assert json.loads(python("-m", "dudo", "arena", *match))["bots"][0]["wins"] >= 85
