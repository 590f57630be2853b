"""Any game's moves to and from text, and why one was refused."""

from collections.abc import Iterable
from reprlib import repr as brief
from typing import Any

from dudo import kinds
from dudo.core.errors import DudoError, IllegalMove
from dudo.core.events import AnyMove
from dudo.core.options import AnyRules
from dudo.core.views import AnyView
from dudo.words.catalog import words_for
from dudo.words.kind import AnyNotation, wording_of
from dudo.words.spelling import Unreadable


def read_move(text: str, rules: AnyRules, view: AnyView | None = None) -> Any:
    """The move that this means, in any of the languages. Whether it may be played is not asked.

    The `view` of whoever typed it settles what depends on the moment: a yes to Palifico, or the
    poker dice that they keep. Raises `DudoError`, for `explain`, if the text is no move.
    """
    return wording_of(kinds.of_game(rules)).read_move(text, rules, view)


def write_move(move: AnyMove, rules: AnyRules, language: str = "en") -> str:
    """As a player would say it. `read_move` gives the move back."""
    kind = kinds.of_game(rules)
    if not isinstance(move, tuple(kind.moves.values())):
        raise DudoError(f"{brief(move)} is not a move of {kind.rulebook.title}")
    return _notation(rules, language).spoken(move)


def write_dice(dice: Iterable[int], rules: AnyRules, language: str = "en") -> str:
    """A view's `dice`, with these rules' own faces."""
    return _notation(rules, language).cup(tuple(dice))


def explain(
    error: DudoError, rules: AnyRules, language: str = "en", view: AnyView | None = None
) -> str:
    """What `read_move` or `Game.play` has raised, as a sentence for the player with this view."""
    words = words_for(language)
    if isinstance(error, Unreadable):
        return error.worded(words)
    if isinstance(error, IllegalMove) and f"refusal-{error.code}" in words:
        return _notation(rules, language).refusal(error, view)
    return str(error)


def _notation(rules: AnyRules, language: str) -> AnyNotation:
    return wording_of(kinds.of_game(rules)).notation(words_for(language), rules)
