"""The check that keeps the page's shared code from knowing a game."""

import subprocess
from pathlib import Path

import pytest

CHECK = Path(__file__).parents[2] / "web/boundaries.mjs"
SHARED, OTHER = "shared code imports a game", "one game imports another"


@pytest.mark.parametrize(
    ("file", "line", "fault"),
    [
        ("table/seats.tsx", 'import { dudo } from "../games/dudo/kind";', SHARED),
        ("table/seats.tsx", 'import { dudo } from "../games/dudo";', SHARED),
        ("api.ts", 'import type {\n  Rules,\n} from "./generated/games/dudo";', SHARED),
        ("games/kind.ts", 'export { dudo } from "./dudo/kind";', SHARED),
        ("main.tsx", 'import("./games/dudo/guide");', SHARED),
        ("styles/all.css", '@import "../games/dudo/all.css";', SHARED),
        ("games/hands/kind.ts", 'import "../dudo/all.css";', OTHER),
        ("games/hands/kind.ts", 'import all from "../../generated/games/dudo.json";', OTHER),
        ("games/hands/kind.ts", 'import all from "../../generated/games/hands.json";', None),
        ("games/dudo/felt/felt.tsx", 'import { Hand } from "../hands/hand";', None),
        ("games/kinds.ts", 'import { dudo } from "./dudo/kind";', None),
        ("table/session.ts", 'import { kindOf } from "../games/kinds";', None),
    ],
)
def test_only_the_list_of_games_imports_one(tmp_path, file, line, fault):
    for path, text in {"games/dudo/index.ts": "", file: line}.items():
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_text(text, "utf-8")
    checked = subprocess.run(["node", CHECK, tmp_path], capture_output=True, encoding="utf-8")
    if fault:
        assert checked.returncode == 1
        assert checked.stderr.startswith(f"{file}: {fault}: ")
    else:
        assert (checked.returncode, checked.stderr) == (0, "")
