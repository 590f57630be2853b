"""What the guide says of the hand games, held to the engine."""

import json
from fractions import Fraction
from itertools import product
from pathlib import Path

import pytest

from dudo import IllegalMove
from dudo.core.reading import read_event
from dudo.hands import Game, Rules
from dudo.hands.engine.kind import HANDS
from dudo.hands.engine.ladder import FACES, LADDERS, high_to_low
from dudo.hands.engine.rules import RULEBOOK
from dudo.words.catalog import LANGUAGES
from tests.browser.words import PageWords

GUIDE = Path(__file__).parents[2] / "web/src/games/hands/guide"
EXAMPLES = {hands: json.loads((GUIDE / f"{hands}.json").read_bytes()) for hands in LADDERS}
NAMED = [(hands, name) for hands, examples in EXAMPLES.items() for name in examples]


def check_cup(game, step, cup):
    assert cup == high_to_low(step["cup"])
    assert LADDERS[game.rules.hands].hand_in(cup) == (step["holds"] and tuple(step["holds"]))


def check_roll(game, step):
    before = game.view(None)
    game.roll(step["dice"])
    view = game.view(None)
    if view.draws == before.draws:
        check_cup(game, step, game.view(game.turn).dice)
    else:
        assert step["for"] == ("seats" if view.seating_draws else "starter")


def check_move(game, step):
    played = read_event(HANDS, step)
    assert game.turn == played.player
    if step.get("refused"):
        with pytest.raises(IllegalMove) as refusal:
            game.play(played.player, played.move)
        assert refusal.value.code == step["refused"]
        return
    game.play(played.player, played.move)
    view = game.view(played.player)
    if step["type"] in ("doubt", "concede", "show"):
        told = (step["verdict"], tuple(step["changes"]), tuple(step["lives"]))
        assert told == (view.last.verdict, view.last.changes, view.lives)
        cup = view.last.dice
    else:
        cup = view.dice if step["type"] == "accept" and view.phase == "claim" else None
    if cup or "cup" in step:
        check_cup(game, step, cup)


def check(hands, example, **other_rules):
    rules = Rules(hands=hands, **example["rules"], **other_rules)
    game = Game(rules, players=len(example["steps"][0]["dice"]), auto_roll=False)
    for step in example["steps"]:
        (check_roll if step["type"] == "roll" else check_move)(game, step)
    assert game.winner == example.get("wins")
    if "order" in example:
        assert list(game.view(None).order) == example["order"]
    if "opens" in example:
        game.roll([[2] * dice for dice in game.view(None).to_roll])
        assert game.turn == example["opens"]


@pytest.mark.parametrize(("hands", "name"), NAMED)
def test_an_example_goes_as_the_guide_says(hands, name):
    check(hands, EXAMPLES[hands][name])


@pytest.mark.parametrize(
    ("hands", "name"), [each for each in NAMED if each[1] not in RULEBOOK.options]
)
def test_an_example_of_the_game_itself_holds_under_any_house_rules(hands, name):
    flags = (False, True)
    for ties, unseen, specials, top in product(flags, flags, flags, ("plain", "double")):
        house = {"ties": ties, "pass_unseen": unseen, "specials": specials, "top_hand": top}
        check(hands, EXAMPLES[hands][name], **house)


@pytest.mark.parametrize("hands", LADDERS)
def test_every_house_rule_that_matters_has_an_example_that_sets_it(hands):
    for name, option in RULEBOOK.options.items():
        if option.needs in (None, f"hands={hands}"):
            assert name in {"hands", *EXAMPLES[hands][name]["rules"]}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_house_rule_has_a_word_on_what_it_does(language):
    words = PageWords(language)
    assert all(words(f"effect-{each.worded_as or each.name}") for each in RULEBOOK.options.values())


@pytest.mark.parametrize(
    ("hands", "kept", "hand", "said"),
    [
        ("mia", (), (6, 1), Fraction(1, 2)),
        ("mia", (), (1, 1), Fraction(2, 9)),
        ("mia", (), (2, 1), Fraction(1, 18)),
        ("poker", (), (2, 2, 1, 1), pytest.approx(0.48, abs=0.01)),
        ("poker", (), (1, 1, 1), pytest.approx(1 / 4, abs=0.01)),
        ("poker", (), (1, 1, 1, 2, 2), pytest.approx(1 / 17, abs=0.001)),
        ("poker", (4, 4, 4), (1, 1, 1, 2, 2), Fraction(4, 9)),
        ("poker", (4, 4, 3, 3), (1, 1, 1, 2, 2), Fraction(1, 3)),
    ],
)
def test_the_chances_in_the_tips_are_right(hands, kept, hand, said):
    ladder = LADDERS[hands]
    cups = [high_to_low(kept + roll) for roll in product(FACES, repeat=ladder.dice - len(kept))]
    reached = sum(ladder.rank_of(cup) >= ladder.ranks[hand] for cup in cups)
    assert Fraction(reached, len(cups)) == said
