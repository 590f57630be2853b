# Everywhere.

tagline = Liar's Dice with friends, each on their own phone
home = Home
back = Back
language = Language
close = Close
cancel = Cancel
confirm = Yes, do it
off = Off
copied = Copied
seconds = { $count } s
notices = Notices
connecting = Connecting…
    .still = Still connecting. Try turning off a VPN or iCloud Private Relay, or another browser.
reconnecting = Reconnecting…
    .sending = Reconnecting… Your last tap is waiting to be sent.
sending = Sending…
loading = One moment…
no-connection = The server does not answer. Check your connection and try again.
not-sent = No connection, so that was not sent. Try again in a moment.
unknown-game = This page does not know that game, which comes from a newer Dudo. Reload the page, or ask whoever runs the server to update it.

# Home.

start-table = Play with friends
play-duel = Duel a bot
play-bots = Play against bots
rules-are = Rules: { $rules }
have-code = Have a table's code?
    .screen = Or show a table by its code
find-table = Join
    .screen = Show
back-to-table = Back to table { $code }
past-games = Past games
puzzles = Puzzles
    .about = Find the best move
link-ignored = These options in the link were not valid, and keep their usual values: { $options }
    .foreign = These options in the link belong to another game, and were left out: { $options }
big-screen = Big screen
    .about = The table on a TV or laptop
club = Club
    .about = Standings for your games night
club-named = Club “{ $club }”
scorepad = Scorepad
    .about = Keep the score with real dice
    .switch = Real dice
cup-mode = Just a cup
    .about = Secret dice, for playing aloud

# Joining.

table-named = Table { $code }
already-here = At the table: { $names }
nobody-here = Nobody has sat down yet.
you-will-host = You opened this table, so you will be its host.
locked-out = The host has locked this table. Ask them to let you in, or just watch.
your-name = Your name
join = Take a seat
join-next = Join the next game
just-watch = Just watch
is-that-you = { $name } is at this table already. Is that you?
    .yes = Yes, I want my seat back
    .no = No, I am someone else
lost-seat = Were you playing here?
    .help = Pick your name to ask for your seat back.
    .recover = I am { $name }
recovery-waiting = Asking the table whether you are { $name }…
    .others = Any other player can agree on their phone.
    .in-use = That seat is still open in another tab or app. Agree there, or close it. Any other player can agree too.
    .handover = The seat will be yours in { $count } s, unless its player objects.
recovery-asked = Someone on another device says they are { $name }. Give them the seat?
    .own = Another device asks for your seat, in your name. Is that you?
    .handover = They get it in { $count } s, unless someone refuses.
recovery-agree = Give the seat
    .own = It is me
recovery-refuse = No
    .own = It is not me
recovery-refused = The table did not give you that seat.
operator-note = You run this server, so players' requests for their seats come to you here.
seat-offer = This link is another player's seat
    .help = On this device you are { $name }. That seat is kept whichever you choose. The other would open in this tab only, with its dice in sight.
    .stay = Stay as { $name }
    .take = Open the other seat
play-as = Play as { $name }

# The lobby.

lobby = Before the game
invite = Invite friends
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
seat-guest = guest
seat-bot = bot
seat-stand-in = bot plays
seat-left = has left
seat-away = away
seat-out = out
seat-waiting = next game
win-count =
    { $count ->
        [one] { $count } win
       *[other] { $count } wins
    }
forfeit-count =
    { $count ->
        [one] { $count } forfeit
       *[other] { $count } forfeits
    }
    .about = Each round lost tonight counts as one forfeit.
looks = My name and face
    .taken = { $choice } ({ $name } has it)
    .initials = An initial marks what someone else has.
manage = Manage { $name }
seat-place = Seat { $place } of { $of }
seat-earlier = Move up
seat-later = Move down
handicap = Handicap
    .about = The usual start is { $stake }. Give a strong player fewer, or a newcomer more.
    .of = starts with { $stake }
make-host = Make host
remove = Remove
    .question = Remove { $name } from the table?
crowd = Past six players the game slows down. Fewer dice, or losing the difference, keep it brisk.
    .fewer-dice = Three dice each
    .difference = Lose the difference
table-settings = At this table
    .host-only = Only the host can change these.
pace = Pace of bots and showdowns
    .slow = Slow
    .normal = Normal
    .fast = Fast
turn-clock = Time for a move
grace = A bot plays for the absent after
lock-table = Let nobody else in
start = Roll the dice
take-over = Take over as host
need-players = Waiting for players
need-two = Waiting for a second player
waiting-for-host = { $name } will start the game.

# Rules.

rules = Rules
change-rules = Change
choose-game = Choose a game
house-rule = changed
rules-changed =
    { $count ->
        [one] { $preset }, { $count } change
       *[other] { $preset }, { $count } changes
    }
how-to-play = You see only your own dice. Bid how many dice on the whole table show a face, at least. The next player raises or calls “Dudo!”. Whoever is wrong loses, and the last player left wins.

# Play.

the-table = The table
no-bid-yet = No bid yet
palifico-brief =
    .locked = Palifico: no jokers, and the face stays
    .last-die = Palifico: no jokers; only a player with one die may change the face
    .last-die-lives = Palifico: no jokers; only a player with one life may change the face
    .free = Palifico: no jokers
blind-brief = Blind round: only those just down to one die may look
    .lives = Blind round: only those just down to one life may look
own-palifico-declined = You turned Palifico down.
round-moves = This round's moves
bid-showing = { $bid }, showing { $dice } and re-rolling the rest
passed = Pass
rerolled = Re-rolled
paso-hands = five different faces, five alike or a full house
paso-claims = A paso claims { paso-hands }.
paso-stands = { $name } calls paso, claiming { paso-hands }.
own-paso-stands = You called paso, claiming { paso-hands }.
pass-stands = { $name } passes, and the same bid goes on to the next player.
own-pass-stands = You passed, and the same bid goes on to the next player.
has-rerolled = { $name } rolled their hidden dice again.
own-has-rerolled = You rolled your hidden dice again.
has-shown = { $name } showed { dice-count } and rolled the rest again.
own-has-shown = You showed { dice-count } and rolled the rest again.
your-turn =
    .open = Your turn: open the bidding
    .raise = Your turn
    .choice = Your choice: Palifico?
their-turn =
    .open = { $name } opens
    .raise = { $name } is thinking
    .choice = { $name } decides on Palifico
    .away = Waiting for { $name }, who is away
everyone-away = Waiting for the players to come back
on-its-way = On its way: { $move }
paused = Paused
nudge = Let a bot make this move
your-seat = Your seat
    .stand-in = A bot is playing for you.
    .watching = You are watching.
    .waiting = You have a seat in the next game.
come-back = I am back
skip = Skip to the result
your-dice = Your dice
    .digits = Your digits
    .unrolled = Not rolled yet
    .blind = You play this round blind
    .recovered = You will see your dice from the next round
    .tap-to-show = Tap dice to show them and re-roll the rest
    .may-reroll = You may re-roll once this round
    .unhide-to-show = Hold to peek. To show a die, tap the eye first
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
barred =
    .sent = Your move is on its way
    .paused = The game is paused.
barred-calza-own-bid = your own bid
barred-calza-only-on-turn = on your turn only
barred-calza-only-out-of-turn = out of turn only
barred-calza-endgame = not in the endgame
barred-calza-half = too few dice left
    .lives = too few lives left
barred-pass-used = used already
barred-pass-to-bidder = bidder is next
barred-paso-palifico = not in Palifico
barred-paso-five-dice = needs five dice
barred-blind = not when blind
paso-note = claims a hand
doubt-paso = the paso
calza-note =
    .die = to win a die
    .die-lives = to win a life
    .others-lose = the others lose one
    .nothing = wins you no die
    .nothing-lives = wins you no life
palifico-choice = Ones will not be wild.
    .yes = Play Palifico
    .no = A usual round
    .others = Palifico would be a round with no jokers.
reactions = Reactions
    .laugh = Laugh
    .wow = Wow
    .hmm = Hmm
    .clap = Applause
    .cry = Tears
news =
    .left = { $name } has left the table.
    .renamed = { $name } is now called { $now }.
    .host = { $name } is the host now.
    .you-host = You are the host now: you start the games and choose the rules.
    .won = { $name } won the last game.
    .you-won = You won the last game.
    .ended = { $name } ended the game, with no winner.
    .rules = The rules have changed: { $rules }.
    .hints = Hints are on, for everyone.
    .no-hints = Hints are off.
    .no-stand-ins = Bots no longer play for the absent.
    .unlocked = The table is open to newcomers again.
made-for-you =
    .clock = Your time ran out, so a bot moved for you: { $move }
    .nudge = The table had waited a minute, and had a bot move for you: { $move }
    .away = While you were away, a bot moved for you: { $move }

# The showdown, and the end of a game.

own-loses =
    { $count ->
        [one] You lose a die.
       *[other] You lose { $count } dice.
    }
    .digits = You strike off { digit-count }.
    .lives =
        { $count ->
            [1] You lose a life.
           *[other] You lose { lives-count }.
        }
own-gains = You gain a die.
    .digits = You gain a digit.
    .lives = You gain a life.
own-gains-nothing = You have no lost die to win back.
    .lives = You have no lost life to win back.
own-is-out = You are out.
own-forfeit = Your forfeit: { $forfeit }
spared = Spot on: everyone but { $name } loses a die.
    .digits = Spot on: everyone but { $name } strikes off a digit.
    .lives = Spot on: everyone but { $name } loses a life.
own-spared = Spot on: everyone but you loses a die.
    .digits = Spot on: everyone but you strikes off a digit.
    .lives = Spot on: everyone but you loses a life.
result = Result
own-wins = You win!

# The menu.

menu = Menu
pause = Pause
resume = Resume
rename = Change my name or face

# The phone as a cup.

roll = Roll
roll-count = Roll no. { $count }
ago =
    .seconds = { $seconds } s ago
    .minutes = { $minutes } min ago
cup-settings = Game and settings
shake-to-roll = Shake to roll

# Bots.

level = Level of bots
    .next = Next bot: { $level }
level-odds = Counter
    .about = Easy: goes by the odds alone.
level-reader = Reader
    .about = Harder: reads your play, and bluffs now and then.
level-master = Master
    .about = Hardest: learns your habits as you play.

# Hints, and the first round.

hints = Hints for everyone
hint-true = true: { $chance }
hint-exactly = exactly: { $chance }
suggest = Hint
    .covered = The hint would give your dice away. Hold them to read it.
lesson =
    .open = You have five dice, and so has { $name }. How many of all ten show one face? Ones count as any. Pick a face and a number, then tap the yellow button.
    .wait = Now { $name } doubts you, or raises: to more dice, to a higher face, or to half as many ones.
    .wait-ones = Now { $name } doubts you, or raises: to more ones, or to more than twice as many of another face.
    .claim = { $name } claims { $bid }.
    .ones = Ones have no jokers to help them, so half as many is a raise.
    .needs =
        { $held ->
            [0] None of your dice count, so it takes { $needed } in the other cup.
            [one] One of your dice counts, so it takes { $needed } more in the other cup.
           *[other] { $held } of your dice count, so it takes { $needed } more in the other cup.
        }
    .ask = Believe it? Raise. If not, tap “Dudo!”.
    .certain = Your own dice make that true, so raise.
    .showdown = The lit dice count for the bid, and whoever was wrong loses a die. Keep yours the longest. Other tables add rules, such as Calza and Palifico: each is explained when you meet it.
tip = Explain rules that are new to me
    .basics = Bid how many dice on the whole table show a face. The next player raises, or calls “Dudo!”.
    .got-it = Got it

# The calculator, the review and the way to the guide.

guide = How to play
    .about = How to play, in two minutes
odds = Odds
    .about = A calculator for real dice
review = Review the game
