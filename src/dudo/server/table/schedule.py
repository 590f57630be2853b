"""What a table does by itself, and when: bots' moves, the turn clock, stand-ins, a new host."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain
from typing import NamedTuple

from dudo.bots.bot import round_limit
from dudo.engine import bars
from dudo.server.table import entries as log
from dudo.server.table.bots import bots_play, may_call, offer_calza
from dudo.server.table.pace import CALZA_MOMENT, CLAIM_WAIT, PATIENCE, TEMPOS
from dudo.server.table.play import waiting_since
from dudo.server.table.seats import handover_at
from dudo.server.table.state import Member, Moment, TableGame


class Duty(NamedTuple):
    at: float
    entry: Callable[[], log.Entry]
    heavy: bool = False


def next_duty(moment: Moment) -> Duty | None:
    """The first thing that is due. With no person connected, all but the claims wait."""
    duties = chain(_claims(moment), _duties(moment) if moment.attendance.present else ())
    return min(duties, key=lambda duty: duty.at, default=None)


def duty_done(moment: Moment) -> log.Entry | None:
    duty = next_duty(moment)
    return duty.entry() if duty and duty.at <= moment.now else None


def on_turn(moment: Moment, game: TableGame) -> Member | None:
    """The member whom a running game waits for."""
    if game.state.turn is None or game.stopped or game.paused:
        return None
    return moment.table.members[game.members[game.state.turn]]


def _claims(moment: Moment) -> Iterator[Duty]:
    for member, claim in moment.table.claims.items():
        if (at := handover_at(moment, member)) is not None:
            yield Duty(at, partial(log.ClaimAnswered, member, agreed=True))
        else:
            yield Duty(claim.at + CLAIM_WAIT, partial(log.ClaimAnswered, member, agreed=False))


def _duties(moment: Moment) -> Iterator[Duty]:
    yield from _new_host(moment)
    game = moment.table.game
    if game is None or (member := on_turn(moment, game)) is None:
        return
    settings, attendance = moment.table.settings, moment.attendance
    since = waiting_since(moment, game)
    rounds_left = round_limit(game.state.rules, game.state.players) - game.bot_rounds

    bot_move = partial(bots_play, moment, game, rounds=0)

    if not member.plays_by_hand and rounds_left <= 0:
        yield Duty(moment.now, log.Stopped)
    elif game.skipped and not member.is_person:
        yield Duty(moment.now, lambda: bots_play(moment, game, rounds_left), heavy=True)
    elif game.nudged:
        yield Duty(moment.now, partial(bot_move, haste="nudge"))
    elif not member.plays_by_hand:
        haste: log.Haste | None = None if member.level else "away"
        yield Duty(since + _thinking(moment, game), partial(bot_move, haste=haste))
    else:
        if not game.offered and may_call(moment, game, game.state):
            yield Duty(since + _thinking(moment, game), lambda: offer_calza(moment, game))
        if settings.grace and member.id not in attendance.present:
            missed = attendance.missed_since(member.id)
            due = max(since, missed) + settings.grace
            if settings.turn_clock:
                # A short clock would otherwise end each wait first, turn after turn.
                due = min(due, max(since + settings.turn_clock, missed + settings.grace))
            yield Duty(due, lambda: log.StoodIn(member.id))
        if settings.turn_clock:
            yield Duty(since + settings.turn_clock, partial(bot_move, haste="clock"))


def _new_host(moment: Moment) -> Iterator[Duty]:
    table, attendance = moment.table, moment.attendance
    if table.host is None or table.host in attendance.present:
        return
    for member in table.members.values():
        if member.is_person and member.id in attendance.present:
            heir = log.HostChanged(member.id)
            break
    else:
        return
    yield Duty(attendance.missed_since(table.host) + PATIENCE, lambda: heir)


def _thinking(moment: Moment, game: TableGame) -> float:
    thinking = TEMPOS[moment.table.settings.pace].thinking
    for player, member in enumerate(game.members):
        if member in moment.attendance.present and not bars.from_calza(game.state, player):
            return max(thinking, CALZA_MOMENT)
    return thinking
