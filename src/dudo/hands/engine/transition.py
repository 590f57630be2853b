"""The one way in which a game changes: a state and an event give the next state, or a refusal.

    roll ──▶ claim ──claim──▶ answer ──doubt, concede──▶ roll or over
    claim ──re-roll──▶ roll          answer ──accept──▶ roll in Mia, claim in poker
    claim ──show──▶ roll             answer ──pass──▶ answer

Rolls for seats and for the first player come before the first round. `advance` works in place,
and makes every check before its first change. `apply` is for callers that keep old states.
"""

from collections import Counter

from dudo.core import opening
from dudo.core.events import Dice, Event, Faces, Played
from dudo.core.rolls import check_faces, purpose_of
from dudo.core.seating import check_player
from dudo.core.stakes import starting_stakes
from dudo.hands.engine import refusals, showdown
from dudo.hands.engine.errors import IllegalMove
from dudo.hands.engine.ladder import SIDES, Ladder, high_to_low, without
from dudo.hands.engine.moves import Accept, Claim, Concede, Doubt, Pass, Reroll, Rerolled, Show
from dudo.hands.engine.rules import Rules
from dudo.hands.engine.state import Round, Sight, StandingClaim, State


def new_game(rules: Rules, players: int, stakes: object = None) -> State:
    """A game that waits for its first roll."""
    lives = starting_stakes(stakes, rules.lives, players)
    state = State(rules, "roll", tuple(range(players)), lives, Round(0), (None,) * players)
    opening.begin(state)
    return state


def apply(state: State, event: Event) -> State:
    """The state after `event`. Raises `IllegalMove` if the rules refuse it."""
    after = state.copy()
    advance(after, event)
    return after


def advance(state: State, event: Event) -> None:
    """Change `state` by `event`, or raise `IllegalMove` and leave it as it is."""
    if state.phase == "over":
        raise IllegalMove("game-over")
    if isinstance(event, Played):
        _move(state, event)
    else:
        _roll(state, event.dice)
    state.step += 1


def check_hand(ladder: Ladder, hand: Faces) -> None:
    """Of a hand as it is written."""
    check_faces(hand, SIDES)
    if hand in ladder.ranks:
        return
    if not ladder.rerolls:
        raise IllegalMove("claim-two-dice")
    has_one = len(hand) <= ladder.dice and ladder.hand_in(hand)
    raise IllegalMove("claim-loose-dice" if has_one else "claim-no-hand")


def _roll(state: State, dice: Dice) -> None:
    purpose, round_ = purpose_of(dice, state.due, SIDES), state.round
    if purpose in ("seats", "starter"):
        opening.take_draw(state, purpose, dice)
        return
    state.rounds_begun += purpose == "opening"
    if purpose == "reroll":
        round_.cup = high_to_low(round_.cup + dice[round_.turn])
        _look(state, round_.sights[round_.turn].taken_at)
    else:
        round_.cup = high_to_low(dice[round_.turn])
        _look(state, state.step)


def _move(state: State, played: Played) -> None:
    player = played.player
    check_player(player, len(state.order))
    match played.move:
        case Claim(hand):
            _refuse(refusals.of_claiming(state, player))
            _check_claim(state, player, hand)
            _hand_on(state, played, hand)
        case Accept():
            _refuse(refusals.of_accepting(state, player))
            _accept(state, played)
        case Pass():
            _refuse(refusals.of_passing(state, player))
            assert state.round.claim is not None
            _hand_on(state, played, state.round.claim.hand)
        case Reroll(dice):
            _refuse(refusals.of_rerolling(state, player))
            _reroll(state, player, dice)
        case Doubt():
            _refuse(refusals.of_doubting(state, player))
            showdown.doubt(state, player)
        case Concede():
            _refuse(refusals.of_conceding(state, player))
            showdown.concede(state, player)
        case Show():
            _refuse(refusals.of_showing(state, player))
            showdown.show(state, player)
        case _:
            raise IllegalMove("not-a-move")


def _check_claim(state: State, player: int, hand: Faces) -> None:
    ladder, least = state.ladder, refusals.least_rank(state, player)
    check_hand(ladder, hand)
    if ladder.ranks[hand] >= least:
        return
    if state.rules.ties and state.round.claim and hand == state.round.claim.hand:
        raise IllegalMove("claim-repeated")
    raise IllegalMove("claim-too-low", hand=int("".join(map(str, ladder.hands[least]))))


def _hand_on(state: State, played: Played, hand: Faces) -> None:
    round_, player = state.round, played.player
    again = round_.claim is not None and round_.claim.hand == hand
    round_.claimants = (round_.claimants if again else frozenset()) | {player}
    round_.claim, round_.claimed_at = StandingClaim(player, hand), state.step
    round_.moves += (played,)
    state.phase, round_.turn = "answer", state.next_player[player]


def _accept(state: State, played: Played) -> None:
    state.round.moves += (played,)
    state.round.rerolled = False
    if state.ladder.rerolls:
        _look(state, state.step)
    else:
        state.await_roll("afresh", {played.player}, state.ladder.dice)


def _reroll(state: State, player: int, dice: Faces) -> None:
    round_ = state.round
    if not dice:
        raise IllegalMove("reroll-no-dice")
    check_faces(dice, SIDES)
    if Counter(dice) - Counter(round_.cup):
        raise IllegalMove("reroll-not-held")
    round_.cup, round_.rerolled = without(round_.cup, dice), True
    round_.moves += (Played(player, Rerolled(len(dice))),)
    state.await_roll("reroll", {player}, len(dice))


def _look(state: State, taken_at: int) -> None:
    round_ = state.round
    round_.sights = {**round_.sights, round_.turn: Sight(round_.cup, taken_at)}
    state.phase, state.due = "claim", None


def _refuse(refusal: str | None) -> None:
    if refusal:
        raise IllegalMove(refusal)
