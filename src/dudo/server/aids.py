"""What the page is told so that it need not know the rules."""

from dudo.engine import bars
from dudo.engine.raising import faces_by_rank, refusal_on
from dudo.engine.rules import Rules
from dudo.engine.shapes import played_json
from dudo.engine.showdown import calza_changes
from dudo.engine.state import State
from dudo.engine.view import Own, View
from dudo.odds import FaceOdds
from dudo.review import hints
from dudo.server.protocol import Aids, Bar, MadeForYou, Prize
from dudo.server.table.play import can_skip
from dudo.server.table.state import Table, TableGame

_PLAIN_TO_SEE = {"not-your-turn", "calza-off", "pass-off", "reroll-off"}


class Aiding:
    """One moment of a game. What is the same for everyone is worked out once."""

    def __init__(self, table: Table, game: TableGame) -> None:
        self._game, self._rules, self._gives_hints = game, table.rules, table.gives_hints
        self._faces, self._can_skip = faces_by_rank(game.state), can_skip(table)

    def for_(self, member: int | None, own: Own) -> Aids:
        game, rules, player = self._game, self._rules, own.player
        aids = Aids(self._faces, game.declined_palifico, self._can_skip)
        if player is None:
            return aids
        state = game.state.blinding(player) if member in game.claimed else game.state
        aids.bars = _bars(state, player, own)
        if hasty := game.hasty_moves.get(player):
            aids.made_for_you = MadeForYou(hasty.haste, hasty.step, played_json(hasty.played))
        aids.calza_prize = _prize(game.state, player)
        if own.legal.raises and not game.state.round.bid:
            aids.openings = _openings(rules, game.view_of(member))
        if self._gives_hints:
            aids.hints = hints(rules, game.view_of(member))
        return aids


def _bars(state: State, player: int, own: Own) -> dict[str, Bar]:
    found = {}
    for move in ("doubt", "calza", "pass", "reroll"):
        if (code := bars.BY_NAME[move](state, player)) and code not in _PLAIN_TO_SEE:
            found[move] = Bar(code, {})
    if not bars.from_bidding(state, player):
        for face in range(1, state.rules.sides + 1):
            if face not in own.legal.raises:
                refusal = refusal_on(state, face)
                found[str(face)] = Bar(refusal.code, dict(refusal.details))
    return found


def _prize(state: State, player: int) -> Prize:
    changes = calza_changes(state.rules, state.standings.counts, player)
    return "die" if player in changes else "others-lose" if changes else "nothing"


def _openings(rules: Rules, view: View) -> dict[str, int]:
    return {
        str(face): max(1, int(FaceOdds.of(view, face, rules.sides).expected))
        for face in view.legal.raises
    }
