from itertools import product

import pytest

from dudo import Calza, Doubt, Odds, Pass, Reroll
from dudo.engine.showdown import is_paso
from dudo.review import Hints, hints
from dudo.review.chances import chance_of, paso_chance
from tests.engine.staging import bid, dealt, play


def test_hints_cover_the_standing_bid_and_every_raise():
    game = play(dealt("23", "51", raising="neither-lower", ones="lowest"), "3x5")
    assert hints(game.rules, game.view(1)) == Hints(
        standing=Odds(expected=8 / 3, at_least=5 / 9, exactly=4 / 9),
        raises={5: (1 / 9,), 6: (1 / 9, 0)},
    )


def test_hints_do_not_depend_on_the_other_cups():
    one, other = (play(dealt(cup, "51"), "3x5") for cup in ("23", "55"))
    for player in (1, None):
        assert hints(one.rules, one.view(player)) == hints(other.rules, other.view(player))


def test_before_any_bid_a_waiting_player_has_no_hints():
    game = dealt("23", "51")
    assert hints(game.rules, game.view(1)) == Hints(None, {})


@pytest.mark.parametrize(
    ("move", "chance"),
    [
        (bid("4x5"), 1 / 9),
        (bid("4x5", show="5"), 1 / 27),
        (Doubt(), 4 / 9),
        (Calza(), 4 / 9),
        (Reroll(), None),
        (Pass(), None),
    ],
)
def test_the_chance_that_a_move_is_right(move, chance):
    game = play(dealt("23", "51"), "3x5")
    assert chance_of(game.rules, game.view(1), move) == chance


def test_a_paso_is_known_to_its_player_and_a_gamble_to_the_next():
    game = play(dealt("22222", "22333", "22233", passing="paso"), "1x2")
    assert chance_of(game.rules, game.view(1), Pass()) == 1
    assert chance_of(game.rules, play(game, Pass()).view(2), Doubt()) == 1 - paso_chance(6)


@pytest.mark.parametrize("sides", [2, 4, 6, 7])
def test_the_chance_of_a_paso_is_that_of_counting_every_roll(sides):
    rolls = list(product(range(sides), repeat=5))
    assert paso_chance(sides) == sum(map(is_paso, rolls)) / len(rolls)
