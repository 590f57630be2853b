"""A game of Dudo told in words, event by event."""

from collections.abc import Iterator, Sequence

from dudo.core.events import Dice, Event, Played, Roll
from dudo.engine.moves import Bid, Calza, Doubt, Move, Palifico, Pass, Reroll
from dudo.engine.rules import Rules
from dudo.engine.showdown import matching
from dudo.engine.state import Showdown, State
from dudo.words.catalog import Words
from dudo.words.dudo.notation import Notation
from dudo.words.narration import CommonLines, Line


class DudoNarrator:
    """It tells only what is public, unless the cups are open."""

    def __init__(self, words: Words, rules: Rules, names: Sequence[str], open_cups: bool) -> None:
        self._notation, self._words, self._rules = Notation(words, rules), words, rules
        self._names, self._open_cups = names, open_cups
        self._lives = ".lives" if rules.lives else ""
        self._stake = self._lives or (".digits" if rules.pieces == "banknotes" else "")
        self._lines = CommonLines(words, names)

    def tell(self, event: Event, before: State, after: State) -> Iterator[Line]:
        if isinstance(event, Roll):
            yield from self._roll(event.dice, before, after)
            return
        if told := self._move(event):
            yield Line(f"  {told}", "call" if isinstance(event.move, Doubt | Calza) else "plain")
        if before.wild and after.round.tamed:
            yield Line(f"  {self._words('ones-tamed')}", "warning")
        if after.last and after.rounds_ended > before.rounds_ended:
            yield from self._showdown(after.last, after)
        yield from self._lines.ending(after.winner)

    def _roll(self, dice: Dice, before: State, after: State) -> Iterator[Line]:
        assert before.due is not None
        purpose = before.due.purpose
        rolled = {p: self._notation.dice(dice[p]) for p in after.order if dice[p]}
        if purpose in ("seats", "starter"):
            yield self._lines.draw(purpose, rolled)
            if purpose == "seats" and after.due and after.due.purpose != "seats":
                yield self._lines.seats(after.order)
            return
        if purpose == "deal":
            yield from self._deal(after)
        if self._open_cups:
            for player, faces in rolled.items():
                yield self._lines.cup(player, faces)

    def _deal(self, state: State) -> Iterator[Line]:
        words, stakes = self._words, state.standings.stakes
        held = self._lines.listing({p: stakes[p] for p in state.order if stakes[p]})
        if self._lives:
            held = words("narration-lives", lives=held)
        pieces = "digit-count" if self._rules.pieces == "banknotes" else "dice-count"
        total = words(pieces, count=state.standings.total)
        yield Line()
        yield Line(f"{words('round', round=state.rounds_dealt)}: {total} ({held})", "heading")
        if state.round.palifico:
            yield Line(words("palifico-round"), "warning")
        if state.round.blind:
            yield Line(words(f"blind-round{self._lives}"), "warning")

    def _move(self, played: Played) -> str | None:
        words, name = self._words, self._names[played.player]
        move: Move = played.move
        match move:
            case Pass() if self._rules.passing == "free":
                return words("narration-pass", name=name)
            case Reroll():
                return words("narration-reroll", name=name)
            case Palifico(play):
                return None if play else words("palifico-declined", name=name)
            case Bid() | Doubt() | Calza() | Pass():
                return f"{name}: {self._notation.move(move)}"

    def _showdown(self, showdown: Showdown, state: State) -> Iterator[Line]:
        words, bid = self._words, showdown.bid
        if not self._open_cups:
            for player in state.order:
                if showdown.dice[player]:
                    yield self._lines.cup(player, self._lifted(showdown, player))
        claimed, found = (self._notation.bid(n, bid.face) for n in (bid.quantity, showdown.count))
        yield Line("  " + words(f"verdict-{showdown.verdict}", bid=claimed, found=found))
        if not any(showdown.stake_changes):
            caller = self._names[showdown.caller]
            yield Line("  " + words(f"gains-nothing{self._lives}", name=caller))
        for player in state.order:
            name, change = self._names[player], showdown.stake_changes[player]
            if change > 0:
                yield Line("  " + words(f"gains{self._stake}", name=name), "gain")
            if change < 0:
                key, out = f"loses{self._stake}", not state.standings.counts[player]
                yield from self._lines.loss(player, key, -change, self._rules.forfeit, out=out)

    def _lifted(self, showdown: Showdown, player: int) -> str:
        """The dice that count for the bid stand in brackets."""
        about_bid = not showdown.verdict.startswith("paso")
        marked = ""
        for die in sorted(showdown.dice[player]):
            counts = about_bid and matching([die], showdown.bid.face, showdown.wild)
            marked += ("[{}]" if counts else " {} ").format(self._notation.face(die))
        return marked
