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
def test_stable_baselines_takes_the_environment(preset: str) -> None:
    check_env(dudo.rl.seat_env(preset))


def test_a_policy_learns_and_enters_the_arena(tmp_path: Path) -> None:
    def python(*arguments: str | Path) -> bytes:
        environment = os.environ | {"PYTHONPATH": str(EXAMPLES)}
        return subprocess.check_output([sys.executable, *arguments], cwd=tmp_path, env=environment)

    def wins_after(steps: int) -> int:
        python(EXAMPLES / "learner.py", "--rules=mia", f"--steps={steps}")
        match = (
            "learner:bot",
            "odds",
            "--rules=mia",
            "--games=100",
            "--seed=1",
            "--jobs=1",
            "--json",
        )
        return int(json.loads(python("-m", "dudo", "arena", *match))["bots"][0]["wins"])

    assert wins_after(0) < 60
    assert wins_after(20_000) > 80
