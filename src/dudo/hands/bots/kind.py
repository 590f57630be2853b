"""The hand games' bots as shared code sees them."""

from dudo.core.bots import Bots
from dudo.hands.bots import LEVELS
from dudo.hands.bots.bot import round_limit
from dudo.hands.engine.view_reader import read_view

BOTS = Bots(LEVELS, round_limit, read_view)
