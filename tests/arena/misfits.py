"""Bots that go wrong, and a few that help to watch the arena."""

import os

from dudo import Bid, Calza, Doubt, Odds
from dudo.bots import odds


def too_high(rules, view, showdowns):
    return {Bid(99, 2): 1}


def crashes(rules, view, showdowns):
    return 1 / 0


def misuses_the_odds(rules, view, showdowns):
    return Odds.of(rules, view, Bid(99, 2))


def overweight(rules, view, showdowns):
    return dict.fromkeys(view.legal_moves(), 1e308)


def dies(rules, view, showdowns):
    os._exit(1)


def wordy(rules, view, showdowns):
    return "doubt"


def silent(rules, view, showdowns):
    return {}


def negative(rules, view, showdowns):
    return {Doubt(): -1}


def chatty(rules, view, showdowns):
    print("thinking")
    return odds.moves(rules, view, showdowns)


def one_move(rules, view, showdowns):
    return view.legal_moves()[-1] if view.turn == view.player else None


def eager(rules, view, showdowns):
    """It calls Calza whenever it may."""
    return {Calza(): 1} if "calza" in view.legal.can else odds.moves(rules, view, showdowns)
