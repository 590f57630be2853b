"""The end of a round: who was right, what it costs, and how the next round begins."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain
from operator import add
from typing import Literal, NamedTuple

from dudo.core.events import Faces
from dudo.core.places import places_after
from dudo.engine.rules import Rules
from dudo.engine.state import Round, Showdown, StandingBid, Standings, State, Verdict

_PASO_SHAPES = ([1, 1, 1, 1, 1], [2, 3], [5])


class Outcome(NamedTuple):
    verdict: Verdict
    changes: dict[int, int]
    starter: int


def matching(faces: Iterable[int], face: int, wild: bool) -> int:
    """How many of these dice count for a bid on `face`."""
    dice = list(faces)
    return dice.count(face) + (dice.count(1) if wild and face != 1 else 0)


def calza_changes(rules: Rules, counts: Sequence[int], caller: int) -> dict[int, int]:
    """The dice that players gain or lose if this caller's Calza is right."""
    if rules.calza_prize == "others-lose":
        return {player: -1 for player, held in enumerate(counts) if held and player != caller}
    return {} if rules.calza_cap and counts[caller] >= rules.dice else {caller: 1}


def lift_cups(state: State, call: Literal["doubt", "calza"], caller: int) -> None:
    round_, counts = state.round, state.standings.counts
    bid = round_.bid
    assert bid is not None
    dice = tuple(map(add, round_.shown, round_.cups))
    count = matching(chain(*dice), bid.face, state.wild)

    if call == "calza":
        outcome = _calza(state, caller, count == bid.quantity)
    elif round_.paso is not None:
        outcome = _doubted_paso(state, caller, round_.paso)
    else:
        outcome = _doubted_bid(state, caller, bid, count)

    changes = [0] * len(counts)
    for player, change in outcome.changes.items():
        changes[player] = max(change, -counts[player])
    state.last = Showdown(
        round=state.rounds_dealt,
        call=call,
        caller=caller,
        bid=bid,
        dice=dice,
        count=count,
        verdict=outcome.verdict,
        changes=tuple(changes),
        moves=round_.history,
        paso=round_.paso,
        palifico=round_.palifico,
        wild=state.wild,
    )
    state.publish()
    _clear_round(state, changes, outcome.starter)


def _calza(state: State, caller: int, right: bool) -> Outcome:
    if not right:
        return Outcome("calza-wrong", {caller: -1}, caller)
    changes = calza_changes(state.rules, state.standings.counts, caller)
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
    counts = tuple(map(add, state.standings.counts, changes))
    state.standings = Standings.of(counts, state.order)
    state.places = places_after(state.places, counts)
    if not counts[starter]:
        starter = state.standings.next_player[starter]
    state.round = Round.undealt(starter, len(counts))
    if state.standings.alive == 1:
        state.phase = "over"
        return
    state.await_deal()
    if fell := {player for player, held in enumerate(counts) if held == 1 and changes[player] < 0}:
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
