"""What a table's log holds. These shapes are stored, so a field's meaning may never change."""

from typing import Annotated, Any, Literal

import msgspec

from dudo.club.results import Sitting
from dudo.core.looks import Colour, PersonFace
from dudo.core.options import Value

Seconds = Annotated[int, msgspec.Meta(ge=0, le=600)]
Pace = Literal["slow", "normal", "fast"]
Haste = Literal["clock", "nudge", "away"]


class Settings(msgspec.Struct, frozen=True):
    """How a table runs, beside its rules. Zero seconds turn the grace or the clock off.

    Until the host sets `hints`, they are on for one person against bots, and off otherwise.
    """

    pace: Pace = "normal"
    grace: Seconds = 60
    turn_clock: Seconds = 0
    locked: bool = False
    hints: bool | None = None


class TableClub(msgspec.Struct, frozen=True):
    """The club in which a table's games count. Its id is no key to it."""

    id: str
    name: str
    sitting: Sitting | None = None


class _Entry(msgspec.Struct, frozen=True, tag=True, omit_defaults=True):
    pass


class _Ruled(_Entry, frozen=True, kw_only=True, omit_defaults=False):
    """An entry with rules says which game they are for. The first release had only the one."""

    format: str = "dudo-game"


class Opened(_Ruled, frozen=True):
    """Whoever joins with the `opener`'s token, given by its hash, is the first game's host."""

    preset: str
    rules: dict[str, Value]
    by_operator: bool = False
    opener: str | None = None
    club: TableClub | None = None


class RulesChanged(_Ruled, frozen=True):
    preset: str
    rules: dict[str, Value]


class SettingsChanged(_Entry, frozen=True):
    settings: Settings


class Joined(_Entry, frozen=True):
    """A person with the hash of their token, a bot with its level, or else a person seated by name.

    `face` and `colour` are only what the person wished for. `roster` is their id in the club.
    """

    member: int
    name: str
    token_hash: str | None = None
    level: str | None = None
    face: PersonFace | None = None
    colour: Colour | None = None
    roster: int | None = None


class Renamed(_Entry, frozen=True):
    member: int
    name: str


class AppearanceChanged(_Entry, frozen=True):
    member: int
    face: PersonFace
    colour: Colour


class SignedOut(_Entry, frozen=True):
    """The member's tokens give way to this one."""

    member: int
    token_hash: str


class SeatTaken(_Entry, frozen=True):
    """A person who was seated by name has come with a phone."""

    member: int
    token_hash: str


class Left(_Entry, frozen=True):
    """A member is gone. A seat in a game stays, for a bot; a removed member cannot return to it."""

    member: int
    removed: bool = False


class StoodIn(_Entry, frozen=True):
    member: int


class Returned(_Entry, frozen=True):
    member: int


class HostChanged(_Entry, frozen=True):
    member: int


class Reordered(_Entry, frozen=True):
    members: list[int]


class SatOut(_Entry, frozen=True):
    """Whether a member of a scorepad's table only keeps the score."""

    member: int
    out: bool


class Handicapped(_Entry, frozen=True):
    """The dice, or lives, that a member starts with. None is what the rules say."""

    member: int
    stake: int | None


class RecoveryAsked(_Entry, frozen=True, tag="Claimed"):
    """Someone who has lost their token asks for this member's seat."""

    member: int
    token_hash: str
    in_use: bool = False


class RecoveryBacked(_Entry, frozen=True, tag="ClaimBacked"):
    """Another player has agreed to a recovery, which the seat's owner may still refuse."""

    member: int


class RecoveryAnswered(_Entry, frozen=True, tag="ClaimAnswered"):
    member: int
    agreed: bool


class Started(_Ruled, frozen=True):
    """A game begins. With the `Moved` entries after it, this is all that its record needs.

    The `absent` members have stand-ins from the first move. `stakes` is any handicap.
    """

    game_id: str
    rules: dict[str, Value]
    members: list[int]
    names: list[str]
    events: list[Any]
    absent: tuple[int, ...] = ()
    stakes: tuple[int, ...] | None = None


class Moved(_Entry, frozen=True):
    """A move with every roll that it causes, as a record's events. Many moves, after a skip.

    `haste` is why a bot made it for a person.
    """

    events: list[Any]
    haste: Haste | None = None


class Looked(_Entry, frozen=True):
    """A member has seen enough of the showdown."""

    member: int


class Offered(_Entry, frozen=True):
    """The bots that may act out of turn have been asked since the last move, and none has."""


class Nudged(_Entry, frozen=True):
    """A bot is to make the move that the game waits for."""


class Skipped(_Entry, frozen=True):
    """The bots that are left are to play the game out at once."""


class Stopped(_Entry, frozen=True):
    """Bots alone have reached the round limit, and nobody wins."""


class Paused(_Entry, frozen=True):
    paused: bool


class Ended(_Entry, frozen=True):
    """The table is back in the lobby."""


class Closed(_Entry, frozen=True):
    """A tournament is done with the table. A game that goes on is cut short, or `abandoned`."""

    abandoned: bool = False


class Guessed(_Entry, frozen=True):
    """A player who is out says whether the standing claim holds. Nobody else is told of it."""

    player: int
    claim: int
    holds: bool


TableEntry = Opened | RulesChanged | SettingsChanged | Started | Ended | Closed
SeatEntry = SignedOut | SeatTaken | RecoveryAsked | RecoveryBacked | RecoveryAnswered
MemberEntry = (
    Joined
    | Renamed
    | AppearanceChanged
    | Left
    | StoodIn
    | Returned
    | HostChanged
    | Reordered
    | SatOut
    | Handicapped
    | SeatEntry
)
GameEntry = Moved | Looked | Offered | Nudged | Skipped | Stopped | Paused | Guessed
Entry = TableEntry | MemberEntry | GameEntry
Dated = tuple[float, Entry]
"""An entry with its date by the wall clock."""

encode_entry = msgspec.json.Encoder().encode
decode_entry = msgspec.json.Decoder[Entry](Entry).decode
