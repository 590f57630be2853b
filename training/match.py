"""A whole game on `master`'s own arrays, so that Numba can compile it."""

import random
from dataclasses import dataclass

from dudo.bots.master import habits
from dudo.bots.master.choices import (
    CALZA,
    DECLINE,
    DOUBT,
    PALIFICO,
    PASS,
    REROLL,
    Flags,
    calza_pays,
    open_bids,
)
from dudo.bots.master.stakes import worth
from dudo.bots.master.table import (
    CLAIMS,
    NOBODY,
    Floats,
    Ints,
    Table,
    find_raises,
    forget_cup,
    hits,
    holds_paso,
    in_cup,
    in_the_open,
    place_bid,
    place_pass,
)


@dataclass(slots=True, kw_only=True)
class Match(Table):
    """A table with every secret, the rules that act between rounds, and who sits where."""

    players: int
    palifico_auto: bool
    palifico_choice: bool
    palifico_with_two: bool
    blind_last_die: bool
    calza_no_endgame: bool
    calza_half: bool

    company: int
    brains: Ints
    styles: Floats
    disguised_until: Ints
    prejudiced: Ints
    prejudice: Floats

    fallen: Ints
    changes: Ints
    tallies: Floats
    noted: Floats
    reads: Floats
    last_decision: Ints
    rounds: int = 0
    offered: int = NOBODY


def start(match: Match) -> None:
    for player in range(match.players):
        match.counts[player] = match.dice
    match.turn = random.randrange(match.players)
    _clear(match)
    deal(match)


def deal(match: Match) -> None:
    match.choosing = False
    for player in range(match.players):
        _roll(match, player)
    find_raises(match)


def actor(match: Match) -> int:
    """Who decides next: a player who is offered Calza out of turn, or else the one on turn."""
    return match.turn if match.offered == NOBODY else match.offered


def may_call_calza(match: Match, player: int) -> bool:
    if match.bidder in (NOBODY, player):
        return False
    if not (match.calza_on_turn if player == match.turn else match.calza_out_of_turn):
        return False
    if match.calza_no_endgame and (match.palifico or match.alive == 2):
        return False
    return not (match.calza_half and 2 * match.total < match.dice * match.players)


def may_pass(match: Match) -> bool:
    player = match.turn
    if match.bidder == NOBODY or match.passed[player]:
        return False
    if match.free_pass:
        return bool(match.following[player] != match.bidder)
    sees_five = match.hidden[player] == 5 and not match.blind[player]
    return bool(match.paso_pass and sees_five and not match.palifico)


def may_reroll(match: Match) -> bool:
    return match.reroll and not match.rerolled[match.turn] and not match.blind[match.turn]


def open_choices(match: Match, allowed: Flags) -> None:
    if match.choosing:
        allowed[PALIFICO] = allowed[DECLINE] = True
    elif match.offered != NOBODY:
        allowed[CALZA] = allowed[DECLINE] = True
    else:
        allowed[DOUBT] = match.bidder != NOBODY
        allowed[CALZA] = may_call_calza(match, match.turn)
        allowed[PASS] = may_pass(match)
        allowed[REROLL] = may_reroll(match)
        open_bids(match, allowed)


def bid(match: Match, quantity: int, face: int, showing: bool) -> None:
    player = match.turn
    habits.note_bid(match, match.noted, quantity, face)
    place_bid(match, quantity, face)
    if showing:
        match.hidden[player] -= in_cup(match, player, face)
        match.shown[player, face] += match.cups[player, face]
        if hits(match, face) == 2:
            match.shown[player, 1] += match.cups[player, 1]
        _shake(match, player)
    _offer_after(match, match.turn)


def play(match: Match, choice: int) -> None:
    """Make a move that neither bids nor ends the round."""
    if match.choosing:
        match.palifico = choice == PALIFICO
        deal(match)
    elif choice == DECLINE:
        _offer_after(match, match.offered)
    elif choice == PASS:
        habits.note_pass(match, match.noted)
        place_pass(match)
    else:
        match.rerolled[match.turn] = 1
        _shake(match, match.turn)


def count(match: Match, face: int) -> int:
    found = in_the_open(match, face)
    for player in range(match.players):
        found += in_cup(match, player, face)
    return found


def judge(match: Match, call: int) -> int:
    """Set `changes` to what this call would cost or earn, and say who would start next."""
    caller = actor(match)
    for player in range(match.players):
        match.changes[player] = 0
    gap = count(match, match.face) - match.quantity
    if call == CALZA:
        match.changes[caller] = int(calza_pays(match, caller)) if gap == 0 else -1
        return caller

    of_paso = match.paso != NOBODY
    doubted = match.paso if of_paso else match.bidder
    true = holds_paso(match, doubted) if of_paso else gap >= 0
    loser, winner = (caller, doubted) if true else (doubted, caller)
    loss = max(abs(gap), 1) if match.lose_difference and not of_paso else 1
    match.changes[loser] = -min(loss, match.counts[loser])
    if gap == 0 and not of_paso:
        if match.exact_hits_all:
            for player in range(match.players):
                match.changes[player] = -min(1, match.counts[player])
        match.changes[doubted] = int(match.exact_is_gift)
    return winner if match.winner_starts else loser


def share_after(match: Match, player: int) -> float:
    """The player's share of the game once `changes` are made."""
    everyone = 0.0
    for holder in range(match.players):
        everyone += worth(match.counts[holder] + match.changes[holder])
    return worth(match.counts[player] + match.changes[player]) / everyone


def end_round(match: Match, call: int, starter: int) -> None:
    """Make the `changes` that `judge` found, and set up the next round."""
    if call == DOUBT:
        habits.note_doubt(match, match.noted)
    _remember(match)
    any_fell = first_fall = False
    for player in range(match.players):
        match.counts[player] += match.changes[player]
        if _fell(match, player):
            any_fell = True
            first_fall = first_fall or not match.fallen[player]
            match.fallen[player] = 1
    _clear(match)
    match.rounds += 1
    match.turn = starter if match.counts[starter] else match.following[starter]
    for player in range(match.players):
        match.blind[player] = match.blind_last_die and any_fell and not _fell(match, player)
    earned = first_fall and (match.palifico_with_two or match.alive > 2)
    match.palifico = earned and match.palifico_auto
    match.choosing = earned and match.palifico_choice
    if not match.choosing:
        deal(match)


def _fell(match: Match, player: int) -> bool:
    return bool(match.counts[player] == 1 and match.changes[player] < 0)


def _remember(match: Match) -> None:
    for player in range(match.players):
        for habit in range(habits.HABITS):
            for part in range(2):
                match.tallies[player, habit, part] *= habits.MEMORY
                match.tallies[player, habit, part] += match.noted[player, habit, part]
        habits.read(match.tallies, match.noted, player, match.reads)
        habits.forget_round(match.noted, player)


def _clear(match: Match) -> None:
    match.alive = match.total = match.quantity = match.face = match.bids = 0
    match.bidder = match.paso = match.offered = NOBODY
    for player in range(match.players):
        match.alive += int(match.counts[player] > 0)
        match.total += match.counts[player]
        match.hidden[player] = match.counts[player]
        match.passed[player] = match.rerolled[player] = 0
        following = (player + 1) % match.players
        while not match.counts[following]:
            following = (following + 1) % match.players
        match.following[player] = following
        for face in range(1, match.sides + 1):
            match.cups[player, face] = match.shown[player, face] = match.least[face] = 0
            for claim in range(CLAIMS):
                match.claims[player, face, claim] = 0


def _offer_after(match: Match, player: int) -> None:
    following = match.following[player]
    match.offered = following if may_call_calza(match, following) else NOBODY


def _shake(match: Match, player: int) -> None:
    forget_cup(match, player)
    habits.forget_round(match.noted, player)
    _roll(match, player)


def _roll(match: Match, player: int) -> None:
    for face in range(1, match.sides + 1):
        match.cups[player, face] = 0
    for _ in range(match.hidden[player]):
        match.cups[player, 1 + int(random.random() * match.sides)] += 1
