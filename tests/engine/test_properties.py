"""What holds in every game, under random options and random play."""

import json
from collections import Counter
from itertools import islice, product
from operator import sub
from random import Random

import pytest

from dudo import Bid, Calza, Doubt, Game, IllegalMove, Palifico, Pass, Reroll
from dudo.core.records import read_record
from dudo.engine.kind import DUDO
from tests.engine.random_games import finished, random_game, random_play

CALLS = Calza(), Doubt(), Palifico(True), Palifico(False), Pass(), Reroll()


def views(game):
    return [game.view(player) for player in (*range(len(game.players)), None)]


@pytest.mark.parametrize("seed", range(100))
def test_the_player_on_turn_always_has_a_move_and_the_game_ends(seed):
    game = random_game(seed)
    for _ in islice(random_play(game, seed), 20_000):
        assert game.view(None).counts[game.turn] > 0
        assert game.legal_moves(game.turn)
    assert [player for player, held in enumerate(game.view(None).counts) if held] == [game.winner]


@pytest.mark.parametrize("seed", range(40))
def test_play_accepts_just_the_legal_moves_and_a_refusal_changes_nothing(seed):
    game, source = random_game(seed), Random(seed)
    for _ in islice(random_play(game, seed), 60):
        before, total = views(game), sum(game.view(None).counts)
        bids = [Bid(*bid) for bid in product(range(total + 2), range(game.rules.sides + 2))]
        least = [(low, face) for face, low in game.view(game.turn).legal.raises.items()]
        edges = [Bid(low - under, face) for low, face in least[:6] for under in (0, 1)]
        shown_wrongly = [Bid(low, face, show=(1,) * total) for low, face in least[:1]]
        for player in {game.turn, source.randrange(len(game.players))}:
            legal = list(game.legal_moves(player))
            for move in (*CALLS, *edges, *shown_wrongly, *source.sample(bids, 4)):
                if move in legal:
                    game.copy().play(player, move)
                else:
                    with pytest.raises(IllegalMove):
                        game.play(player, move)
        assert views(game) == before


def changes_by_the_book(rules, held, last):
    """Worked out from the showdown alone, in another way than the engine's."""
    bid, everyone = last.bid, range(len(held))
    faces = Counter(face for cup in last.dice for face in cup)
    excess = faces[bid.face] + faces[1] * (last.wild and bid.face != 1) - bid.quantity
    if last.call == "calza" and not excess and rules.calza_prize == "others-lose":
        changes = dict.fromkeys(everyone, -1) | {last.caller: 0}
    elif last.call == "calza":
        capped = rules.calza_cap and held[last.caller] >= (rules.lives or rules.dice)
        changes = {last.caller: -1 if excess else 0 if capped else 1}
    elif last.paso is not None:
        cup = last.dice[last.paso][-5:]
        honest = len(set(cup)) in (1, 5) or {cup.count(face) for face in cup} == {2, 3}
        changes = {last.caller if honest else last.paso: -1}
    elif excess:
        loss = abs(excess) if rules.loss == "difference" else 1
        changes = {last.caller if excess > 0 else bid.player: -loss}
    else:
        changes = dict.fromkeys(everyone if rules.exact == "all-others" else [last.caller], -1)
        changes[bid.player] = int(rules.exact == "gift")
    return tuple(max(changes.get(player, 0), -held[player]) for player in everyone)


@pytest.mark.parametrize("seed", range(100))
def test_dice_and_lives_change_hands_only_as_the_rules_say(seed):
    game = random_game(seed)
    moves = []
    for _, move in random_play(game, seed):
        moves.append((move, game.view(None)))
    later = [view for _, view in moves[1:]] + [game.view(None)]
    for (move, before), after in zip(moves, later, strict=True):
        changes = tuple(new - old for old, new in zip(before.counts, after.counts, strict=True))
        if isinstance(move, Doubt | Calza):
            assert tuple(map(len, after.last.dice)) == before.counts
            assert changes == after.last.changes
            by_the_book = changes_by_the_book(game.rules, before.stakes, after.last)
            assert tuple(map(sub, after.stakes, before.stakes)) == by_the_book
            assert after.last.life_changes == (by_the_book if game.rules.lives else None)
        else:
            assert (after.counts, after.lives) == (before.counts, before.lives)
        if game.rules.lives:
            assert after.counts == tuple(game.rules.dice * (left > 0) for left in after.lives)


@pytest.mark.parametrize("seed", range(40))
def test_a_record_replays_to_the_same_game_wherever_it_stops(seed):
    game = random_game(seed)
    stops = [(game.view(None).step, views(game)) for _ in random_play(game, seed)]
    record = json.loads(json.dumps(game.to_record()))
    assert Game.from_record(record).to_record() == record
    for step, seen in [*Random(seed).choices(stops, k=3), (None, views(game))]:
        assert views(Game.from_record(record | {"events": record["events"][:step]})) == seen


def with_other_secrets(events, start, player, rules, source):
    """From the deal at `start` on, every die that `player` never sees is drawn anew.

    `player` is None for someone who sees no cup. A die that is shown later has to stay as it is.
    """
    changed = json.loads(json.dumps(events))
    cups = {}
    for event in changed[start:]:
        if event["type"] == "roll":
            for owner, cup in enumerate(event["dice"]):
                if cup and owner != player:
                    cup[:] = (source.randint(1, rules.sides) for _ in cup)
                    cups[owner] = cup
        elif "show" in event and event["player"] != player:
            cups[event["player"]][: len(event["show"])] = event["show"]
    return changed


@pytest.mark.parametrize("seed", range(60))
def test_dice_that_a_player_may_not_see_change_nothing_in_their_views(seed):
    source, record = Random(seed), finished(seed).to_record()
    events = record["events"]

    def views_of(player, events, start):
        game = Game.from_record(record | {"events": events[:start]}, auto_roll=False)
        for event in events[start:]:
            if event["type"] == "roll":
                game.roll(event["dice"])
            elif event["type"] == "bid":
                bid = Bid(event["quantity"], event["face"], event.get("show", ()))
                game.play(event["player"], bid)
            else:
                game.play(event["player"], Pass() if event["type"] == "pass" else Reroll())
            yield game.view(player)

    calls = [index for index, event in enumerate(events) if event["type"] in ("doubt", "calza")]
    for call in source.sample(calls, min(4, len(calls))):
        game = Game.from_record(record | {"events": events[:call]}, auto_roll=False)
        seen = game.view(None)
        shakes = sum(
            each.move == Reroll() or bool(getattr(each.move, "show", ())) for each in seen.moves
        )
        start = call - len(seen.moves) - shakes - 1
        for player in (source.randrange(len(game.players)), *seen.blind[:1], None):
            seeing = None if player in seen.blind else player
            other = with_other_secrets(events[:call], start, seeing, game.rules, source)
            assert list(views_of(player, other, start)) == list(
                views_of(player, events[:call], start)
            )


@pytest.mark.parametrize("seed", range(20))
def test_applying_an_event_leaves_the_old_state_as_it_was(seed):
    states = [
        (state, repr(state)) for _, state in read_record(DUDO, finished(seed).to_record()).replay()
    ]
    assert all(repr(state) == then for state, then in states)
