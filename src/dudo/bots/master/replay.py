"""From what the engine tells a player to what the network needs, by playing the moves again."""

from collections.abc import Collection, Sequence
from functools import lru_cache

import numpy as np

from dudo.bots.master import habits
from dudo.bots.master.table import (
    MOST_DICE,
    MOST_PLAYERS,
    MOST_SIDES,
    Floats,
    Table,
    find_raises,
    forget_cup,
    place_bid,
    place_pass,
)
from dudo.core.events import Played
from dudo.engine.moves import Bid, Pass, Reroll
from dudo.engine.rules import Rules
from dudo.engine.state import Showdown, Standings
from dudo.engine.view import View

REMEMBERED = 60
"""Older showdowns have faded to almost nothing."""


def fits(rules: Rules, counts: Sequence[int]) -> bool:
    """Whether a round is of a size that the network has learned."""
    alive = len(counts) - counts.count(0)
    return rules.sides <= MOST_SIDES and alive <= MOST_PLAYERS and sum(counts) <= MOST_DICE


def table_of(rules: Rules, view: View) -> Table:
    assert view.player is not None
    assert view.turn is not None
    table = _before_bids(rules, view.order, view.counts, view.palifico, view.blind)
    table.turn = view.moves[0].player if view.moves else view.turn
    table.choosing = view.phase == "choice"
    if not table.choosing:
        find_raises(table)
        for played in view.moves:
            _play(table, played)
        table.blind[view.player] = view.dice is None
        _fill_cup(table, view.player, view.dice or ())
    return table


def reads_from(rules: Rules, order: tuple[int, ...], showdowns: Sequence[Showdown]) -> Floats:
    """What the showdowns say about each player."""
    tallies, latest = habits.blank_tallies(len(order)), habits.blank_tallies(len(order))
    for index in range(max(len(showdowns) - REMEMBERED, 0), len(showdowns)):
        showdown = showdowns[index]
        blind = _blind(showdowns[index - 1], showdown) if index and rules.blind_last_die else ()
        latest = _tallied(rules, order, blind, showdown)
        tallies = tallies * habits.MEMORY + latest
    reads = np.zeros((len(order), habits.READS), np.float32)
    for player in np.flatnonzero(tallies.any(axis=(1, 2))).tolist():
        habits.read(tallies, latest, player, reads)
    return reads


def _blind(before: Showdown, showdown: Showdown) -> tuple[int, ...]:
    players = range(len(showdown.dice))
    fell = [p for p in players if len(showdown.dice[p]) == 1 and before.changes[p] < 0]
    return tuple(player for player in players if fell and player not in fell)


@lru_cache(maxsize=4096)
def _tallied(
    rules: Rules, order: tuple[int, ...], blind: tuple[int, ...], showdown: Showdown
) -> Floats:
    tallies = habits.blank_tallies(len(order))
    counts = tuple(map(len, showdown.dice))
    if not fits(rules, counts):
        return tallies
    table = _before_bids(rules, order, counts, showdown.palifico, blind)
    table.turn = showdown.moves[0].player
    find_raises(table)
    for player, dice in enumerate(showdown.dice):
        own = (played.move for played in showdown.moves if played.player == player)
        shown = sum(len(move.show) for move in own if isinstance(move, Bid))
        _fill_cup(table, player, dice[shown:])

    for played in showdown.moves:
        match played.move:
            case Bid(show=(_, *_)) | Reroll():
                habits.forget_round(tallies, played.player)
            case Bid(quantity, face):
                habits.note_bid(table, tallies, quantity, face)
            case Pass():
                habits.note_pass(table, tallies)
        _play(table, played)
    if showdown.call == "doubt":
        habits.note_doubt(table, tallies)
    return tallies


def _before_bids(
    rules: Rules,
    order: tuple[int, ...],
    counts: tuple[int, ...],
    palifico: bool,
    blind: Collection[int],
) -> Table:
    standings = Standings.of(counts, order)
    table = Table.empty(
        rules, len(counts), alive=standings.alive, total=standings.total, palifico=palifico
    )
    table.counts[:] = table.hidden[:] = counts
    table.following[:] = standings.next_player
    table.blind[list(blind)] = 1
    return table


def _fill_cup(table: Table, player: int, dice: Sequence[int]) -> None:
    for die in dice:
        table.cups[player, die] += 1


def _play(table: Table, played: Played) -> None:
    player = played.player
    match played.move:
        case Bid(quantity, face, show):
            place_bid(table, quantity, face)
            for die in show:
                table.shown[player, die] += 1
                table.hidden[player] -= 1
            if show:
                forget_cup(table, player)
        case Pass():
            place_pass(table)
        case Reroll():
            table.rerolled[player] = 1
            forget_cup(table, player)
