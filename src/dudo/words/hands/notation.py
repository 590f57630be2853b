"""Dice, hands, moves and refusals as the terminal writes them."""

from collections.abc import Iterable

from dudo.core.errors import IllegalMove
from dudo.core.events import Faces, name_of
from dudo.core.rolls import check_faces
from dudo.hands.engine.ladder import LADDERS, POKER, SIDES, as_written
from dudo.hands.engine.moves import Claim, Doubt, Move, Reroll
from dudo.hands.engine.rules import Rules
from dudo.hands.engine.transition import check_hand
from dudo.hands.engine.view import View
from dudo.words.catalog import Words

CARDS = {1: "9", 2: "10", 3: "J", 4: "Q", 5: "K", 6: "A"}


class Notation:
    def __init__(self, words: Words, rules: Rules) -> None:
        self.words, self.rules, self.ladder = words, rules, LADDERS[rules.hands]

    def face(self, face: int) -> str:
        return CARDS[face] if self.ladder is POKER else str(face)

    def dice(self, faces: Iterable[int]) -> str:
        """Those that make a hand come first."""
        return " ".join(map(self.face, as_written(tuple(faces))))

    def short_hand(self, hand: Faces) -> str:
        """As it can be typed."""
        return self.dice(hand) if self.ladder is POKER else "".join(map(str, hand))

    def name(self, hand: Faces | None) -> str:
        if hand is None:
            return self.words("hand-nothing")
        shape = self.ladder.shapes[hand]
        key = "hand-mexicali" if shape == "mia" and self.rules.specials else f"hand-{shape}"
        return self.words(key, first=hand[0], second=hand[-1])

    def hand(self, hand: Faces) -> str:
        name, short = self.name(hand), self.short_hand(hand)
        return name if name == short else f"{name} ({short})"

    def held(self, cup: Faces) -> str:
        return self.name(self.ladder.hand_in(cup))

    def cup(self, cup: Faces) -> str:
        """Its dice, and what they make unless that is plain to see."""
        check_faces(cup, SIDES)
        plain = self.ladder.shapes.get(as_written(cup)) == "plain"
        return self.dice(cup) if plain else f"{self.dice(cup)} ({self.held(cup)})"

    def move(self, move: Move) -> str:
        """As it is spoken, and a claim's dice too."""
        return self.hand(move.hand) if isinstance(move, Claim) else self.spoken(move)

    def spoken(self, move: Move) -> str:
        match move:
            case Claim(hand):
                check_hand(self.ladder, hand)
                return self.name(hand)
            case Doubt():
                return self.words("doubt")
            case Reroll(dice):
                check_faces(dice, SIDES)
                return self.words("cup-move-reroll", dice=self.dice(dice))
            case _:
                return self.words(f"cup-move-{name_of(type(move))}")

    def least(self, hand: Faces) -> str:
        return self.words("cup-play-least", hand=self.hand(hand))

    def refusal(self, refused: IllegalMove, view: View | None = None) -> str:
        reason = self.words(f"refusal-{refused.code}", **refused.details)
        if view and view.legal.least and refused.code in ("claim-too-low", "claim-repeated"):
            return f"{reason} {self.least(view.legal.least)}"
        return reason
