"""Bots at a table: their moves, for their own seats or a person's, on turn and out of it."""

from collections.abc import Sequence

from dudo import kinds
from dudo.core.bots import DEFAULT_LEVEL, AnyBot, chosen
from dudo.core.events import Played
from dudo.core.kind import Kind
from dudo.core.turns import in_order_of_asking
from dudo.core.views import AnyShowdown
from dudo.server.table import entries as log
from dudo.server.table.play import with_rolls
from dudo.server.table.state import Moment, OperatorsBots, TableGame

STAND_IN = DEFAULT_LEVEL
"""Who plays for a person: a plain, sound bot, so that walking away is no way to win."""

AT_A_STRETCH = 0.05
"""Seconds for which bots play on alone. Whoever else wants the table waits for that long."""


def levels(kind: Kind, operators: OperatorsBots) -> dict[str, AnyBot]:
    """The game's own, and those that the operator has added."""
    return {**kinds.bots_of(kind).levels, **operators.get(kind.format, {})}


def bots_play(
    moment: Moment, game: TableGame, rounds: int, haste: log.Haste | None = None
) -> log.Moved:
    """One move by a bot, and more until that many rounds have ended or their time is up.

    For someone who has kept the table waiting, the bot plays the whole turn.
    """
    kind, state, status = game.kind, game.state, game.status
    showdowns, offered = game.showdowns(), game.offered
    events: list[object] = []
    while status.turn is not None:
        taken = None if offered else _first_taker(moment, game, state, showdowns)
        played = taken or _move(moment, game, state, status.turn, showdowns)
        assert played is not None
        state, caused = with_rolls(kind, state, played, moment.chance)
        status, offered = kind.status(state), False
        events += caused
        if status.last and status.rounds_ended > len(showdowns):
            showdowns.append(status.last)
        same_turn = (status.turn, status.rounds_begun) == (played.player, game.status.rounds_begun)
        if same_turn and haste in ("clock", "nudge"):
            continue
        time_is_up = moment.read_clock() >= moment.now + AT_A_STRETCH
        if time_is_up or status.rounds_ended - game.status.rounds_ended >= rounds:
            break
    return log.Moved(events, haste)


def make_offers(moment: Moment, game: TableGame) -> log.Moved | log.Offered:
    if taken := _first_taker(moment, game, game.state, game.showdowns()):
        return log.Moved(with_rolls(game.kind, game.state, taken, moment.chance)[1])
    return log.Offered()


def is_owed_an_offer(moment: Moment, game: TableGame) -> bool:
    """Whether a bot may act out of turn, and has yet to be asked."""
    members = moment.table.members
    if game.offered or not any(member.level for member in members.values()):
        return False
    return any(members[game.members[each]].level for each in game.kind.interjectors(game.state))


def _first_taker(
    moment: Moment, game: TableGame, state: object, showdowns: Sequence[AnyShowdown]
) -> Played | None:
    """People act out of turn unasked, and a stand-in never does."""
    *offered, _ = in_order_of_asking(game.kind, state, moment.chance)
    bots = (player for player in offered if moment.table.members[game.members[player]].level)
    return next(filter(None, (_move(moment, game, state, bot, showdowns) for bot in bots)), None)


def _move(
    moment: Moment, game: TableGame, state: object, player: int, showdowns: Sequence[AnyShowdown]
) -> Played | None:
    """An operator's own bot may fail, and another node may not know it. The game goes on."""
    level = moment.table.members[game.members[player]].level or STAND_IN
    view = game.kind.view(game.as_known_to(player, state), player)
    stand_in = kinds.bots_of(game.kind).levels[STAND_IN]

    def asked(bot: AnyBot) -> Played | None:
        move = chosen(view, bot(game.rules, view, showdowns), moment.chance)
        return None if move is None else Played(player, move)

    try:
        if played := asked(levels(game.kind, moment.bots).get(level, stand_in)):
            game.kind.apply(state, played)
    except Exception as error:
        moment.note_failed_bot(level, error)
        return asked(stand_in) if player == view.turn else None
    return played
