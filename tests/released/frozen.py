"""Reading what was frozen, and holding today's answers against it."""

import json
from math import isclose
from pathlib import Path

import pytest

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/library.json"))

# A frozen table grows older than any code lives.
NEVER_EXPIRING = {"DUDO_LIMIT_CODE_DAYS": "365000"}

_KINDS = {int: "<number>", float: "<number>", str: "<string>", list: "<list>", dict: "<object>"}


def read(path):
    return json.loads(path.read_bytes())


def cases(file):
    """The named cases in this file of every release, as (release, name, case)."""
    return [
        pytest.param(release, name, case, id=f"{release.name}: {name}")
        for release in RELEASES
        for name, case in read(release / file).items()
    ]


def loosened(data, varying):
    """The fields that are not promised a value keep only their kind, like "<number>"."""
    if isinstance(data, list):
        return [loosened(each, varying) for each in data]
    if not isinstance(data, dict):
        return data
    return {
        key: _KINDS.get(type(value), value) if key in varying else loosened(value, varying)
        for key, value in data.items()
    }


def lost(then, now, place=""):
    """All that was told then and is not told now. Fields may have been added since."""
    if isinstance(then, dict) and isinstance(now, dict):
        gone = [f"{place}/{key} is gone" for key in then if key not in now]
        kept = (lost(then[key], now[key], f"{place}/{key}") for key in then if key in now)
        return gone + [loss for losses in kept for loss in losses]
    if isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        return lost(dict(enumerate(then)), dict(enumerate(now)), place)
    return [] if _same(then, now) else [f"{place} was {then!r}, and is {now!r}"]


def _same(then, now):
    if then in _KINDS.values():
        return then == _KINDS.get(type(now))
    if type(then) is float and type(now) in (int, float):
        return isclose(then, now, rel_tol=1e-9)
    return type(then) is type(now) and then == now
