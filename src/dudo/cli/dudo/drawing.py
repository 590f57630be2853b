"""Dice drawn with characters."""

from collections.abc import Iterable

from rich.columns import Columns
from rich.panel import Panel
from rich.text import Text

from dudo.cli.output.console import out
from dudo.words.dudo.notation import Notation

_PIPS = {
    1: ("     ", "  o  ", "     "),
    2: ("o    ", "     ", "    o"),
    3: ("o    ", "  o  ", "    o"),
    4: ("o   o", "     ", "o   o"),
    5: ("o   o", "  o  ", "o   o"),
    6: ("o   o", "o   o", "o   o"),
}


def draw_dice(faces: Iterable[int], notation: Notation) -> None:
    dice = (Panel(_face(face, notation), width=9, border_style="cyan") for face in sorted(faces))
    out.print(Columns(dice), soft_wrap=False)


def _face(face: int, notation: Notation) -> Text:
    sign = notation.face(face)
    if face in _PIPS and sign.isdecimal() and notation.rules.pieces != "banknotes":
        pip = "o" if out.options.ascii_only else "●"
        return Text("\n".join(_PIPS[face]).replace("o", pip), "bold")
    return Text(f"\n{sign:^5}\n ", "bold")
