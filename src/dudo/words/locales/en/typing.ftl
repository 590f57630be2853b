# What can be typed for each, separated by commas.

typed-doubt = d, doubt, dudo, liar
typed-calza = c, calza, exactly
typed-pass = p, pass, paso
typed-reroll = r, reroll, re-roll
typed-show = show, showing, s
typed-palifico = palifico
typed-no-palifico = no palifico
typed-yes = y, yes
typed-no = n, no
typed-quit = q, quit, exit
typed-hint = h, hint
typed-help = ?, help

# Other names of faces and numbers than those that the game itself uses, as WORD=NUMBER.
typed-faces = ace=1, aces=1, joker=1, jokers=1, deuce=2, deuces=2, trey=3, treys=3, zeroes=0
typed-quantities = a=1, an=1

# What cannot be read, and why.

unreadable-move = “{ $typed }” is not a move.
unreadable-bid = “{ $typed }” is not a bid. Give how many and then the face, like 4x5 or “four fives”.
unreadable-run-together = “{ $typed }” does not say where the quantity ends and the face begins. Put an x or a space between them, like 4x5.
unreadable-half-a-bid = “{ $typed }” is half a bid. Give how many and then the face, like 4x5 or “four fives”.
unreadable-dice = “{ $typed }” is not a list of dice. Give their faces, like 6,6,2.
unreadable-face = “{ $typed }” is not on these dice: the faces run from 1 to { $sides }.
unreadable-split = “{ $typed }” could be { $one } or { $other }. Put a comma after each die.
