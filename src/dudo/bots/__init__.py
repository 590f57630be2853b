"""Players of Dudo that are programs. `LEVELS` and `play` are public; the modules are not."""

from dudo.bots import master, odds, random, reader
from dudo.bots.bot import Bot
from dudo.playing import play

__all__ = ["LEVELS", "play"]

LEVELS: dict[str, Bot] = {
    "odds": odds.moves,
    "reader": reader.moves,
    "master": master.moves,
    "random": random.moves,
}
