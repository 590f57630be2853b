"""The same for Mia, Mexicali and poker dice, in fewer companies: their seats are Dudo's."""

import pytest

from layouts.test_layouts import Evening

ANSWERING = {".answers button": 3, ".own-cup .the-cup": 1, ".look-up": 1}
CLAIMING = {".own-cup .die": 2, ".bid": 1, ".in-hand": 1, ".look-up": 1}


class HandEvening(Evening):
    def begin(self, preset, *rolls, **rules):
        self.host.do("end")
        self.host.do("rules", rules={"preset": preset, "first_player": "first-seat", **rules})
        self.server.world.dice.load(*rolls)
        self.host.do("start")

    def showdown(self, phase, more):
        told = {".call": 1, ".outcome": 1, **more}
        self.look(phase, told, {".go-on": 1}, reader_seated=True)
        self.go_on()


def two_dice(evening):
    """With every option at once. The 31 turns the play back to the host."""
    host, me = evening.guests[:2]
    rolls = [6, 5], [3, 1], [2, 1]
    evening.begin("mia", *rolls, ties=True, specials=True, forfeit="Sing a verse")
    host.move("claim", hand=[5, 4])
    evening.look("mia-answer", {".standing": 1}, {**ANSWERING, ".tip": 1})
    me.move("accept")
    evening.look("mia-claim", {".standing": 1}, {**CLAIMING, ".show": 1, ".predicament": 1})
    me.move("show")
    evening.showdown("mia-shown", {".moment": 1, ".cups-dice": 1})
    host.move("claim", hand=[2, 1])
    evening.look("mia-reversed", {".standing": 1, ".reversed": 1})
    evening.guests[-1].move("doubt")
    evening.showdown("mia-doubted", {".moment": 1, ".cups-dice": 1})


def poker(evening):
    host, me = evening.guests[:2]
    evening.begin("poker-dice", [4, 4, 2, 1, 6], [2, 5], pass_unseen=True)
    host.move("reroll", dice=[6, 1])
    host.move("claim", hand=[4, 4, 4, 2, 2])
    evening.look("poker-answer", {".standing": 1, ".special": 1}, {**ANSWERING, ".kinds span": 7})
    me.move("accept")
    faces = {".own-cup .die": 5, ".hand-faces label": 12, ".pick-loose": 1}
    evening.look("poker-claim", {".standing": 1}, {**CLAIMING, **faces})
    me.move("claim", hand=[5, 5, 5, 6, 6])
    evening.guests[2 % evening.players].move("doubt")
    evening.showdown("poker-doubted", {".cups-dice": 1, ".progress": 1, ".doubted": 1})


@pytest.mark.parametrize(("language", "players"), [("en", 2), ("ru", 6), ("es", 20)])
def test_an_evening_of_hand_games(server, phone, pictures, language, players):
    evening = HandEvening(server, phone, language, players, pictures, label="hands-")
    two_dice(evening)
    poker(evening)
    if report := evening.near.report() + evening.far.report():
        pytest.fail(report, pytrace=False)
