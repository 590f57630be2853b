"""The end of a round: who was right, what it costs, and how the next round begins."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain
from operator import add, sub
from typing import Literal, NamedTuple

from dudo.core.events import Faces
from dudo.core.places import places_after
from dudo.engine.rules import Rules
from dudo.engine.state import Round, Showdown, StandingBid, State, Verdict, first_stake

_PASO_SHAPES = ([1, 1, 1, 1, 1], [2, 3], [5])


class Outcome(NamedTuple):
    verdict: Verdict
    changes: dict[int, int]
    starter: int


def matching(faces: Iterable[int], face: int, wild: bool) -> int:
    """How many of these dice count for a bid on `face`."""
    dice = list(faces)
    return dice.count(face) + (dice.count(1) if wild and face != 1 else 0)


def calza_changes(rules: Rules, stakes: Sequence[int], caller: int) -> dict[int, int]:
    """The dice, or lives, that players gain or lose if this caller's Calza is right."""
    if rules.calza_prize == "others-lose":
        return {player: -1 for player, held in enumerate(stakes) if held and player != caller}
    return {} if rules.calza_cap and stakes[caller] >= first_stake(rules) else {caller: 1}


def lift_cups(state: State, call: Literal["doubt", "calza"], caller: int) -> None:
    round_, before = state.round, state.standings
    bid = round_.bid
    assert bid is not None
    dice, wild = tuple(map(add, round_.shown, round_.cups)), state.wild
    count = matching(chain(*dice), bid.face, wild)

    if call == "calza":
        outcome = _calza(state, caller, count == bid.quantity)
    elif round_.paso is not None:
        outcome = _doubted_paso(state, caller, round_.paso)
    else:
        outcome = _doubted_bid(state, caller, bid, count)

    stakes = before.stakes
    changes = [0] * len(stakes)
    for player, change in outcome.changes.items():
        changes[player] = max(change, -stakes[player])
    after = before.after(state.rules, tuple(map(add, stakes, changes)), state.order)
    state.last = Showdown(
        round=state.rounds_dealt,
        call=call,
        caller=caller,
        bid=bid,
        dice=dice,
        count=count,
        verdict=outcome.verdict,
        changes=tuple(map(sub, after.counts, before.counts)),
        moves=round_.history,
        paso=round_.paso,
        palifico=round_.palifico,
        wild=wild,
        lives=before.lives,
        life_changes=tuple(changes) if before.lives else None,
    )
    state.publish()
    starter = outcome.starter
    if state.rules.next_starter == "rotation":
        starter = after.next_player[round_.moves[0].player]
    state.standings = after
    _clear_round(state, changes, starter)


def _calza(state: State, caller: int, right: bool) -> Outcome:
    if not right:
        return Outcome("calza-wrong", {caller: -1}, caller)
    changes = calza_changes(state.rules, state.standings.stakes, caller)
    return Outcome("calza-right", changes, caller)


def _doubted_paso(state: State, doubter: int, passer: int) -> Outcome:
    if is_paso(state.round.cups[passer]):
        return Outcome("paso-true", {doubter: -1}, _starter(state.rules, doubter, passer))
    return Outcome("paso-false", {passer: -1}, _starter(state.rules, passer, doubter))


def is_paso(cup: Faces) -> bool:
    return sorted(Counter(cup).values()) in _PASO_SHAPES


def _doubted_bid(state: State, doubter: int, bid: StandingBid, count: int) -> Outcome:
    rules, bidder = state.rules, bid.player
    loss = abs(count - bid.quantity) if rules.loss == "difference" else 1
    if count < bid.quantity:
        return Outcome("short", {bidder: -loss}, _starter(rules, bidder, doubter))
    starter = _starter(rules, doubter, bidder)
    if count > bid.quantity:
        return Outcome("met", {doubter: -loss}, starter)
    match rules.exact:
        case "doubter":
            changes = {doubter: -1}
        case "gift":
            changes = {doubter: -1, bidder: 1}
        case "all-others":
            changes = {player: -1 for player in state.order if player != bidder}
    return Outcome("exact", changes, starter)


def _starter(rules: Rules, loser: int, winner: int) -> int:
    return loser if rules.next_starter == "loser" else winner


def _clear_round(state: State, changes: list[int], starter: int) -> None:
    stakes = state.standings.stakes
    state.places = places_after(state.places, stakes)
    if not stakes[starter]:
        starter = state.standings.next_player[starter]
    state.round = Round.undealt(starter, len(stakes))
    if state.standings.alive == 1:
        state.phase = "over"
        return
    state.await_deal()
    if 1 not in stakes:
        return
    if fell := {player for player, held in enumerate(stakes) if held == 1 and changes[player] < 0}:
        _after_fall(state, fell)


def _after_fall(state: State, fell: set[int]) -> None:
    rules, standings = state.rules, state.standings
    first_fall = not fell.issubset(state.fallen)
    state.fallen = tuple(sorted(fell.union(state.fallen)))
    if rules.blind_last_die:
        holders = (player for player, held in enumerate(standings.counts) if held)
        state.round.blind = tuple(player for player in holders if player not in fell)
    if first_fall and (rules.palifico_with_two or standings.alive > 2):
        state.round.palifico = rules.palifico == "auto"
        if rules.palifico == "choice":
            state.phase, state.due = "choice", None
