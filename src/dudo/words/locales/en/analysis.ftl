# The review of a game, and tables of odds.

mark-bluff = bluff
mark-slip = slip
mark-mistake = mistake
mark-bad-doubt = bad doubt
mark-missed-doubt = missed doubt

tally-claims = Bids
tally-bluffs = Bluffs
tally-caught = Caught
tally-doubts = Doubts
tally-right_doubts = Right doubts
tally-bad_doubts = Bad doubts
tally-missed_doubts = Missed doubts

review-legend = Beside each move is the chance that it was right, by the dice that its player could see. A bluff is not a mistake.
review-chart = Chance of winning, round by round

odds-bid = Bid: { $bid }
odds-expected = Expected
odds-at-least = At least
odds-exactly = Exactly
odds-quantity = Quantity
odds-unseen = Unseen dice
odds-with-jokers = With jokers
odds-without-jokers = Without jokers
odds-averages = How many of the dice that you cannot see count for a bid, on average. A bid on ones gets no help from jokers.
odds-table = The chance of at least so many dice of each face.
odds-known = On the table: { dice-count }. Seen: { $dice }.
odds-blind = On the table: { dice-count }, none of them seen.
refusal-no-review = A game with real dice has no review: its scorepad knows only who lost each round.

# Why there is no review.

refusal-no-such-game = There is no game with this link.
refusal-no-such-puzzle = There is no such puzzle.
refusal-no-review-yet = This game can be reviewed once it has been played to the end. Until then its bluffs stay secret.
refusal-game-too-long = This game is too long for the server to go through.

# What a move was worth. A risk is the chance of losing a die, or a life, in that round.

in-ten =
    { $times ->
        [0] less than 1 time in 10
        [1] 1 time in 10
        [10] nearly every time
       *[other] { $times } times in 10
    }
    .again =
        { $times ->
            [0] less than 1 in 10
            [10] nearly every time
           *[other] { $times } in 10
        }
    .cases = { in-ten }
named-doubt = doubting
named-calza = Calza
named-wait = no Calza
named-pass = passing
named-paso = a paso
named-reroll = re-rolling
named-showing = { $bid } with { $dice } shown
risk = loses a die { $risk }
    .lives = loses a life { $risk }
cost = costs { $cost } dice
    .lives = costs { $cost } lives
better-move = better: { $move }
comparison = { $worse } loses a die { $worse_risk }; { $better }, { $better_risk }.
    .lives = { $worse } loses a life { $worse_risk }; { $better }, { $better_risk }.
why-doubt = What was claimed is too likely to be true.
why-calza = The bid is too seldom exactly right.
why-concede = Conceding loses for sure, and a doubt may not.
why-caught = The riskier move is caught at once { $at_once }.
why-later = The riskier move leads to more trouble later in the round.
why-doubled = A wrong doubt would cost two lives.
why-show = Showing costs nobody a life, while the other move may cost a rival one.
why-stakes = What decides it is that { $better } has more to win, or less to lose.
why-level = There is little to choose between them.
second-look = In that round, { $move } was better.
