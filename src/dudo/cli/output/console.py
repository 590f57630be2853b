"""Writing to a terminal. Whatever is printed is text, never markup or a control sequence."""

import re

from rich.console import Console
from rich.text import Text

_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")

out = Console(highlight=False, soft_wrap=True)
_errors = Console(highlight=False, soft_wrap=True, stderr=True)


def plain(text: str, style: str = "") -> Text:
    return Text(_CONTROLS.sub("\ufffd", text), style)


def say(text: str = "", style: str = "") -> None:
    out.print(plain(text, style))


def complain(reason: str) -> None:
    _errors.print(plain(f"dudo: {reason}", "red"))
