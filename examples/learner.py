"""A policy trained with Stable-Baselines3, which then enters the arena. In this folder:

pip install "..[rl]" sb3-contrib
python learner.py
dudo arena learner:bot odds
"""

import argparse
from collections.abc import Sequence
from functools import cache, partial
from typing import Any

import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import DummyVecEnv

import dudo.rl

FILE = "policy.zip"


def train(rules: str, rivals: list[str], steps: int, seed: int) -> None:
    torch.set_num_threads(1)  # A network this small only loses by more.
    tables = DummyVecEnv([partial(dudo.rl.seat_env, rules, rivals)] * 32)
    model = MaskablePPO(
        "MultiInputPolicy",
        tables,
        n_steps=64,
        batch_size=256,
        n_epochs=4,
        learning_rate=1e-3,
        gamma=1,
        gae_lambda=0.8,
        ent_coef=0.01,
        policy_kwargs={"net_arch": [128, 128]},
        seed=seed,
    )
    model.learn(steps).save(FILE)


@cache
def trained() -> MaskablePPO:
    return MaskablePPO.load(FILE)


def bot(rules: dudo.Rules, view: dudo.View, showdowns: Sequence[dudo.Showdown]) -> object:
    seen: Any = dudo.rl.observe(rules, view)
    action, _ = trained().predict(seen, action_masks=seen["action_mask"], deterministic=True)
    return dudo.rl.move(rules, view, action)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=f"Train a policy, and save it as {FILE}.")
    parser.add_argument("--rules", default="perudo", help="a preset of any of the games")
    parser.add_argument("--rivals", nargs="+", default=["odds"], help="a level for each other seat")
    parser.add_argument("--steps", type=int, default=1_000_000)
    parser.add_argument("--seed", type=int, default=1)
    train(**vars(parser.parse_args()))
