"""What is made of any game's judgements: whole reviews, tells and puzzles."""
