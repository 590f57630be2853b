"""The end of a round: who was right, what it costs, and who starts the next."""

from operator import add

from dudo.core.places import places_after
from dudo.core.seating import next_players
from dudo.hands.engine.refusals import SPECIALS, stakes_are_doubled
from dudo.hands.engine.state import Call, Showdown, State, Verdict


def doubt(state: State, doubter: int) -> None:
    claim, ladder = state.round.claim, state.ladder
    assert claim is not None
    if ladder.rank_of(state.round.cup) < ladder.ranks[claim.hand]:
        _note(state, "doubt", doubter, "false", {claim.player: 1})
        _go_on(state, loser=claim.player, winner=doubter)
    else:
        _note(state, "doubt", doubter, "true", {doubter: 2 if stakes_are_doubled(state) else 1})
        _go_on(state, loser=doubter, winner=claim.player)


def concede(state: State, player: int) -> None:
    assert state.round.claim is not None
    _note(state, "concede", player, "conceded", {player: 1})
    _go_on(state, loser=player, winner=state.round.claim.player)


def show(state: State, player: int) -> None:
    verdict = SPECIALS[state.round.cup]
    _note(state, "show", player, verdict, {})
    if verdict == "reverse":
        state.direction = -1 if state.direction == 1 else 1
    state.start_with(next_players(state.order[:: state.direction], state.lives)[player])


def owing(state: State) -> list[int]:
    """Who owes the forfeit for the latest round."""
    if state.last is None:
        return []
    if state.last.verdict == "social":
        return [player for player, lives in enumerate(state.lives) if lives]
    return [player for player, change in enumerate(state.last.changes) if change]


def _note(state: State, call: Call, caller: int, verdict: Verdict, lost: dict[int, int]) -> None:
    round_ = state.round
    changes = tuple([-min(lost.get(player, 0), held) for player, held in enumerate(state.lives)])
    state.last = Showdown(
        round=state.rounds_begun,
        call=call,
        caller=caller,
        claim=round_.claim,
        dice=None if call == "concede" else round_.cup,
        verdict=verdict,
        changes=changes,
        moves=round_.moves,
    )
    state.lives = tuple(map(add, state.lives, changes))
    state.places = places_after(state.places, state.lives)


def _go_on(state: State, loser: int, winner: int) -> None:
    state.start_with(loser if state.rules.next_starter == "loser" else winner)
    if None not in state.places:
        state.phase, state.due = "over", None
        # Only now, as a record would give away the bluffs that were never lifted.
        state.publish()
