"""Dudo's moves and positions as the coach speaks of them."""

from collections.abc import Iterator, Sequence

from dudo.core.events import Dice, name_of
from dudo.engine.moves import Bid, Move, Pass
from dudo.engine.rules import Rules
from dudo.engine.view import View
from dudo.words.catalog import Words
from dudo.words.dudo.notation import Notation
from dudo.words.narration import CommonLines


class DudoTeller:
    def __init__(self, words: Words, rules: Rules, names: Sequence[str]) -> None:
        self._words, self._notation, self._names = words, Notation(words, rules), names
        self._lines = CommonLines(words, names)
        self.for_lives = bool(rules.lives)

    def named(self, move: Move) -> str:
        words, notation = self._words, self._notation
        if isinstance(move, Bid):
            bid = notation.bid(move.quantity, move.face)
            return (
                words("named-showing", bid=bid, dice=notation.dice(move.show)) if move.show else bid
            )
        is_paso = move == Pass() and notation.rules.passing == "paso"
        return words("named-paso" if is_paso else f"named-{name_of(type(move))}")

    def position(self, view: View) -> Iterator[str]:
        words, notation = self._words, self._notation
        held = self._lines.listing({p: view.counts[p] for p in view.order if view.counts[p]})
        yield f"{words('dice-count', count=sum(view.counts))} ({held})"
        jokers = "puzzle-jokers" if view.wild else "puzzle-jokers.none"
        yield words("palifico-round" if view.palifico else jokers)
        for played in view.moves:
            yield f"  {self._names[played.player]}: {notation.move(played.move)}"
        if view.dice:
            yield words("play-your-dice", dice=notation.dice(view.dice))

    def cups(self, view: View, dice: Dice) -> Iterator[str]:
        for player in view.order:
            if view.counts[player]:
                held = self._notation.dice(view.shown[player] + dice[player])
                yield self._lines.cup(player, held).text
