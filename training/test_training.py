"""What needs PyTorch, or the compiled games. `make training` runs it."""

import sys
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
import pytest
import torch

from dudo.arrays.compiled import as_array
from dudo.bots.master.network import WEIGHTS
from training import __main__, compiled, league, rival, rollout, workers
from training.rollout import BRAINS, Common, Decisions

MOMENT = ["--minutes=0.001", "--jobs=1"]


@pytest.fixture(autouse=True)
def _in_this_process(monkeypatch: pytest.MonkeyPatch) -> None:
    """Each new process would compile the games again."""

    def call(function: Callable[..., None], arguments: tuple[Any, ...], nprocs: int) -> None:
        function(0, *arguments)

    monkeypatch.setattr(workers, "spawn", call)
    torch.set_num_threads(1)


def test_training_goes_on_from_the_shipped_weights(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    out = tmp_path / "weights.npz"
    monkeypatch.setattr(sys, "argv", ["", *MOMENT, f"--resume={WEIGHTS}", f"--out={out}"])
    __main__.main()
    with np.load(WEIGHTS) as shipped, np.load(out) as trained:
        assert set(trained) == set(shipped)
        for name in shipped:
            assert 0 < np.abs(trained[name] - shipped[name]).max() < 0.5, name


def test_a_rival_is_trained_and_tried(
    monkeypatch: pytest.MonkeyPatch, capsys: pytest.CaptureFixture[str]
) -> None:
    monkeypatch.setattr(sys, "argv", ["", *MOMENT, "--games=4"])
    rival.main()
    assert "The rival wins" in capsys.readouterr().out


def test_the_network_is_told_the_same_by_compiled_code_and_by_plain() -> None:
    source, size = Random(1), 100
    compiled.seed(1)
    lineups = as_array([league.lineup(source, many_sides=False) for _ in range(size)])
    games: Any = np.zeros(size, lineups.dtype)
    common = Common.blank(size, size, len(league.COMPANIES))
    fast, plain = Decisions.blank(size, 6), Decisions.blank(size, 6)
    for step in range(30):
        compiled.advance(games, lineups, common, False)
        for brain in range(BRAINS):
            rows = compiled.ask(games, common, brain, fast, 0)
            if step % 10 == 9:
                assert rollout.ask(games.view(np.recarray), common, brain, plain, 0) == rows
                np.testing.assert_array_equal(fast.allowed[:rows], plain.allowed[:rows])
                np.testing.assert_allclose(fast.scene[:rows], plain.scene[:rows], atol=1e-5)
                np.testing.assert_allclose(fast.faces[:rows], plain.faces[:rows], atol=1e-5)
            chances = fast.allowed[:rows].astype(np.float32)
            compiled.answer(games, common, fast, 0, chances / chances.sum(1, keepdims=True))
