# Words that only the page's parts on demand use, and that are fetched with the first of them.

# The big lobby, and the sheets of looks and rules.

scan-to-join = Scan to sit down
screen-sound = Turn sound on
done = Done
looks-face = Face
    .captain = Captain
    .dame = Dame
    .poet = Poet
    .gaucho = Gaucho
    .granny = Granny
    .sailor = Sailor
    .chef = Chef
    .pilot = Pilot
    .punk = Punk
    .sleuth = Sleuth
    .diva = Diva
    .professor = Professor
looks-colour = Colour
    .red = Red
    .sky = Sky blue
    .yellow = Yellow
    .violet = Violet
    .orange = Orange
    .teal = Teal
    .pink = Pink
    .lime = Lime
    .blue = Blue
    .sand = Sand
    .plum = Plum
    .mint = Mint
also-called = Also: { $names }
every-option = House rules
no-effect = Matters only with “{ $option }”.
use-last-rules = As last time: { $rules }
reset-rules = Back to plain { $preset }
example-forfeit = Sing a verse
copy-rules-link = Copy a link to these rules
save-rules = Save as a file

# The showdown, and the result.

showdown = Showdown
on-table = on the table
    .with-jokers = on the table, with jokers
bid-by = bid by { $name }
own-bid-by = your bid
paso-doubted = Was the paso of { $name } honest?
own-paso-doubted = Was your paso honest?
tap-to-skip = Tap to skip
jokers-count = jokers count
    .tamed = no jokers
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
missed =
    { $count ->
        [one] See the showdown that you missed
       *[other] See the { $count } showdowns that you missed
    }
go-on = Next round
    .your-turn = Next round: your turn
    .result = See the result
    .unknown = Go on
    .new-game = On to the new game
guessed = Guessed right: { $names }.
    .nobody = Nobody guessed right.
best-guesser =
    { $count ->
        [one] Best guesser: { $names }, with { $right } of { $scored }.
       *[other] Best guessers: { $names }, with { $right } of { $scored }.
    }
last-die = A last die is at stake
    .digit = A last digit is at stake
    .lives = A last life is at stake
boldest-bluff = Boldest bluff that lived: { $name } bid { $bid }, with { $count } on the table.
longest-round = Longest round: round { $round }, with { $count } bids.
forfeits-tonight = forfeits, one per lost round
    .tally = Forfeits tonight: { $tally }.
and-more = { $names } and { $more } more
rematch = Rematch
to-lobby = Change game or players
wins-tonight = games won tonight
share-result = Share
    .copy = Copy for a chat
    .title =
        { $count ->
            [one] 🎲 Dudo ({ $rules }), { $count } round
           *[other] 🎲 Dudo ({ $rules }), { $count } rounds
        }

# The menu.

history = Past rounds
    .empty = No round has ended yet.
download-record = Download the game's record
the-players = Players and pace
sound = Sound and vibration
end-game = End the game
    .question = End this game for everyone, with no winner?
devices = My devices
    .sign-out = Sign out
move-seat = Move to another device
    .help = Open this link on your other device. Whoever has it sees your dice, so keep it to yourself.
    .reveal = Show the QR code
    .copy = Copy my private link
sign-out = Sign out this device
    .question = This device will forget your seat, and you stay in the game on any other. If there is none, you will have to ask the table for the seat.
sign-out-others = Sign out all the others
    .question = Your seat will be on this device alone, and the private links that you made will stop working.
    .done = Your seat is now on this device alone.
leave = Leave the table
    .question = Leave this table?
    .in-game = A bot will play your seat. You can come back until the game ends.
    .everywhere = This holds on all your devices.

# Dudo's cup.

lift-cup = Lift the cup
cover-cup = Cover
cup-empty = Tap to roll
cup-out = Nothing is left: you are out
cup-lifted = Open for all to see
cup-next-roll = From the next roll: { dice-count }
drop-die = Drop a die
    .digit = Strike off a digit
take-back = Take one back
cup-new-game = New game
banknote = Use a banknote
    .serial = Its serial number
    .wrong = A serial number has from 1 to { $most } digits.
    .take = Hold these digits
    .next = Next banknote
    .struck = With the digits that you have struck off, the number needs from { $least } to { $most }.

# The calculator and the review.

odds-screen =
    .total = All dice in play
    .add = Tap the dice that you can see
    .add-one = Add a { $face }
    .remove-one = Remove a { $face }
    .none = Your dice go here
    .wild = Ones are jokers
    .face = The face of the bid
    .expected = Expect { $expected } of { $total }
    .bid = Bid
    .clear = Clear my dice
    .all-seen = That is all the dice in play. To add more, raise their number above.
second-looks = Point out my mistakes
review-screen =
    .unfinished = This game has no winner so far.
    .round = Round { $round } of { $of }
    .earlier = Earlier round
    .later = Later round
    .blind = blind
    .habits = How everyone played
    .bluffing = Bluffs: { $bluffs } of { $claims } bids. Caught: { $caught }.
    .doubting = Right doubts: { $right_doubts } of { $doubts }.
    .mistakes = Bad doubts: { $bad_doubts }. Missed doubts: { $missed_doubts }.
    .copy = Copy a link to this game
    .shows = Shows
    .rest-rolled = and rolls the rest again:
    .rolled = The new dice:
