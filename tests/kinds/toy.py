"""A game that shares nothing with Dudo, to show what shared code assumes.

Nothing is dealt. The player on turn shakes one hidden die, and the next guesses whether it is high;
anyone else may butt in to say that it is. Whoever is wrong, or is read rightly, loses a life. No
event is public until the game is over. Each shake counts as a claim that the die is high.
"""

from dataclasses import asdict, dataclass, field, replace
from typing import Annotated

from dudo.cli.terminal import Terminal
from dudo.core.bots import Bots
from dudo.core.coach import Coach
from dudo.core.errors import IllegalMove
from dudo.core.events import AnyMove, Played, Roll, name_of
from dudo.core.kind import Status
from dudo.core.places import places_after
from dudo.core.rulebook import Rulebook
from dudo.core.seating import next_players
from dudo.core.stakes import starting_stakes
from dudo.core.views import Public, public_part
from dudo.core.writing import to_json
from dudo.kinds import Parts, rulebooks
from dudo.words.kind import Wording
from dudo.words.narration import Line

PRESETS = {"toy": {}, "sudden-death": {"hearts": 1}}


@dataclass(frozen=True)
class Rules:
    hearts: int = field(default=2, metadata={"least": 1, "most": 9})

    def __post_init__(self):
        TOY.rulebook.options["hearts"].checked(self.hearts)

    to_dict = asdict


@dataclass(frozen=True)
class Shake(AnyMove):
    pass


@dataclass(frozen=True)
class Guess(AnyMove):
    high: bool


@dataclass(frozen=True)
class Lifted:
    round: int
    die: int
    loser: int


@dataclass(frozen=True)
class State:
    hearts: tuple
    places: tuple
    step: int = 0
    shaker: int = 0
    moves: tuple = ()
    die: int | None = None
    seen: bool = False
    rolled_at: int = 0
    last: Lifted | None = None

    @property
    def turn(self):
        if None not in self.places or (self.moves and not self.die):
            return None
        return self.after(self.shaker) if self.die else self.shaker

    def after(self, player):
        return next_players(range(len(self.hearts)), self.hearts)[player]

    def open_to(self, player):
        if self.turn is None or player is None or not self.hearts[player]:
            return ()
        if player == self.turn:
            return (Guess(True), Guess(False)) if self.die else (Shake(),)
        return (Guess(True),) if self.die and player != self.shaker else ()


@dataclass(frozen=True)
class View:
    player: int | None
    die: int | None
    can: tuple
    step: Annotated[int, Public("step")]
    turn: Annotated[int | None, Public("turn")]
    places: Annotated[tuple, Public("places")]
    moves: Annotated[tuple, Public("moves")]
    last: Annotated[Lifted | None, Public("last")]

    def legal_moves(self):
        return self.can

    to_dict = to_json


class Toy:
    format = "toy-game"
    rulebook = Rulebook("the toy", Rules, PRESETS, rulebooks, told_by="hearts")
    public = staticmethod(public_part(View))

    def __init__(self):
        self.moves = {name_of(move): move for move in (Shake, Guess)}

    def new(self, rules, players, stakes=None):
        return State(starting_stakes(stakes, rules.hearts, players), (None,) * players)

    def first_stake(self, rules):
        return rules.hearts

    def apply(self, state, event):
        after = replace(state, step=state.step + 1)
        if not isinstance(event, Played):
            if state.die or not state.moves:
                raise IllegalMove("no-roll-due")
            return replace(after, die=event.dice[state.shaker][0], seen=True, rolled_at=state.step)
        if event.move not in state.open_to(event.player):
            raise IllegalMove("not-your-turn")
        if event.move == Shake():
            return replace(after, moves=(event,))
        loser = state.shaker if event.move.high == (state.die > 3) else event.player
        hearts = tuple(held - (player == loser) for player, held in enumerate(state.hearts))
        last = Lifted(self.status(state).rounds_ended + 1, state.die, loser)
        after = State(hearts, places_after(state.places, hearts), after.step, last=last)
        return replace(after, shaker=after.after(state.shaker))

    def draw(self, state, source):
        if state.die or not state.moves:
            return None
        die = source.randrange(6) + 1
        return Roll(tuple((die,) * (player == state.shaker) for player in range(len(state.hearts))))

    def status(self, state):
        winner = state.places.index(1) if 1 in state.places else None
        ended = state.last.round if state.last else 0
        public, begun = 0 if winner is None else state.step, ended + bool(state.die)
        return Status(
            state.step, public, state.turn, begun, ended, state.last, state.places, winner
        )

    def stakes(self, state):
        return state.hearts

    def interjectors(self, state):
        return [p for p in range(len(state.hearts)) if p != state.turn and state.open_to(p)]

    def claim(self, state):
        return state.rolled_at if state.die else None

    def claim_held(self, state):
        return state.last and state.last.die > 3

    def owing(self, state):
        return [state.last.loser] if state.last else []

    def own(self, state, player):
        die = state.die if player == state.shaker and state.seen else None
        return {"player": player, "die": die, "can": state.open_to(player)}

    def view(self, state, player):
        return View(**self.public(state), **self.own(state, player))

    def unseen(self, state, player, step):
        return replace(state, seen=False) if state.rolled_at < step else state


def anything(rules, view, showdowns):
    return dict.fromkeys(view.legal_moves(), 0.5)


class Narrator:
    def __init__(self, words, rules, names, open_cups):
        self.names = names

    def tell(self, event, before, after):
        if isinstance(event, Played):
            yield Line(f"{self.names[event.player]} plays {event.move}")


TOY = Toy()
BOTS = Bots({"odds": anything}, lambda rules, players: 1000, read_view=None)
COACH = Coach(lambda state, player, hints: {}, advice=None, odds=None, review=None)
WORDING = Wording(Narrator, notation=None, read_move=None)
TERMINAL = Terminal(person=None, print_review=None, teller=None)
PARTS = Parts(*(f"{__name__}:{name}" for name in ("TOY", "BOTS", "COACH", "WORDING", "TERMINAL")))
