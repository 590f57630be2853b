import re

import pytest

from dudo import Doubt
from dudo.words.catalog import LANGUAGES
from tests.cli.test_replay import BROKEN, saved
from tests.coaching.games import played
from tests.engine.random_games import finished
from tests.engine.staging import dealt, play

CAUGHT = play(dealt("23", "44"), "2x6", Doubt()).to_record() | {"players": ["[b]Ann", "Bo"]}


def test_each_move_has_its_chance_and_marks(dudo):
    text = dudo("review", saved(CAUGHT), "--plain").text
    assert "[b]Ann: two sixes (2×6) [11%, bluff] Bo: Dudo! [89%]" in text
    assert text.startswith("Chance of winning, round by round [b]Ann ▄▂ 23% Bo ▄▇ 77%")
    assert text.endswith("[b]Ann 1 1 1 0 0 0 0 Bo 0 0 0 1 1 0 0")


def test_it_opens_with_a_players_accuracy_and_costliest_moves(dudo):
    record = play(dealt("234", "666"), "1x6", Doubt()).to_record() | {"players": ["Ann", "Bo"]}
    opening, _, rest = dudo("review", saved(record), "--player", "bo").text.partition("Players:")
    assert re.match(r"Accuracy Mistakes Luck Bo \d+% 1 better than usual Accuracy says", opening)
    assert re.search(r"Round 1, Bo: doubting costs 0\.\d\d dice; better: \w+ \w+ Doubting", opening)
    assert "Bo: Dudo! [0%, bad doubt, costs 0." in rest


def test_too_large_a_game_says_so(dudo):
    text = dudo("review", saved(played("perudo", *["odds"] * 13, dice=1))).text
    assert text.startswith("This game is too large to judge")


def test_json_has_a_line_for_each_record(dudo):
    run = dudo("review", saved(CAUGHT, BROKEN), "--json")
    reviewed, broken = run.lines
    assert reviewed["rounds"][0]["decisions"][0]["marks"][0] == "bluff"
    doubt = reviewed["rounds"][0]["decisions"][1]
    assert (doubt["cost"], doubt["better"]) == (reviewed["tallies"][1]["error_rate"], None)
    assert (run.status, broken["error"]["event"]) == (1, 2)


@pytest.mark.parametrize("language", LANGUAGES)
def test_any_game_can_be_reviewed_in_any_language(dudo, language):
    whole = (finished(seed).to_record() for seed in range(5))
    records = [record | {"events": record["events"][:12]} for record in whole]
    run = dudo("review", saved(*records, CAUGHT | {"events": []}), "--lang", language)
    assert (run.status, run.err) == (0, "")
    assert "…" not in run.out
