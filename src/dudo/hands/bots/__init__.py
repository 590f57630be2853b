"""Players of the hand games that are programs. One module a level."""

from dudo.hands.bots import odds, random
from dudo.hands.bots.bot import Bot

LEVELS: dict[str, Bot] = {
    "odds": odds.moves,
    "reader": odds.moves,
    "master": odds.moves,
    "random": random.moves,
}
