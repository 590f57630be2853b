"""The one way in which a table changes: a state and an entry give the next state."""

from msgspec.structs import replace

from dudo.server.table import appearance, fold_game, guesses
from dudo.server.table import entries as log
from dudo.server.table.rules import stored_rules
from dudo.server.table.state import Member, Recovery, Table, without


def fold(table: Table, entry: log.Entry, at: float) -> Table:
    table = replace(table, seq=table.seq + 1, changed_at=at)
    if isinstance(entry, log.GameEntry):
        assert table.game is not None
        return fold_game.played(table, table.game, entry)
    if isinstance(entry, log.MemberEntry):
        return _with_a_host(_member_entry(table, entry))
    return _table_entry(table, entry)


def changes_nothing(table: Table, entry: log.Entry) -> bool:
    after = replace(fold(table, entry, table.changed_at), seq=table.seq)
    return after == table and list(after.members) == list(table.members)


def _table_entry(table: Table, entry: log.TableEntry) -> Table:
    match entry:
        case log.Opened(by_operator=by_operator, opener=opener, club=club):
            if club and club.sitting:
                table = replace(table, settings=log.Settings(locked=True))
            return _ruled(replace(table, by_operator=by_operator, opener=opener, club=club), entry)
        case log.RulesChanged():
            return _suited(_ruled(table, entry), table.first_stake)
        case log.SettingsChanged(settings):
            return _settings_changed(table, settings)
        case log.Started():
            return fold_game.started(cleared(table), entry)
        case log.Ended():
            return cleared(table)
        case log.Closed(abandoned):
            return fold_game.closed(table, abandoned)


def _member_entry(table: Table, entry: log.MemberEntry) -> Table:
    match entry:
        case log.Joined(member, name, token_hash, level):
            face, colour = appearance.for_newcomer(entry, table.members.values())
            joined = Member(member, name, face, colour, level, roster=entry.roster)
            members = {**table.members, member: joined}
            table = replace(table, members=members, next_member=member + 1)
            return _keyed(table, member, token_hash) if token_hash else table
        case log.Renamed(member, name):
            return table.with_member(member, name=name)
        case log.AppearanceChanged(member, face, colour):
            return table.with_member(member, face=face, colour=colour)
        case log.Left(member, removed):
            if table.game is None or member not in table.game.members:
                return _dropped(table, member)
            table = table.with_member(member, left=True, stand_in=True)
            return _revoked(table, member) if removed else table
        case log.StoodIn(member):
            return table.with_member(member, stand_in=True)
        case log.Returned(member):
            return _returned(table, member)
        case log.HostChanged(member):
            return replace(table, host=member)
        case log.Reordered(order):
            return replace(table, members={member: table.members[member] for member in order})
        case log.SatOut(member, out):
            return table.with_member(member, sits_out=out)
        case log.Handicapped(member, stake):
            return table.with_member(member, handicap=stake)
        case _:
            return _seat_entry(table, entry)


def _seat_entry(table: Table, entry: log.SeatEntry) -> Table:
    match entry:
        case log.SignedOut(member, token_hash):
            return _rekeyed(table, member, token_hash)
        case log.SeatTaken(member, token_hash):
            return _keyed(_returned(table, member), member, token_hash)
        case log.RecoveryAsked(member, token_hash, in_use):
            number = table.seq - table.secret_entries
            recovery = Recovery(number, token_hash, table.changed_at, in_use)
        case log.RecoveryBacked(member):
            recovery = table.recoveries[member]
            if recovery.backed_at is None:
                recovery = replace(recovery, backed_at=table.changed_at)
        case log.RecoveryAnswered(member, agreed):
            if agreed:
                return _handed_over(table, member)
            return replace(table, recoveries=without(table.recoveries, member))
    return replace(table, recoveries={**table.recoveries, member: recovery})


def _ruled(table: Table, entry: log.Opened | log.RulesChanged) -> Table:
    rules = stored_rules(entry.format, entry.rules).options
    return replace(table, format=entry.format, preset=entry.preset, rules=rules)


def _suited(table: Table, stake_before: int) -> Table:
    """No bot can roll real dice, and a game on phones needs nobody to keep its score.

    A handicap was measured against what the others start with, and goes when that changes.
    """
    for member in table.members.values():
        if member.handicap and table.first_stake != stake_before:
            table = table.with_member(member.id, handicap=None)
        if member.level and table.real_dice:
            table = _dropped(table, member.id)
        elif member.sits_out and not table.real_dice:
            table = table.with_member(member.id, sits_out=False)
    return table


def _settings_changed(table: Table, settings: log.Settings) -> Table:
    old, game = table.settings, table.game
    if game and (settings.turn_clock, settings.grace) != (old.turn_clock, old.grace):
        # A clock that has just been set must not have run out already.
        game = replace(game, moved_at=table.changed_at)
    return replace(table, settings=settings, game=game)


def _returned(table: Table, member: int) -> Table:
    was_played_for = table.members[member].stand_in
    table = table.with_member(member, stand_in=False, left=False)
    game = table.game
    if game and was_played_for and game.status.turn == game.player_of(member):
        game = replace(game, moved_at=table.changed_at)
    if game and table.members[member] in table.still_in():
        game = replace(game, skipped=False)
    return replace(table, game=game, recoveries=without(table.recoveries, member))


def _handed_over(table: Table, member: int) -> Table:
    table = _returned(_rekeyed(table, member, table.recoveries[member].token_hash), member)
    game = table.game
    if game and (player := game.player_of(member)) is not None:
        game = replace(game, recovered_at={**game.recovered_at, player: game.status.step})
        game = replace(game, guesses=guesses.without_guess(game.guesses, player))
        # A move may name dice that the table was not shown.
        game = replace(game, hasty_moves=without(game.hasty_moves, player))
    return replace(table, game=game)


def _rekeyed(table: Table, member: int, token_hash: str) -> Table:
    return _keyed(_revoked(table, member), member, token_hash)


def _keyed(table: Table, member: int, token_hash: str) -> Table:
    if table.awaits_as_host(token_hash):
        table = replace(table, host=member, opener=None)
    return replace(table, tokens={**table.tokens, token_hash: member})


def cleared(table: Table) -> Table:
    """Back in the lobby, without those who left during the game."""
    for member in table.members.values():
        if member.left:
            table = _dropped(table, member.id)
    return replace(table, game=None)


def _with_a_host(table: Table) -> Table:
    held = set(table.tokens.values())
    people = [each for each in table.members.values() if each.is_person and each.id in held]
    if any(person.id == table.host for person in people):
        return table
    people.sort(key=lambda person: person.stand_in)
    return replace(table, host=people[0].id if people else None)


def _dropped(table: Table, member: int) -> Table:
    return replace(_revoked(table, member), members=without(table.members, member))


def _revoked(table: Table, member: int) -> Table:
    tokens = {token: owner for token, owner in table.tokens.items() if owner != member}
    return replace(table, tokens=tokens, recoveries=without(table.recoveries, member))
