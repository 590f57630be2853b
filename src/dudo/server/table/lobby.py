"""Who belongs to a table, and what they play by. Each function gives an entry or refuses."""

from collections.abc import Collection, Mapping

import msgspec

from dudo import kinds
from dudo.core.errors import RulesError
from dudo.core.looks import Colour, PersonFace
from dudo.server.limits import Limits
from dudo.server.refusal import Refusal
from dudo.server.table import entries as log
from dudo.server.table.bots import levels
from dudo.server.table.names import look_alike, read_name
from dudo.server.table.pace import PATIENCE
from dudo.server.table.state import Moment, Table


def read_rules(written: Mapping[str, object], game: str | None = None) -> log.RulesChanged:
    """Every option written out, with the game and the preset that they come from."""
    try:
        kind = kinds.of_rules(written, game)
        preset, rules = kind.rulebook.preset_of(written), kind.rulebook.read(written)
    except RulesError as error:
        raise Refusal("bad-rules", reason=str(error)) from None
    return log.RulesChanged(preset, rules.to_dict(), format=kind.format)


def join(
    table: Table,
    name: str,
    token_hash: str,
    limits: Limits,
    *,
    ask_first: bool = False,
    face: PersonFace | None = None,
    colour: Colour | None = None,
) -> log.Joined | log.Renamed | None:
    """A token that has a seat already is a second try, perhaps with the name corrected."""
    if token_hash in table.tokens:
        return rename(table, table.tokens[token_hash], name, limits)
    if ask_first:
        _check_no_namesake(table, read_name(name, (), limits.name_length))
    if table.sitting:
        raise Refusal("seats-drawn")
    if table.settings.locked and table.host is not None and not table.awaits_as_host(token_hash):
        raise Refusal("locked")
    name = _newcomer(table, name, limits)
    return log.Joined(table.next_member, name, token_hash, face=face, colour=colour)


def seat_by_name(
    table: Table,
    name: str,
    limits: Limits,
    *,
    face: PersonFace | None = None,
    colour: Colour | None = None,
    roster: int | None = None,
) -> log.Joined:
    """A person who may or may not come with a phone."""
    name = _newcomer(table, name, limits)
    return log.Joined(table.next_member, name, face=face, colour=colour, roster=roster)


def rename(table: Table, member: int, typed: str, limits: Limits) -> log.Renamed | None:
    others = (other.name for other in table.members.values() if other.id != member)
    name = read_name(typed, others, limits.name_length)
    return None if name == table.members[member].name else log.Renamed(member, name)


def check_level(level: str, known: Collection[str]) -> None:
    """A level is only ever looked up among those that the server was started with."""
    if level not in known:
        raise Refusal("no-such-level", levels=", ".join(known))


def add_bot(moment: Moment, name: str, level: str, limits: Limits) -> log.Joined:
    table = moment.table
    check_level(level, levels(table.kind, moment.bots))
    return log.Joined(table.next_member, _newcomer(table, name, limits), level=level)


def remove(table: Table, member: int) -> log.Left:
    return log.Left(table.member(member).id, removed=True)


def make_host(table: Table, member: int) -> log.HostChanged:
    if not table.member(member).is_person or table.is_free(member):
        raise Refusal("not-a-person")
    return log.HostChanged(member)


def host_is_outwaited(moment: Moment) -> bool:
    """Between games everything waits for the host, whose tab may be open with nobody at it."""
    game = moment.table.game
    return not (game and game.running) and moment.now >= moment.table.changed_at + PATIENCE


def reseat(table: Table, member: int, place: int) -> log.Reordered:
    _check_in_lobby(table)
    order = sorted(table.members, key=lambda each: table.members[each].sits_out)
    order.remove(table.member(member).id)
    order.insert(min(place, len(order)), member)
    return log.Reordered(order)


def handicap(table: Table, member: int, stake: int | None) -> log.Handicapped:
    _check_in_lobby(table)
    return log.Handicapped(table.member(member).id, None if stake == table.first_stake else stake)


def change_rules(
    table: Table, written: Mapping[str, object], game: str | None = None
) -> log.RulesChanged:
    _check_in_lobby(table)
    return read_rules(written, game)


def change_settings(table: Table, changes: Mapping[str, object]) -> log.SettingsChanged:
    try:
        merged = {**msgspec.structs.asdict(table.settings), **changes}
        return log.SettingsChanged(msgspec.convert(merged, log.Settings))
    except msgspec.ValidationError as error:
        raise Refusal("bad-message", reason=str(error)) from None


def _newcomer(table: Table, name: str, limits: Limits) -> str:
    if table.sitting:
        raise Refusal("seats-drawn")
    if len(table.staying) >= limits.players:
        raise Refusal("table-full", most=limits.players)
    return read_name(name, (member.name for member in table.members.values()), limits.name_length)


def _check_no_namesake(table: Table, name: str) -> None:
    for member in table.members.values():
        if look_alike(member.name, name) and (
            table.has_token(member.id) or table.is_free(member.id)
        ):
            raise Refusal("name-taken", member=member.id, name=member.name)


def _check_in_lobby(table: Table) -> None:
    if table.game:
        raise Refusal("not-in-lobby")
