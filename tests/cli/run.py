"""What a command printed."""

import json
import re
from typing import NamedTuple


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
