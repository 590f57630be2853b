"""Faces, bids and refusals as the terminal writes them, with the table's own pieces."""

from collections.abc import Iterable

from dudo.core.errors import IllegalMove
from dudo.core.events import Faces
from dudo.engine.moves import Bid, Calza, Doubt, Move, Palifico, Pass, Reroll
from dudo.engine.rules import Rules
from dudo.words.catalog import Words

_PICTURES = {("stars", 1): "star", ("banknotes", 10): "nought"}
_SIGNS = {"star": "*", "nought": "0"}
_GROUPED, _LAST_NAMED_FACE = 1000, 10


class Notation:
    def __init__(self, words: Words, rules: Rules) -> None:
        self.words, self.rules = words, rules

    def face(self, face: int) -> str:
        return _SIGNS.get(str(self._face_name(face)), str(face))

    def dice(self, faces: Iterable[int]) -> str:
        return " ".join(map(self.face, sorted(faces)))

    cup = dice

    def short_bid(self, quantity: int, face: int) -> str:
        return f"{quantity}×{self.face(face)}"

    def bid(self, quantity: int, face: int) -> str:
        return self.words("bid", quantity=quantity, face=self._face_name(face))

    def move(self, move: Move) -> str:
        """As it is spoken, and a bid in figures too."""
        if not isinstance(move, Bid):
            return self.spoken(move)
        bid = f"{self.bid(move.quantity, move.face)} ({self.short_bid(move.quantity, move.face)})"
        return self._showing(bid, self.dice(move.show))

    def spoken(self, move: Move) -> str:
        match move:
            case Bid(quantity, face, show):
                has_words = quantity < _GROUPED and face <= _LAST_NAMED_FACE
                written = self.bid if has_words else self.short_bid
                return self._showing(written(quantity, face), self._to_be_read(show))
            case Doubt():
                return self.words("doubt")
            case Calza():
                return self.words("calza")
            case Pass():
                return self.words("paso" if self.rules.passing == "paso" else "pass")
            case Reroll():
                return self.words("reroll")
            case Palifico(play):
                return self.words("move-palifico" if play else "move-no-palifico")

    def known(self, seen: Faces, total: int) -> str:
        key = "odds-known" if seen else "odds-blind"
        return self.words(key, count=total, dice=self.dice(seen))

    def refusal(self, refused: IllegalMove, _: object = None) -> str:
        details: dict[str, int | str] = dict(refused.details)
        if "face" in details:
            details["face"] = self._face_name(refused.details["face"])
        return self.words(f"refusal-{refused.code}", **details)

    def _showing(self, bid: str, dice: str) -> str:
        return self.words("move-show", bid=bid, dice=dice) if dice else bid

    def _to_be_read(self, faces: Faces) -> str:
        """In their own order. A lone 11 needs a comma, or it could be two dice."""
        dice = " ".join(map(self.face, faces))
        return f"{dice}," if len(faces) == 1 and faces[0] > _LAST_NAMED_FACE else dice

    def _face_name(self, face: int) -> int | str:
        """The face as the catalogs select on it."""
        return _PICTURES.get((self.rules.pieces, face), face)
