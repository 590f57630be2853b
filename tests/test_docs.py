"""The manual's examples run as doctests. These check what else in it could drift."""

import re
from dataclasses import asdict
from pathlib import Path

import pytest

from dudo.server.limits import Limits

ROOT = Path(__file__).parent.parent


@pytest.mark.parametrize(
    "page", sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]), ids=lambda p: p.name
)
def test_links_lead_to_files(page):
    links = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_every_limit_is_stated_with_its_default():
    hosting = (ROOT / "docs/hosting.md").read_text("utf-8")
    stated = dict(re.findall(r"^\| `([A-Z_]+)` \| ([\w ]+) \|", hosting, re.MULTILINE))
    defaults = asdict(Limits()).items()
    assert stated == {name.upper(): str(most or "for ever") for name, most in defaults}
