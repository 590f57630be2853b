"""Why a player may not make each kind of move: the code of a refusal, or None if they may.

Both the list of legal moves and the check of a played one come from here, so they cannot differ.
"""

from collections.abc import Callable

from dudo.engine.state import State, first_stake

PASO_DICE = 5


def of_bidding(state: State, player: int) -> str | None:
    if state.phase == "bidding" and player == state.round.turn:
        return None
    return _of_the_round(state, player) or "not-your-turn"


def of_doubting(state: State, player: int) -> str | None:
    return of_bidding(state, player) or (None if state.round.bid else "no-bid")


def of_calza(state: State, player: int) -> str | None:
    rules, round_ = state.rules, state.round
    if rules.calza == "off":
        return "calza-off"
    if refusal := _of_the_round(state, player):
        return refusal
    if round_.bid is None:
        return "no-bid"
    if player == round_.bid.player:
        return "calza-own-bid"
    if rules.calza == "turn" and player != round_.turn:
        return "calza-only-on-turn"
    if rules.calza == "out-of-turn" and player == round_.turn:
        return "calza-only-out-of-turn"
    if rules.calza_limit == "no-endgame" and (round_.palifico or state.standings.alive == 2):
        return "calza-endgame"
    if rules.calza_limit == "half" and _is_past_half(state):
        return "calza-half"
    return None


def of_passing(state: State, player: int) -> str | None:
    round_ = state.round
    if state.rules.passing == "off":
        return "pass-off"
    if refusal := of_bidding(state, player):
        return refusal
    if round_.bid is None:
        return "no-bid"
    if player in round_.passed:
        return "pass-used"
    if state.rules.passing == "free":
        to_bidder = state.standings.next_player[player] == round_.bid.player
        return "pass-to-bidder" if to_bidder else None
    if round_.palifico:
        return "paso-palifico"
    if player in round_.blind:
        return "blind"
    return None if len(round_.cups[player]) == PASO_DICE else "paso-five-dice"


def of_rerolling(state: State, player: int) -> str | None:
    if not state.rules.reroll:
        return "reroll-off"
    return _of_the_cup(state, player) or ("reroll-used" if player in state.round.rerolled else None)


def of_showing(state: State, player: int) -> str | None:
    if not state.rules.show_and_reroll:
        return "show-off"
    return _of_the_cup(state, player) or (
        "show-keep-one" if len(state.round.cups[player]) < 2 else None
    )


def of_choosing(state: State, player: int) -> str | None:
    if state.phase != "choice":
        return "no-choice-due"
    return None if player == state.round.turn else "not-your-turn"


BY_NAME: dict[str, Callable[[State, int], str | None]] = {
    "calza": of_calza,
    "doubt": of_doubting,
    "palifico": of_choosing,
    "pass": of_passing,
    "reroll": of_rerolling,
    "show": of_showing,
}

_BY_PHASE = {"roll": "roll-due", "choice": "choice-due", "over": "game-over"}


def interjectors(state: State) -> list[int]:
    """Those who may call Calza out of turn, in seat order."""
    if state.rules.calza in ("off", "turn") or state.round.bid is None:
        return []
    return [p for p in state.order if p != state.round.turn and not of_calza(state, p)]


def by_phase(state: State) -> str | None:
    """What keeps everyone from bidding now."""
    return _BY_PHASE.get(state.phase)


def _is_past_half(state: State) -> bool:
    standings = state.standings
    left = sum(standings.lives) if standings.lives else standings.total
    return 2 * left < first_stake(state.rules) * state.players


def _of_the_round(state: State, player: int) -> str | None:
    return _BY_PHASE.get(state.phase) or (None if state.standings.counts[player] else "player-out")


def _of_the_cup(state: State, player: int) -> str | None:
    return of_bidding(state, player) or ("blind" if player in state.round.blind else None)
