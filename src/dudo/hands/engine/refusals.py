"""When a player may not make a move. Each function gives the code of the reason, or None."""

from collections.abc import Callable

from dudo.hands.engine.state import State, Verdict

SPECIALS: dict[tuple[int, ...], Verdict] = {(3, 1): "reverse", (3, 2): "social"}


def least_rank(state: State, player: int) -> int:
    """The lowest hand that this player could claim on holding the cup. It may be past the top."""
    round_ = state.round
    if round_.claim is None:
        return 0
    may_tie = state.rules.ties and player not in round_.claimants
    return state.ladder.ranks[round_.claim.hand] + (not may_tie)


def stakes_are_doubled(state: State) -> bool:
    claim = state.round.claim
    top = claim is not None and claim.hand == state.ladder.hands[-1]
    return top and state.rules.top_hand == "double"


def by_phase(state: State) -> str | None:
    return {"roll": "roll-due", "over": "game-over"}.get(state.phase)


def of_claiming(state: State, player: int) -> str | None:
    return _of_acting(state, player) or (None if state.phase == "claim" else "answer-due")


def of_doubting(state: State, player: int) -> str | None:
    return _of_acting(state, player) or (None if state.phase == "answer" else "claim-due")


def of_accepting(state: State, player: int) -> str | None:
    if refusal := _of_going_on(state, player):
        return refusal
    return "no-higher-claim" if least_rank(state, player) > state.ladder.top else None


def of_passing(state: State, player: int) -> str | None:
    if not state.rules.pass_unseen:
        return "pass-off"
    if refusal := _of_going_on(state, player):
        return refusal
    return "claim-repeated" if player in state.round.claimants else None


def of_conceding(state: State, player: int) -> str | None:
    if state.rules.top_hand == "plain":
        return "concede-off"
    if refusal := of_doubting(state, player):
        return refusal
    return None if stakes_are_doubled(state) else "concede-top-only"


def of_rerolling(state: State, player: int) -> str | None:
    if not state.ladder.rerolls:
        return "reroll-off"
    if refusal := _of_handling_dice(state, player):
        return refusal
    return "reroll-spent" if state.round.rerolled else None


def of_showing(state: State, player: int) -> str | None:
    if not state.rules.specials or state.rules.hands != "mia":
        return "specials-off"
    if refusal := _of_handling_dice(state, player):
        return refusal
    return None if state.round.cup in SPECIALS else "no-special"


BY_NAME: dict[str, Callable[[State, int], str | None]] = {
    "accept": of_accepting,
    "concede": of_conceding,
    "doubt": of_doubting,
    "pass": of_passing,
    "reroll": of_rerolling,
    "show": of_showing,
}


def _of_acting(state: State, player: int) -> str | None:
    if refusal := by_phase(state):
        return refusal
    if not state.lives[player]:
        return "player-out"
    return None if player == state.round.turn else "not-your-turn"


def _of_going_on(state: State, player: int) -> str | None:
    return of_doubting(state, player) or ("top-hand" if stakes_are_doubled(state) else None)


def _of_handling_dice(state: State, player: int) -> str | None:
    return of_claiming(state, player) or (None if player in state.round.sights else "cup-unseen")
