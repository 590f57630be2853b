import os
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="these need a POSIX shell")

BUFFERED = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}


def run(arguments, output=subprocess.PIPE):
    command = ["sh", "-c", f'exec "$0" -m dudo {arguments}', sys.executable]
    ended = subprocess.run(
        command, stdout=output, stderr=subprocess.PIPE, env=BUFFERED, check=False
    )
    return ended.returncode, ended.stderr.decode()


@pytest.mark.parametrize("command", ["rules", "rules --json"])
def test_a_reader_that_has_left_gets_no_complaint(command):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as pipe:
        assert run(command, pipe) == (1, "")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="it needs a full device")
@pytest.mark.parametrize("command", ["rules", "rules --json"])
def test_a_full_disk_is_told_in_a_line(command):
    assert run(f"{command} >/dev/full") == (1, "dudo: [Errno 28] No space left on device\n")


def test_a_match_needs_no_streams():
    assert run("arena odds odds --games 1 <&- >&- 2>&-") == (0, "")


def test_ctrl_c_while_the_command_loads_leaves_quietly(tmp_path, monkeypatch):
    (tmp_path / "typer.py").write_text("raise KeyboardInterrupt")
    monkeypatch.setitem(BUFFERED, "PYTHONPATH", str(tmp_path))
    assert run("rules") == (130, "")
