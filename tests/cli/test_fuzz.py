"""Whatever a file holds, a command gives its answer or its reason, and never a traceback."""

import json
from itertools import product
from pathlib import Path
from random import Random

import pytest

from dudo import Rules
from tests.engine.random_games import finished
from tests.engine.spoiling import spoiled

SCRAPS = [*(bytes([each]) for each in b'\x00\xff\r\n"\\[]{}=,.#-9 \t'), b"\xef\xbb\xbf", b""]


def short_record(seed):
    record = finished(seed).to_record()
    return record | {"events": record["events"][:12]}


def garbled(text, source):
    data = text.encode(source.choice(["utf-8", "utf-8", "utf-16"]))
    for _ in range(source.choice([1, 1, 2, 3])):
        at = source.randrange(len(data))
        data = data[:at] + source.choice(SCRAPS) + data[at + source.choice([0, 1, 9]) :]
    return data


@pytest.mark.parametrize("command", ["replay", "review"])
def test_each_spoiled_record_gets_its_line(dudo, command):
    source, records = Random(1), [short_record(seed) for seed in range(10)]
    lines = [json.dumps(spoiled(record, source)) for record in records * 30]
    Path("games.jsonl").write_text("\n".join(lines), "utf-8")
    quickly = ["--plain"] * (command == "review")
    answers = dudo(command, "games.jsonl", "--json").lines
    assert len(answers) == len(lines)
    assert {"error" in answer for answer in answers} == {True, False}
    assert dudo(command, "games.jsonl", *quickly).status == 1


def test_a_garbled_file_of_records(dudo):
    source, record, statuses = Random(1), short_record(1), set()
    for indent in [None, 1] * 100:
        Path("game.json").write_bytes(garbled(json.dumps(record, indent=indent), source))
        run = dudo("replay", "game.json", "--json")
        assert run.status == any("error" in line for line in run.lines)
        statuses.add((indent, run.status))
    assert statuses == set(product([None, 1], [0, 1]))


def test_spoiled_and_garbled_rules(dudo):
    source, table, statuses = Random(1), Rules().to_dict(), set()
    toml = "\n".join(f"{name} = {json.dumps(value)}" for name, value in table.items())
    for _ in range(100):
        contents = garbled(toml, source), json.dumps(spoiled(table, source)).encode()
        for kind, content in zip(["garbled", "spoiled"], contents, strict=True):
            Path("house.toml").write_bytes(content)
            run = dudo("rules", "--rules", "house.toml", "--json")
            assert run.err.startswith("dudo: house.toml") if run.status else run.json
            statuses.add((kind, run.status))
    assert statuses == set(product(["garbled", "spoiled"], [0, 1]))
