"""The order of hands, in print."""

from itertools import groupby

from rich.table import Table

from dudo.cli.output.console import out, plain, say
from dudo.core.events import Faces
from dudo.hands.engine.ladder import POKER
from dudo.hands.engine.rules import Rules
from dudo.words.catalog import Words
from dudo.words.hands.notation import Notation


def print_ladder(words: Words, rules: Rules) -> None:
    notation = Notation(words, rules)
    ladder = notation.ladder
    listing = Table.grid(padding=(0, 2))
    listing.add_column(overflow="fold")
    listing.add_column(overflow="fold", style="cyan")
    for shape, alike in groupby(ladder.hands, ladder.shapes.get):
        hands = list(alike)
        title = notation.name(hands[0]) if shape == "mia" else words(f"cup-order.{shape}")
        listing.add_row(plain(title), plain(_run(hands, notation)))
    say(words("cup-order"), "bold")
    out.print(listing, soft_wrap=False)
    if ladder is POKER:
        say(words("cup-order.poker"))


def _run(hands: list[Faces], notation: Notation) -> str:
    """Mia's hands are few enough to list. Of poker's, the first steps show the pattern."""
    written = list(map(notation.short_hand, hands))
    if notation.ladder is not POKER:
        return " ".join(written)
    return " < ".join(written if len(written) < 4 else [*written[:2], "...", written[-1]])
