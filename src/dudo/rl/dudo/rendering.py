"""What a spectator sees, as text."""

from collections.abc import Sequence

from dudo.core.events import name_of
from dudo.engine.moves import Bid, Move
from dudo.engine.view import View


def rendered(view: View, agents: Sequence[str]) -> str:
    lines = []
    if (last := view.last) and not view.moves:
        lines.append(
            f"{agents[last.caller]}: {last.call} on {last.bid.quantity}x{last.bid.face};"
            f" the count is {last.count} ({last.verdict})"
        )
    if view.winner is not None:
        return "\n".join([*lines, f"{agents[view.winner]} wins"])
    held = ", ".join(f"{agents[player]} {view.stakes[player]}" for player in view.order)
    title = f"Round {view.round}{', Palifico' if view.palifico else ''}"
    lines.append(f"{title}. {'Lives' if view.lives else 'Dice'}: {held}")
    lines += (f"{agents[played.player]}: {_written(played.move)}" for played in view.moves)
    return "\n".join(lines)


def _written(move: Move) -> str:
    if not isinstance(move, Bid):
        return name_of(type(move))
    shown = f", showing {' '.join(map(str, move.show))}" if move.show else ""
    return f"{move.quantity}x{move.face}{shown}"
