"""Batches. One test does all that needs compiled code, since each process compiles for itself."""

from collections import Counter
from random import Random

import numpy as np
import pytest

from dudo import DudoError, Rules, RulesError, rl
from dudo.core.events import Roll
from dudo.engine.kind import DUDO
from dudo.rl.dudo.actions import CALZA
from dudo.rl.episode import Episode
from tests.arrays.test_lockstep import random_rules

GAMES, STEPS = 3, 70


class Following(Episode):
    """The environment's game on the engine, with the dice, seats and lots of one slot."""

    def __init__(self, rules, batch, number):
        self._batch, self._number = batch, number
        super().__init__(rules, int(self._slot["players"]), Random(1))

    @property
    def _slot(self):
        return self._batch._slots[self._number]

    def _begin_turn(self):
        slot = self._slot
        while due := self._state.due:
            self._state = DUDO.apply(self._state, Roll(self._dice(due)))
        self._to_ask = [*DUDO.interjectors(self._state), self._state.turn]
        self.follow_the_lot()
        assert self._state.turn == slot["turn"]

    def follow_the_lot(self):
        *offered, turn = self._to_ask
        self._to_ask = [*sorted(offered, key=lambda each: each != self._slot["asked"]), turn]

    def _dice(self, due):
        slot, players = self._slot, range(len(due.dice))
        if due.purpose == "starter":
            return tuple(
                (2 if player == slot["turn"] else 1,) * due.dice[player] for player in players
            )
        if due.purpose == "seats":
            return self._seating_roll(due)
        cups = (np.repeat(range(len(cup)), cup).tolist() for cup in slot["cups"][: len(players)])
        return tuple(tuple(cup) if dice else () for cup, dice in zip(cups, due.dice, strict=True))

    def _seating_roll(self, due):
        """Each roll seats one more, who alone rolls the lowest."""
        seated = self._slot["turn"]
        for _ in range(self._state.seating_draws):
            seated = self._slot["neighbour"][seated]
        return tuple((1 if player == seated else 2,) * dice for player, dice in enumerate(due.dice))


def drawn(mask, source):
    """Calls are as likely as low bids, so that rounds last and every action comes up."""
    allowed = np.flatnonzero(mask).tolist()
    return source.choice(allowed[:6] if source.random() < 0.8 else allowed)


def exactly(mask, source):
    """With two sides and jokers, every die counts as a two."""
    return CALZA if mask[CALZA] else np.flatnonzero(mask)[-1]


def play_in_lockstep(rules, players, source, met, drawn=drawn):
    batch = rl.batch(rules, players, GAMES, source.randrange(1000), threads=source.randint(1, 2))
    seen = batch.reset()
    games = [Following(rules, batch, number) for number in range(GAMES)]
    for _ in range(STEPS):
        for number, game in enumerate(games):
            assert seen["player"][number] == game.asked, rules
            for name, expected in game.observe(game.asked).items():
                assert seen[name][number].tolist() == expected.tolist(), (rules, name)
        check_refusal(batch, seen, source)
        actions = [drawn(mask, source) for mask in seen["action_mask"]]
        seen, rewards, done = batch.step(actions)
        for number, game in enumerate(games):
            game.step(actions[number])
            met[min(actions[number], 7 if actions[number] < 7 + rules.sides else 8)] += 1
            assert done[number] == (game.asked is None), rules
            paid = [game.status.is_over * game.reward(player) for player in range(players)]
            assert rewards[number].tolist() == pytest.approx(paid)
            if done[number]:
                met["over" if game.status.is_over else "cut off"] += 1
                games[number] = Following(rules, batch, number)
            else:
                game.follow_the_lot()


def check_refusal(batch, seen, source):
    game, masks = source.randrange(GAMES), seen["action_mask"]
    barred = np.flatnonzero(masks[game] == 0).tolist()
    actions = masks.argmax(axis=1)
    actions[game] = source.choice([*barred[:14], source.choice(barred), -1, len(masks[0]), 2**40])
    before = batch._slots.tobytes()
    with pytest.raises(DudoError, match=f"in game {game}, player .* action {actions[game]};"):
        batch.step(actions)
    assert batch._slots.tobytes() == before


def course(seed, games=50, threads=1):
    batch = rl.batch("perudo", 3, games, seed, threads=threads)
    steps = [(batch.reset(),)]
    for _ in range(100):
        steps.append(batch.step(steps[-1][0]["action_mask"].argmax(axis=1)))
    return np.array([step[0]["observation"][:50] for step in steps])


def check_that_chance_is_fair():
    batch = rl.batch(Rules(seating="roll"), 3, 6000, seed=1)
    seen = batch.reset()
    assert seen["observation"][:, :6].mean(axis=0) == pytest.approx([5 / 6] * 6, abs=0.04)
    seatings = Counter(zip(seen["player"], batch._slots["neighbour"][:, 0], strict=True))
    assert sorted(seatings.values()) == pytest.approx([1000] * 6, abs=100)
    batch = rl.batch(Rules(calza="anyone"), 4, 2000, seed=1)
    seen, _, _ = batch.step(batch.reset()["action_mask"].argmax(axis=1))
    assert np.bincount(seen["player"]) == pytest.approx([0, 0, 1000, 1000], abs=80)


def test_a_batch_plays_the_games_of_the_environment(monkeypatch, limit_rounds):
    # One size of slot, so that Numba compiles once. The manual's example has the smallest.
    monkeypatch.setattr("dudo.rl.dudo.batches.slot._PLAYERS", [5])
    monkeypatch.setattr("dudo.rl.dudo.batches.slot._SIDES", [20])
    met = Counter()
    for seed in range(100):
        source = Random(seed)
        play_in_lockstep(random_rules(source), source.randint(2, 5), source, met)
    assert set(met) >= {*range(9), "over"}
    doubling = Rules(dice=1, sides=2, calza="turn", calza_cap=False)
    play_in_lockstep(doubling, 2, Random(1), outgrown := Counter(), exactly)
    limit_rounds(2)
    play_in_lockstep(Rules(), 2, Random(1), stopped := Counter())
    assert outgrown["cut off"] > 0 < stopped["cut off"]

    same = course(1)
    assert (same == course(1, threads=3)).all()
    assert (same == course(1, games=70)).all()
    assert (same != course(2)).any()
    check_that_chance_is_fair()

    batch = rl.batch("dudo", 2, 2)
    batch.reset()
    for actions in ([13], [13.0, 13.0], [[13, 13]], 13):
        with pytest.raises(DudoError, match="a whole number for each of the 2 games"):
            batch.step(actions)


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (("perudo", 1, 10), "2 to 100 players, not 1"),
        (("perudo", 101, 10), "2 to 100 players, not 101"),
        (("perudo", 2, 0), r"1 to 1,\d{3},\d{3} games of this size, not 0"),
        (("perudo", 2, 10**12), "games of this size"),
        (("perudo", 2, 4.0), "games of this size, not 4.0"),
    ],
)
def test_a_size_past_the_limits_is_refused_at_once(arguments, said):
    with pytest.raises(DudoError, match=said):
        rl.batch(*arguments)


def test_a_batch_is_of_dudo_and_has_to_be_reset():
    with pytest.raises(RulesError, match="of the hand games, not of Dudo"):
        rl.batch("mia", 2, 10)
    with pytest.raises(DudoError, match=r"call reset\(\) first"):
        rl.batch("perudo", 2, 1).step([13])


def test_a_slot_is_wide_enough_for_the_largest_table():
    for rules, players in ((Rules(dice=10, calza="turn", calza_cap=False), 100), (Rules(), 26)):
        assert rl.batch(rules, players, 1)._slots["total"].dtype == np.int16
    assert rl.batch(Rules(), 25, 1)._slots["total"].dtype == np.int8
