"""What holds under any options, in random play."""

import json
from itertools import combinations_with_replacement

import pytest

import dudo
from dudo.core.records import read_record
from dudo.hands import Accept, Claim, Concede, Doubt, Game, IllegalMove, Pass, Reroll, Rules, Show
from dudo.hands.engine.kind import HANDS
from dudo.hands.engine.ladder import MIA, POKER
from tests.hands.engine.staging import at_random, finished

EVERY_MOVE = {
    *(Accept(), Concede(), Doubt(), Pass(), Show()),
    *map(Claim, MIA.hands + POKER.hands),
    *(Reroll(dice) for n in range(6) for dice in combinations_with_replacement(range(1, 7), n)),
}


@pytest.mark.parametrize("seed", range(12))
def test_the_listed_moves_are_just_those_that_are_taken(seed):
    for game in at_random(seed, lives=1):
        listed = game.legal_moves(game.turn)
        assert listed == game.view(game.turn).legal_moves()
        for move in listed:
            game.copy().play(game.turn, move)
        for move in EVERY_MOVE.difference(listed):
            with pytest.raises(IllegalMove):
                game.play(game.turn, move)


@pytest.mark.parametrize("seed", range(30))
def test_claims_never_go_down_and_nobody_repeats_one(seed):
    for game in at_random(seed, ties=True, pass_unseen=True):
        ranks, made = (MIA if game.rules.hands == "mia" else POKER).ranks, []
        for played in game.view(None).moves:
            if isinstance(played.move, Claim | Pass):
                rank = ranks[played.move.hand] if played.move != Pass() else made[-1][0]
                made.append((rank, played.player))
        assert [rank for rank, _ in made] == sorted(rank for rank, _ in made)
        assert len(set(made)) == len(made)


@pytest.mark.parametrize("seed", range(20))
def test_a_cup_that_was_never_lifted_changes_nothing_for_the_others_to_the_end(seed):
    record = finished(seed, hands="mia", lives=4).to_record()
    events, states = record["events"], [state for _, state in read_record(HANDS, record).replay()]
    ends = ("accept", "concede", "doubt", "show")
    for step, event in enumerate(events):
        if event["type"] != "roll" or states[step].phase != "claim":
            continue
        if next(later["type"] for later in events[step:] if later["type"] in ends) in ends[2:]:
            continue
        other = {"type": "roll", "dice": [[3, 1] if faces else [] for faces in event["dice"]]}
        changed = record | {"events": [*events[:step], other, *events[step + 1 :]]}
        others = [None, *(player for player, faces in enumerate(event["dice"]) if not faces)]
        for real, (_, state) in zip(states, read_record(HANDS, changed).replay(), strict=True):
            assert all(HANDS.view(state, each) == HANDS.view(real, each) for each in others)


@pytest.mark.parametrize("seed", range(10))
def test_a_record_opens_to_the_same_game_and_is_secret_to_its_end(seed):
    game = finished(seed)
    record = json.loads(json.dumps(game.to_record()))
    assert Game.from_record(record).view(0) == game.view(0)
    *before, end = (state for _, state in read_record(HANDS, record).replay())
    assert all(state.public == len(state.draws) for state in before)
    assert end.public == len(record["events"])


def test_a_copy_goes_on_by_itself_with_the_same_dice_to_come():
    game = Game(Rules.preset("mia"), 3, seed=1)
    twin, before = game.copy(), game.view(game.turn)
    for move in (Claim((6, 5)), Accept()):
        twin.play(twin.turn, move)
    assert game.view(game.turn) == before
    for move in (Claim((6, 5)), Accept()):
        game.play(game.turn, move)
    assert game.to_record() == twin.to_record()


def test_the_game_has_the_members_of_dudos():
    assert {name for name in dir(dudo.Game) if name[0] != "_"} <= set(dir(Game))
    assert Game(Rules(), 1000).view(0).lives == (3,) * 1000
