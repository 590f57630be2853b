"""The hand games' part in the terminal, as the commands see it."""

from dudo.cli.hands.ladder import print_ladder
from dudo.cli.hands.person import HandsPerson
from dudo.cli.hands.review import print_review
from dudo.cli.terminal import Terminal
from dudo.words.hands.teller import HandsTeller

TERMINAL = Terminal(HandsPerson, print_review, HandsTeller, print_ladder)
