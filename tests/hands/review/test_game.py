import json
import sys
from dataclasses import fields
from typing import get_args

import pytest

from dudo.core.events import Played
from dudo.core.writing import to_json
from dudo.hands import Accept, Claim, Concede, Doubt, Pass, RecordError, Reroll, Show
from dudo.hands.engine.ladder import POKER
from dudo.hands.review import review
from dudo.hands.review.chances import RerollOdds
from dudo.hands.review.game import Decision, Mark, Tally
from dudo.words.catalog import LANGUAGES, words
from tests.hands.engine.staging import faces, finished, new, play, roll


def decisions(game):
    return review(game.to_record()).rounds[-1].decisions


def test_each_move_has_the_cup_as_it_lay():
    game = play(new(2, lives=1), roll("43"), "65", Accept(), roll("52"), "11", Doubt())
    reviewed = review(game.to_record())
    [round_] = reviewed.rounds
    first, second = (4, 3), (5, 2)
    assert (round_.starter, round_.dice, round_.showdown.verdict) == (0, first, "false")
    assert round_.decisions == (
        Decision(1, Played(0, Claim((6, 5))), first, first, ("bluff",), False),
        Decision(2, Played(1, Accept()), first, first, (), False, 8 / 36, (1, 1), rolled=second),
        Decision(4, Played(1, Claim((1, 1))), second, second, ("forced-lie",), False),
        Decision(5, Played(0, Doubt()), second, second, (), False, 1 - 8 / 36),
    )
    assert (reviewed.winner, reviewed.lives) == (0, ((1, 1), (1, 0)))
    assert reviewed.tallies == (
        Tally(claims=1, bluffs=1, doubts=1, right_doubts=1),
        Tally(claims=1, forced_lies=1, caught=1),
    )


def test_a_reroll_is_set_beside_the_best_one():
    game = play(new(hands="poker"), roll("55521"), "555", Accept())
    poor = decisions(play(game.copy(), Reroll((5, 5)), roll("66")))[-1]
    assert (poor.cup, poor.rolled, poor.aim) == tuple(map(faces, ("55521", "66521", "666")))
    assert poor.best == RerollOdds((2, 1), 4 / 9, 4 / 9)
    best = decisions(play(game, Reroll((2, 1))))[-1]
    assert (best.chance, best.best, best.marks) == (4 / 9, None, ())


TO_FIVES = roll("55"), "55", Accept(), roll("41")


@pytest.mark.parametrize(
    ("options", "steps", "marks"),
    [
        ({}, (roll("65"), "65"), ""),
        ({}, (roll("65"), "31"), ""),
        ({}, (roll("31"), "32"), "bluff"),
        ({}, (*TO_FIVES, "21"), "forced-lie"),
        ({}, (roll("55"), "55", Accept(), roll("66"), "21"), "bluff"),
        ({"specials": True}, (roll("55"), "55", Accept(), roll("31"), "66"), "bluff"),
        ({"specials": True}, (roll("31"), Show()), ""),
        ({"hands": "poker"}, (roll("65321"), "11"), "forced-lie"),
    ],
)
def test_a_lie_is_marked_by_what_its_player_could_have_claimed(options, steps, marks):
    assert decisions(play(new(2, **options), *steps))[-1].marks == tuple(marks.split())


def test_passing_on_a_false_claim_is_no_lie():
    game = play(new(pass_unseen=True), roll("31"), "65", Pass(), Doubt())
    assert review(game.to_record()).tallies[:2] == (Tally(claims=1, bluffs=1), Tally())


def test_a_conceded_cup_lies_open_too():
    conceded = decisions(play(new(top_hand="double"), roll("31"), "21", Concede()))[-1]
    assert (conceded.cup, conceded.true) == ((3, 1), False)


@pytest.mark.parametrize("seed", range(25))
def test_any_game_is_reviewed_as_it_was_played(seed):
    game = finished(seed)
    record = game.to_record()
    written = json.loads(json.dumps(to_json(review(record))))
    made = [decision for round_ in written["rounds"] for decision in round_["decisions"]]
    moves = [(n, event) for n, event in enumerate(record["events"]) if event["type"] != "roll"]
    assert [(decision["event"], decision["move"]) for decision in made] == moves
    assert all(0 <= (decision["chance"] or 0) <= 1 for decision in made)
    assert (written["winner"], written["lives"][-1]) == (game.winner, [*game.view(None).lives])
    for round_, before, after in zip(
        written["rounds"], written["lives"][:-1], written["lives"][1:], strict=True
    ):
        showdown, last = round_["showdown"], round_["decisions"][-1]
        assert [now - was for was, now in zip(before, after, strict=True)] == showdown["changes"]
        assert showdown["dice"] in (None, last["cup"])
        assert showdown["call"] != "doubt" or last["true"] == (showdown["verdict"] == "true")


def test_a_record_may_stop_anywhere_but_may_not_be_broken():
    record = finished(3, hands="poker", first_player="highest-roll").to_record()
    for count in range(30):
        reviewed = review({**record, "events": record["events"][:count]})
        ended = [round_ for round_ in reviewed.rounds if round_.showdown]
        assert len(reviewed.lives) == len(ended) + 1
    with pytest.raises(RecordError):
        review({**record, "events": [{"type": "doubt", "player": 0}]})


def test_the_work_for_each_move_does_not_grow_with_its_round():
    def lines_for_each_move(hands):
        game = play(new(4, hands="poker", ties=True), roll("65321"))
        for hand in (hand for hand in hands for _ in range(4)):
            play(game, Reroll((1,)), roll("1"), Claim(hand), Accept())
        record, lines = game.to_record(), []
        review(record)

        def count(*_):
            lines.append(None)
            return count

        tracer = sys.gettrace()
        sys.settrace(count)
        review(record)
        sys.settrace(tracer)
        return len(lines) / len(record["events"])

    assert lines_for_each_move(POKER.hands[-41:-1]) < 1.1 * lines_for_each_move(
        POKER.hands[-41:-37]
    )


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_mark_and_figure_has_words(language):
    keys = [f"mark-{mark}" for mark in get_args(Mark)]
    keys += [f"hand-tally-{figure.name}" for figure in fields(Tally) if not figure.kw_only]
    assert all(map(words(language), keys))
