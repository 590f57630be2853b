"""From a trained policy to a bot: a view as an observation, and an action as a move."""

from collections.abc import Callable, Sequence
from typing import Any

from dudo.core.errors import DudoError
from dudo.core.events import Faces
from dudo.core.options import AnyRules
from dudo.playing import Function
from dudo.rl.encoding import Encoding, Observation, Pick, Wait, encoding_of, meant, observed


def observe(rules: AnyRules, view: Any) -> Observation:
    """As the environments give it. Showing dice takes several actions, so this mask bars it."""
    return observed(_encoding(rules, view), view, None)


def move(rules: AnyRules, view: Any, action: object) -> Any:
    """None lets an offer go. Raises `DudoError` for an action that `observe` bars."""
    meaning = meant(_encoding(rules, view), view, None, action)
    return None if isinstance(meaning, Wait) else meaning


def bot(policy: Callable[[Observation], object]) -> Function:
    """A bot that asks the policy for each action, as `env` would. It can show dice too."""

    def moves(rules: AnyRules, view: Any, showdowns: Sequence[object]) -> object:
        encoding = _encoding(rules, view)
        picked: Faces = ()
        while True:
            meaning = meant(encoding, view, picked, policy(observed(encoding, view, picked)))
            if not isinstance(meaning, Pick):
                return None if isinstance(meaning, Wait) else meaning
            picked += (meaning.face,)

    return moves


def _encoding(rules: AnyRules, view: Any) -> Encoding:
    if view.player is None:
        raise DudoError("a spectator has no observation: give the view of a player")
    encoding = encoding_of(rules, len(view.order))
    if not isinstance(view, encoding.views):
        raise DudoError("these rules are of one game, and the view of another")
    return encoding
