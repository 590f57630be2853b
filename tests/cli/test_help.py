import os
import shlex
import subprocess
import sys
from importlib.metadata import version

import pytest
import typer

from dudo.cli import app

COMMANDS = typer.main.get_command(app).commands


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_has_help_with_an_example_that_it_accepts(dudo, name):
    assert "Example: dudo" in dudo(name, "--help").text
    _, command, *arguments = shlex.split(COMMANDS[name].help.partition("Example:")[2])
    assert COMMANDS[command].make_context(command, arguments).params


def test_help_does_not_offer_a_value_for_a_flag(dudo):
    assert "--json Print only JSON." in " ".join(dudo("arena", "--help").text.split())


def test_no_summary_is_cut_short_on_80_columns(dudo, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    assert "..." not in dudo("--help").text.split("Commands:")[1]


@pytest.mark.parametrize("call", [[], ["juggle"], ["rules", "--loud"], ["replay"]])
def test_a_wrong_call_has_status_2(dudo, call):
    assert dudo(*call).status == 2


def test_the_version(dudo):
    assert dudo("--version") == (0, f"dudo {version('dudo')}\n", "")


def test_output_survives_an_encoding_that_lacks_its_letters():
    command = [sys.executable, "-m", "dudo", "play", "--lang", "ru", "--set", "calza=off"]
    narrow = os.environ | {"PYTHONIOENCODING": "ascii"}
    run = subprocess.run(command, input=b"\xff\n", capture_output=True, env=narrow, check=False)
    assert (run.returncode, run.stderr) == (0, b"")
    assert b"+-------+" in run.stdout
