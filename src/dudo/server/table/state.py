"""A table after some prefix of its log. Nothing here changes in place."""

from collections.abc import Callable, Mapping
from random import Random
from typing import NamedTuple, TypeAlias, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from dudo import kinds
from dudo.club.results import Sitting
from dudo.core.bots import AnyBot
from dudo.core.events import Played
from dudo.core.kind import Kind, Status
from dudo.core.looks import Colour, Face
from dudo.core.options import AnyRules, Value
from dudo.core.stakes import Stakes, handicap
from dudo.core.views import AnyShowdown, AnyView
from dudo.server.refusal import Refusal
from dudo.server.table.entries import Haste, Settings, TableClub
from dudo.server.table.rules import stored_rules

T = TypeVar("T")

OperatorsBots = Mapping[str, Mapping[str, AnyBot]]
"""The bots that whoever runs the server has added: by the format of their game, then by level."""


class Member(Struct, frozen=True):
    """A person or a bot who belongs to the table. The id outlasts games and changes of seat."""

    id: int
    name: str
    face: Face
    colour: Colour
    level: str | None = None
    wins: int = 0
    forfeits: int = 0
    stand_in: bool = False
    left: bool = False
    roster: int | None = None
    """Their id in the table's club. A guest has none."""
    sits_out: bool = False
    """They keep the score of real dice, and do not play."""
    handicap: int | None = None
    """The dice, or lives, that they start with in place of the rules' number."""

    @property
    def is_person(self) -> bool:
        return self.level is None and not self.left

    @property
    def plays_by_hand(self) -> bool:
        return self.level is None and not self.stand_in


class Recovery(Struct, frozen=True):
    """A request for a member's seat, from someone who has lost their token."""

    id: int
    token_hash: str
    at: float
    in_use: bool = False
    backed_at: float | None = None


class HastyMove(NamedTuple):
    """A move that a bot made for a slow or absent person, and the step that it answered."""

    haste: Haste
    step: int
    played: Played


class Guesses(Struct, frozen=True):
    """What the players who are out have guessed, all by player."""

    right: tuple[int, ...]
    scored: tuple[int, ...]
    last: Mapping[int, bool] = {}
    """Whether each guess that the latest showdown judged was right."""
    claim: int | None = None
    secret: Mapping[int, bool] = {}
    """Whether that claim holds, for as long as it stands."""


Past: TypeAlias = "tuple[AnyShowdown, Past] | None"
"""Showdowns as a chain from the latest back, so that adding one copies none."""


class TableGame(Struct, frozen=True):
    """The game on a table. `members` holds each player's member id."""

    id: str
    members: tuple[int, ...]
    kind: Kind
    rules: AnyRules
    state: object
    status: Status
    began_at: float
    moved_at: float
    pause_ends: float
    guesses: Guesses
    past: Past = None
    last_move: Played | None = None
    hasty_moves: Mapping[int, HastyMove] = {}
    """By player, the latest since that player last moved otherwise."""
    own_moves: Mapping[int, int] = {}
    """By player at a club's table, the moves that they made less those that a bot made for them."""
    looked: frozenset[int] = frozenset()
    recovered_at: Mapping[int, int] = {}
    """By player, the step at which their seat was last recovered."""
    bot_rounds: int = 0
    paused: bool = False
    offered: bool = False
    nudged: bool = False
    skipped: bool = False
    stopped: bool = False
    cut_short: bool = False
    """Whether it was stopped with a result, by its places so far."""

    @property
    def running(self) -> bool:
        return not (self.status.is_over or self.stopped)

    @property
    def skipping(self) -> bool:
        return self.skipped and self.running and not self.paused

    def showdowns(self) -> list[AnyShowdown]:
        found, past = [], self.past
        while past:
            showdown, past = past
            found.append(showdown)
        return found[::-1]

    def player_of(self, member: int | None) -> int | None:
        return self.members.index(member) if member in self.members else None

    def known_to(self, player: int | None) -> object:
        """The state to make this player's view from."""
        return self.as_known_to(player, self.state)

    def as_known_to(self, player: int | None, state: object) -> object:
        """Recovering a seat shows no hidden dice, and neither does a bot that plays it."""
        if player is None or player not in self.recovered_at:
            return state
        return self.kind.unseen(state, player, self.recovered_at[player])

    def view_of(self, member: int | None) -> AnyView:
        player = self.player_of(member)
        return self.kind.view(self.known_to(player), player)


class Table(Struct, frozen=True):
    """`rules` has every option, `members` is in seat order, and `tokens` are hashes."""

    seq: int = 0
    secret_entries: int = 0
    """How many of the entries are guesses, which no number that is told may count."""
    changed_at: float = 0
    by_operator: bool = False
    opener: str | None = None
    club: TableClub | None = None
    format: str = kinds.DEFAULT
    preset: str = ""
    rules: Mapping[str, Value] = {}
    settings: Settings = Settings()
    members: Mapping[int, Member] = {}
    next_member: int = 0
    tokens: Mapping[str, int] = {}
    recoveries: Mapping[int, Recovery] = {}
    host: int | None = None
    games: int = 0
    latest_game: str | None = None
    game: TableGame | None = None
    closed: bool = False

    @property
    def kind(self) -> Kind:
        return kinds.named(self.format)

    @property
    def first_stake(self) -> int:
        return self.kind.first_stake(stored_rules(self.format, self.rules).rules)

    @property
    def next_stakes(self) -> Stakes | None:
        """The handicap of a game that began now."""
        usual = self.first_stake
        return handicap(tuple(member.handicap or usual for member in self.next_players), usual)

    @property
    def real_dice(self) -> bool:
        return kinds.is_scorepad(self.format)

    @property
    def sitting(self) -> Sitting | None:
        """Its place in a tournament."""
        return self.club.sitting if self.club else None

    @property
    def is_done(self) -> bool:
        """Whether it is closed, or its latest game has ended."""
        return self.closed or bool(self.game and not self.game.running)

    @property
    def staying(self) -> list[Member]:
        return [member for member in self.members.values() if not member.left]

    @property
    def next_players(self) -> list[Member]:
        """Who would play if a game began now."""
        return [member for member in self.staying if not member.sits_out]

    @property
    def gives_hints(self) -> bool:
        if self.real_dice:
            return False
        if self.settings.hints is not None:
            return self.settings.hints
        playing = self.game.members if self.game else self.members
        return 1 == [self.members[member].level for member in playing].count(None) < len(playing)

    def member(self, member: int) -> Member:
        if member not in self.members:
            raise Refusal("no-such-member")
        return self.members[member]

    def with_member(self, member: int, **changes: int | bool | str | None) -> "Table":
        changed = replace(self.members[member], **changes)
        return replace(self, members={**self.members, member: changed})

    def has_token(self, member: int) -> bool:
        return member in self.tokens.values()

    def is_free(self, member: int) -> bool:
        """Whether this person was seated by name, and no phone has taken the seat."""
        return self.member(member).is_person and not self.has_token(member)

    def awaits_as_host(self, token_hash: str | None) -> bool:
        return token_hash is not None and token_hash == self.opener and not self.games

    def recovering_with(self, token_hash: str | None) -> int | None:
        pending = self.recoveries.items()
        return next((member for member, each in pending if each.token_hash == token_hash), None)

    def is_seated(self, member: int | None) -> bool:
        """Whether this is a member, and not a late arrival who waits for the rematch."""
        if self.game is None or self.real_dice:
            return member in self.members
        return member in self.game.members

    def still_in(self) -> list[Member]:
        """The members who play, and are not out."""
        if self.game is None:
            return []
        is_in, seated = self.game.status.is_in, enumerate(self.game.members)
        return [self.members[member] for player, member in seated if is_in(player)]


class Attendance(NamedTuple):
    """Which members have a live connection. This is kept outside the log.

    `since` is when the first of them came, and `left_at` when others were last here. Both move
    on by any time for which nobody was here, so that no wait counts it.
    """

    present: frozenset[int]
    since: float
    left_at: Mapping[int, float]
    sound_carried: bool = False
    """Whether any socket, a spectator's too, plays the sound for the whole table."""
    came_at: float = 0
    """When the latest of them came."""

    def missed_since(self, member: int) -> float:
        """From when this member has been away while somebody else was here."""
        return max(self.since, self.left_at.get(member, 0))


class Moment(NamedTuple):
    """All that a decision may depend on."""

    table: Table
    attendance: Attendance
    now: float
    read_clock: Callable[[], float]
    """For work that has to stop in time."""
    chance: Random
    bots: OperatorsBots
    note_failed_bot: Callable[[str, Exception], None]


def without(items: Mapping[int, T], key: int) -> dict[int, T]:
    return {other: item for other, item in items.items() if other != key}
