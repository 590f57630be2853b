"""The simulator that trains `master` must play the engine's game, and see it as `master` does."""

import random

import numpy as np
import pytest

from dudo import Bid, Game, Rules
from dudo.bots import odds
from dudo.bots.master import choices
from dudo.bots.master.features import FACE_FEATURES, SCENE_FEATURES, describe
from dudo.bots.master.play import CALLS
from dudo.bots.master.replay import reads_from, table_of
from dudo.engine.showdown import matching
from tests.engine.random_games import random_rules
from training import league, stand_ins
from training import match as simulator
from training.rollout import SCRIPTED


class Twins:
    """A simulated match, and a real game that is given the same dice and moves."""

    def __init__(self, rules: Rules, players: int, seed: int) -> None:
        random.seed(seed)
        fixed = {"seating": "joined", "first_player": "first-seat", "sides": min(rules.sides, 10)}
        self.rules = Rules.from_dict(rules.to_dict() | fixed | {"calza_prize": "die"})
        self.game = Game(self.rules, players, auto_roll=False)
        self.match = league.seated(self.rules, [league.Seat(SCRIPTED)] * players, "odds")
        self.showdowns = []
        simulator.start(self.match)
        self.match.turn = 0
        self._roll()

    def view(self):
        return self.game.view(int(simulator.actor(self.match)))

    def play(self, choice: int) -> None:
        match, view = self.match, self.view()
        if choice >= choices.FIRST_BID:
            quantity, face, showing = choices.bid_at(match, choice)
            counting = [die for die in view.dice or () if matching([die], face, view.wild)]
            self.game.play(view.player, Bid(quantity, face, counting if showing else ()))
            simulator.bid(match, quantity, face, showing)
        elif choice in (choices.DOUBT, choices.CALZA):
            self.game.play(view.player, CALLS[choice])
            self.showdowns.append(self.game.view(None).last)
            simulator.end_round(match, choice, simulator.judge(match, choice))
        else:
            if view.player == view.turn:
                self.game.play(view.player, CALLS[choice])
            simulator.play(match, choice)
        self._roll()

    def _roll(self) -> None:
        due = self.game.view(None).to_roll
        if any(due):
            cups = (np.repeat(range(len(cup)), cup).tolist() for cup in self.match.cups)
            self.game.roll([cup if rolls else [] for rolls, cup in zip(due, cups, strict=False)])


def allowed_in(match):
    allowed = np.zeros(choices.FIRST_BID + 10 * choices.PER_FACE, np.bool_)
    simulator.open_choices(match, allowed)
    return allowed


def description(table, player, reads, allowed):
    scene, faces = np.zeros(SCENE_FEATURES), np.zeros((10, FACE_FEATURES))
    describe(table, player, reads, allowed, scene, faces)
    return np.append(scene, faces)


def any_choice(allowed) -> int:
    """Mostly the least raises, so that rounds last."""
    open_ = np.flatnonzero(allowed).tolist()
    modest = [c for c in open_ if c < choices.FIRST_BID or c % choices.RUNGS == 1]
    return random.choice(modest if random.random() < 0.8 else open_)


@pytest.mark.parametrize("seed", range(40))
def test_the_simulator_agrees_with_the_engine(seed):
    twins = Twins(random_rules(random.Random(seed)), 2 + seed % 3, seed)
    match, rules = twins.match, twins.rules
    for _ in range(50):
        view, allowed = twins.view(), allowed_in(match)
        assert view.counts == tuple(match.counts[: match.players])
        if view.winner is not None:
            break
        assert view.turn == match.turn
        if view.player == view.turn:
            assert {face: q for face, q in enumerate(match.least) if q} == view.legal.raises
            legal = [move in view.legal_moves() for move in CALLS.values()]
            assert allowed[: choices.FIRST_BID].tolist() == legal

        reads = reads_from(rules, view.order, twins.showdowns)
        in_play = description(table_of(rules, view), view.player, reads, allowed)
        in_training = description(match, view.player, match.reads, allowed)
        np.testing.assert_allclose(in_play, in_training, atol=1e-5)
        twins.play(any_choice(allowed))


@pytest.mark.parametrize("seed", range(10))
def test_the_stand_in_for_odds_plays_like_odds(seed):
    twins = Twins(league.PLAIN, 3, seed)
    while twins.game.winner is None:
        choice, quantity, face = stand_ins.decide(twins.match)
        move = Bid(quantity, face) if choice == choices.FIRST_BID else CALLS[choice]
        assert move in odds.moves(twins.rules, twins.view(), [])
        twins.play(any_choice(allowed_in(twins.match)))
