"""What needs PyTorch, or the compiled games. `make training` runs it."""

import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import repeat
from pathlib import Path
from random import Random

import numpy as np
import pytest
import torch

from dudo.bots.master import books, network
from training import __main__, compiled, league, policy, rival, workers
from training import books as shelf
from training.game import FROZEN, LEARNER
from training.parallel_games import ParallelGames, Players


@pytest.fixture(autouse=True)
def _in_this_process(monkeypatch: pytest.MonkeyPatch) -> None:
    """Each new process would compile the games again."""
    monkeypatch.setattr(workers, "pool", lambda jobs: ThreadPoolExecutor(1))
    torch.set_num_threads(1)


def test_one_command_makes_files_like_the_shipped_ones(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setattr(sys, "argv", ["", "--minutes=0.001", f"--out={tmp_path}"])
    monkeypatch.setattr(shelf, "LARGEST", 100_000)
    __main__.main()

    for made, shipped in zip(network.trained(tmp_path), network.trained(), strict=True):
        assert {name: one.shape for name, one in made.items()} == {
            name: one.shape for name, one in shipped.items()
        }
        assert all(np.isfinite(one).all() for one in made.values())
    with np.load(tmp_path / books.SHELF.name) as written, np.load(books.SHELF) as all_books:
        assert set() < set(written) < set(all_books)


def wins(first: policy.Weights, second: policy.Weights) -> float:
    """The first seat's share of some games under the plain rules."""
    lineup = league.seated(league.PLAIN, [league.Contestant(LEARNER), league.Contestant(FROZEN)])
    games = ParallelGames([lineup], 128)
    for _ in range(60):
        games.play(Players(first, 0, first, 0, second))
    return games.times_par()["itself"] / 2


def test_a_network_learns_from_nothing() -> None:
    torch.manual_seed(1)
    compiled.seed(1)
    pupil = policy.fresh()
    untaught = policy.copy(pupil)
    rival.train(pupil, league.PLAIN, 2, Random(1), repeat(0.0, 40))
    assert wins(pupil, untaught) > 0.8


def test_the_shipped_network_plays_in_training_as_well_as_at_a_table() -> None:
    compiled.seed(1)
    assert wins(policy.load(network.LEARNED / "two.npz"), policy.fresh()) > 0.95


def test_a_rival_is_trained_and_tried(
    monkeypatch: pytest.MonkeyPatch, capsys: pytest.CaptureFixture[str]
) -> None:
    monkeypatch.setattr(sys, "argv", ["", "--minutes=0.001", "--games=4"])
    rival.main()
    assert "The rival wins" in capsys.readouterr().out
