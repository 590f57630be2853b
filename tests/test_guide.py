"""The guide's examples, played through the engine, so that they cannot drift."""

import json
from pathlib import Path

import pytest

from dudo import Game, IllegalMove, Rules
from dudo.core.reading import read_event
from dudo.engine.kind import DUDO
from dudo.engine.rules import OPTIONS
from dudo.words.catalog import LANGUAGES
from tests.browser.words import PageWords

GUIDE = Path(__file__).parents[1] / "web/src/games/dudo/guide"
EXAMPLES = json.loads((GUIDE / "examples.json").read_bytes())
PLAIN = {"calza": "off", "palifico": "off", "first_player": "first-seat"}


def check_roll(game, step):
    before = game.view(None)
    game.roll(step["dice"])
    view = game.view(None)
    drawn_for = "seats" if view.seating_draws else "starter"
    assert step.get("for") == (drawn_for if view.draws != before.draws else None)
    if view.round > before.round:
        assert (step.get("palifico", False), step.get("blind", [])) == (
            view.palifico,
            [*view.blind],
        )


def check_move(game, step):
    played = read_event(DUDO, step)
    if step.get("refused"):
        assert game.turn == played.player
        with pytest.raises(IllegalMove):
            game.play(played.player, played.move)
        return
    before = game.view(None)
    game.play(played.player, played.move)
    view = game.view(None)
    if step["type"] == "bid":
        assert step.get("tames", False) == (before.wild and not view.wild)
    if step["type"] in ("doubt", "calza"):
        last = view.last
        assert step["changes"] == list(last.stake_changes)
        assert step.get("lives") == (view.lives and list(view.lives))
        assert step.get("count") == (last.count if last.paso is None else None)


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example_goes_as_the_guide_says(name):
    example = EXAMPLES[name]
    rules = Rules.preset("perudo-light", **{**PLAIN, **example["rules"]})
    game = Game(rules, players=len(example["steps"][0]["dice"]), auto_roll=False)
    for step in example["steps"]:
        (check_roll if step["type"] == "roll" else check_move)(game, step)
    if "order" in example:
        assert list(game.view(None).order) == example["order"]
    if "opens" in example:
        game.roll([[2] * dice for dice in game.view(None).to_roll])
        assert game.turn == example["opens"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_house_rule_has_an_example_and_a_word_on_what_it_does(language):
    words = PageWords(language)
    assert [name for name in OPTIONS if name not in EXAMPLES or not words(f"effect-{name}")] == []
