"""Dudo's own reasons for refusing a move."""

from dudo.core.errors import REASONS, DudoError, IllegalMove, RecordError, RulesError

__all__ = ["DudoError", "IllegalMove", "RecordError", "RulesError"]

REASONS |= {
    "choice-due": "the starter has to choose first whether to play Palifico",
    "no-choice-due": "there is no Palifico to choose now",
    "no-bid": "nobody has bid yet",
    "no-such-quantity": "a bid is for 1 to {total} dice",
    "bid-too-low": "the least bid on {faces} is {least_in_words}",
    "no-raise-on-face": "no bid on {faces} is a raise now",
    "no-opening-on-ones": "a round may not open on ones",
    "face-locked": "Palifico keeps the bidding on {faces}",
    "calza-off": "these rules have no Calza",
    "calza-own-bid": "the bidder may not call Calza",
    "calza-only-on-turn": "only the player on turn may call Calza",
    "calza-only-out-of-turn": "the player on turn may not call Calza",
    "calza-endgame": "there is no Calza in Palifico or between the last two players",
    "calza-half": "there is no Calza once fewer than half of the dice, or lives, are left",
    "pass-used": "a player may pass only once a round",
    "pass-to-bidder": "a pass may not hand the turn back to the bidder",
    "paso-palifico": "there is no paso in Palifico",
    "paso-five-dice": "a paso needs exactly five hidden dice",
    "reroll-used": "a player may re-roll only once a round",
    "show-off": "these rules have no showing of dice",
    "show-keep-one": "at least one die has to stay in the cup",
    "show-not-held": "only dice that are in the cup can be shown",
    "blind": "a blind player cannot show, re-roll or call paso",
}
