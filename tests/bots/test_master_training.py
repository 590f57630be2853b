"""Training must ask as the arena does, and tell the network what it is told in play."""

import random

import numpy as np
import pytest

from dudo import Game, Rules
from dudo.arrays.position import as_array
from dudo.bots import odds
from dudo.bots.master import calls, habits
from dudo.bots.master.policy import Choice, question
from dudo.bots.master.replay import line_of, remembered
from dudo.engine.rules import OPTIONS
from tests.engine.random_games import random_rules
from training import game as simulator
from training import league, scripted


@pytest.fixture(autouse=True)
def _no_turncoats(monkeypatch):
    monkeypatch.setattr(simulator, "TURNCOATS", 0)


class Twins:
    """A game of the league, and a real game that is given the same dice and moves."""

    def __init__(self, rules: Rules, players: int, seed: int) -> None:
        random.seed(seed)
        fixed = {"seating": "joined", "first_player": "first-seat", "sides": min(rules.sides, 10)}
        self.rules = Rules.from_dict(rules.to_dict() | fixed)
        self.game = Game(self.rules, players, auto_roll=False)
        contestant = league.Contestant(simulator.SCRIPTED, known=True)
        self.simulated = league.seated(self.rules, [contestant] * players)
        self.showdowns = []
        simulator.start(self.simulated, 0)
        self._roll()

    def view(self):
        return self.game.view(int(self.simulated.asked))

    def play(self, choice: Choice) -> None:
        simulated, view = self.simulated, self.view()
        if view.player == view.turn or choice.call == calls.CALZA:
            self.game.play(view.player, choice.move(view.dice or (), view.wild))
        if choice.call is None:
            simulator.bid(simulated, choice.quantity, choice.face, choice.shows)
        elif choice.call in (calls.DOUBT, calls.CALZA):
            self.showdowns.append(self.game.view(None).last)
            simulator.judge(simulated, choice.call)
            simulator.end_round(simulated)
        else:
            simulator.play(simulated, choice.call)
        self._roll()

    def play_anything(self) -> None:
        """Mostly the least raises, so that rounds last."""
        view = self.view()
        calls.ask(self.simulated, view.player)
        choices = [Choice(call) for call in np.flatnonzero(self.simulated.calls).tolist()]
        for face, least in view.legal.raises.items():
            bid = Choice(None, min(least + (random.random() < 0.2), sum(view.counts)), face)
            shown = bid._replace(shows=True).move(view.dice or (), view.wild).show
            may_show = "show" in view.legal.can and 0 < len(shown) < len(view.dice)
            choices.append(bid._replace(shows=may_show and random.random() < 0.5))
        self.play(random.choice(choices))

    def _roll(self) -> None:
        due = self.game.view(None).to_roll
        if any(due):
            cups = (np.repeat(range(len(cup)), cup).tolist() for cup in self.simulated.cups)
            self.game.roll([cup if rolls else [] for rolls, cup in zip(due, cups, strict=False)])


def told(position, reads):
    scene, faces, menu, _ = question(as_array([position]), reads[None])
    return np.concatenate([each.ravel() for each in (scene, faces, *menu)])


@pytest.mark.parametrize("seed", range(40))
def test_the_network_is_told_the_same_in_training_and_in_play(seed):
    twins = Twins(random_rules(random.Random(seed)), 2 + seed % 3, seed)
    simulated, rules = twins.simulated, twins.rules
    for _ in range(50):
        view = twins.view()
        assert view.counts == tuple(simulated.counts[: simulated.players])
        if view.winner is not None:
            break
        assert view.turn == simulated.turn

        rounds = [tallies for _, tallies in remembered(rules, view.order, twins.showdowns)]
        reads = habits.reads_of(simulated.players, rounds)
        calls.ask(simulated, view.player)
        in_training = told(simulated, simulated.reads[: len(reads)] * reads[:, [habits.KNOWN]])
        in_play = told(line_of(rules, view).position, reads)
        np.testing.assert_allclose(in_play, in_training, atol=1e-5)
        twins.play_anything()


@pytest.mark.parametrize("name", league.STREAMS)
def test_each_network_meets_every_rule_that_bears_on_play(name):
    source, of_no_bearing = random.Random(1), ("seating", "first_player", "lost_dice_on_table")
    drawn = [league.rules_for(source, stream) for stream in league.STREAMS[name] * 400]
    for option in OPTIONS.values():
        if option.kind in ("choice", "flag") and option.name not in of_no_bearing:
            met = {getattr(rules, option.name) for rules in drawn}
            assert met == set(option.choices or (True, False)), option.name
    assert {rules.lives for rules in drawn} > {0}


@pytest.mark.parametrize("seed", range(10))
def test_the_scripted_odds_plays_like_odds(seed):
    twins = Twins(league.PLAIN, 3, seed)
    while twins.game.winner is None:
        call, quantity, face = scripted.decide(twins.simulated)
        choice = Choice(None, quantity, face) if call == calls.CALLS else Choice(call)
        assert choice in map(Choice.of, odds.moves(twins.rules, twins.view(), []))
        twins.play_anything()


@pytest.mark.parametrize("move", [calls.PASS, calls.REROLL])
def test_calza_is_offered_again_after_any_move_and_in_any_order(move):
    orders = set()
    for seed in range(20):
        twins = Twins(Rules(calza="anyone", passing="free", reroll=True), 4, seed)
        twins.play(Choice(None, 1, 2))
        assert set(decline_offers(twins)) == {2, 3}
        twins.play(Choice(move))
        orders.add(decline_offers(twins))
    assert orders == ({(1, 3), (3, 1)} if move == calls.PASS else {(2, 3), (3, 2)})


def decline_offers(twins: Twins) -> tuple[int, ...]:
    asked = []
    while (view := twins.view()).player != view.turn:
        asked.append(view.player)
        twins.play(Choice(calls.DECLINE))
    return tuple(asked)
