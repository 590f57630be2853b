# The table in play, its showdowns and its result, in any game.

more-players = and { $count } more at the table
and-more = { $names } and { $more } more
out-of-lives = You are out of lives.
your-roll = Yours:
keys = Keys

guess = Your guess at the standing claim
    .true = It is true
    .false = It is a bluff
    .about = Guess in secret. It counts if that claim is put to the test.
    .score = Your guesses: { $right } right of { $scored }
    .wait = There is no claim to guess at yet.

forfeits-tonight = forfeits, one per lost round
    .tally = Forfeits tonight: { $tally }.

# Dudo's own.

out-of-dice = You are out of dice.
palifico-moment = Palifico!
last-die = A last die is at stake
    .digit = A last digit is at stake
    .lives = A last life is at stake
lying-open = Lying open:
boldest-bluff = Boldest bluff that lived: { $name } bid { $bid }, with { $count } on the table.
longest-round = Longest round: round { $round }, with { $count } bids.
