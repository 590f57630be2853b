import json

import pytest

from dudo import Bid, Doubt, Pass, RecordError
from dudo.core.events import Played
from dudo.core.writing import to_json
from dudo.review import review
from dudo.review.game import Decision, Tally
from tests.engine.random_games import finished
from tests.engine.staging import bid, deal, dealt, play


def two_rounds():
    game = play(dealt("23", "44", show_and_reroll=True), "2x6", Doubt())
    deal(game, "5", "55")
    play(game, "1x5", bid("2x5", show="5"))
    deal(game, "", "3")
    return play(game, Doubt()).to_record()


def test_each_round_has_its_deal_its_decisions_and_its_showdown():
    first, second = review(two_rounds()).rounds
    assert (first.number, first.dice, first.showdown.verdict) == (1, ((2, 3), (4, 4)), "short")
    assert first.decisions == (
        Decision(1, Played(0, Bid(2, 6)), 1 / 9, ("bluff",)),
        Decision(2, Played(1, Doubt()), 8 / 9, ()),
    )
    assert [(each.chance, each.marks, each.rolled) for each in second.decisions] == [
        (1, (), ()),
        (5 / 9, (), (3,)),
        (0, (), ()),
    ]


def test_the_game_is_summed_up():
    reviewed = review(two_rounds())
    assert (reviewed.winner, reviewed.counts) == (1, ((2, 2), (1, 2), (0, 2)))
    assert reviewed.tallies == (
        Tally(claims=2, bluffs=1, caught=1, doubts=1),
        Tally(claims=1, doubts=1, right_doubts=1),
    )


def test_a_bluff_that_happens_to_be_true_is_not_caught():
    record = play(dealt("23", "66"), "2x6", Doubt()).to_record()
    assert review(record).tallies[0] == Tally(claims=1, bluffs=1)


def test_an_honest_bid_that_fails_is_not_a_caught_bluff():
    record = play(dealt("66", "23"), "3x6", Doubt()).to_record()
    assert review(record).tallies[0] == Tally(claims=1)


def test_a_doubt_catches_the_paso_or_the_bid_that_it_challenges():
    def caught(passing):
        game = play(dealt("22222", "22234", "22222", passing=passing), "9x6", Pass(), Doubt())
        return [tally.caught for tally in review(game.to_record()).tallies]

    assert (caught("paso"), caught("free")) == ([0, 1, 0], [1, 0, 0])


@pytest.mark.parametrize("events", range(8))
def test_a_record_may_stop_anywhere(events):
    record = two_rounds()
    reviewed = review(record | {"events": record["events"][:events]})
    assert len(reviewed.counts) == 1 + sum(each.showdown is not None for each in reviewed.rounds)
    assert reviewed.winner is None


def test_a_broken_record_is_refused():
    with pytest.raises(RecordError, match="event 0"):
        review(two_rounds() | {"events": [{"type": "doubt", "player": 0}]})


@pytest.mark.parametrize("seed", range(20))
def test_any_game_has_a_review_that_is_plain_data(seed):
    record = finished(seed).to_record()
    reviewed = review(record)
    decisions = [decision for round_ in reviewed.rounds for decision in round_.decisions]
    moves = [event for event in record["events"] if event["type"] not in ("roll", "palifico")]
    assert [record["events"][each.event] for each in decisions] == moves
    written = json.loads(json.dumps(to_json(reviewed), allow_nan=False))
    assert [each["move"] for round_ in written["rounds"] for each in round_["decisions"]] == moves


def test_a_game_for_lives_has_them_round_by_round():
    game = play(dealt("23", "44", lives=2), "2x6", Doubt())
    deal(game, "23", "44")
    assert review(game.to_record()).lives == ((2, 2), (1, 2))
    reviewed = review(play(game, "2x6", Doubt()).to_record())
    assert (reviewed.lives, reviewed.counts) == (((2, 2), (1, 2), (0, 2)), ((2, 2), (2, 2), (0, 2)))
    assert review(two_rounds()).lives is None


def test_a_chance_counts_jokers_only_until_they_are_tamed():
    game = play(dealt("15", "23", ones_tamed=True, ones="highest"), "2x5", "2x1", "3x5")
    (round_,) = review(game.to_record()).rounds
    assert [each.chance for each in round_.decisions] == pytest.approx([1, 1 / 36, 1 / 36])
