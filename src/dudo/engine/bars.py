"""What bars a player from each kind of move: the code of a refusal, or None if nothing does.

Both the list of legal moves and the check of a played one come from here, so they cannot differ.
"""

from collections.abc import Callable

from dudo.engine.state import State

PASO_DICE = 5


def from_bidding(state: State, player: int) -> str | None:
    if state.phase == "bidding" and player == state.round.turn:
        return None
    return _from_the_round(state, player) or "not-your-turn"


def from_doubting(state: State, player: int) -> str | None:
    return from_bidding(state, player) or (None if state.round.bid else "no-bid")


def from_calza(state: State, player: int) -> str | None:
    rules, round_ = state.rules, state.round
    if rules.calza == "off":
        return "calza-off"
    if bar := _from_the_round(state, player):
        return bar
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
    if rules.calza_limit == "half" and 2 * state.standings.total < rules.dice * state.players:
        return "calza-half"
    return None


def from_passing(state: State, player: int) -> str | None:
    round_ = state.round
    if state.rules.passing == "off":
        return "pass-off"
    if bar := from_bidding(state, player):
        return bar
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


def from_rerolling(state: State, player: int) -> str | None:
    if not state.rules.reroll:
        return "reroll-off"
    return _from_the_cup(state, player) or (
        "reroll-used" if player in state.round.rerolled else None
    )


def from_showing(state: State, player: int) -> str | None:
    if not state.rules.show_and_reroll:
        return "show-off"
    return _from_the_cup(state, player) or (
        "show-keep-one" if len(state.round.cups[player]) < 2 else None
    )


def from_choosing(state: State, player: int) -> str | None:
    if state.phase != "choice":
        return "no-choice-due"
    return None if player == state.round.turn else "not-your-turn"


BY_NAME: dict[str, Callable[[State, int], str | None]] = {
    "calza": from_calza,
    "doubt": from_doubting,
    "palifico": from_choosing,
    "pass": from_passing,
    "reroll": from_rerolling,
    "show": from_showing,
}

_BY_PHASE = {"roll": "roll-due", "choice": "choice-due", "over": "game-over"}


def by_phase(state: State) -> str | None:
    """What keeps everyone from bidding now."""
    return _BY_PHASE.get(state.phase)


def _from_the_round(state: State, player: int) -> str | None:
    return by_phase(state) or (None if state.standings.counts[player] else "player-out")


def _from_the_cup(state: State, player: int) -> str | None:
    return from_bidding(state, player) or ("blind" if player in state.round.blind else None)
