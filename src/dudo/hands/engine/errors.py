"""The hand games' own reasons for refusing a move."""

from dudo.core.errors import REASONS, IllegalMove

__all__ = ["IllegalMove"]

REASONS |= {
    "claim-due": "whoever holds the cup has to claim a hand",
    "answer-due": "the standing claim has to be answered first; accepting it takes the cup",
    "claim-two-dice": "a claim names two dice",
    "claim-no-hand": "a poker hand is some dice alike, two pairs, a full house or a straight",
    "claim-loose-dice": "a claim names only the dice that make the hand",
    "claim-too-low": "the least claim now is {hand}",
    "claim-repeated": "a player may not make the same claim twice in a round",
    "no-higher-claim": "no claim is left to make after this one, so it cannot be accepted",
    "top-hand": "the highest hand can only be doubted or conceded",
    "concede-off": "these rules have no conceding",
    "concede-top-only": "only the highest hand can be conceded",
    "reroll-spent": "the holder of the cup may re-roll only once",
    "reroll-no-dice": "a re-roll needs at least one die",
    "reroll-not-held": "only dice that are in the cup can be re-rolled",
    "specials-off": "these rules have no showing of 31 and 32",
    "no-special": "only a 31 or a 32 can be shown",
    "cup-unseen": "a player who has not seen the cup cannot re-roll or show it",
}
