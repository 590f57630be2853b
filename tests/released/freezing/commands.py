"""Every command's flags, and the status and JSON of lines that use them."""

import re
import shutil
import tempfile
from pathlib import Path

from tests.released.command import outcome, run
from tests.released.freezing.manual import shell_examples
from tests.released.freezing.writing import write, write_json
from tests.released.frozen import loosened

BOLD = "'cmd:python bold_bot.py'"
MATCH = {"wins", "interval", "mean_place", "mean_rounds", "mean_moves"}
SOLUTION = {"value", "exploitability", "seconds", "iterations", "opening", "as_opener", "as_second"}
REVIEW = {"chance", "marks", "bluffs", "caught", "bad_doubts", "missed_doubts"}

# Each line, with the fields whose values may change.
LINES = {
    "dudo --version": (),
    "dudo odds --no-such-flag": (),
    "dudo replay": (),
    "dudo rules --json": (),
    "dudo rules --rules our-table.toml --set Calza-Cap=no --set sides=8 --lang ru --json": (),
    "dudo rules --set dice=99 --json": (),
    "dudo rules --set hands=poker --json": (),
    "dudo rules --rules mia --set dice=3 --json": (),
    "dudo odds --rules mia --json": (),
    "dudo odds --rules chui-niu --total 10 --mine 1,5 --bid 4x5 --tamed --json": (),
    "dudo odds --json": (),
    "dudo odds --total 4 --mine 6,1 --json": (),
    "dudo odds --total 12 --mine 662 --shown '1; 6' --bid 'four sixes' --json": (),
    "dudo odds --total 12 --mine '6 1' --bid 'четыре шестёрки' --palifico --lang es --json": (),
    "dudo odds --rules banknotes --set dice=4 --total 8 --mine 0,0,3 --bid 3x0 --json": (),
    "dudo odds --total 2 --bid 3x6 --json": (),
    "dudo replay game.json --lang es": (),
    "dudo replay missing.json --json": {"message"},
    "dudo review game.json --lang ru --json": REVIEW,
    "dudo review missing.json --json": {"message"},
    "dudo arena random random --set dice=1 --json": {*MATCH, "seed"},
    "dudo arena master 'cmd:dudo bot odds' --games 2 --seed 5 --timeout 60 --json": MATCH,
    "dudo arena master 'cmd:dudo bot odds' --rules mia --games 2 --seed 5 --json": MATCH,
    "dudo arena odds missing:bot --json": (),
    "dudo bot no-such-level": (),
    "dudo clubs --db missing.sqlite3 --json": (),
    "dudo serve --club 0 --db games.sqlite3 --port 0": (),
    "dudo play --rules missing.toml": (),
    "dudo serve --table --rules missing.toml --db games.sqlite3 --port 0": (),
    "dudo solve --dice many --json": (),
    "dudo solve --set sides=2 --dice 1,2 --target 1e-3 --against odds --json": SOLUTION,
    "dudo solve --set sides=2 --against my_reader:moves --json": SOLUTION,
}

# Each line, with what is typed into it, the files that it writes, and the fields that may change.
WRITING_LINES = {
    "dudo play --rules dudo --players 2 --level small_bot:bot --name Аня --seed 1 --lang en"
    " --record new.json": ("h\n10x6\nq\n", ["new.json"], {"events", "players", "began"}),
    f"dudo arena {BOLD} {BOLD} {BOLD} --rules dudo --set sides=20 --set wild_ones=no --set dice=2"
    " --set calza=anyone --set loss=difference --games 1 --seed 1 --jobs 1 --timeout 60"
    " --record new.jsonl": (
        "",
        ["heard-0.jsonl", "heard-1.jsonl", "heard-2.jsonl", "new.jsonl"],
        {"dice", "count", "players"},
    ),
}


def freeze(folder):
    write_json(folder / "flags.json", _flags(folder), depth=2)
    lines = {line: ("", [], varying) for line, varying in LINES.items()} | WRITING_LINES
    lines |= dict.fromkeys(shell_examples(), ("", [], ()))
    told = {}
    for line, (typed, files, varying) in lines.items():
        with tempfile.TemporaryDirectory() as place:
            for part in ("examples", "manual"):
                shutil.copytree(folder / part, place, dirs_exist_ok=True)
            ended = outcome(line, Path(place), typed, files)
        told[line] = {"typed": typed, "outcome": loosened(ended, varying)}
    write_json(folder / "commands.json", told)
    write(folder / "arena-lines.jsonl", _arena_lines())


def _flags(folder):
    listing = run("dudo --help", folder)[1].partition("Commands:")[2]
    found = {}
    for command in ["dudo", *(f"dudo {name}" for name in re.findall(r"(?m)^  (\w+)", listing))]:
        found[command] = {}
        options = run(f"{command} --help", folder)[1].partition("Options:")[2]
        for entry in re.split(r"\n  (?=-)", options)[1:]:
            names, value = re.match(r"(-[\w-]+(?:, -[\w-]+)*)( \S)?", entry).groups()
            environment = next(iter(re.findall(r"DUDO_\w+", entry)), None)
            flag = {"takes a value": bool(value), "environment": environment}
            found[command] |= dict.fromkeys(names.split(", "), flag)
    return found


def _arena_lines():
    tapped = "\"cmd:sh -c 'tee lines | dudo bot reader --seed 1'\""
    rules = "--set dice=2 --set palifico=choice --set show_and_reroll=yes --set passing=free"
    with tempfile.TemporaryDirectory() as place:
        run(f"dudo arena {tapped} reader random {rules} --games 2 --seed 1", place)
        return Path(place, "lines").read_bytes()
