# What every game's guide says.

guide-play = The game in two minutes
guide-lesson = Try a round, step by step
guide-tips = Tips
guide-questions = Common questions
guide-names = One game, many names
example = in the example
    .refused = not allowed
    .order = Seats: { $names }.
guide-yours = Your rules: { $rules }
guide-in-play = in play

effect-seating = You can doubt only the player before you, so seating by roll changes whom you must read.
effect-first_player = A roll keeps the host from opening every game.
