"""The hand games' bots. `LEVELS` and `play` are public; the modules are not."""

from dudo.hands.bots import master, odds, random, reader
from dudo.hands.bots.bot import Bot
from dudo.playing import play

__all__ = ["LEVELS", "play"]

LEVELS: dict[str, Bot] = {
    "odds": odds.moves,
    "reader": reader.moves,
    "master": master.moves,
    "random": random.moves,
}
