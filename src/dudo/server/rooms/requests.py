"""Who may ask for what, and the entry that each request becomes."""

from dudo.server import protocol as ask
from dudo.server.codes import hashed
from dudo.server.limits import Limits
from dudo.server.refusal import Refusal
from dudo.server.rooms.client import Client
from dudo.server.table import appearance, guesses, lobby, play, scorepad, seats, sittings
from dudo.server.table import entries as log
from dudo.server.table.fold import changes_nothing
from dudo.server.table.state import Moment, Table

_OF_THE_GAME = ask.MakeMove | ask.Start | ask.Look
_ON_PHONES_ONLY = ask.AddBot | ask.Nudge | ask.Skip | ask.Guess | ask.Pause
_ONES_OWN = ask.Look | ask.Leave | ask.ComeBack | ask.SignOutOthers


def is_unlimited(table: Table, request: ask.Request) -> bool:
    """Whether the game itself bounds how many of these can be stored. With undo, it does not."""
    return isinstance(request, _OF_THE_GAME) and not table.real_dice


def decide(
    moment: Moment, client: Client, request: ask.Request, limits: Limits
) -> log.Entry | None:
    """The entry to store, or None if things already are as asked."""
    entry = _entry_for(moment, client, request, limits)
    if entry is None or isinstance(request, _OF_THE_GAME):
        return entry
    return None if changes_nothing(moment.table, entry) else entry


def _entry_for(
    moment: Moment, client: Client, request: ask.Request, limits: Limits
) -> log.Entry | None:
    table = moment.table
    member = client.member(table)
    if isinstance(request, ask.AnswerRecovery):
        own = [
            each.id for each in table.recoveries.values() if each.token_hash == client.token_hash
        ]
        withdraws = request.recovery in own and not request.agreed
        if not (withdraws or client.operator or table.is_seated(member)):
            raise Refusal("no-seat")
        return seats.answer_recovery(moment, member, request.recovery, request.agreed)
    if member is None:
        raise Refusal("no-seat")
    if table.sitting:
        _check_for_a_tournament(table, request)
        if isinstance(request, ask.Start):
            return sittings.start(moment)
        if isinstance(request, ask.Leave):
            # The seat is theirs for as long as the heat lasts.
            return None if table.real_dice or table.is_done else log.StoodIn(member)
    if table.real_dice and isinstance(request, _ON_PHONES_ONLY):
        raise Refusal("real-dice")
    if isinstance(request, ask.MemberRequest):
        return _for_a_member(moment, member, request, limits)
    takes_over = request == ask.MakeHost(member) and lobby.host_is_outwaited(moment)
    # Whoever is at a tournament's scorepad puts its seats in the order of the real ones.
    anyones = table.sitting and isinstance(request, ask.Reseat)
    if member != table.host and not (takes_over or anyones):
        raise Refusal("not-host")
    return _for_the_host(moment, request, limits)


def _check_for_a_tournament(table: Table, request: ask.Request) -> None:
    """Its keeper has said who plays, and what, and there is one game."""
    if table.closed and not isinstance(request, _ONES_OWN):
        raise Refusal("table-closed")
    match request:
        case ask.Start():
            allowed = not table.is_done
        case ask.Reseat():
            allowed = table.real_dice
        case ask.ChangeSettings(changes):
            settings = lobby.change_settings(table, changes).settings
            allowed = settings.locked and not settings.hints
        case _:
            allowed = isinstance(request, ask.MemberRequest | ask.MakeHost)
    if not allowed:
        raise Refusal("tournament-table")


def _for_a_member(
    moment: Moment, member: int, request: ask.MemberRequest, limits: Limits
) -> log.Entry | None:
    match request:
        case ask.MakeMove(game, step, move) if moment.table.real_dice:
            return scorepad.write(moment.table, game, step, move)
        case ask.MakeMove(game, step, move):
            return play.move(moment, member, game, step, move)
        case ask.Look(game, showdowns):
            return play.look(moment, member, game, showdowns)
        case ask.Guess(game, claim, holds):
            return guesses.guess(moment.table, member, game, claim, holds)
        case ask.Nudge(game, step):
            return play.nudge(moment, game, step)
        case ask.Skip():
            return play.skip(moment.table)
        case ask.Pause(paused):
            return play.pause(moment, member, paused)
        case ask.Leave():
            return log.Left(member)
        case ask.ComeBack():
            return seats.come_back(moment.table, member)
        case ask.Rename(name):
            return lobby.rename(moment.table, member, name, limits)
        case ask.ChangeAppearance(face, colour):
            return appearance.change(moment.table, member, face, colour)
        case ask.SignOutOthers(key):
            return seats.sign_out_others(moment.table, member, hashed(key))


def _for_the_host(moment: Moment, request: ask.HostRequest, limits: Limits) -> log.Entry | None:
    table = moment.table
    match request:
        case ask.Start():
            return play.start(moment)
        case ask.End():
            return play.end(table)
        case ask.AddBot(name, level):
            return lobby.add_bot(moment, name, level, limits)
        case ask.AddName(name):
            return scorepad.add_name(table, name, limits)
        case ask.SitOut(member, out):
            return scorepad.sit_out(table, member, out)
        case ask.Remove(member):
            return lobby.remove(table, member)
        case ask.MakeHost(member):
            return lobby.make_host(table, member)
        case ask.Reseat(member, place):
            return lobby.reseat(table, member, place)
        case ask.Handicap(member, stake):
            return lobby.handicap(table, member, stake)
        case ask.ChangeRules(rules, game):
            return lobby.change_rules(table, rules, game)
        case ask.ChangeSettings(settings):
            return lobby.change_settings(table, settings)
