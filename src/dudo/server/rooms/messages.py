"""The `table` message for each client. Dice get here only through the game's own view."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from dudo import kinds
from dudo.core.options import Value
from dudo.core.writing import event_json
from dudo.server.protocol import (
    GuessesView,
    JudgedGuess,
    MadeForYou,
    MemberView,
    TableAids,
    TableMessage,
    Timers,
)
from dudo.server.rooms.client import Client
from dudo.server.rooms.encoding import Fields, Latest
from dudo.server.table.guesses import open_claim
from dudo.server.table.pace import PATIENCE
from dudo.server.table.play import can_skip, waiting_since
from dudo.server.table.schedule import on_turn
from dudo.server.table.seats import handover_at
from dudo.server.table.sittings import starts_at
from dudo.server.table.state import Guesses, Member, Moment, TableGame
from dudo.server.wire import encode, encoded


class _Company(NamedTuple):
    """What changes only as people come, go, or are put out."""

    players: list[MemberView]
    waiting: list[MemberView]
    hints: bool
    can_skip: bool
    anyone_out: bool


class TableMessages:
    """Writes one table's messages, and keeps what it need not write again for each move."""

    def __init__(self, code: str, page: str) -> None:
        self._code, self._page = code, page
        self._rules: Latest[Mapping[str, Value]] = Latest()
        self._company: Latest[_Company] = Latest()
        self._guesses: Latest[GuessesView] = Latest()
        self._public = Fields()

    def at(self, moment: Moment) -> Callable[[Client], bytes]:
        """What is the same for everyone is worked out once, and each client adds its own."""
        table, game = moment.table, moment.table.game
        people = table.members, table.tokens, table.recoveries, moment.attendance, table.settings
        playing = (game.members, game.status.places) if game else (None, None)
        company = self._company.of((*people, *playing), lambda: _company(moment))
        message = self._shared(moment, company)
        add_the_game = game and self._game_for(game, company)

        def for_client(client: Client) -> bytes:
            message.you, message.recovering = client.member(table), client.recovering(table)
            message.operator = client.operator
            if add_the_game:
                add_the_game(message)
            return encode(message)

        return for_client

    def _shared(self, moment: Moment, company: _Company) -> TableMessage:
        table, game = moment.table, moment.table.game
        return TableMessage(
            code=self._code,
            club=table.club,
            game=table.games,
            game_id=game.id if game else None,
            format=table.format,
            preset=table.preset,
            rules=self._rules.of((table.rules,), lambda: encoded(table.rules)),
            settings=table.settings,
            hints=company.hints,
            players=company.players,
            waiting=company.waiting,
            host=table.host,
            you=None,
            recovering=None,
            operator=False,
            paused=bool(game and game.paused),
            stopped=bool(game and game.stopped),
            closed=table.closed,
            view=None,
            timers=_timers(moment),
            handovers=_handovers(moment) if table.recoveries else {},
            aids=None,
            guesses=None,
            sound_carried=moment.attendance.sound_carried,
            page=self._page,
        )

    def _game_for(self, game: TableGame, company: _Company) -> Callable[[TableMessage], None]:
        public = self._public.of(game.kind.public(game.state))
        own, aids = game.kind.own, kinds.coach_of(game.kind).aids
        guesses_of = self._guesses_in(game) if company.anyone_out else None

        def add_to(message: TableMessage) -> None:
            player = game.player_of(message.you)
            state = game.known_to(player)
            hasty = None if player is None else game.hasty_moves.get(player)
            made = MadeForYou(hasty.haste, hasty.step, event_json(hasty.played)) if hasty else None
            shared: TableAids = {"can_skip": company.can_skip, "made_for_you": made}
            message.view = public | own(state, player)
            message.aids = {**aids(state, player, company.hints), **shared}
            if guesses_of:
                message.guesses = guesses_of(player)

        return add_to

    def _guesses_in(self, game: TableGame) -> Callable[[int | None], GuessesView]:
        guesses, claim, places = game.guesses, open_claim(game), game.status.places
        known = self._guesses.of((guesses.last, guesses.right), lambda: _judged(guesses))

        def of(player: int | None) -> GuessesView:
            if claim is None or player is None or places[player] is None:
                return known
            mine = guesses.secret.get(player)
            return GuessesView(claim, mine, known.last, known.right, known.scored)

        return of


def _judged(guesses: Guesses) -> GuessesView:
    last = [JudgedGuess(player, right) for player, right in guesses.last.items()]
    right, scored = list(guesses.right), list(guesses.scored)
    return GuessesView(None, None, encoded(last), encoded(right), encoded(scored))


def _company(moment: Moment) -> _Company:
    table, game = moment.table, moment.table.game
    members = {member.id: _member(moment, member) for member in table.members.values()}
    seated = game.members if game else [member.id for member in table.next_players]
    players = [members.pop(member) for member in seated]
    waiting = list(members.values())
    anyone_out = bool(game and any(game.status.places))
    return _Company(
        encoded(players), encoded(waiting), table.gives_hints, can_skip(table), anyone_out
    )


def _member(moment: Moment, member: Member) -> MemberView:
    table, present = moment.table, member.id in moment.attendance.present
    recovery = table.recoveries.get(member.id)
    return MemberView(
        id=member.id,
        name=member.name,
        face=member.face,
        colour=member.colour,
        level=member.level,
        wins=member.wins,
        forfeits=member.forfeits,
        present=present,
        stand_in=member.stand_in,
        left=member.left,
        roster=member.roster,
        free=table.is_free(member.id),
        sits_out=member.sits_out,
        handicap=member.handicap,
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
        patience, starts = until(moment.table.changed_at + PATIENCE), starts_at(moment)
        return Timers(pause, None, patience, None if starts is None else until(starts))
    member, since = on_turn(moment, game), waiting_since(moment, game)
    clock = moment.table.settings.turn_clock
    if game.paused:
        return Timers(0, None, until(game.moved_at + PATIENCE))
    if member is None or not member.plays_by_hand or not moment.attendance.present:
        return Timers(until(game.pause_ends), None, None)
    runs_out = until(since + clock) if clock else None
    return Timers(until(game.pause_ends), runs_out, until(since + PATIENCE))
