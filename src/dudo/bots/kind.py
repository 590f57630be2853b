"""Dudo's bots as shared code sees them."""

from dudo.bots import LEVELS
from dudo.bots.bot import round_limit
from dudo.core.bots import Bots
from dudo.engine.view_reader import read_view

BOTS = Bots(LEVELS, round_limit, read_view)
