# Dudo's guide. Its examples are data that a test plays through the engine, so no text here tells one.

dudo-steps =
    .roll = Everyone rolls five dice under a cup and looks only at their own.
    .bid = One player bids on all the dice on the table. “Three fours” says that at least three of them show a four. Ones are jokers, and count too.
    .raise = The next player either bids higher, with more dice or as many of a higher face, or says “Dudo!”: I doubt it. Ones have no jokers to help them, so half as many ones is a raise too.
    .doubt = On a doubt, all cups are lifted. If the bid is there, the doubter loses a die. If it is not, the bidder does.
    .win = Everyone rolls again, and the loser opens. The last player with dice wins.
example-count = On the table:

tip-count = Count in thirds.
    .why = With jokers, one in three of the dice that you cannot see counts for a bid; without them, one in six. Add your own, and you have a fair bid.
tip-strong = Bid your strong faces, but not always.
    .why = They are the safest bids. But a player who never lies plays with an open cup.
tip-listen = Notice who keeps to one face.
    .why = They probably hold it. At each showdown, check whether they did.
tip-little = Raise by little.
    .why = A small step is seldom doubted, and leaves the hard choice to someone else.
tip-doubt = Doubt when the numbers say so.
    .why = If the bid is likelier to be false than your best raise is to be true, doubt, however sure the bidder looks.

question-how-many = How many dice and players?
    .answer = Five dice each, and at least two players. Four to six is best. A bigger table plays faster with three dice each.
question-meaning = What does “three fours” mean?
    .answer = That under all the cups together, yours too, there are at least three dice that count as fours. Four or ten of them make the bid just as true.
question-who-loses = Who loses a die?
    .answer = Whoever was wrong: the bidder if there are too few, the doubter if there are enough. Exactly as many is enough.
question-jokers = Are ones jokers?
    .answer = In Perudo and most of its kin, yes, except in a Palifico round. In Chui Niu, only until someone bids them. A bid on ones counts only ones. In plain Liar's Dice there are no jokers, so agree before you roll.
question-no-dice = Can we play without dice?
    .answer = Yes. Start a table here, or bid aloud and let each phone be a secret cup. Or take a banknote each: the digits of its serial number are your dice.

# What each house rule does to the game.

effect-dice = Fewer dice make a shorter game, in which every die tells more.
effect-sides = The more sides, the rarer each face, and the lower the bids.
effect-lives = Every round is played with full cups, so whoever is behind knows as much as the leader. Whatever another rule says of losing, winning or falling to one die, it says of a life. The table counts a forfeit for each round that you lose.
effect-wild_ones = Jokers double the count that you can expect, so bids run higher and are harder to read.
effect-ones_tamed = One bid on ones halves what every other face can expect, so it is a trap for whoever leans on jokers.
effect-raising = When a face may not go down, the bidding runs out of room sooner, and high faces are worth more.
effect-ones = A bid on jokers has no jokers to help it, so it is half as easy to make. Halving evens that out, and gives a cornered player a way out.
effect-open_with_ones = Barring it keeps the opener from skipping the low bids, which tell everyone the most.
effect-loss = Losing the difference is faster and luckier: one wild bid can empty a cup.
effect-exact = A prize for hitting the count exactly makes a bold, precise bid pay.
effect-next_starter = The opener sets the face and is seldom doubted, so a winner who starts gains an edge. Taking turns shares it out.
effect-calza = A way back for whoever is behind. Out of turn, it keeps everyone listening to every bid.
effect-calza_cap = With no cap, even a full cup has something to win, and games run longer.
effect-calza_prize = When the others pay, a right Calza hurts the whole table and shortens the game.
effect-calza_limit = With few dice the count is easy to guess. A limit keeps the endgame from dragging on.
effect-palifico = One round without jokers gives a player with a last die a fighting chance.
effect-palifico_face = A locked face puts the round in its opener's hands: the others can only raise the number.
effect-palifico_with_two = Between two players, a locked face leaves little to bluff with, so many tables drop it.
effect-blind_last_die = For one round, the weakest player is the only one who knows anything.
effect-show_and_reroll = Good dice stay and bad ones get another roll, which pushes bids up.
effect-reroll = It rescues a bad cup, and wipes out what the others have learned about yours.
effect-passing = A pass hands a hard choice to your neighbour. A paso makes that a bluff of its own.
effect-pieces = Only the look changes. A star is easier to remember as a joker.
effect-lost_dice_on_table = Only the look changes: lost dice are drawn beside each cup, to help with counting.
effect-forfeit = Your table's own penalty, announced to whoever loses a die. It makes people bid with more care.

dudo-names = Palifico is also spelled Palafico, and Russian tables call it Maputo. Calza is also known as “spot on”.

guide-history = A short history
    .roots = People have long bluffed over hidden dice in Spain and Latin America. The tale that an Inca ruler taught the game to Pizarro is a legend.
    .bluff = Milton Bradley published Richard Borg's version in 1987. Under the name Bluff it won the Spiel des Jahres, Germany's game of the year award, in 1993.
    .perudo = Perudo dates from 1988. By one account, Fernandini and Fry made its name from “Peru” and “dudo”, Spanish for “I doubt”.
    .film = Many first saw the game in the film Pirates of the Caribbean: Dead Man's Chest (2006).
    .owners = These names belong to their owners, and we are not connected with them.
