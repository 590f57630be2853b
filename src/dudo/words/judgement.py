"""What a move cost, and why, in words that need no mathematics."""

from collections.abc import Iterator
from typing import Any, Protocol

from dudo.coaching.tells import Tell
from dudo.core.events import Dice
from dudo.core.judgement import Contrast, Prospect, tenths
from dudo.words.catalog import Words


class Teller(Protocol):
    """What the coach has to be able to say of a game."""

    @property
    def for_lives(self) -> bool: ...

    def named(self, move: Any, /) -> str:
        """A move as the subject of a sentence."""

    def position(self, view: Any, /) -> Iterator[str]:
        """All that the view's player knows of the round."""

    def cups(self, view: Any, dice: Dice, /) -> Iterator[str]: ...


class Remarks:
    def __init__(self, words: Words, teller: Teller) -> None:
        self._words, self._teller = words, teller
        self._stake = ".lives" if teller.for_lives else ""

    def move(self, prospect: Prospect) -> str:
        played = prospect.move
        return self._teller.named(played.move) if played else self._words("named-wait")

    def risk(self, prospect: Prospect) -> str:
        return self._words(f"risk{self._stake}", risk=in_ten(self._words, prospect.risk))

    def cost(self, cost: float) -> str:
        return self._words(f"cost{self._stake}", cost=self._words.decimal(cost, 2))

    def comparison(self, contrast: Contrast) -> str:
        """Both risks, and then what else there is to the gap between the two moves."""
        words, better, worse = self._words, contrast.better, contrast.worse
        both = words(
            f"comparison{self._stake}",
            worse=self.move(worse),
            worse_risk=in_ten(words, worse.risk),
            better=self.move(better),
            better_risk=words("in-ten.again", times=tenths(better.risk)),
        )
        why = words(
            f"why-{contrast.why}",
            better=self.move(better),
            at_once=words("in-ten.cases", times=tenths(worse.at_once)),
        )
        return f"{capitalised(both)} {why}"


def in_ten(words: Words, chance: float) -> str:
    return words("in-ten", times=tenths(chance))


def told(words: Words, tell: Tell) -> str:
    share = words("in-ten.cases", times=tenths(tell.times / tell.cases))
    evidence = words("tell-evidence", times=tell.times, cases=tell.cases)
    return f"{words(f'tell-{tell.habit}.{tell.side}', share=share)} {evidence}"


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
