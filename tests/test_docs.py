"""The manual's examples run as doctests. These check what else in it could drift."""

import json
import re
from dataclasses import asdict
from pathlib import Path

import pytest

from dudo.server.limits import Limits
from tests.released.frozen import lost
from tests.server.guests import Guest

ROOT = Path(__file__).parent.parent


@pytest.mark.parametrize(
    "page", sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]), ids=lambda p: p.name
)
def test_links_lead_to_files(page):
    prose = re.sub(r"(?ms)^```.*?^```", "", page.read_text("utf-8"))
    links = re.findall(r"\]\((?!https?:)([^)#]+)", prose)
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_every_limit_is_stated_with_its_default():
    hosting = (ROOT / "docs/hosting.md").read_text("utf-8")
    stated = dict(re.findall(r"^\| `([A-Z_]+)` \| ([\w ]+) \|", hosting, re.MULTILINE))
    defaults = asdict(Limits()).items()
    assert stated == {name.upper(): str(most or "for ever") for name, most in defaults}


@pytest.mark.parametrize("heading", ["An exchange", "Bots and rules"])
def test_the_protocols_exchanges_are_what_a_server_says(world, server, heading):
    manual = (ROOT / "docs/protocol.md").read_text("utf-8")
    section = manual.partition(f"## {heading}\n")[2].partition("\n## ")[0]
    opening, *joinings = map(json.loads, re.findall(r"--json '(.*)'", section))
    code, token = server.http.post("/api/tables", json=opening).json().values()
    tokens, guests = {opening["name"]: token}, {}
    for joining in joinings:
        joined = server.http.post(f"/api/tables/{code}/players", json=joining).json()
        tokens[joining["name"]] = joined["token"]
    world.dice.load([5], [2])
    lines = re.findall(r"^(\w+) ([→←]) (.*)", section, re.MULTILINE)
    assert len(lines) > 10
    for name, way, written in lines:
        message = json.loads(written)
        if way == "←":
            guests[name].catch_up()
            assert not lost(message, guests[name].heard[-1])
        elif message["type"] == "hello":
            guests[name] = Guest(server, code, tokens[name], formats=message.get("formats"))
        else:
            guests[name].ask(message.pop("type"), **message)
