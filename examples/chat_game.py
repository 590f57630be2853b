"""Any of the games in a group chat. Try it, and type lines like `Ann: four fives`:

python chat_game.py Ann Bob --bots master --rules perudo --lang en
"""

import argparse
import sys
from collections.abc import Iterator
from typing import Any

import dudo
from dudo import DudoError, hands
from dudo.bots import play
from dudo.words import LANGUAGES, Narrator, explain, read_move, write_dice


class Chat:
    """A stand-in for Telegram or Discord. These three methods are all that there is to replace."""

    def say(self, text: str) -> None:
        print(text, flush=True)

    def whisper(self, person: str, text: str) -> None:
        print(f"(only {person} sees) {text}", flush=True)

    def messages(self) -> Iterator[tuple[str, str]]:
        for line in sys.stdin:
            person, _, text = line.partition(":")
            yield person.strip(), text.strip()


class Table:
    def __init__(self, chat: Chat, game: Any, bots: list[str | None], language: str) -> None:
        self.chat, self.game, self.bots, self.language = chat, game, bots, language
        self.people = {game.players[seat]: seat for seat, bot in enumerate(bots) if bot is None}
        self.narrator = Narrator(game, language)
        self.last_sent: dict[str, object] = {}

    def go_on(self) -> None:
        """Let the bots move, and tell everyone what they may know."""
        game = play(self.game, self.bots)
        self.chat.say("\n".join(line.text for line in self.narrator.news()))
        for person, player in self.people.items():
            view = game.view(player)
            if view.dice and self.last_sent.get(person) != (view.round, view.dice):
                self.last_sent[person] = view.round, view.dice
                self.chat.whisper(person, write_dice(view.dice, game.rules, self.language))
        if game.turn is not None:
            question = " Palifico?" if game.view(None).phase == "choice" else ""
            self.chat.say(f"@{game.players[game.turn]}{question}")

    def hear(self, person: str, text: str) -> None:
        if (player := self.people.get(person)) is None:
            return
        game, view = self.game, self.game.view(player)
        try:
            game.play(player, read_move(text, game.rules, view))
        except DudoError as error:
            # In private, since a refusal may be about their dice. The others are only chatting.
            if player == game.turn:
                self.chat.whisper(person, explain(error, game.rules, self.language, view))
        else:
            self.go_on()


def new_game(preset: str, names: list[str], seed: int | None) -> dudo.Game | hands.Game:
    if preset in ("mia", "mexicali", "poker-dice"):
        return hands.Game(hands.Rules.preset(preset), names, seed)
    return dudo.Game(dudo.Rules.preset(preset), names, seed)


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("people", nargs="+")
    parser.add_argument("--bots", nargs="*", default=["odds"], help="a level for each")
    parser.add_argument("--rules", default="perudo", help="a preset")
    parser.add_argument("--lang", choices=LANGUAGES, default="en")
    parser.add_argument("--seed", type=int)
    asked, chat = parser.parse_args(), Chat()
    names = [*asked.people, *(f"Bot {number + 1}" for number in range(len(asked.bots)))]
    try:
        game = new_game(asked.rules, names, asked.seed)
        table = Table(chat, game, [None] * len(asked.people) + asked.bots, asked.lang)
        table.go_on()
    except DudoError as error:
        parser.error(str(error))
    messages = chat.messages()
    while game.winner is None and (message := next(messages, None)):
        table.hear(*message)
