"""The `table` message for each client. Dice get here only through the game's own view."""

from collections.abc import Callable
from functools import partial
from typing import Any

from dudo import kinds
from dudo.core.writing import event_json, to_json
from dudo.server.protocol import MadeForYou, MemberView, TableAids, TableMessage, Timers
from dudo.server.rooms.client import Client
from dudo.server.table.pace import PATIENCE
from dudo.server.table.play import can_skip, waiting_since
from dudo.server.table.schedule import on_turn
from dudo.server.table.seats import handover_at
from dudo.server.table.state import Member, Moment, Table, TableGame
from dudo.server.wire import encode, encoded

_AS_THEY_ARE = frozenset({int, bool, str, type(None)})


class TableMessages:
    """Writes one table's messages, and keeps what it need not write again for each move."""

    def __init__(self, code: str, page: str) -> None:
        self._code, self._page = code, page
        self._written: dict[str, tuple[object, Any]] = {}

    def at(self, moment: Moment) -> Callable[[Client], bytes]:
        """What is the same for everyone is worked out once, and each client adds its own."""
        table, game = moment.table, moment.table.game
        message = self._shared(moment)
        add_the_game = game and _game_for(table, game, self._public(game))

        def for_client(client: Client) -> bytes:
            message.you, message.recovering = client.member(table), client.recovering(table)
            message.operator = client.operator
            if add_the_game:
                add_the_game(message)
            return encode(message)

        return for_client

    def _shared(self, moment: Moment) -> TableMessage:
        table, game = moment.table, moment.table.game
        members = {member.id: _member(moment, member) for member in table.members.values()}
        players = [members.pop(member) for member in (game.members if game else list(members))]
        return TableMessage(
            code=self._code,
            game=table.games,
            game_id=game.id if game else None,
            format=table.format,
            preset=table.preset,
            rules=self._once("the rules", table.rules),
            settings=table.settings,
            hints=table.gives_hints,
            players=encoded(players),
            waiting=list(members.values()),
            host=table.host,
            you=None,
            recovering=None,
            operator=False,
            paused=bool(game and game.paused),
            stopped=bool(game and game.stopped),
            view=None,
            timers=_timers(moment),
            handovers=_handovers(moment),
            aids=None,
            page=self._page,
        )

    def _public(self, game: TableGame) -> dict[str, Any]:
        public = game.kind.public(game.state)
        for name, value in public.items():
            if type(value) not in _AS_THEY_ARE:
                public[name] = self._once(name, value)
        return public

    def _once(self, name: str, value: object) -> Any:
        """Nothing changes in place, so the same object is the same JSON."""
        kept = self._written.get(name)
        if kept is None or kept[0] is not value:
            kept = self._written[name] = value, encoded(to_json(value))
        return kept[1]


def _game_for(
    table: Table, game: TableGame, public: dict[str, Any]
) -> Callable[[TableMessage], None]:
    own, aids = game.kind.own, kinds.coach_of(game.kind).aids
    hints, skippable = table.gives_hints, can_skip(table)

    def add_to(message: TableMessage) -> None:
        player = game.player_of(message.you)
        state = game.known_to(player)
        hasty = None if player is None else game.hasty_moves.get(player)
        made = MadeForYou(hasty.haste, hasty.step, event_json(hasty.played)) if hasty else None
        message.view = public | own(state, player)
        shared: TableAids = {"can_skip": skippable, "made_for_you": made}
        message.aids = {**aids(state, player, hints), **shared}

    return add_to


def _member(moment: Moment, member: Member) -> MemberView:
    table, present = moment.table, member.id in moment.attendance.present
    recovery = table.recoveries.get(member.id)
    return MemberView(
        id=member.id,
        name=member.name,
        level=member.level,
        wins=member.wins,
        present=present,
        stand_in=member.stand_in,
        left=member.left,
        recoverable=not present and table.has_token(member.id),
        recovery=recovery.id if recovery else None,
    )


def _until(moment: Moment, when: float) -> float:
    return round(max(when - moment.now, 0), 2)


def _handovers(moment: Moment) -> dict[str, float]:
    """By member, the seconds until their seat goes to whoever has asked for it."""
    due = {member: handover_at(moment, member) for member in moment.table.recoveries}
    return {str(member): _until(moment, at) for member, at in due.items() if at is not None}


def _timers(moment: Moment) -> Timers:
    game, until = moment.table.game, partial(_until, moment)
    if game is None or not game.running:
        pause = until(game.pause_ends) if game else 0
        return Timers(pause, None, until(moment.table.changed_at + PATIENCE))
    member, since = on_turn(moment, game), waiting_since(moment, game)
    clock = moment.table.settings.turn_clock
    if game.paused:
        return Timers(0, None, until(game.moved_at + PATIENCE))
    if member is None or not member.plays_by_hand or not moment.attendance.present:
        return Timers(until(game.pause_ends), None, None)
    runs_out = until(since + clock) if clock else None
    return Timers(until(game.pause_ends), runs_out, until(since + PATIENCE))
