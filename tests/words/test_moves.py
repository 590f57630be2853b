from itertools import combinations

import pytest

from dudo import Bid, Calza, Doubt, Pass, Reroll, Rules
from dudo.words.dudo.moves import read_move
from dudo.words.spelling import spellings


@pytest.mark.parametrize(
    ("move", "ways"),
    [
        (Doubt(), ["d", "Dudo!", "¡Dudo!", "не  верю", "Н"]),
        (Calza(), ["c", "Ровно!", "calzo"]),
        (Pass(), ["p", "paso", "пас"]),
        (Reroll(), ["r", "re-roll", "перебросить", "volver a tirar"]),
        (Bid(4, 5, show=(5, 1)), ["4x5 show 5 1", "four fives, show 51", "4х5 открыть 5,1"]),
    ],
)
def test_ways_to_type_a_move(move, ways):
    assert {read_move(typed, Rules()) for typed in ways} == {move}


def test_no_word_means_two_things_at_one_prompt():
    meanings = "doubt", "calza", "pass", "reroll", "yes", "hint", "help", "quit"
    for one, other in combinations(meanings, 2):
        assert not spellings(one) & spellings(other)
