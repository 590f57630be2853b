"""A script that calls the commands of a release."""

import json
import shutil
import signal
import sys
from functools import partial
from subprocess import PIPE, Popen

import pytest

from tests.released.command import outcome, run
from tests.released.frozen import cases, lost


@pytest.mark.parametrize(("folder", "command", "flags"), cases("flags.json"))
def test_a_command_takes_the_flags_that_it_took(folder, command, flags, tmp_path):
    """After `--help` flags are parsed and nothing is done, so even a hidden alias is found."""
    status, described, _ = run(f"{command} --help", tmp_path)
    assert status == 0
    for flag, then in flags.items():
        written = f"{flag}=1" if then["takes a value"] else flag
        assert run(f"{command} --help {written}", tmp_path)[0] == 0, flag
        assert then["environment"] is None or then["environment"] in described


@pytest.mark.parametrize(("folder", "line", "then"), cases("commands.json"))
def test_a_command_gives_the_same_status_and_json(folder, line, then, tmp_path):
    for part in ("examples", "manual"):
        shutil.copytree(folder / part, tmp_path, dirs_exist_ok=True)
    told = then["outcome"]
    assert not lost(told, outcome(line, tmp_path, then["typed"], told["writes"]))


def test_an_interrupted_command_ends_with_130(release):
    lines = (release / "arena-lines.jsonl").read_bytes().splitlines(keepends=True)
    command = [sys.executable, "-m", "dudo", "bot", "random"]
    # A shell's background job ignores SIGINT, and its children would too.
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with Popen(command, stdin=PIPE, stdout=PIPE, preexec_fn=heed) as bot:
        bot.stdin.write(next(line for line in lines if json.loads(line)["type"] == "turn"))
        bot.stdin.flush()
        assert bot.stdout.readline()
        bot.send_signal(signal.SIGINT)
        assert bot.wait(30) == 130
