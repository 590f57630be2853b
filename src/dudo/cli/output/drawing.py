"""Dice drawn with characters."""

from collections.abc import Iterable

from rich.columns import Columns
from rich.panel import Panel
from rich.text import Text

from dudo.cli.output.console import out

_PIPS = {
    "1": ("     ", "  o  ", "     "),
    "2": ("o    ", "     ", "    o"),
    "3": ("o    ", "  o  ", "    o"),
    "4": ("o   o", "     ", "o   o"),
    "5": ("o   o", "  o  ", "o   o"),
    "6": ("o   o", "o   o", "o   o"),
}


def draw_dice(signs: Iterable[str], *, pips: bool = True) -> None:
    """Each die shows its sign, or that many pips."""
    dice = (Panel(_face(sign, pips), width=9, border_style="cyan") for sign in signs)
    out.print(Columns(dice), soft_wrap=False)


def _face(sign: str, pips: bool) -> Text:
    if pips and sign in _PIPS:
        pip = "o" if out.options.ascii_only else "●"
        return Text("\n".join(_PIPS[sign]).replace("o", pip), "bold")
    return Text(f"\n{sign:^5}\n ", "bold")
