"""A game in brief, for lists of past games. It holds only what a spectator sees."""

from collections.abc import Collection, Iterable
from typing import Literal

from msgspec import Struct

from dudo import kinds
from dudo.core.looks import Colour, Face
from dudo.core.places import Places
from dudo.server.table import entries as log
from dudo.server.table.fold import cleared, fold
from dudo.server.table.state import Table, TableGame

Progress = Literal["playing", "finished", "unfinished"]


class PastPlayer(Struct, frozen=True):
    name: str
    face: Face
    colour: Colour
    bot: bool
    level: str | None


class Summary(Struct, frozen=True):
    """This is stored. One that a later release cannot read is worked out again from the log."""

    id: str
    number: int
    format: str
    preset: str
    game: str
    state: Progress
    ended: float | None
    players: tuple[PastPlayer, ...]
    places: Places
    review: bool


def summary_after(before: Table, after: Table, date: float) -> Summary | None:
    """The game's new summary, if the entry of that date between these two tables changes it."""
    old, new = before.game, after.game
    if new is None:
        return _summary(before, old, "unfinished", None) if old and old.running else None
    if old and _gist(old) == _gist(new):
        return None
    if new.status.is_over:
        return _summary(after, new, "finished", date)
    return _summary(after, new, "playing" if new.running else "unfinished", None)


def tables_before(outline: Iterable[log.Entry], games: Collection[str]) -> dict[str, Table]:
    """Who sat at the table as each of these games began. The outline need hold no moves."""
    table, found = Table(), {}
    for entry in outline:
        if isinstance(entry, log.Started) and entry.game_id in games:
            found[entry.game_id] = cleared(table)
        if not isinstance(entry, log.GameEntry):
            table = fold(table, entry, 0)
    return found


def replayed_summary(table: Table, game: Iterable[log.Dated]) -> Summary | None:
    summary = None
    for date, entry in game:
        before, table = table, fold(table, entry, date)
        summary = summary_after(before, table, date) or summary
    return summary


def _gist(game: TableGame) -> object:
    return game.id, game.status.places, game.stopped, game.status.rounds_ended > 0


def _summary(table: Table, game: TableGame, state: Progress, ended: float | None) -> Summary:
    seated = (table.members[member] for member in game.members)
    return Summary(
        id=game.id,
        number=table.games,
        format=game.kind.format,
        preset=table.preset,
        game=game.kind.rulebook.game_of(table.preset),
        state=state,
        ended=ended,
        players=tuple(
            PastPlayer(m.name, m.face, m.colour, m.level is not None, m.level) for m in seated
        ),
        places=game.status.places,
        review=_has_review(game),
    )


def _has_review(game: TableGame) -> bool:
    if kinds.is_scorepad(game.kind.format) or not game.status.rounds_ended:
        return False
    return game.status.is_over or not kinds.coach_of(game.kind).waits_for_the_end
