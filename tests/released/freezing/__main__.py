"""Freezes the checkout as a release: python -m tests.released.freezing NAME

It takes a few minutes, and needs PostgreSQL's programs and Chromium.
"""

import sys
from pathlib import Path

from tests.released.freezing import (
    browser,
    commands,
    conversations,
    databases,
    files,
    library,
    manual,
)


def freeze(name):
    folder = Path(__file__).parents[1].absolute() / name
    folder.mkdir()
    for part in (manual, files, library, commands, conversations, databases, browser):
        part.freeze(folder)


if __name__ == "__main__":
    freeze(*sys.argv[1:])
