"""Odds for the page's calculator, and a suggestion for a player who asks for one."""

from dudo.engine.errors import DudoError
from dudo.engine.rules import Rules
from dudo.engine.transition import check_faces
from dudo.odds import FaceOdds, check_seen
from dudo.review import advice
from dudo.server.protocol import OddsAnswer, OddsQuestion, Suggest, Suggestion
from dudo.server.refusal import Refusal
from dudo.server.table.play import game_at
from dudo.server.table.state import Table


def odds_answer(asked: OddsQuestion) -> OddsAnswer:
    try:
        rules = Rules(sides=asked.sides)
        check_seen(rules, asked.seen, asked.total)
        check_faces(rules, [asked.face])
    except DudoError as error:
        raise Refusal("bad-message", reason=str(error)) from None
    odds = FaceOdds.given(asked.seen, asked.total, asked.face, asked.sides, asked.wild)
    quantities = range(asked.total + 1)
    return OddsAnswer(
        odds.expected, list(map(odds.at_least, quantities)), list(map(odds.exactly, quantities))
    )


def suggestion(table: Table, member: int | None, asked: Suggest) -> Suggestion:
    game = game_at(table, asked.game, asked.step)
    if game.player_of(member) is None:
        raise Refusal("no-seat")
    if not table.gives_hints:
        raise Refusal("no-hints")
    found = advice(game.state.rules, game.view_of(member), game.showdowns())
    return Suggestion(asked.game, asked.step, found)
