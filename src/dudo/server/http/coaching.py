"""Odds for the page's calculator, and a suggestion for a player who asks for one."""

from collections.abc import Mapping

from dudo import kinds
from dudo.core.errors import DudoError
from dudo.core.writing import to_json
from dudo.server.protocol import Suggest, Suggestion
from dudo.server.refusal import Refusal
from dudo.server.table.play import game_at
from dudo.server.table.state import Table, TableGame


def odds_answer(question: Mapping[str, object]) -> object:
    try:
        kind = kinds.named(question.get("format", kinds.DEFAULT))
        return to_json(kinds.coach_of(kind).odds(question))
    except DudoError as error:
        raise Refusal("bad-message", reason=str(error)) from None


def suggestion(table: Table, member: int | None, asked: Suggest) -> Suggestion:
    game = game_at(table, asked.game, asked.step)
    player_with_hints(table, game, member)
    found = kinds.coach_of(game.kind).advice(game.rules, game.view_of(member), game.showdowns())
    return Suggestion(asked.game, asked.step, to_json(found))


def player_with_hints(table: Table, game: TableGame, member: int | None) -> int:
    player = game.player_of(member)
    if player is None:
        raise Refusal("no-seat")
    if not table.gives_hints:
        raise Refusal("no-hints")
    return player
