"""Equilibrium and exploitability of one two-player round: for stakes of ±1, or for the game.

Player 0 opens. The tree holds only what is public, the sequences of bids, and a pass over it
takes all hands at once, as arrays.
"""
