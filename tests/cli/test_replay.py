import json
import tracemalloc
from pathlib import Path

import pytest

from dudo import Bid, Doubt, Game, Rules
from dudo.cli.files.records import records_in
from dudo.words.catalog import LANGUAGES
from tests.engine.random_games import finished
from tests.engine.staging import dealt, play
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
        (f"[{LINE},\n{LINE}\n]", 2),
        (f"[{LINE}\n,{LINE}\n]\n", 2),
        (f"{LINE}\n{PRETTY}\n[\n{LINE}\n]{LINE} {LINE}", 5),
        (json.dumps([RECORD, RECORD], indent=0), 2),
    ],
    ids=range(12),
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


def outcomes(dudo, text):
    """A `+` for each record that opens, and a `-` for each fault."""
    Path("games.jsonl").write_text(text, "utf-8")
    lines = dudo("replay", "games.jsonl", "--json").lines
    return "".join("+" if line == VIEWS else "-" for line in lines)


def test_a_line_cut_anywhere_costs_only_its_own_record(dudo):
    cuts = [LINE[:end] for end in range(1, len(LINE))]
    Path("games.jsonl").write_text("".join(f"{cut}\n{LINE}\n" for cut in cuts), "utf-8")
    cut_short = {"error": {"event": None, "message": "the JSON is cut short"}}
    assert dudo("replay", "games.jsonl", "--json").lines == [cut_short, VIEWS] * len(cuts)
    assert outcomes(dudo, "\n".join([*cuts, LINE])) == "-" * len(cuts) + "+"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"Our games\nof May\n{LINE}", "-+"),
        (f"[INFO] started\n  {LINE}\n  {LINE}", "-++"),
        (f"{LINE}\nnot JSON\n[\n42\n}}\n{LINE}", "+----+"),
        (f"{PRETTY}\n{PRETTY[:200]}\n{PRETTY}", "+-+"),
        (f"[\n{LINE},\n{LINE[:50]},\n{LINE}\n]", "-"),
        (f"[{LINE},\n{LINE},\n{LINE}", "-"),
    ],
    ids=range(6),
)
def test_a_fault_is_told_once_and_reading_goes_on_at_the_next_record(dudo, text, expected):
    assert outcomes(dudo, text) == expected


@pytest.mark.parametrize("text", [LINE, PRETTY, f"{LINE[:-2]}\n{LINE}"], ids=range(3))
def test_memory_does_not_grow_with_the_number_of_records(tmp_path, text):
    def peak(records):
        path = tmp_path / "games.json"
        path.write_text(f"{text}\n" * records, "utf-8")
        tracemalloc.start()
        try:
            assert sum(found.data == RECORD for found in records_in(path)) == records
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    assert peak(2000) < 2 * peak(200)


@pytest.mark.parametrize("command", ["replay", "review"])
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("players", "letters"), [(100, 40), (2, 3000)])
def test_many_or_long_names_are_told_in_full(dudo, command, language, players, letters):
    names = [f"{player}".rjust(letters, "я") for player in range(players)]
    game = Game(Rules.preset("perudo"), names, seed=1)
    game.play(game.turn, Bid(1, 2))
    game.play(game.turn, Doubt())
    run = dudo(command, saved(game.to_record()), "--lang", language)
    assert (run.status, run.err) == (0, "")
    assert ", ".join(names) in run.out


def test_a_missing_file(dudo):
    run = dudo("replay", "gone.json")
    assert run.status == 1
    assert run.err.startswith("dudo: cannot read gone.json")


def test_names_stay_text(dudo):
    out = dudo("replay", saved(RECORD | {"players": ["[bold]{0}[/]", "\x1b[2J\n\ud800"]})).out
    assert "[bold]{0}[/]: three fives" in out
    assert "\ufffd[2J\ufffd\ufffd: Dudo!" in out


def test_a_bar_game_is_told_in_lives(dudo):
    game = play(dealt("15", "23", lives=3, ones_tamed=True), "1x1", "2x5", Doubt())
    told = dudo("replay", saved(game.to_record())).text
    assert "Round 1: 4 dice (lives: Player 1 3, Player 2 3)" in told
    assert "(1×1) Ones were bid: no more jokers this round. Player 2: two fives" in told
    assert "Player 2 loses a life." in told
    assert "lives; better:" in dudo("review", "games.jsonl").text
