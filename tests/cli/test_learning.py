"""`dudo progress`, `dudo puzzle`, and mistakes that are pointed out in play."""

import pytest

from dudo import Doubt, kinds
from dudo.words.catalog import LANGUAGES, words
from tests.cli.test_replay import BROKEN, saved
from tests.coaching.games import played
from tests.engine.staging import dealt, play

BAD_DOUBT = play(dealt("234", "666"), "1x6", Doubt()).to_record() | {"players": ["Ann", "Йо"]}


def test_progress_has_a_line_for_each_game_and_the_tells_of_them_all(dudo):
    records = [played("mia", "odds", "reader", seed=seed) for seed in range(12)]
    run = dudo("progress", saved(*records, BROKEN))
    assert (run.status, run.text.count("/2 ")) == (1, 12)
    assert "you make the lowest claim nearly every time" in run.text
    assert words("en")("tells.none") in dudo("progress", saved(BAD_DOUBT)).text


@pytest.mark.parametrize("command", ["progress", "puzzle", "review"])
def test_a_player_is_named_as_people_type_and_a_wrong_name_is_explained(dudo, command):
    assert dudo(command, saved(BAD_DOUBT), "--player", " и\u0306О ").status == 0
    run = dudo(command, saved(BAD_DOUBT), "--player", "Bo")
    assert (run.status, "'Bo' is not among its players, ['Ann', 'Йо']" in run.err) == (1, True)


def test_a_mistake_is_asked_again_and_the_cups_open_after_the_answer(dudo):
    asked = dudo("puzzle", saved(BAD_DOUBT), "--player", "Йо").text
    assert "Ann: one six (1×6) Your dice: 6 6 6" in asked
    assert "2 3 4" not in asked
    wrong = asked.partition(". Doubting")[0][-1]
    text = dudo("puzzle", saved(BAD_DOUBT), "--player", "Йо", typed=f"9\n\n{wrong}.\n").text
    assert text.count("Type a number from 1 to") == 2
    assert "Doubting loses a die nearly every time;" in text.partition("The best move is")[2]
    assert text.endswith("Ann 2 3 4 You 6 6 6")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", [None, *kinds.family()])
def test_any_puzzle_can_be_solved_in_any_language(dudo, game, language):
    flags = ["--game", game, "--difficulty", "hard"] if game else []
    run = dudo("puzzle", *flags, "--lang", language, typed="1\n")
    assert (run.status, run.err) == (0, "")
    assert words(language)("puzzle-cups") in run.text


def test_a_misspelt_game_is_explained(dudo):
    assert "the nearest is 'mia'" in dudo("puzzle", "--game", "miya").err


@pytest.mark.parametrize(("flags", "told"), [(["--hints"], True), ([], False)])
def test_with_hints_a_mistake_is_pointed_out_after_its_showdown(dudo, flags, told):
    table = "--players", 2, "--set", "first_player=first-seat", "--seed", 1
    text = dudo("play", *table, *flags, typed="10x6\n").text
    assert ("Ten sixes loses a die nearly every time;" in text.partition("loses a die.")[2]) == told
