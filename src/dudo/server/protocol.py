"""What clients and the server say to each other. The page's types are generated from this."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, TypedDict

from msgspec import Meta, Struct, field

from dudo import kinds
from dudo.core.bots import DEFAULT_LEVEL
from dudo.core.looks import Colour, Face, PersonFace
from dudo.core.options import Value
from dudo.core.stakes import MOST_STAKE
from dudo.core.writing import Json
from dudo.server.table.entries import Haste, Settings, TableClub
from dudo.server.table.summaries import PastPlayer, Progress

Emotion = Literal["laugh", "wow", "hmm", "clap", "cry"]
Key = Annotated[str, Meta(min_length=22, max_length=200)]
"""A random secret of the client's making, which is to be a seat's token."""


class _Message(Struct, tag_field="type"):
    pass


class NewTable(Struct):
    """With bots and `start`, play begins at once.

    With a null name the caller takes no seat, and is the host if they join with the same `key`.
    """

    name: str | None
    rules: dict[str, Any] = {}
    bots: list[str] = []
    level: str = DEFAULT_LEVEL
    start: bool = False
    key: Key | None = None
    format: str | None = None
    face: PersonFace | None = None
    colour: Colour | None = None


class NewPlayer(Struct):
    """Someone takes a seat, or waits for the next game. The same `key` gives the same seat again.

    With `ask_first`, a name that a person at the table has is refused instead of numbered.
    `face` and `colour` are wishes, granted unless somebody has that one while others are unused.
    """

    name: str
    key: Key | None = None
    ask_first: bool = False
    face: PersonFace | None = None
    colour: Colour | None = None


class NewRecovery(Struct):
    """Someone who has lost their token asks for this member's seat."""

    member: int


class ReviewAnswer(Struct):
    """A game's review."""

    format: str
    rules: Mapping[str, Value]
    review: Json


class PastGame(Struct):
    """A game in brief. `number` counts its table's games, and `review` says whether it has one."""

    id: str
    number: int
    format: str
    preset: str
    game: str
    state: Progress
    began: str
    ended: str | None
    players: list[PastPlayer]
    places: list[int | None]
    review: bool


class PastGames(Struct):
    """`next` is the `before` that asks for the earlier games, if there are any."""

    games: list[PastGame]
    next: str | None


class Hello(_Message, tag="hello"):
    """The first message. A null token watches; `operator` is the key in the operator's link."""

    token: str | None = None
    formats: tuple[str, ...] = (kinds.DEFAULT,)
    operator: str | None = None
    socket: Key | None = None
    replaces: Key | None = None


class Ping(_Message, tag="ping"):
    """Answered by a `pong`, after every earlier message has been."""


class React(_Message, tag="react"):
    """Passed on to the table at most once a second for each seat, and never stored."""

    emotion: Emotion


class CarrySound(_Message, tag="carry-sound"):
    """From anyone: this socket plays the table's sound, for as long as it is open."""

    on: bool


class Suggest(_Message, tag="suggest"):
    """Asks for the move that the review would find best, at a table with hints on."""

    game: int
    step: int


class MakeMove(_Message, tag="move"):
    """A move as in a record, for the `game` and the view's `step` that it answers."""

    game: int
    step: int
    move: dict[str, Any]


class Look(_Message, tag="look"):
    """The sender has seen this many of the game's showdowns, and is ready to go on."""

    game: int
    showdowns: int


class Guess(_Message, tag="guess"):
    """From a player who is out, in secret: whether the claim in `guesses` holds."""

    game: int
    claim: int
    holds: bool


class Nudge(_Message, tag="nudge"):
    """After a minute's wait, has a bot make the move that the game waits for."""

    game: int
    step: int


class Skip(_Message, tag="skip"):
    """Has the bots play the game out at once, if only they are still in."""


class Pause(_Message, tag="pause"):
    """From the host. After a minute anyone may resume."""

    paused: bool


class Leave(_Message, tag="leave"):
    """Gives up the seat. In a game a bot plays it."""


class ComeBack(_Message, tag="come-back"):
    """Takes the seat back from a stand-in."""


class Rename(_Message, tag="rename"):
    """Changes the sender's name."""

    name: str


class ChangeAppearance(_Message, tag="appearance"):
    """Changes the sender's face and colour, to a pair that nobody else has."""

    face: PersonFace
    colour: Colour


class SignOutOthers(_Message, tag="sign-out-others"):
    """Makes `key` the seat's only token. The sender has to connect again with it."""

    key: Key


class AnswerRecovery(_Message, tag="answer-claim"):
    """From someone seated, or the operator. Whoever asked may withdraw."""

    recovery: int = field(name="claim")
    agreed: bool


class Start(_Message, tag="start"):
    """From the host: the first game, or a rematch."""


class End(_Message, tag="end"):
    """From the host: back to the lobby."""


class AddBot(_Message, tag="add-bot"):
    """From the host: seats a bot of that level. During a game, its seat is in the next one."""

    name: str = "Bot"
    level: str = DEFAULT_LEVEL


class AddName(_Message, tag="add-name"):
    """From the host of a scorepad: seats a person who may have no phone."""

    name: str


class SitOut(_Message, tag="sit-out"):
    """From the host of a scorepad, between games: whether a member only keeps the score."""

    member: int
    out: bool


class Remove(_Message, tag="remove"):
    """From the host."""

    member: int


class MakeHost(_Message, tag="make-host"):
    """From the host, or for oneself after a minute between games in which nothing changed."""

    member: int


class Reseat(_Message, tag="reseat"):
    """From the host, in the lobby."""

    member: int
    place: Annotated[int, Meta(ge=0)]


class Handicap(_Message, tag="handicap"):
    """From the host, in the lobby: the dice, or lives, that a member starts with. Null ends it."""

    member: int
    stake: Annotated[int, Meta(ge=1, le=MOST_STAKE)] | None


class ChangeRules(_Message, tag="rules"):
    """From the host, in the lobby. With no `format`, the rules themselves say which game."""

    rules: dict[str, Any]
    format: str | None = None


class ChangeSettings(_Message, tag="settings"):
    """From the host: the settings that change."""

    settings: dict[str, Any]


HostRequest = (
    Start
    | End
    | AddBot
    | AddName
    | SitOut
    | Remove
    | MakeHost
    | Reseat
    | Handicap
    | ChangeRules
    | ChangeSettings
)
MemberRequest = (
    MakeMove
    | Look
    | Guess
    | Nudge
    | Skip
    | Pause
    | Leave
    | ComeBack
    | Rename
    | ChangeAppearance
    | SignOutOthers
)
Request = HostRequest | MemberRequest | AnswerRecovery
ClientMessage = Hello | Ping | React | CarrySound | Suggest | Request


class MemberView(Struct):
    """A member as everyone sees them. `level` is a bot's; `claim` is a pending recovery's id.

    `roster` is their id in the table's club. A `free` seat is a person's that no phone holds.
    Whoever `sits_out` only keeps a scorepad's score, and is listed as `waiting`.
    A `handicap` is the dice, or lives, that they start with, if that is not the rules' number.
    """

    id: int
    name: str
    face: Face
    colour: Colour
    level: str | None
    wins: int
    forfeits: int
    present: bool
    stand_in: bool
    left: bool
    roster: int | None
    free: bool
    sits_out: bool
    handicap: int | None
    recoverable: bool = field(name="claimable")
    recovery: int | None = field(name="claim")


class Timers(Struct):
    """Seconds from now until each of these, or null where it does not apply."""

    pause_ends: float
    clock_runs_out: float | None
    patience_ends: float | None
    game_starts: float | None = None
    """At a tournament's table, which starts by itself."""


class MadeForYou(Struct):
    """A move that a bot made for a slow or absent player, and the step that it answered."""

    haste: Haste
    step: int
    move: Json


class JudgedGuess(Struct):
    player: int
    right: bool


class GuessesView(Struct):
    """`claim` is the one that the reader may guess now, and `mine` their guess at it.

    `last` is of the latest showdown. `right` and `scored` count this game's guesses, by player.
    """

    claim: int | None
    mine: bool | None
    last: list[JudgedGuess]
    right: list[int]
    scored: list[int]


class TableAids(TypedDict):
    """What `aids` has in every game. The game's coach adds the rest."""

    can_skip: bool
    made_for_you: MadeForYou | None


class TableMessage(_Message, tag="table"):
    """`players` is indexed as the view is; `waiting` came late; `you` and `host` are member ids."""

    code: str
    club: TableClub | None
    game: int
    game_id: str | None
    format: str
    preset: str
    rules: Mapping[str, Value]
    settings: Settings
    hints: bool
    players: list[MemberView]
    waiting: list[MemberView]
    host: int | None
    you: int | None
    recovering: int | None = field(name="claiming")
    operator: bool
    paused: bool
    stopped: bool
    closed: bool
    """A tournament is done with the table, and nothing more can be played or undone there."""
    view: Json | None
    timers: Timers
    handovers: dict[str, float]
    aids: Json | None
    guesses: GuessesView | None
    sound_carried: bool
    page: str


class Reaction(_Message, tag="reaction"):
    """A member's reaction."""

    member: int
    emotion: Emotion


class Suggestion(_Message, tag="suggestion"):
    """The answer to `suggest`."""

    game: int
    step: int
    advice: Json | None


class Pong(_Message, tag="pong"):
    """The answer to `ping`."""


class ErrorMessage(_Message, tag="error"):
    """A refusal: its code and details, and the same in English."""

    code: str
    details: dict[str, int | str]
    message: str


ServerMessage = TableMessage | Reaction | Suggestion | Pong | ErrorMessage
