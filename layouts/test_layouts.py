"""In each phase, size, language and company, what matters is in sight and overlaps nothing."""

import pytest

from layouts.inspector import DEVICES, TELEVISIONS, Inspector
from tests.browser.phone import empty_table
from tests.server.guests import PLAIN, Guest, join

NAMES = {
    "en": "Conrad Annabel Boris Carmen Flamingo Emil Rosalind Gus Hana Ivan "
    "Juliet Kit Lorenzo Mia Nadia Oscar Priya Quentin Rita Sebastian",
    "ru": "Кирилл Наталья Борис Кармен Фламинго Эмиль Светлана Гоша Ханна Иван "
    "Юлия Костя Леонид Мила Надежда Олег Полина Роман Рита Анастасия",
    "es": "Conrado Ana Benito Carmen Flamenco Emilio Rosario Gus Inés Iván "
    "Julieta Quique Lorenzo Mía Nuria Óscar Pilar Ramón Rita Guadalupe",
}
BOT = 4
EVERY_MOVE = {"show_and_reroll": True, "reroll": True, "passing": "paso"}
MY_MOVES = {".own-cup": 1, ".doubt": 1, ".bid": 1, ".faces label": 6, ".turn": 1}

every_language = pytest.mark.parametrize("language", NAMES)


class Evening:
    """The host opens, and the phone sits next. A television looks on."""

    def __init__(self, server, phone, language, players, pictures, label=""):
        self.server, self.players = server, players
        code, names = empty_table(server), NAMES[language].split()[:players]
        self.host = join(server, code, names[0])
        self.me = phone(language=language, has_touch=False).join(code, names[1])
        self.guests = [self.host, Guest(server, code, self.me.token)]
        for seat, name in enumerate(names[2:], 2):
            if seat == BOT:
                self.host.do("add-bot", name=name, level="reader")
            else:
                self.guests.append(join(server, code, name))
        self.host.do("settings", settings={"hints": True})
        self.television = phone(language=language)
        # With its time standing still, a showdown stays for as long as it is looked at.
        self.television.page.add_init_script("Date.now = () => 0")
        self.television.page.goto(f"/t/{code}/screen")
        label += f"{language}-{players}"
        self.near = Inspector(self.me, DEVICES, pictures, label, whole_names=players <= 6)
        self.far = Inspector(self.television, TELEVISIONS, pictures, label, whole_names=True)

    def deal(self, counts):
        """Each cup has one four and no joker, unless it has a single die."""
        return [[4, 2, 3, 5, 6][:count] for count in counts]

    def begin(self, **rules):
        self.host.do("end")
        self.host.do("rules", rules={**PLAIN, "palifico_with_two": True, **rules})
        draw = [6, *[2] * (self.players - 1)] if "first_player" in rules else []
        self.server.world.dice.load(draw, *self.deal([5] * self.players))
        self.host.do("start")

    def look(self, phase, both, phone=None, *, reader_seated=False):
        step = self.host.view["step"]
        self.me.at(step)
        self.television.at(step)
        seats = self.players - (not reader_seated)
        self.near.look(phase, {".seat .face": seats, **both, **(phone or {})})
        self.far.look(phase, {".seat .name": self.players, **both})

    def showdown(self, phase, more=None):
        cups = sum(map(bool, self.host.view["last"]["dice"]))
        told = {".call": 1, ".tally": 1, ".outcome": 1, ".seat .lifted": cups, **(more or {})}
        self.look(phase, told, {".go-on": 1}, reader_seated=True)
        self.go_on()

    def go_on(self):
        self.me.go_on()
        self.server.world.wait(10)
        seen = {"game": self.host.table["game_id"], "round": self.host.view["last"]["round"]}
        self.television.page.evaluate(
            "seen => { localStorage['dudo.showdown-seen'] = JSON.stringify(seen) }", seen
        )
        self.television.page.reload()


def house_rules(evening):
    evening.begin(first_player="highest-roll", **EVERY_MOVE)
    evening.look("opening", {".draw": 1, ".turn": 1}, {".seat .dice": evening.players - 1})
    evening.host.bid(2, 4, show=[4, 2])
    evening.look("shown", {".standing": 1, ".special": 1, ".seat .dice, .open-dice": 1}, MY_MOVES)
    evening.host.do("pause", paused=True)
    evening.look("paused", {".standing": 1, ".turn": 1})


def a_game(evening):
    host, me, players = evening.host, evening.me, evening.players
    load = evening.server.world.dice.load
    evening.begin(loss="difference", palifico="choice")
    host.bid(players + 4, 4)
    evening.look("my-turn", {".standing": 1}, {**MY_MOVES, ".tip": 1})
    evening.guests[1].move("doubt")
    if players in (6, 12):  # At these sizes the judge finds that doubt a mistake.
        me(".second-look").wait_for()
    evening.showdown("showdown")
    evening.look("choice", {".special": 1, ".turn": 1})
    load(*evening.deal([1, *[5] * (players - 1)]))
    host.move("palifico", play=True)
    evening.look("palifico", {".moment": 1, ".special": 1, ".turn": 1})
    host.bid(2, 4)
    me.tap("suggest")
    hint = {**MY_MOVES, ".speech b": 1}
    evening.look("palifico-hint", {".standing": 1, ".special": 1}, hint)
    evening.guests[1].bid(players + min(5, 4 * players - 4), 4)
    if players == 2:
        load([4], [2])
    evening.guests[2 % players].move("doubt")
    evening.showdown("loss")
    if players == 2:
        evening.guests[1].move("palifico", play=False)
        evening.guests[1].bid(2, 6)
        host.move("doubt")
        evening.showdown("last-die", {".moment": 1})
    else:
        out_of_the_game(evening)
    everyone = {".winner h2": 1, ".winner .face": players, ".winner .name": players}
    evening.near.look("result", {**everyone, ".afterwards .button": 1})
    evening.far.look("result", everyone)


def out_of_the_game(evening):
    bidder, doubter = evening.guests[2:4]
    bidder.bid(1, 2)
    evening.me.tap("guess.true")
    guessing = {".guess button": 2, ".guess [aria-pressed=true]": 1}
    evening.look("out", {".standing": 1, ".turn": 1}, guessing, reader_seated=True)
    doubter.move("doubt")
    evening.showdown("guessed", {".guessed": 1})
    for guest in evening.guests:
        if guest is not evening.guests[1]:
            guest.do("leave")
    evening.guests[1].do("skip")
    while evening.guests[1].view["winner"] is None:
        evening.server.world.wait(1)
    evening.me.page.reload()
    evening.showdown("last-die", {".moment": 1})


@every_language
@pytest.mark.parametrize("players", [2, 6, 12, 20])
def test_an_evening(server, phone, pictures, language, players):
    evening = Evening(server, phone, language, players, pictures)
    evening.near.look("lobby", {".start-bar": 1})
    evening.far.look("lobby", {"main .face": players, "main .name": players, ".qr": 1})
    house_rules(evening)
    a_game(evening)
    if report := evening.near.report() + evening.far.report():
        pytest.fail(report, pytrace=False)


@pytest.mark.parametrize(("language", "players"), [("es", 2), ("ru", 6), ("ru", 12)])
def test_bar_rules(server, phone, pictures, language, players):
    evening = Evening(server, phone, language, players, pictures)
    evening.begin(lives=3, ones_tamed=True, open_with_ones=True, loss="difference", forfeit="Sing")
    evening.host.bid(2, 1)
    tamed = {".standing": 1, ".special": 1}
    evening.look("tamed", tamed, {**MY_MOVES, ".own-place .lives": 1})
    evening.guests[1].move("doubt")
    evening.showdown("lost-life", {".guessed": 1})
    while (view := evening.host.view)["winner"] is None:
        guest = evening.guests[view["turn"] - (view["turn"] > BOT)]
        if view["turn"] == BOT:
            server.world.wait(10)
        elif view["bid"]:
            guest.move("doubt")
        else:
            guest.bid(sum(view["counts"]), 1)
    for each in (evening.me, evening.television):
        each.page.reload()
    evening.showdown("last-life")
    tally = {".winner .name": players, ".legend .forfeits": 1}
    evening.near.look("tally", tally)
    evening.far.look("tally", tally)
    if report := evening.near.report() + evening.far.report():
        pytest.fail(report, pytrace=False)


@every_language
def test_a_newcomers_way_in(server, phone, pictures, language):
    me = phone(language=language, has_touch=False)
    inspector = Inspector(me, DEVICES, pictures, language, whole_names=True)
    me.page.goto("/")
    inspector.look("home", {".home .primary": 1})
    me.page.goto(f"/t/{empty_table(server)}")
    inspector.look("join", {"#name": 1, "form .primary": 1})
    me.page.goto("/cup")
    inspector.look("cup", {".holder": 1, ".dock .primary": 1})
    me.page.goto("/guide")
    server.world.dice.load([2, 3, 4, 5, 6], [1, 1, 2, 2, 2])
    me.tap("guide-lesson")
    lesson = {**MY_MOVES, ".lesson": 1, ".seat .name": 1}
    inspector.look("lesson", lesson)
    me.bid(1, 2)
    inspector.look("lesson-wait", {**lesson, ".standing": 1})
    server.world.wait(3)
    inspector.look("lesson-answer", {**lesson, ".standing": 1, ".my-turn": 1})
    me.make(".doubt")
    inspector.look("lesson-showdown", {".lesson": 1, ".outcome": 1, ".go-on": 1, ".lifted": 2})
    if report := inspector.report():
        pytest.fail(report, pytrace=False)
