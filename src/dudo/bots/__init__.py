"""Players that are programs. One module a level."""

from dudo.bots import master, odds, random, reader
from dudo.bots.bot import Bot

LEVELS: dict[str, Bot] = {
    "odds": odds.moves,
    "reader": reader.moves,
    "master": master.moves,
    "random": random.moves,
}
