import io
import json
import re
import sys
from typing import NamedTuple

import pytest

from dudo.cli import main


class Run(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def lines(self):
        return [json.loads(line) for line in self.out.splitlines()]

    @property
    def text(self):
        """Both streams on one line, whatever the wrapping, the frames and the colours."""
        return " ".join(re.sub(r"│|\x1b\[[\d;]*m", "", self.out + self.err).split())


@pytest.fixture
def dudo(monkeypatch, capsys, tmp_path):
    """Runs the command in this process, in an empty folder, with `typed` as its input."""
    monkeypatch.setenv("LC_ALL", "en_US.UTF-8")
    monkeypatch.chdir(tmp_path)

    def run(*arguments, typed=""):
        monkeypatch.setattr(sys, "argv", ["dudo", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed.encode()), "utf-8"))
        with pytest.raises(SystemExit) as ended:
            main()
        return Run(ended.value.code, *capsys.readouterr())

    return run
