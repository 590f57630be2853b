"""Equilibrium and exploitability of one two-player round of bids and doubts, for stakes of ±1.

Player 0 opens. The tree holds only what is public, the sequences of bids, and a pass over it
takes all hands at once, as arrays.
"""
