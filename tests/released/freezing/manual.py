"""The examples in the manual and in examples/."""

import re
import shutil

from tests.released.command import run
from tests.released.freezing.writing import ROOT, write, write_json

PAGES = sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")])
WORDINGS = "the least bid on fives is four", "The least bid on fives is 5."


def blocks(page, language):
    return re.findall(rf"(?ms)^```(?:{language})\n(.*?)^```", page.read_text("utf-8"))


def shell_examples():
    text = "".join(block for page in PAGES for block in blocks(page, "sh|console"))
    return re.findall(r"(?m)^(?:\$ )?(dudo .*?) *(?:#.*)?$", text)


def freeze(folder):
    caches = shutil.ignore_patterns("__pycache__")
    shutil.copytree(ROOT / "examples", folder / "examples", ignore=caches)
    shutil.copy(ROOT / "src/dudo/bots/reader.py", folder / "examples/my_reader.py")
    shutil.copy(ROOT / "tests/released/freezing/bold_bot.py", folder / "examples")
    for page in PAGES:
        if python := "".join(blocks(page, "python")):
            write(
                folder / f"manual/{page.stem}.txt", re.sub("|".join(WORDINGS), "<wording>", python)
            )

    write(folder / "manual/our-table.toml", blocks(ROOT / "docs/rules.md", "toml")[0])
    run("dudo play --watch --players 2 --set dice=2 --seed 1 --record game.json", folder / "manual")

    protocol = (ROOT / "docs/protocol.md").read_text("utf-8").partition("<!-- refusals")[2]
    write_json(folder / "refusal-codes.json", re.findall(r"(?m)^\| `([\w-]+)`", protocol)[1:])
