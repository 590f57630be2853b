"""Dudo's part in the terminal, as the commands see it."""

from dudo.cli.dudo.person import DudoPerson
from dudo.cli.dudo.review import print_review
from dudo.cli.terminal import Terminal
from dudo.words.dudo.teller import DudoTeller

TERMINAL = Terminal(DudoPerson, print_review, DudoTeller)
