"""The end of a round: who was right, what it costs, and how the next round begins."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain
from operator import add, sub
from typing import Literal, NamedTuple, TypeVar

from dudo.core.events import Faces
from dudo.core.places import places_after
from dudo.engine.rules import Rules
from dudo.engine.state import Round, Showdown, StandingBid, State, Verdict, first_stake

Known = TypeVar("Known", int, int | None)
"""A player. A scorepad may not have been told who."""

_PASO_SHAPES = ([1, 1, 1, 1, 1], [2, 3], [5])


class Outcome(NamedTuple):
    verdict: Verdict
    changes: dict[int, int]
    starter: int


class Fall(NamedTuple):
    """What follows from somebody's fall to one die, or life."""

    fallen: tuple[int, ...]
    blind: tuple[int, ...]
    palifico: Literal["off", "auto", "choice"]


def matching(faces: Iterable[int], face: int, wild: bool) -> int:
    """How many of these dice count for a bid on `face`."""
    dice = list(faces)
    return dice.count(face) + (dice.count(1) if wild and face != 1 else 0)


def calza_changes(rules: Rules, stakes: Sequence[int], caller: int) -> dict[int, int]:
    """The dice, or lives, that players gain or lose if this caller's Calza is right."""
    if rules.calza_prize == "others-lose":
        return {player: -1 for player, held in enumerate(stakes) if held and player != caller}
    return {} if rules.calza_cap and stakes[caller] >= first_stake(rules) else {caller: 1}


def exact_changes(
    rules: Rules, players: Iterable[int], doubter: int, bidder: int
) -> dict[int, int]:
    """What a doubt of a bid that was exactly right costs."""
    if rules.exact == "all-others":
        return {player: -1 for player in players if player != bidder}
    return {doubter: -1, bidder: 1} if rules.exact == "gift" else {doubter: -1}


def owing(rules: Rules, changes: Sequence[int]) -> list[int]:
    if not (rules.forfeit or rules.lives):
        return []
    return [player for player, change in enumerate(changes) if change < 0]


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
    left = tuple(map(add, stakes, changes))
    after = before.after(state.rules, left, state.order)
    state.last = Showdown(
        round=state.rounds_dealt,
        call=call,
        caller=caller,
        bid=bid,
        dice=dice,
        count=count,
        verdict=outcome.verdict,
        changes=tuple(map(sub, after.counts, before.counts) if before.lives else changes),
        moves=round_.history,
        paso=round_.paso,
        palifico=round_.palifico,
        wild=wild,
        lives=before.lives,
        life_changes=tuple(changes) if before.lives else None,
    )
    state.publish()
    opened = round_.moves[0].player
    starter = next_opener(state.rules, outcome.starter, opened, left, after.next_player)
    state.standings = after
    _clear_round(state, changes, starter)


def _calza(state: State, caller: int, right: bool) -> Outcome:
    if not right:
        return Outcome("calza-wrong", {caller: -1}, caller)
    changes = calza_changes(state.rules, state.standings.stakes, caller)
    return Outcome("calza-right", changes, caller)


def _doubted_paso(state: State, doubter: int, passer: int) -> Outcome:
    if is_paso(state.round.cups[passer]):
        return Outcome("paso-true", {doubter: -1}, starter_of(state.rules, doubter, passer))
    return Outcome("paso-false", {passer: -1}, starter_of(state.rules, passer, doubter))


def is_paso(cup: Faces) -> bool:
    return sorted(Counter(cup).values()) in _PASO_SHAPES


def _doubted_bid(state: State, doubter: int, bid: StandingBid, count: int) -> Outcome:
    rules, bidder = state.rules, bid.player
    loss = abs(count - bid.quantity) if rules.loss == "difference" else 1
    if count < bid.quantity:
        return Outcome("short", {bidder: -loss}, starter_of(rules, bidder, doubter))
    starter = starter_of(rules, doubter, bidder)
    if count > bid.quantity:
        return Outcome("met", {doubter: -loss}, starter)
    return Outcome("exact", exact_changes(rules, state.order, doubter, bidder), starter)


def starter_of(rules: Rules, loser: int, winner: Known) -> Known:
    return loser if rules.next_starter == "loser" else winner


def next_opener(
    rules: Rules, starter: Known, opened: Known, stakes: Sequence[int], next_player: Sequence[int]
) -> Known:
    """Who opens after a round that this player `opened`, and whose call picked this `starter`."""
    if rules.next_starter == "rotation":
        return opened if opened is None else next_player[opened]
    return starter if starter is None or stakes[starter] else next_player[starter]


def _clear_round(state: State, changes: list[int], starter: int) -> None:
    stakes = state.standings.stakes
    state.places = places_after(state.places, stakes)
    state.round = Round.undealt(starter, len(stakes))
    if state.standings.alive == 1:
        state.phase = "over"
        return
    state.await_deal()
    if 1 in stakes and (fall := after_fall(state.rules, stakes, changes, state.fallen)):
        state.fallen, state.round.blind, palifico = fall
        state.round.palifico = palifico == "auto"
        if palifico == "choice":
            state.phase, state.due = "choice", None


def after_fall(
    rules: Rules, stakes: Sequence[int], changes: Sequence[int], fallen: tuple[int, ...]
) -> Fall | None:
    """None unless these changes have brought somebody down to one."""
    fell = {player for player, held in enumerate(stakes) if held == 1 and changes[player] < 0}
    if not fell:
        return None
    blind: tuple[int, ...] = ()
    if rules.blind_last_die:
        blind = tuple(player for player, held in enumerate(stakes) if held and player not in fell)
    enough = rules.palifico_with_two or len(stakes) - stakes.count(0) > 2
    palifico = rules.palifico if enough and not fell.issubset(fallen) else "off"
    return Fall(tuple(sorted(fell.union(fallen))), blind, palifico)
