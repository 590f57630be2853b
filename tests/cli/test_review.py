import pytest

from dudo import Doubt
from dudo.words.catalog import LANGUAGES
from tests.cli.test_replay import BROKEN, saved
from tests.engine.random_games import finished
from tests.engine.staging import dealt, play

CAUGHT = play(dealt("23", "44"), "2x6", Doubt()).to_record() | {"players": ["[b]Ann", "Bo"]}


def test_each_move_has_its_chance_and_marks(dudo):
    text = dudo("review", saved(CAUGHT)).text
    assert "[b]Ann: two sixes (2×6) [11%, bluff] Bo: Dudo! [89%]" in text
    assert "Dice, round by round [b]Ann █▄ 1 Bo ██ 2" in text
    assert text.endswith("[b]Ann 1 1 1 0 0 0 0 Bo 0 0 0 1 1 0 0")


def test_json_has_a_line_for_each_record(dudo):
    run = dudo("review", saved(CAUGHT, BROKEN), "--json")
    reviewed, broken = run.lines
    assert reviewed["rounds"][0]["decisions"][0]["marks"] == ["bluff"]
    assert (run.status, broken["error"]["event"]) == (1, 2)


@pytest.mark.parametrize("language", LANGUAGES)
def test_any_game_can_be_reviewed_in_any_language(dudo, language):
    records = [finished(seed).to_record() for seed in range(5)]
    run = dudo("review", saved(*records, CAUGHT | {"events": []}), "--lang", language)
    assert (run.status, run.err) == (0, "")
    assert "…" not in run.out
