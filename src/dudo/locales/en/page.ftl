# Everywhere.

tagline = Liar's Dice with friends, each on their own phone
home = Home
back = Back
language = Language
close = Close
cancel = Cancel
confirm = Yes, do it
done = Done
off = Off
copied = Copied
seconds = { $count } s
notices = Notices
connecting = Connecting…
    .still = Still connecting. Try turning off a VPN or iCloud Private Relay, or another browser.
reconnecting = Reconnecting…
no-connection = The server does not answer. Check your connection and try again.
not-sent = No connection, so that was not sent. Try again in a moment.

# Home.

start-table = Play with friends
play-bots = Play against bots
rules-are = Rules: { $rules }
have-code = Have a table's code?
find-table = Join
back-to-table = Back to table { $code }
link-ignored = These options in the link were not valid, and keep their usual values: { $options }
big-screen = Big screen
    .about = The table on a TV or laptop
cup-mode = Just a cup
    .about = Secret dice, for bidding aloud

# Joining.

table-named = Table { $code }
already-here = At the table: { $names }
first-is-host = The first to sit down is the host.
your-name = Your name
join = Take a seat
join-next = Join the next game
just-watch = Just watch
lost-seat = Were you playing here?
    .help = Pick your name, and someone at the table will let you back in.
    .claim = I am { $name }
claim-waiting = Asking the table whether you are { $name }…
claim-asked = Someone on another device says they are { $name }. Give them the seat?
claim-agree = Give the seat
claim-refuse = No
claim-refused = The table did not give you that seat.
operator-note = You run this server, so players' requests for their seats come to you here.

# The lobby.

lobby = Before the game
invite = Invite friends
scan-to-join = Scan to sit down
qr-code = QR code of the link
table-code = Table code
copy-link = Copy link
share-link = Share link
only-this-machine = Only this computer can reach the table. To invite phones, start the server with --lan.
link-trouble = The link does not open?
    .help = The phone has to be on the same Wi-Fi, with no VPN. If it is, try another of the server's addresses.
    .address = Address
players =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
add-bot = Add a bot
seat-you = you
seat-host = host
seat-bot = bot
seat-stand-in = bot plays
seat-away = away
seat-out = out
seat-waiting = next game
win-count =
    { $count ->
        [one] { $count } win
       *[other] { $count } wins
    }
manage = Manage { $name }
seat-place = Seat { $place } of { $of }
seat-earlier = Move up
seat-later = Move down
make-host = Make host
remove = Remove
    .question = Remove { $name } from the table?
crowd = Past six players the game slows down. Fewer dice, or losing the difference, keep it brisk.
    .fewer-dice = Three dice each
    .difference = Lose the difference
table-settings = At this table
pace = Pace of bots and showdowns
    .slow = Slow
    .normal = Normal
    .fast = Fast
turn-clock = Time for a move
grace = A bot plays for the absent after
lock-table = Let nobody else in
start = Roll the dice
take-over = Take over as host
need-two = Waiting for a second player
waiting-for-host = { $name } will start the game.

# Rules.

rules = Rules
change-rules = Change
choose-game = Choose a game
also-called = Also: { $names }
every-option = House rules
house-rule = changed
no-effect = Matters only with “{ $option }”.
rules-changed =
    { $count ->
        [one] { $preset }, { $count } change
       *[other] { $preset }, { $count } changes
    }
use-last-rules = As last time: { $rules }
example-forfeit = Sing a verse
copy-rules-link = Copy a link to these rules
save-rules = Save as a file
how-to-play = You see only your own dice. Bid how many dice on the whole table show a face, at least. The next player raises or calls “Dudo!”. Whoever is wrong loses, and the last player with dice wins.

# Play.

the-table = The table
no-bid-yet = No bid yet
palifico-brief = Palifico: no jokers
blind-brief = Blind round
round-bids = This round's moves
bid-showing = { $bid }, showing { $dice }
passed = Pass
rerolled = Re-rolled
paso-stands = { $name } called paso.
your-turn =
    .open = Your turn: open the bidding
    .raise = Your turn
    .choice = Your choice: Palifico?
their-turn =
    .open = { $name } opens
    .raise = { $name } is thinking
    .choice = { $name } decides on Palifico
paused = Paused
nudge = Let a bot make this move
your-seat = Your seat
    .stand-in = A bot is playing for you.
    .out = You are out of dice. Stay and see who wins.
    .watching = You are watching.
    .waiting = You have a seat in the next game.
come-back = I am back
skip = Skip to the result
your-dice = Your dice
    .digits = Your digits
    .unrolled = Not rolled yet
    .blind = You play this round blind
    .claimed = You will see your dice from the next round
    .tap-to-show = Tap dice to show them and re-roll the rest
    .may-reroll = You may re-roll once this round
hide-dice = Hide my dice
hold-to-peek = Hold to peek
show-die = Show a { $face }
open-die = Shown: { $face }
pick-face = Face
pick-quantity = How many
    .fewer = Fewer
    .more = More
make-bid = Bid
and-show = show { $count }, re-roll the rest
no-raise = No higher bid is possible
not-your-turn = Wait for your turn
paso-note = claims a hand
doubt-paso = the paso
calza-note =
    .die = to win a die
    .others-lose = the others lose one
    .nothing = wins you no die
palifico-choice = Ones will not be wild.
    .yes = Play Palifico
    .no = A usual round
reactions = Reactions
    .laugh = Laugh
    .wow = Wow
    .hmm = Hmm
    .clap = Applause
    .cry = Tears

# The showdown, and the end of a game.

showdown = Showdown
on-table = on the table
    .with-jokers = on the table, with jokers
bid-by = bid by { $name }
paso-doubted = Was the paso of { $name } honest?
own-loses =
    { $count ->
        [one] You lose a die.
       *[other] You lose { $count } dice.
    }
    .digits = You strike off { digit-count }.
own-gains = You gain a die.
    .digits = You gain a digit.
own-is-out = You are out.
spared = Spot on: everyone but { $name } loses a die.
    .digits = Spot on: everyone but { $name } strikes off a digit.
own-spared = Spot on: everyone but you loses a die.
    .digits = Spot on: everyone but you strikes off a digit.
missed =
    { $count ->
        [one] See the showdown that you missed
       *[other] See the { $count } showdowns that you missed
    }
go-on = Next round
    .your-turn = Next round: your turn
    .result = See the result
result = Result
you-win = You win!
games-won = Games won
rematch = Rematch
to-lobby = Change rules or players

# The menu.

menu = Menu
history = Past rounds
    .empty = No round has ended yet.
download-record = Download the game's record
the-players = Players and pace
sound = Sound and vibration
pause = Pause
resume = Resume
end-game = End the game
    .question = End this game for everyone, with no winner?
move-seat = Move to another device
    .help = Open this link on your other device. Whoever has it sees your dice, so keep it to yourself.
    .reveal = Show the QR code
    .copy = Copy my private link
leave = Leave the table
    .question = Leave this table?
    .in-game = A bot will play your seat. You can come back until the game ends.

# The phone as a cup.

roll = Roll
lift-cup = Lift the cup
cover-cup = Cover
cup-empty = Tap to roll
cup-lifted = Open for all to see
drop-die = Drop a die
    .digit = Strike off a digit
take-back = Take one back
roll-count = Roll no. { $count }
ago =
    .seconds = { $seconds } s ago
    .minutes = { $minutes } min ago
cup-settings = Dice and banknotes
cup-new-game = New game
shake-to-roll = Shake to roll
banknote = Use a banknote
    .serial = Its serial number
    .wrong = A serial number has from 1 to { $most } digits.
    .take = Hold these digits
    .next = Next banknote

# Bots.

level = Level of bots
    .next = Next bot: { $level }
level-odds = Counter
    .about = Easy: goes by the odds, and never bluffs.
level-reader = Reader
    .about = Harder: reads your bids, and bluffs now and then.
level-master = Master
    .about = Hardest: learns your habits as you play.

# Hints, and the first round.

hints = Hints for everyone
hint-true = true: { $chance }
hint-exactly = exactly: { $chance }
suggest = Hint
lesson =
    .open = You have five dice, and so has { $name }. How many of all ten show one face? Ones count as any. Pick a face and a number, then tap the yellow button.
    .wait = Now { $name } has to bid higher, or doubt you.
    .answer = { $name } claims { $bid }. You hold { $held } that count, so it takes { $needed } more from the other cup. Believe it? Bid higher. If not, tap “Dudo!”.
    .certain = { $name } claims { $bid }. You hold { $held } that count yourself, so it is true: bid higher.
    .showdown = The lit dice count for the bid, and whoever was wrong loses a die. That is the whole game: play on, and keep your dice the longest.

# The calculator, the review and the way to the guide.

guide = How to play
    .about = How to play, in two minutes
odds = Odds
    .about = A calculator for real dice
    .total = All dice in play
    .add = Tap the dice that you can see
    .add-one = Add a { $face }
    .remove-one = Remove a { $face }
    .none = Your dice go here
    .wild = Ones are jokers
    .face = The face of the bid
    .expected = Expect { $expected } of { $total }
    .bid = Bid
review = Review the game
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
