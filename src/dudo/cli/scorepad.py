"""A scorepad's part in the terminal. It can be told, but neither played nor reviewed."""

from dudo.cli.terminal import Terminal
from dudo.scorepad.kind import needs_the_dice

TERMINAL = Terminal(person=needs_the_dice, print_review=needs_the_dice, teller=needs_the_dice)
