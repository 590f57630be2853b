"""Printing a game as it is told."""

from collections.abc import Iterable, Mapping

from dudo.cli.output.console import out, plain, say
from dudo.core.history import History
from dudo.core.records import Record
from dudo.dates import read_date
from dudo.words import Narrator
from dudo.words.catalog import Words
from dudo.words.narration import Line, Tone

_STYLES: dict[Tone, str] = {
    "plain": "",
    "heading": "bold",
    "dice": "cyan",
    "call": "bold red",
    "gain": "green",
    "warning": "yellow",
    "win": "bold green",
}


def print_lines(lines: Iterable[Line], note: str = "") -> None:
    """The note goes beside the first."""
    for line in lines:
        out.print(
            plain(line.text, _STYLES[line.tone]), plain(note and f"  [{note}]", "green"), sep=""
        )
        note = ""


def print_record(record: Record[object], words: Words, notes: Mapping[int, str]) -> None:
    """With every cup open. `notes` go beside the moves with those indices."""
    kind, state = record.kind, record.start
    history = History(kind, record.rules, record.players, state, [])
    narrator = Narrator(history, words.language, open_cups=True)
    if began := read_date(record.began):
        say(words("narration-began", date=began.replace(tzinfo=None)))
    print_lines(narrator.news())
    for index, (event, after) in enumerate(record.replay()):
        history.events.append(event)
        print_lines(narrator.news(), notes.get(index, ""))
        state = after
    if not kind.status(state).is_over:
        say(words("narration-unfinished"))
    say()
