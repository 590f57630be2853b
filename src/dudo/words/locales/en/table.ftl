# The table in play, its showdowns and its result, in any game.

more-players = and { $count } more at the table
and-more = { $names } and { $more } more
out-of-lives = You are out of lives.
your-roll = Yours:
keys = Keys
screen-sound = Turn sound on
tap-to-skip = Tap to skip

guess = Your guess at the standing claim
    .true = It is true
    .false = It is a bluff
    .about = Guess in secret. It counts if the cups are lifted.
    .score = Your guesses: { $right } right of { $scored }
    .wait = There is no claim to guess at yet.
guessed = Guessed right: { $names }.
    .nobody = Nobody guessed right.
best-guesser =
    { $count ->
        [one] Best guesser: { $names }, with { $right } of { $scored }.
       *[other] Best guessers: { $names }, with { $right } of { $scored }.
    }

wins-tonight = games won tonight
forfeits-tonight = forfeits tonight
    .tally = Forfeits tonight: { $tally }.
share-result = Share
    .copy = Copy for a chat
    .title =
        { $count ->
            [one] 🎲 Dudo ({ $rules }), { $count } round
           *[other] 🎲 Dudo ({ $rules }), { $count } rounds
        }

# Dudo's own.

out-of-dice = You are out of dice.
palifico-moment = Palifico!
last-die = A last die is at stake
    .digit = A last digit is at stake
    .lives = A last life is at stake
jokers-count = jokers count
    .tamed = no jokers
lying-open = Lying open:
spot-on = Spot on!
needs-more = needs { quantity } more
    .none = that is enough
    .exact = exact, so far
    .over = too many
settled =
    .short = not enough
    .met = the bid holds
    .exact = just enough
    .calza-right = exactly that many
    .calza-wrong = not exact
boldest-bluff = Boldest bluff that lived: { $name } bid { $bid }, with { $count } on the table.
longest-round = Longest round: round { $round }, with { $count } bids.
