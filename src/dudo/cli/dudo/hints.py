"""Hints in the terminal."""

from collections.abc import Sequence

from dudo.cli.output.console import say
from dudo.engine.state import Showdown
from dudo.engine.view import View
from dudo.review import advice, hints
from dudo.words.dudo.notation import Notation
from dudo.words.dudo.teller import DudoTeller
from dudo.words.judgement import Remarks


def show_chances(notation: Notation, view: View) -> None:
    words, known = notation.words, hints(notation.rules, view)
    if view.bid and known.standing:
        standing = words(
            "play-hint-standing",
            bid=notation.bid(view.bid.quantity, view.bid.face),
            chance=words.percent(known.standing.at_least),
            exactly=words.percent(known.standing.exactly),
        )
        say(standing, "green")
    if known.raises:
        bids = (
            f"{notation.short_bid(least, face)} ({words.percent(known.raises[face][0])})"
            for face, least in view.legal.raises.items()
        )
        say(words("play-least-bids", bids="  ".join(bids)), "green")


def show_advice(notation: Notation, view: View, showdowns: Sequence[Showdown]) -> None:
    words = notation.words
    if given := advice(notation.rules, view, showdowns):
        move = notation.move(given.move.move) if given.move else words("move-no-calza")
        say(words("play-hint-advice", move=move), "bold green")
        say(words(f"advice-{given.reason}", chance=words.percent(given.chance or 0)), "green")
        if given.contrast:
            teller = DudoTeller(words, notation.rules, ())
            say(Remarks(words, teller).comparison(given.contrast), "green")
