"""A hand game told in words, event by event."""

from collections.abc import Iterator, Sequence

from dudo.core.events import Dice, Event, Faces, Played, Roll, name_of
from dudo.hands.engine.ladder import POKER, as_written
from dudo.hands.engine.moves import Accept, Claim, Doubt, Move, Pass, Reroll
from dudo.hands.engine.rules import Rules
from dudo.hands.engine.state import Showdown, State
from dudo.words.catalog import Words
from dudo.words.hands.notation import Notation
from dudo.words.narration import CommonLines, Line


class HandsNarrator:
    """It tells only what is public, unless the cup is open."""

    def __init__(self, words: Words, rules: Rules, names: Sequence[str], open_cups: bool) -> None:
        self._notation, self._words, self._rules = Notation(words, rules), words, rules
        self._names, self._open_cups = names, open_cups
        self._lines = CommonLines(words, names)

    def tell(self, event: Event, before: State, after: State) -> Iterator[Line]:
        if isinstance(event, Roll):
            yield from self._roll(event.dice, before, after)
            return
        ended = after.last if after.last and after.last.round == before.rounds_begun else None
        yield Line(f"  {self._move(event, before)}", "call" if ended else "plain")
        if isinstance(event.move, Accept) and after.phase == "claim":
            yield from self._look(after)
        if ended:
            yield from self._showdown(ended, after)
        yield from self._lines.ending(after.winner)

    def _roll(self, dice: Dice, before: State, after: State) -> Iterator[Line]:
        assert before.due is not None
        words, purpose = self._words, before.due.purpose
        if purpose in ("seats", "starter"):
            yield self._lines.draw(purpose, {p: dice[p][0] for p in after.order if dice[p]})
            if purpose == "seats" and after.due and after.due.purpose != "seats":
                yield self._lines.seats(after.order)
            return
        if purpose == "opening":
            circle = after.order[:: after.direction]
            lives = self._lines.listing({p: after.lives[p] for p in circle if after.lives[p]})
            yield Line()
            heading = words("round", round=after.rounds_begun)
            yield Line(f"{heading} ({words('narration-lives', lives=lives)})", "heading")
        yield from self._look(after)

    def _look(self, state: State) -> Iterator[Line]:
        if self._open_cups:
            yield self._lines.cup(state.round.turn, self._notation.cup(state.round.cup))

    def _move(self, played: Played, before: State) -> str:
        words, notation, name = self._words, self._notation, self._names[played.player]
        move: Move = played.move
        match move:
            case Claim() | Doubt():
                return f"{name}: {notation.move(move)}"
            case Pass():
                assert before.round.claim is not None
                return words(
                    "cup-told-pass", name=name, hand=notation.hand(before.round.claim.hand)
                )
            case Reroll(dice) if self._open_cups:
                return words("cup-told-reroll.open", name=name, dice=notation.dice(dice))
            case Reroll(dice):
                return words("cup-told-reroll", name=name, count=len(dice))
            case _:
                return words(f"cup-told-{name_of(type(move))}", name=name)

    def _showdown(self, showdown: Showdown, state: State) -> Iterator[Line]:
        words, notation, forfeit = self._words, self._notation, self._rules.forfeit
        if showdown.dice:
            yield Line("    " + words("cup-told-lifted", dice=self._lifted(showdown.dice)), "dice")
            claimed = notation.name(showdown.claim.hand if showdown.claim else None)
            found = notation.held(showdown.dice)
            exact = showdown.verdict == "true" and claimed == found
            key = "cup-told-exact" if exact else f"cup-told-{showdown.verdict}"
            yield Line("  " + words(key, claim=claimed, found=found))
        if showdown.verdict == "social" and forfeit:
            yield Line("  " + words("cup-told-social.forfeit", forfeit=forfeit))
        for player, change in enumerate(showdown.changes):
            if change:
                out = not state.lives[player]
                yield from self._lines.loss(player, "loses.lives", -change, forfeit, out=out)

    def _lifted(self, cup: Faces) -> str:
        """In poker, the dice that make the hand stand in brackets."""
        notation = self._notation
        if notation.ladder is not POKER:
            return notation.dice(cup)
        hand = POKER.hand_in(cup) or ()
        marked = (
            ("[{}]" if d in hand else " {} ").format(notation.face(d)) for d in as_written(cup)
        )
        return "".join(marked).strip()
