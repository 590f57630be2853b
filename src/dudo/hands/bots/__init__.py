"""Players of the hand games that are programs. One module a level."""

from dudo.hands.bots import master, odds, random, reader
from dudo.hands.bots.bot import Bot

LEVELS: dict[str, Bot] = {
    "odds": odds.moves,
    "reader": reader.moves,
    "master": master.moves,
    "random": random.moves,
}
