from collections import Counter
from itertools import permutations, product

from dudo import Rules
from dudo.arrays import asking, transition
from dudo.arrays.position import Position


def test_every_order_of_offers_is_as_likely_as_any_other():
    position = Position.seated(Rules(calza="anyone"), range(5))
    transition.start(position, 0)
    transition.end_roll(position)
    transition.bid(position, 1, 2)

    orders = Counter()
    for first, *later in product([(sixth + 0.5) / 6 for sixth in range(6)], repeat=3):
        asking.ask_first(position, first)
        order = [position.asked]
        for lot in later:
            asking.ask_next(position, lot)
            order.append(position.asked)
        orders[tuple(order)] += 1
    assert orders == dict.fromkeys(permutations((2, 3, 4)), 36)
