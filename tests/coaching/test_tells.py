import pytest

from dudo import kinds
from dudo.coaching import judging
from dudo.coaching.tells import Tell, habits_in, summed, tells_of
from dudo.words.catalog import LANGUAGES, words
from dudo.words.judgement import told
from tests.coaching.games import played


def tells(preset, level, games=8):
    records = (played(preset, level, "reader", "reader", seed=seed) for seed in range(games))
    choices = (each for record in records for each in judging.choices_in(judging.read(record)))
    habits = habits_in(each for each in choices if each.played.player == 0)
    return {(tell.habit, tell.side) for tell in tells_of(habits)}


@pytest.mark.parametrize(
    ("preset", "level", "tell"),
    [
        ("perudo", "odds", ("opens-best", "often")),
        ("liars-dice", "reader", ("bids-unheld", "seldom")),
        ("mia", "odds", ("lies-least", "often")),
        ("poker-dice", "random", ("lies-by-choice", "often")),
    ],
)
def test_a_plain_habit_is_found(preset, level, tell):
    assert tell in tells(preset, level, games=20)


@pytest.mark.parametrize("preset", ["perudo", "cacho", "mia"])
def test_master_gives_nothing_away(preset):
    assert tells(preset, "master") == set()


def test_a_tell_needs_evidence_and_games_add_theirs_up():
    one_game = {"opens-best": (5, 5)}
    assert tells_of(one_game) == tells_of({"opens-best": (8, 10)}) == []
    assert tells_of(summed([one_game] * 3 + [{"opens-best": (3, 5)}])) == [
        Tell("opens-best", "often", 18, 20)
    ]
    assert told(words("en"), Tell("opens-best", "often", 18, 20)) == (
        "You open on your best face 9 times in 10, so rivals can read it. (18 of 20)"
    )


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_tell_has_its_words(language):
    judges = [kinds.coach_of(kinds.named(game)).judge for game in kinds.GAMES]
    every = [
        tell
        for habit in (habit for judge in judges for habit in judge.sound_shares)
        for times in (0, 1000)
        for tell in tells_of({habit: (times, 1000)})
    ]
    assert len({told(words(language), tell) for tell in every}) == len(every) > 10
