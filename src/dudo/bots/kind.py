"""Dudo's bots as shared code sees them."""

from dudo.bots import LEVELS
from dudo.bots.bot import round_limit
from dudo.bots.view_reader import read_view
from dudo.core.bots import Bots

BOTS = Bots(LEVELS, round_limit, read_view)
