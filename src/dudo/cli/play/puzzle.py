"""A puzzle at the keyboard."""

from typing import cast

from dudo import kinds
from dudo.cli.output.console import say
from dudo.cli.play.keyboard import Keyboard
from dudo.cli.terminal import terminal_of
from dudo.coaching.puzzles import Puzzle
from dudo.core.events import Played
from dudo.core.judgement import Contrast, Prospect
from dudo.core.kind import Kind
from dudo.core.reading import read_event
from dudo.core.writing import Json
from dudo.words.catalog import Words
from dudo.words.judgement import Remarks, capitalised
from dudo.words.rules import in_brief


def pose(words: Words, puzzle: Puzzle) -> None:
    """Leaving raises `EOFError`."""
    kind = kinds.named(puzzle.format)
    rules = kind.rulebook.read({"preset": puzzle.preset, **puzzle.changes})
    view = kinds.bots_of(kind).read_view(puzzle.view, rules)
    names = list(puzzle.players or words("bot-names").split(", "))
    names[cast(int, view.player)] = words("puzzle-you")
    teller = terminal_of(kind).teller(words, rules, names[: len(puzzle.view["order"])])
    remarks, prospects = Remarks(words, teller), [_read(kind, each) for each in puzzle.prospects]
    best = prospects[puzzle.whys.index(None)]

    say(words("narration-rules", rules=in_brief(kind, rules)))
    for line in teller.position(view):
        say(capitalised(line))
    say(words("puzzle-question"), "bold")
    for number, prospect in enumerate(prospects, 1):
        say(f"  {number}. {capitalised(remarks.move(prospect))}")
    chosen = prospects[_number(words, len(prospects)) - 1]

    if chosen == best:
        say(words("puzzle-right"), "bold green")
    else:
        say(words("puzzle-wrong", move=remarks.move(best)), "bold yellow")
    ranked = sorted(prospects, key=lambda each: each.loss)
    say(remarks.comparison(Contrast.of(best, ranked[1] if chosen == best else chosen)))
    for prospect in ranked:
        say(f"  {capitalised(remarks.move(prospect))}: {remarks.risk(prospect)}")
    say(words("puzzle-cups"))
    for line in teller.cups(view, puzzle.cups):
        say(line, "cyan")
    say()


def _read(kind: Kind, written: Json) -> Prospect:
    move = written["move"] and cast(Played, read_event(kind, written["move"]))
    return Prospect(move, written["loss"], written["risk"], written["at_once"])


def _number(words: Words, most: int) -> int:
    def remind() -> None:
        say(words("puzzle-number", most=most), "red")

    keyboard = Keyboard(words, remind)
    while (typed := keyboard.read("play-prompt").rstrip(".)")) not in map(str, range(1, most + 1)):
        remind()
    return int(typed)
