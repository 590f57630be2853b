"""The yardstick's play is fixed."""

from itertools import product

import pytest

from dudo.hands import Accept, Claim, Doubt, Reroll
from dudo.hands.bots.cups import plain_chances
from dudo.hands.engine.ladder import POKER, high_to_low
from tests.hands.bots.asking import asked
from tests.hands.engine.staging import faces, new, play, roll

MIA = {"pass_unseen": True, "top_hand": "double", "specials": True}
TAKEN = roll("66421"), "555", Accept()


@pytest.mark.parametrize(
    ("options", "steps", "move"),
    [
        (MIA, [roll("31")], Claim((3, 1))),
        (MIA, [roll("31"), "54", Accept(), roll("22")], Claim((2, 2))),
        (MIA, [roll("31"), "54", Accept(), roll("54")], Claim((6, 1))),
        ({"ties": True}, [roll("31"), "54", Accept(), roll("54")], Claim((5, 4))),
        (MIA, [roll("31"), "65"], Accept()),
        (MIA, [roll("31"), "11"], Doubt()),
        (MIA, [roll("31"), "21"], Doubt()),
        ({"hands": "poker"}, [roll("65422")], Claim((2, 2))),
        ({"hands": "poker"}, [roll("65421")], Reroll(faces("65421"))),
        ({"hands": "poker"}, TAKEN, Reroll(faces("421"))),
        ({"hands": "poker"}, [*TAKEN, Reroll(faces("421")), roll("633")], Claim(faces("66633"))),
        ({"hands": "poker"}, [*TAKEN, Reroll(faces("421")), roll("533")], Claim(faces("666"))),
        ({"hands": "poker"}, [roll("54321"), "54321", Accept()], Claim(faces("65432"))),
    ],
)
def test_it_makes_the_plain_move(options, steps, move):
    assert asked("odds", play(new(**options), *steps)) == {move: 1}


def test_in_poker_it_doubts_what_a_cup_and_its_loose_dice_reach_under_one_time_in_four():
    def after_rerolling(hand):
        more = list(product(range(1, 7), repeat=5 - len(hand)))
        return [POKER.rank_of(high_to_low(hand + faces)) for faces in more]

    dealt = [POKER.hand_in(cup) or () for cup in product(range(1, 7), repeat=5)]
    ends = {hand: (dealt.count(hand) / len(dealt), after_rerolling(hand)) for hand in set(dealt)}
    for rank, hand in enumerate(POKER.hands):
        chance = sum(p * sum(end >= rank for end in all_) / len(all_) for p, all_ in ends.values())
        assert plain_chances(POKER)[rank] == pytest.approx(chance)
        game = play(new(hands="poker"), roll("65421"), Claim(hand))
        assert asked("odds", game) == {Doubt() if chance < 1 / 4 else Accept(): 1}
