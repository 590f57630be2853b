"""One game as every environment plays it: who is asked, what an action does, and the rewards."""

from collections.abc import Sequence
from random import Random

from dudo import kinds
from dudo.core.events import AnyMove, Faces, Played
from dudo.core.options import AnyRules
from dudo.core.turns import in_order_of_asking, roll_while_due
from dudo.core.views import AnyShowdown, AnyView
from dudo.rl.encoding import Observation, Pick, Wait, encoding_of, meant, observed


class Episode:
    def __init__(self, rules: AnyRules, players: int, chance: Random) -> None:
        self.encoding, self.showdowns = encoding_of(rules, players), tuple[AnyShowdown, ...]()
        self._kind, self._chance = kinds.of_game(rules), chance
        self.round_limit = kinds.bots_of(self._kind).round_limit(rules, players)
        self._state = self._kind.new(rules, players)
        self.status = self._kind.status(self._state)
        self._picked: Faces = ()
        self._to_ask: list[int] = []
        self._begin_turn()

    @property
    def asked(self) -> int | None:
        """None once the game is over, or has been cut off."""
        return self._to_ask[0] if self._to_ask else None

    def view(self, player: int | None) -> AnyView:
        return self._kind.view(self._state, player)

    def observe(self, player: int) -> Observation:
        asked = player == self.asked
        seen = observed(self.encoding, self.view(player), self._picked if asked else ())
        seen["action_mask"] *= asked
        return seen

    def reward(self, player: int) -> float:
        """1 for the winner, and an equal share of -1 for whoever is out."""
        if self.status.is_in(player):
            return float(player == self.status.winner)
        return -1 / (len(self.status.places) - 1)

    def step(self, action: object) -> None:
        """Raises `DudoError`, and changes nothing, if the mask bars the action."""
        meaning = meant(self.encoding, self.view(self.asked), self._picked, action)
        if isinstance(meaning, Pick):
            self._picked += (meaning.face,)
        else:
            self.answer(None if isinstance(meaning, Wait) else meaning)

    def answer(self, move: AnyMove | None) -> None:
        """None lets an offer go."""
        if move is None:
            del self._to_ask[0]
            return
        self._state = self._kind.apply(self._state, Played(self._to_ask[0], move))
        self._picked, self.status = (), self._kind.status(self._state)
        if self.status.last and self.status.rounds_ended > len(self.showdowns):
            self.showdowns += (self.status.last,)
        outgrown = sum(self._kind.stakes(self._state)) > self.encoding.most_at_stake
        if self.status.is_over or outgrown or len(self.showdowns) == self.round_limit:
            self._to_ask = []
        else:
            self._begin_turn()

    def rendered(self, agents: Sequence[str]) -> str:
        return self.encoding.rendered(self.view(None), agents)

    def _begin_turn(self) -> None:
        self._state, _ = roll_while_due(self._kind, self._state, self._chance)
        self._to_ask = in_order_of_asking(self._kind, self._state, self._chance)
