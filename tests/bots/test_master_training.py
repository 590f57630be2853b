"""Training must ask as the arena does, and tell the network what it is told in play."""

import random

import numpy as np
import pytest

from dudo import Bid, Game, Rules
from dudo.bots import odds
from dudo.bots.master import choices
from dudo.bots.master.features import FACE_FEATURES, SCENE_FEATURES, describe
from dudo.bots.master.play import CALLS
from dudo.bots.master.replay import position_of, reads_from
from dudo.bots.master.sizes import knows
from dudo.engine.showdown import matching
from tests.engine.random_games import random_rules
from training import game as simulator
from training import league, scripted
from training.rollout import SCRIPTED


class Twins:
    """A game of the league, and a real game that is given the same dice and moves."""

    def __init__(self, rules: Rules, players: int, seed: int) -> None:
        random.seed(seed)
        fixed = {"seating": "joined", "first_player": "first-seat", "sides": min(rules.sides, 10)}
        self.rules = Rules.from_dict(rules.to_dict() | fixed)
        self.game = Game(self.rules, players, auto_roll=False)
        self.simulated = league.seated(self.rules, [league.Contestant(SCRIPTED)] * players, "odds")
        self.showdowns = []
        simulator.start(self.simulated, 0)
        self._roll()

    def view(self):
        return self.game.view(int(self.simulated.asked))

    def play(self, choice: int) -> None:
        simulated, view = self.simulated, self.view()
        if choice >= choices.FIRST_BID:
            quantity, face, showing = choices.bid_at(simulated, choice)
            counting = [die for die in view.dice or () if matching([die], face, view.wild)]
            self.game.play(view.player, Bid(quantity, face, counting if showing else ()))
            simulator.bid(simulated, quantity, face, showing)
        elif choice in (choices.DOUBT, choices.CALZA):
            self.game.play(view.player, CALLS[choice])
            self.showdowns.append(self.game.view(None).last)
            simulator.play(simulated, choice)
        else:
            if view.player == view.turn:
                self.game.play(view.player, CALLS[choice])
            simulator.play(simulated, choice)
        self._roll()

    def _roll(self) -> None:
        due = self.game.view(None).to_roll
        if any(due):
            cups = (np.repeat(range(len(cup)), cup).tolist() for cup in self.simulated.cups)
            self.game.roll([cup if rolls else [] for rolls, cup in zip(due, cups, strict=False)])


def allowed_in(simulated):
    allowed = np.zeros(choices.FIRST_BID + 10 * choices.PER_FACE, np.bool_)
    simulator.open_choices(simulated, allowed)
    return allowed


def description(position, player, reads, allowed):
    scene, faces = np.zeros(SCENE_FEATURES), np.zeros((10, FACE_FEATURES))
    describe(position, player, reads, allowed, scene, faces)
    return np.append(scene, faces)


def any_choice(allowed) -> int:
    """Mostly the least raises, so that rounds last."""
    open_ = np.flatnonzero(allowed).tolist()
    modest = [c for c in open_ if c < choices.FIRST_BID or c % choices.RUNGS == 1]
    return random.choice(modest if random.random() < 0.8 else open_)


@pytest.mark.parametrize("seed", range(40))
def test_the_network_is_told_the_same_in_training_and_in_play(seed):
    twins = Twins(random_rules(random.Random(seed)), 2 + seed % 3, seed)
    simulated, rules = twins.simulated, twins.rules
    for _ in range(50):
        view, allowed = twins.view(), allowed_in(simulated)
        assert view.counts == tuple(simulated.counts[: simulated.players])
        if view.winner is not None:
            break
        assert view.turn == simulated.turn
        if view.player == view.turn:
            legal = [move in view.legal_moves() for move in CALLS.values()]
            assert allowed[: choices.FIRST_BID].tolist() == legal

        reads = reads_from(rules, view.order, twins.showdowns)
        in_play = description(position_of(rules, view), view.player, reads, allowed)
        in_training = description(simulated, view.player, simulated.reads, allowed)
        np.testing.assert_allclose(in_play, in_training, atol=1e-5)
        twins.play(any_choice(allowed))


def test_the_league_draws_only_rules_that_master_plays_by_its_network():
    source = random.Random(1)
    assert all(knows(league._rules(source, draw % 2 == 0, 3)) for draw in range(500))


@pytest.mark.parametrize("seed", range(10))
def test_the_scripted_odds_plays_like_odds(seed):
    twins = Twins(league.PLAIN, 3, seed)
    while twins.game.winner is None:
        choice, quantity, face = scripted.decide(twins.simulated)
        move = Bid(quantity, face) if choice == choices.FIRST_BID else CALLS[choice]
        assert move in odds.moves(twins.rules, twins.view(), [])
        twins.play(any_choice(allowed_in(twins.simulated)))


@pytest.mark.parametrize("move", [choices.PASS, choices.REROLL])
def test_calza_is_offered_again_after_any_move_and_in_any_order(move):
    orders = set()
    for seed in range(20):
        twins = Twins(Rules(calza="anyone", passing="free", reroll=True), 4, seed)
        twins.play(choices.FIRST_BID)
        assert set(decline_offers(twins)) == {2, 3}
        twins.play(move)
        orders.add(decline_offers(twins))
    assert orders == ({(1, 3), (3, 1)} if move == choices.PASS else {(2, 3), (3, 2)})


def decline_offers(twins: Twins) -> tuple[int, ...]:
    asked = []
    while (view := twins.view()).player != view.turn:
        asked.append(view.player)
        twins.play(choices.DECLINE)
    return tuple(asked)
