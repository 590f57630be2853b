"""A game told in words, event by event."""

from collections.abc import Mapping, Sequence

from rich.cells import cell_len

from dudo.cli.console import out, plain, say
from dudo.cli.notation import Notation
from dudo.cli.rule_files import as_changes
from dudo.engine.moves import Bid, Calza, Dice, Doubt, Event, Palifico, Pass, Played, Reroll, Roll
from dudo.engine.record import Record
from dudo.engine.rules import PRESETS, Rules
from dudo.engine.showdown import matching
from dudo.engine.state import Showdown, State
from dudo.words.catalog import Words

WIDEST_NAME = 20


def tell_record(record: Record, words: Words, notes: Mapping[int, str]) -> None:
    """With every cup open. `notes` go beside the moves with those indices."""
    state = record.start
    account = Account(Notation(words, state.rules), record.players, open_cups=True)
    account.begin()
    for index, (event, after) in enumerate(record.replay()):
        account.tell(event, state, after, notes.get(index, ""))
        state = after
    if state.winner is None:
        say(words("account-unfinished"))
    say()


class Account:
    """It prints only what is public, unless told to show the dice in the cups."""

    def __init__(
        self, notation: Notation, names: Sequence[str], *, open_cups: bool = False
    ) -> None:
        self._notation, self._words, self._rules = notation, notation.words, notation.rules
        self._names, self._open_cups = names, open_cups
        self._digits = ".digits" if self._rules.pieces == "banknotes" else ""
        self._name_width = min(max(map(cell_len, names)), WIDEST_NAME)

    def begin(self) -> None:
        say(self._words("account-players", names=", ".join(self._names)))
        say(self._words("account-rules", rules=_in_brief(self._rules)))

    def tell(self, event: Event, before: State, after: State, note: str = "") -> None:
        if isinstance(event, Roll):
            self._roll(event.dice, before, after)
            return
        if told := self._move(event):
            style = "bold red" if isinstance(event.move, Doubt | Calza) else ""
            out.print(plain(f"  {told}", style), plain(note and f"  [{note}]", "green"), sep="")
        if after.last and after.last is not before.last:
            self._showdown(after.last, after)
        if after.winner is not None:
            say()
            say(self._words("wins", name=self._names[after.winner]), "bold green")

    def _roll(self, dice: Dice, before: State, after: State) -> None:
        assert before.due is not None
        words, purpose = self._words, before.due.purpose
        rolled = {p: self._notation.dice(dice[p]) for p in after.order if dice[p]}
        if purpose in ("seats", "starter"):
            rolls = ", ".join(f"{self._names[player]} {face}" for player, face in rolled.items())
            say(f"{words(f'draw-{purpose}')}: {rolls}")
            if purpose == "seats" and after.due and after.due.purpose != "seats":
                say(words("account-seats", names=", ".join(self._names[p] for p in after.order)))
            return
        if purpose == "deal":
            self._deal(after)
        if self._open_cups:
            for player, faces in rolled.items():
                say(self._beside_name(player, faces), "cyan")

    def _deal(self, state: State) -> None:
        words, counts = self._words, state.standings.counts
        held = ", ".join(f"{self._names[p]} {counts[p]}" for p in state.order if counts[p])
        total = words("digit-count" if self._digits else "dice-count", count=state.standings.total)
        say()
        say(f"{words('round', round=state.rounds_dealt)}: {total} ({held})", "bold")
        if state.round.palifico:
            say(words("palifico-round"), "yellow")
        if state.round.blind:
            say(words("blind-round"), "yellow")

    def _move(self, played: Played) -> str | None:
        words, name = self._words, self._names[played.player]
        match played.move:
            case Pass() if self._rules.passing == "free":
                return words("account-pass", name=name)
            case Reroll():
                return words("account-reroll", name=name)
            case Palifico(play):
                return None if play else words("palifico-declined", name=name)
            case Bid() | Doubt() | Calza() | Pass():
                return f"{name}: {self._notation.move(played.move)}"

    def _showdown(self, showdown: Showdown, state: State) -> None:
        words, bid = self._words, showdown.bid
        if not self._open_cups:
            for player in state.order:
                if showdown.dice[player]:
                    say(self._beside_name(player, self._lifted(showdown, player)), "cyan")
        claimed, found = (self._notation.bid(n, bid.face) for n in (bid.quantity, showdown.count))
        say("  " + words(f"verdict-{showdown.verdict}", bid=claimed, found=found))
        if not any(showdown.changes):
            say("  " + words("gains-nothing", name=self._names[showdown.caller]))
        for player in state.order:
            name, change = self._names[player], showdown.changes[player]
            if change > 0:
                say("  " + words(f"gains{self._digits}", name=name), "green")
            if change < 0:
                say("  " + words(f"loses{self._digits}", name=name, count=-change), "yellow")
                if self._rules.forfeit:
                    say("  " + words("forfeit", name=name, forfeit=self._rules.forfeit))
                if not state.standings.counts[player]:
                    say("  " + words("is-out", name=name), "yellow")

    def _lifted(self, showdown: Showdown, player: int) -> str:
        """The dice that count for the bid stand in brackets."""
        about_bid = not showdown.verdict.startswith("paso")
        marked = ""
        for die in sorted(showdown.dice[player]):
            counts = about_bid and matching([die], showdown.bid.face, showdown.wild)
            marked += ("[{}]" if counts else " {} ").format(self._notation.face(die))
        return marked

    def _beside_name(self, player: int, dice: str) -> str:
        name = self._names[player]
        return f"    {name}{' ' * (self._name_width - cell_len(name))}  {dice}".rstrip()


def _in_brief(rules: Rules) -> str:
    """The nearest preset, and what differs from it."""

    def changes_from(preset: str) -> list[str]:
        usual = Rules.preset(preset).to_dict()
        return as_changes({name: v for name, v in rules.to_dict().items() if v != usual[name]})

    nearest = min(PRESETS, key=lambda preset: len(changes_from(preset)))
    return ", ".join([nearest, *changes_from(nearest)])
