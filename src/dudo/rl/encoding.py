"""All that the environments may ask of a game: its views as numbers, and numbers as its moves."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Protocol, TypedDict, cast

import numpy as np
from numpy.typing import NDArray

from dudo import kinds
from dudo.core.errors import DudoError
from dudo.core.events import AnyMove, Faces, plain_int
from dudo.core.options import AnyRules
from dudo.core.seating import check_players
from dudo.core.views import AnyView


class Observation(TypedDict):
    observation: NDArray[np.float32]
    action_mask: NDArray[np.int8]


@dataclass(frozen=True, slots=True)
class Wait:
    """Let an offer go."""


@dataclass(frozen=True, slots=True)
class Pick:
    """Put one die aside, to be shown with the move that follows."""

    face: int


Meaning = AnyMove | Wait | Pick


class Encoding(Protocol):
    """Of one set of rules and one number of players."""

    name: str
    views: type
    actions: int
    highest: int
    """No number in an observation is above this."""
    most_at_stake: int
    """A game in which the players hold more than this between them is cut off."""

    def features(self, view: Any, picked: Faces, /) -> NDArray[np.float32]: ...

    def mask(self, view: Any, picked: Faces | None, /) -> NDArray[np.int8]:
        """With None, no die may be picked."""

    def meaning(self, view: Any, picked: Faces, action: int, /) -> Meaning: ...

    def rendered(self, view: Any, agents: Sequence[str], /) -> str:
        """What a spectator sees."""


def encoding_of(rules: AnyRules, players: int) -> Encoding:
    check_players(players)
    return _made(kinds.of_game(rules).format, cast(Hashable, rules), players)


def observed(encoding: Encoding, view: AnyView, picked: Faces | None) -> Observation:
    return {
        "observation": encoding.features(view, picked or ()),
        "action_mask": encoding.mask(view, picked),
    }


def meant(encoding: Encoding, view: AnyView, picked: Faces | None, action: object) -> Meaning:
    """Raises `DudoError` unless the mask allows the action."""
    number = plain_int(action)
    if not (
        isinstance(number, int)
        and 0 <= number < encoding.actions
        and encoding.mask(view, picked)[int(number)]
    ):
        raise DudoError(
            f"player_{view.player} may not take action {action}; its action_mask says which it may"
        )
    return encoding.meaning(view, picked or (), number)


@lru_cache(maxsize=64)
def _made(game: str, rules: Hashable, players: int) -> Encoding:
    encoding: Encoding = kinds.part_of(kinds.named(game), "encoding")(rules, players)
    return encoding
