"""One game among seats."""

from collections.abc import Iterator, Sequence
from random import Random

from dudo.bots.arena.seat import BotError, News, Seat
from dudo.bots.bot import round_limit
from dudo.engine import bars
from dudo.engine.chance import draw_roll
from dudo.engine.errors import IllegalMove
from dudo.engine.moves import Event, Played
from dudo.engine.rules import Rules
from dudo.engine.seating import new_game
from dudo.engine.state import Showdown, State
from dudo.engine.transition import apply
from dudo.engine.view import view


def play_game(rules: Rules, seats: Sequence[Seat], seed: str) -> tuple[int | None, list[Event]]:
    """The winner, unless the round limit came first, and all that happened."""
    limit, events = round_limit(rules, len(seats)), []
    for event, state in course(rules, seats, seed):
        events.append(event)
        if state.last and state.last.round == limit:
            break
    _tell(seats, "over", state)
    return state.winner, events


def course(rules: Rules, seats: Sequence[Seat], seed: str) -> Iterator[tuple[Event, State]]:
    """Each event with the state that it leads to, until somebody wins."""
    # Kept apart, so that the dice and the offers do not depend on how a bot draws its moves.
    dice, offers, draws = (Random(f"{seed} {use}") for use in ("dice", "offers", "draws"))
    state = new_game(rules, len(seats))
    showdowns: tuple[Showdown, ...] = ()

    def ask() -> Played:
        for player in in_order_of_asking(state, offers):
            if move := seats[player].answer(rules, view(state, player), showdowns, draws):
                break
        assert move is not None
        return Played(player, move)

    while state.winner is None:
        event = draw_roll(state, dice) if state.due else ask()
        before = state
        try:
            state = apply(state, event)
        except IllegalMove as refusal:
            assert isinstance(event, Played)
            name = seats[event.player].name
            raise BotError(f"{name} may not play {event.move}: {refusal}") from None
        if state.last and state.last is not before.last:
            showdowns += (state.last,)
            _tell(seats, "showdown", state)
        yield event, state


def in_order_of_asking(state: State, source: Random) -> list[int]:
    """Those who may call Calza out of turn, drawn by lot, and then the player on turn."""
    assert state.turn is not None
    offered = [p for p in state.order if p != state.turn and not bars.from_calza(state, p)]
    source.shuffle(offered)
    return [*offered, state.turn]


def _tell(seats: Sequence[Seat], news: News, state: State) -> None:
    for player, seat in enumerate(seats):
        seat.hear(news, state, player)
