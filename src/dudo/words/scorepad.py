"""A scorepad told in lines of text."""

from collections.abc import Iterator, Sequence
from typing import Any

from dudo.core.events import Event, Played
from dudo.scorepad.kind import needs_the_dice
from dudo.scorepad.moves import LOST, Opens, Palifico, Score, Undo
from dudo.scorepad.state import Outcome, Pad
from dudo.words.catalog import Words
from dudo.words.kind import Wording
from dudo.words.narration import CommonLines, Line


class ScorepadNarrator:
    def __init__(self, words: Words, rules: Any, names: Sequence[str], _: bool) -> None:
        self._words, self._rules, self._names = words, rules, names
        self._common = CommonLines(words, names)

    def tell(self, event: Event, before: Pad, after: Pad) -> Iterator[Line]:
        assert isinstance(event, Played)
        words, name = self._words, self._names[event.player]
        match event.move:
            case Score():
                assert after.last is not None
                yield from self._outcome(after, after.last)
                yield from self._next_round(after)
            case Opens():
                yield Line(words("starts", name=name))
            case Palifico(play):
                yield Line(words("palifico-round" if play else "palifico-declined", name=name))
            case Undo():
                yield Line(words("pad-undone", stakes=self._stakes(after)), "warning")
            case _:
                yield Line(words("pad-withdrew", name=name), "warning")
        yield from self._common.ending(after.winner)

    def _outcome(self, pad: Pad, outcome: Outcome) -> Iterator[Line]:
        words, owing = self._words, pad.scoring.owing(pad.rules, outcome)
        unit = ".lives" if pad.scoring.is_for_lives(pad.rules) else ""
        yield Line(words("round", round=outcome.round), "heading")
        if outcome.call != LOST:
            name = self._names[outcome.player]
            yield Line("  " + words(f"pad-called.{outcome.call}", name=name), "call")
        for player, change in enumerate(outcome.changes):
            if change < 0:
                forfeit = self._rules.forfeit if player in owing else ""
                out = not outcome.stakes[player]
                yield from self._common.loss(player, f"loses{unit}", -change, forfeit, out=out)
            elif change:
                gain = words(f"pad-gains{unit}", name=self._names[player], count=change)
                yield Line("  " + gain, "gain")
        yield Line("  " + self._stakes(pad), "dice")

    def _next_round(self, pad: Pad) -> Iterator[Line]:
        words, round_ = self._words, pad.round
        if round_.opener is not None:
            yield Line(words("starts", name=self._names[round_.opener]))
        if round_.palifico == "on":
            yield Line(words("palifico-round"), "warning")
        if round_.blind:
            unit = ".lives" if pad.scoring.is_for_lives(pad.rules) else ""
            yield Line(words(f"blind-round{unit}"), "warning")

    def _stakes(self, pad: Pad) -> str:
        return self._common.listing(dict(enumerate(pad.stakes)))


WORDING = Wording(ScorepadNarrator, notation=needs_the_dice, read_move=needs_the_dice)
