"""Bots at a table: their moves, for their own seats or a person's, and Calza out of turn."""

from collections.abc import Sequence

from dudo.bots import LEVELS
from dudo.bots.bot import draw, takes_offer
from dudo.engine import bars
from dudo.engine.moves import Calza, Played
from dudo.engine.state import Showdown, State
from dudo.engine.transition import apply
from dudo.engine.view import view
from dudo.server.table import entries as log
from dudo.server.table.play import with_rolls
from dudo.server.table.state import Moment, TableGame

STAND_IN = "odds"
"""Who plays for a person: a plain, sound bot, so that walking away is no way to win."""

AT_A_STRETCH = 0.05
"""Seconds for which bots play on alone. Whoever else wants the table waits for that long."""


def bots_play(
    moment: Moment, game: TableGame, rounds: int, haste: log.Haste | None = None
) -> log.Moved:
    """One move by a bot, and more until that many rounds have ended or their time is up."""
    state, showdowns, offered = game.state, game.showdowns(), game.offered
    events: list[object] = []
    while state.turn is not None:
        call = None if offered else _first_call(moment, game, state, showdowns)
        played = call or _move(moment, game, state, state.turn, showdowns)
        assert played is not None
        last, offered = state.last, False
        state, caused = with_rolls(state, played, moment.chance)
        events += caused
        if state.last and state.last is not last:
            showdowns.append(state.last)
        time_is_up = moment.read_clock() >= moment.now + AT_A_STRETCH
        if time_is_up or len(showdowns) - game.rounds_ended >= rounds:
            break
    return log.Moved(events, haste)


def offer_calza(moment: Moment, game: TableGame) -> log.Moved | log.Offered:
    call = _first_call(moment, game, game.state, game.showdowns())
    return log.Moved(with_rolls(game.state, call, moment.chance)[1]) if call else log.Offered()


def may_call(moment: Moment, game: TableGame, state: State) -> list[int]:
    """The bots that have yet to be offered this bid out of turn. A stand-in is never one."""
    members, moves = moment.table.members, state.round.moves
    if state.round.bid is None or moves[-1].player != state.round.bid.player:
        return []
    return [
        player
        for player, member in enumerate(game.members)
        if members[member].level and player != state.turn and not bars.from_calza(state, player)
    ]


def _first_call(
    moment: Moment, game: TableGame, state: State, showdowns: Sequence[Showdown]
) -> Played | None:
    callers = may_call(moment, game, state)
    moment.chance.shuffle(callers)
    calls = (_move(moment, game, state, caller, showdowns) for caller in callers)
    return next(filter(None, calls), None)


def _move(
    moment: Moment, game: TableGame, state: State, player: int, showdowns: Sequence[Showdown]
) -> Played | None:
    """An operator's own bot may fail, and another node may not know it. The game goes on."""
    level = moment.table.members[game.members[player]].level or STAND_IN
    asked = (state.rules, view(state, player), showdowns)
    try:
        weighted = moment.bots.get(level, LEVELS[STAND_IN])(*asked)
        if player != state.turn:
            return Played(player, Calza()) if takes_offer(weighted, moment.chance) else None
        played = Played(player, draw(weighted, moment.chance))
        apply(state, played)
    except Exception as error:
        moment.note_failed_bot(level, error)
        if player != state.turn:
            return None
        return Played(player, draw(LEVELS[STAND_IN](*asked), moment.chance))
    return played
