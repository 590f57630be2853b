"""A hand game's moves and positions as the coach speaks of them."""

from collections.abc import Iterator, Sequence

from dudo.core.events import Dice, name_of
from dudo.hands.engine.moves import Claim, Move, Reroll, Rerolled
from dudo.hands.engine.rules import Rules
from dudo.hands.engine.view import View
from dudo.words.catalog import Words
from dudo.words.hands.notation import Notation
from dudo.words.narration import CommonLines


class HandsTeller:
    for_lives = True

    def __init__(self, words: Words, rules: Rules, names: Sequence[str]) -> None:
        self._words, self._notation, self._names = words, Notation(words, rules), names
        self._lines = CommonLines(words, names)

    def named(self, move: Move) -> str:
        match move:
            case Claim(hand):
                return self._words("hand-named.claim", hand=self._notation.name(hand))
            case Reroll(dice):
                return self._words("hand-named.reroll", dice=self._notation.dice(dice))
        return self._words(f"hand-named.{name_of(type(move))}")

    def position(self, view: View) -> Iterator[str]:
        words, notation = self._words, self._notation
        circle = view.order[:: view.direction]
        lives = self._lines.listing({p: view.lives[p] for p in circle if view.lives[p]})
        yield words("narration-lives", lives=lives)
        for played in view.moves:
            name = self._names[played.player]
            if isinstance(played.move, Rerolled):
                yield "  " + words("cup-told-reroll", name=name, count=played.move.count)
            else:
                yield f"  {name}: {notation.move(played.move)}"
        if view.dice and view.phase == "claim":
            yield words("play-your-dice", dice=notation.cup(view.dice))
        elif view.dice and notation.ladder.rerolls:
            yield words("hand-last-seen", dice=notation.cup(view.dice))

    def cups(self, view: View, dice: Dice) -> Iterator[str]:
        yield "    " + self._words("cup-told-lifted", dice=self._notation.cup(dice[0]))
