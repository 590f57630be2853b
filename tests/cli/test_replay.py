import json
from pathlib import Path

import pytest

from dudo import Game
from dudo.locales import LANGUAGES
from tests.engine.random_games import finished
from tests.engine.test_record import BID, DEAL, RECORD

BROKEN = RECORD | {"events": [DEAL, BID, BID | {"player": 1}]}
LINE = json.dumps(RECORD, ensure_ascii=False)
PRETTY = json.dumps(RECORD, ensure_ascii=False, indent=2)
GAME = Game.from_record(RECORD, auto_roll=False)
VIEWS = {"views": [GAME.view(player).to_dict() for player in (0, 1)]}


def saved(*records):
    Path("games.jsonl").write_text("".join(json.dumps(each) + "\n" for each in records), "utf-8")
    return "games.jsonl"


def test_a_game_is_told_with_its_cups_open(dudo):
    assert dudo("replay", saved(RECORD)).out.splitlines() == [
        "Players: Аня, Борис",
        "Rules: dudo, dice=2",
        "",
        "Round 1: 4 dice (Аня 2, Борис 2)",
        "    Аня    1 5",
        "    Борис  2 5",
        "  Аня: three fives (3×5)",
        "  Борис: Dudo!",
        "  The bid was three fives, and the table has exactly that. The bid holds.",
        "  Борис loses a die.",
        "The record stops here, before the end of the game.",
        "",
    ]


@pytest.mark.parametrize("language", LANGUAGES)
def test_any_game_can_be_told_in_any_language(dudo, language):
    run = dudo(
        "replay", saved(*(finished(seed).to_record() for seed in range(12))), "--lang", language
    )
    assert (run.status, run.err) == (0, "")


def test_json_has_a_line_for_each_record_and_a_broken_one_does_not_stop_the_rest(dudo):
    run = dudo("replay", saved(RECORD, BROKEN, {"format": "dudo-game"}, RECORD), "--json")
    assert run.status == 1
    assert run.lines == [
        VIEWS,
        {"error": {"event": 2, "message": "event 2: the least bid on fives is four"}},
        {"error": {"event": None, "message": '"version" is missing'}},
        VIEWS,
    ]


def test_a_broken_record_names_the_line_the_event_and_the_cause(dudo):
    run = dudo("replay", saved(RECORD, BROKEN))
    place = "games.jsonl, record at line 2: event 2"
    assert (run.status, run.err) == (1, f"dudo: {place}: the least bid on fives is four\n")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le"])
@pytest.mark.parametrize(
    ("text", "records"),
    [
        (LINE, 1),
        (PRETTY.replace("\n", "\r\n"), 1),
        (f"\n{LINE}\r\n\r\n \n{LINE}\n\n", 2),
        (f"{LINE}\n\ufeff{LINE}", 2),
        (f"{PRETTY}\n{PRETTY}", 2),
        (f"[{LINE}, {LINE}]", 2),
        (f"[\n{LINE},\n{LINE}\n]", 2),
        (f"[{LINE},\n{LINE},\n{LINE}]", 3),
    ],
    ids=range(8),
)
def test_records_open_however_they_were_saved(dudo, text, records, encoding):
    Path("моя игра.json").write_bytes(text.encode(encoding))
    assert dudo("replay", "моя игра.json", "--json").lines == [VIEWS] * records


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b" \n", "game.json is empty"),
        (b"Dear diary", "this is not JSON: Expecting value at line 1, column 1"),
        (PRETTY.replace('"version":', '"version"').encode(), "at line 3, column 13"),
        (LINE[:-5].encode(), "the JSON is cut short"),
        (LINE.encode("cp1251"), "save the file as UTF-8"),
        (LINE.encode("utf-16")[:-1], "is not a text file, or is cut short"),
        (b"[" * 100_000, "nested too deeply"),
        (b"[]", "this is not a game record"),
    ],
    ids=range(8),
)
def test_a_file_that_holds_no_record_names_the_cause(dudo, content, reason):
    Path("game.json").write_bytes(content)
    run = dudo("replay", "game.json", "--json")
    assert (run.status, run.json["error"]["event"]) == (1, None)
    assert reason in run.json["error"]["message"]


def test_a_broken_line_costs_only_its_own_record(dudo):
    Path("games.jsonl").write_text(f"{LINE[:50]}\n{LINE}\n", "utf-8")
    assert [*map(list, dudo("replay", "games.jsonl", "--json").lines)] == [["error"], ["views"]]


def test_a_missing_file(dudo):
    run = dudo("replay", "gone.json")
    assert run.status == 1
    assert run.err.startswith("dudo: cannot read gone.json")


def test_names_stay_text(dudo):
    out = dudo("replay", saved(RECORD | {"players": ["[bold]{0}[/]", "\x1b[2J\n\ud800"]})).out
    assert "[bold]{0}[/]: three fives" in out
    assert "\ufffd[2J\ufffd\ufffd: Dudo!" in out
