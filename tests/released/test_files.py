"""The records, rules files and strategies that people saved with a release."""

from pathlib import Path

import jsonschema
import pytest

from tests.released.command import outcome
from tests.released.frozen import cases, lost, read

SCHEMA = Path(__file__).parents[2] / "docs/record.schema.json"


@pytest.mark.parametrize(("folder", "file", "then"), cases("records.json"))
def test_records_read_the_same(folder, file, then):
    assert not lost(then, outcome(f"dudo replay {file} --json", folder))
    assert outcome(f"dudo review {file}", folder)["status"] == then["status"]


def test_records_fit_the_schema(release):
    validator = jsonschema.Draft202012Validator(read(SCHEMA))
    for file in read(release / "views.json"):
        assert list(validator.iter_errors(read(release / file))) == []


@pytest.mark.parametrize(("folder", "source", "then"), cases("rules.json"))
def test_rules_read_the_same(folder, source, then):
    now = outcome(f"dudo rules --rules {source} --json", folder)
    assert not lost({"status": 0, "prints": [then]}, now)


def test_a_strategy_is_saved_in_the_same_shape_and_is_worth_the_same(release, tmp_path):
    """A round has many equilibria, so the chances themselves may differ."""
    then, file = read(release / "strategy.json"), "saved.json"
    rules = " ".join(f"--set {option}={value}" for option, value in then["rules"].items())
    dice = ",".join(map(str, then["dice"]))
    assert outcome(f"dudo solve {rules} --dice {dice} --save {file}", tmp_path)["status"] == 0
    now = read(tmp_path / file)

    assert not lost({key: then[key] for key in ("format", "version", "rules", "dice")}, now)
    assert abs(now["value"] - then["value"]) <= 2 * (now["exploitability"] + then["exploitability"])
    assert _words(now) == _words(then)
    for decision in now["decisions"]:
        assert decision["player"] == len(decision["bids"]) % 2
        for chances in decision["hands"].values():
            assert sum(chances.values()) == pytest.approx(1, abs=0.01)


def _words(strategy):
    """How it spells hands, bids and moves."""
    decisions = strategy["decisions"]
    return (
        {hand for each in decisions for hand in each["hands"]},
        {bid for each in decisions for bid in each["bids"]}
        | {move for each in decisions for moves in each["hands"].values() for move in moves},
    )
