"""What people ask of the game on a table. Each function gives an entry or refuses."""

from random import Random

from dudo.core.errors import IllegalMove, RecordError
from dudo.core.events import Played, name_of
from dudo.core.kind import Kind
from dudo.core.reading import read_event
from dudo.core.seating import MIN_PLAYERS
from dudo.core.turns import roll_while_due
from dudo.core.writing import event_json
from dudo.server.codes import new_secret
from dudo.server.refusal import Refusal
from dudo.server.table import entries as log
from dudo.server.table.pace import PATIENCE
from dudo.server.table.state import Moment, Table, TableGame


def start(moment: Moment) -> log.Started:
    table, players = moment.table, moment.table.next_players
    if table.game and table.game.running:
        raise Refusal("already-started")
    if len(players) < MIN_PLAYERS:
        raise Refusal("too-few-players")
    if not (table.real_dice or table.sitting):
        for player in players:
            if table.is_free(player.id):
                raise Refusal("no-phone-yet", name=player.name)
    kind, stakes = table.kind, table.next_stakes
    state = kind.new(kind.rulebook.read(table.rules), len(players), stakes)
    _, rolls = roll_while_due(kind, state, moment.chance)
    return log.Started(
        game_id=new_secret(),
        format=table.format,
        rules=dict(table.rules),
        members=[player.id for player in players],
        names=[player.name for player in players],
        events=[event_json(roll) for roll in rolls],
        stakes=stakes,
    )


def move(moment: Moment, member: int, number: int, step: int, written: object) -> log.Moved:
    game = _unpaused(game_at(moment.table, number, step))
    player = game.player_of(member)
    if player is None:
        raise Refusal("no-seat")
    try:
        played = read_event(game.kind, written, sender=player)
        if not isinstance(played, Played):
            raise IllegalMove("not-a-move")
        if played.player != player:
            raise Refusal("not-your-seat")
        if (known := game.known_to(player)) is not game.state:
            # Tried blind first, so that no refusal tells them what the cup holds.
            game.kind.apply(known, played)
        return log.Moved(with_rolls(game.kind, game.state, played, moment.chance)[1])
    except RecordError as error:
        raise Refusal("bad-message", reason=str(error)) from None
    except IllegalMove as error:
        raise Refusal(error.code, **error.details) from None


def with_rolls(
    kind: Kind, state: object, played: Played, chance: Random
) -> tuple[object, list[object]]:
    """The state after a move and the rolls that it causes, and all of them as stored events."""
    state, rolls = roll_while_due(kind, kind.apply(state, played), chance)
    return state, [event_json(played), *map(event_json, rolls)]


def look(moment: Moment, member: int, number: int, showdowns: int) -> log.Looked | None:
    """Note that a member is done with the showdown, if its pause is still holding things up."""
    game = moment.table.game
    if (
        not game
        or not game.running
        or (moment.table.games, game.status.rounds_ended) != (number, showdowns)
    ):
        return None
    waited_for = member in game.members and member not in game.looked
    return log.Looked(member) if waited_for and moment.now < game.pause_ends else None


def nudge(moment: Moment, number: int, step: int) -> log.Nudged:
    game = _unpaused(game_at(moment.table, number, step))
    if moment.now < waiting_since(moment, game) + PATIENCE:
        raise Refusal("too-soon")
    return log.Nudged()


def skip(table: Table) -> log.Skipped:
    _unpaused(_running(table))
    if not can_skip(table):
        raise Refusal("people-playing")
    return log.Skipped()


def can_skip(table: Table) -> bool:
    """Whether only bots are still in. Someone who is merely away may yet come back."""
    return not any(member.is_person for member in table.still_in())


def pause(moment: Moment, member: int, paused: bool) -> log.Paused | None:
    game = _running(moment.table)
    if paused == game.paused:
        return None
    outwaited = game.paused and moment.now >= game.moved_at + PATIENCE
    if member != moment.table.host and not outwaited:
        raise Refusal("not-host")
    return log.Paused(paused)


def end(table: Table) -> log.Ended | None:
    return log.Ended() if table.game else None


def waiting_since(moment: Moment, game: TableGame) -> float:
    """When the wait for the next move began. It leaves out showdowns and times with nobody here."""
    return max(game.moved_at, game.pause_ends, moment.attendance.since)


def _running(table: Table) -> TableGame:
    if table.game is None:
        raise Refusal("not-started")
    if not table.game.running:
        raise Refusal("game-over")
    return table.game


def _unpaused(game: TableGame) -> TableGame:
    if game.paused:
        raise Refusal("paused")
    return game


def game_at(table: Table, number: int, step: int) -> TableGame:
    """The game, if it stands where the sender saw it."""
    game = table.game
    if game and (table.games, game.status.step) != (number, step):
        latest = game.last_move
        if latest and number == table.games and step < game.status.step:
            name = table.members[game.members[latest.player]].name
            raise Refusal("stale", move=name_of(type(latest.move)), name=name)
        raise Refusal("stale", move="none", name="")
    return _running(table)
