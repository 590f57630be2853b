"""What each client is told of a table. Dice get here only through the engine's view."""

from functools import lru_cache, partial

from dudo.engine.shapes import ShowdownJson, ViewJson, showdown_json
from dudo.engine.state import Showdown
from dudo.engine.view import View, own_json, view_json
from dudo.server.aids import Aiding
from dudo.server.client import Client
from dudo.server.protocol import Seat, TableMessage, Timers
from dudo.server.table.pace import PATIENCE
from dudo.server.table.play import waiting_since
from dudo.server.table.schedule import on_turn
from dudo.server.table.seats import handover_at
from dudo.server.table.state import Member, Moment
from dudo.server.wire import encode, encoded

_encoded_rules = lru_cache(maxsize=256)(encoded)


class Teller:
    """Tells of one table, and keeps what it need not write again for each move."""

    def __init__(self, code: str, page: str) -> None:
        self.code, self.page = code, page
        self._showdown: Showdown | None = None
        self._written: ShowdownJson | None = None

    def written(self, public: View) -> ViewJson:
        if public.last is not self._showdown:
            self._showdown = public.last
            self._written = encoded(showdown_json(public.last)) if public.last else None
        view = view_json(public, self._written)
        view["moves"] = encoded(view["moves"])
        return view


class Telling:
    """One moment of a table. It starts as a spectator's message, and each client adds its own."""

    def __init__(self, moment: Moment, teller: Teller) -> None:
        self._table = table = moment.table
        game = table.game
        seats = {member.id: _seat(moment, member) for member in table.members.values()}
        players = [seats.pop(member) for member in (game.members if game else list(seats))]
        self._public = teller.written(game.view_of(None)) if game else None
        self._aids = Aiding(table, game) if game else None
        self._message = TableMessage(
            code=teller.code,
            game=table.games,
            game_id=game.id if game else None,
            format="dudo-game",
            preset=table.preset,
            rules=_encoded_rules(table.rules),
            settings=table.settings,
            hints=table.gives_hints,
            players=encoded(players),
            waiting=list(seats.values()),
            host=table.host,
            you=None,
            claiming=None,
            operator=False,
            paused=bool(game and game.paused),
            stopped=bool(game and game.stopped),
            view=None,
            timers=_timers(moment),
            handovers=_handovers(moment),
            aids=None,
            page=teller.page,
        )

    def to(self, client: Client) -> bytes:
        table, message = self._table, self._message
        message.you, message.claiming = client.member(table), client.claiming(table)
        message.operator = client.operator
        if table.game and self._public and self._aids:
            own = table.game.own_of(message.you)
            message.view = {**self._public, **own_json(own)}
            message.aids = self._aids.for_(message.you, own)
        return encode(message)


def _seat(moment: Moment, member: Member) -> Seat:
    claim, present = moment.table.claims.get(member.id), member.id in moment.attendance.present
    return Seat(
        id=member.id,
        name=member.name,
        level=member.level,
        wins=member.wins,
        present=present,
        stand_in=member.stand_in,
        left=member.left,
        claimable=not present and moment.table.has_token(member.id),
        claim=claim.id if claim else None,
    )


def _until(moment: Moment, when: float) -> float:
    return round(max(when - moment.now, 0), 2)


def _handovers(moment: Moment) -> dict[str, float]:
    """By member, the seconds until their seat goes to its claimant."""
    due = {member: handover_at(moment, member) for member in moment.table.claims}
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
