# The guide to the hand games. Its examples are data that a test plays through the engine.

mia-steps =
    .roll = One cup goes round, with two dice in it. The first player rolls, and looks in secret.
    .claim = They claim a hand, true or not, and hand the cup on. The higher die is read first: a 5 and a 3 make 53.
    .answer = The next player may not look. They either doubt the claim, or take the cup.
    .take = Whoever takes it rolls both dice afresh, and never sees the old ones. Then they have to claim more, whatever they rolled.
    .take-ties = Whoever takes it rolls both dice afresh, and never sees the old ones. Then they have to claim as much or more, whatever they rolled.
    .doubt = On a doubt the cup is lifted, and whoever was wrong loses a life. The last player with a life wins.
poker-steps =
    .roll = One cup goes round, with five dice in it. Their faces are 9, 10, jack, queen, king and ace. The first player rolls, and looks in secret.
    .claim = They claim a poker hand, true or not, and hand the cup on.
    .answer = The next player may not look. They either doubt the claim, or take the cup.
    .take = Whoever takes it sees the dice as they came, and may re-roll some. Then they have to claim more, whatever they hold.
    .take-ties = Whoever takes it sees the dice as they came, and may re-roll some. Then they have to claim as much or more, whatever they hold.
    .doubt = On a doubt the cup is lifted, and whoever was wrong loses a life. The last player with a life wins.

guide-order = What beats what
    .mia = Any double beats any plain number, and 21 beats everything.
    .poker = Between two hands of one kind, the larger group decides, and of two pairs the higher.
guide-doubt = What a doubt costs
    .true = A claim is true if the cup holds that hand or a better one. Then the doubter loses a life.
    .false = If the cup holds less, the claim was a lie, and its maker loses the life.
guide-reroll = Re-rolls
    .about = Each time that you hold the cup, you may roll any of the dice again, once, before you claim. So may the first player. The others learn how many you rolled, never which.
guide-cup = No dice? Hand a phone round

# A rule that changes how a round goes, told in full.

taught-ties = After taking the cup you may claim just what was claimed to you. Nobody makes the same claim twice in a round, so the cup cannot go round for ever.
taught-pass_unseen = There is a third answer: hand the cup on, untouched and unseen. The claim is then yours, and so is the lost life if it turns out to be a lie. You cannot pass on a claim that you have already made.
taught-top_hand = Nothing beats the highest hand, so it has only two answers. Concede, and you lose one life with the cup unlifted. Doubt, and you lose two if it is true. If it is a lie, its maker loses one.
taught-specials = The two worst rolls are a way out: show one in place of a claim, and the round ends with no life lost. A 31 turns the play the other way round. On a 32 everyone pays the forfeit. The next player opens.

hand-example =
    .rolls = rolls, and looks:
    .rerolled = now has:
    .claim = claims
    .accept = takes the cup.
    .accept-sees = takes the cup, and sees:
    .reroll = re-rolls
    .pass = hands the cup on unseen.
    .doubt = doubts. In the cup:
    .concede = concedes. The cup stays down.
    .show = shows
    .true = The claim was true.
    .false = The claim was a lie.
    .reverse = Play turns the other way round.
    .social = Everyone pays the forfeit.
    .claim-too-low = too low
    .claim-repeated = said once already
    .reroll-spent = only once
    .loses =
        { $count ->
            [one] { $name } loses a life.
           *[other] { $name } loses { $count } lives.
        }

tip-mia-half = 61 is the middle.
    .why = Half of all rolls are 61 or better. Two in nine are a double or better, and one in 18 is 21.
tip-mia-cornered = Ask whether they had to lie.
    .why = The opener can always tell the truth. Someone who took the cup at a double has most likely rolled less.
tip-mia-lie = Lie like a roll.
    .why = Dice seldom land just one step above the last claim, but liars often do. Skip a step now and then.
tip-mia-take = Look ahead before you take the cup.
    .why = You will have to answer that claim with a fresh roll. If that is unlikely, a doubt may be the smaller risk, even against an honest face.
tip-poker-fresh = Know a fresh cup.
    .why = Almost half of first rolls are two pairs or better, a quarter are three of a kind or better, and one in 17 is a full house or better.
tip-poker-keep = Keep the group, and roll the rest.
    .why = Three of a kind become a full house or better four times in nine. Two pairs become a full house one time in three.
tip-poker-count = Count the dice that they re-roll.
    .why = Someone who rolls three has kept a pair at most. Four of a kind from there is a tall story.
tip-poker-under = Claim less than you hold.
    .why = Your neighbour can then raise safely, and the trouble lands further round the table. With two players, it lands on you.

question-hand-players = How many players, and what do we need?
    .answer = Two or more; three to six is best. One cup and its dice are enough for everyone, or one phone in their place.
question-hand-lie = May I lie when I do not have to?
    .answer = Yes. You may claim more than you hold, or less. A claim below your hand is still true.
question-hand-look = May I look before I doubt?
    .answer = No. You answer first. Once you have taken the cup, you can no longer doubt the player who gave it to you.
question-mia-low = Why is there no 12 or 35?
    .answer = The higher die is always read first, so those are 21 and 53. The lowest hand is 31.
question-poker-kicker = Do the other dice break a tie?
    .answer = No. A pair of kings is a pair of kings, whatever lies beside it, and only the dice of the hand are named.
question-poker-straight = Which straights are there, and is there a flush?
    .answer = Two: from 9 to king, and from 10 to ace. Dice have no suits, so there is no flush. A cup with no pair and no straight is below every claim.

# What each house rule does to the game.

effect-hands = Two dice make a quick game of nerve. With five, the dice stay in the cup from player to player, so there is more to work out.
effect-hand-lives = One life is sudden death. More lives leave time to learn who lies.
effect-ties = Matching gives a cornered player one more way out, and makes rounds longer.
effect-pass_unseen = A pass hands the hard choice to your neighbour, but you answer for dice that you never saw.
effect-top_hand = Double stakes make the highest hand worth bluffing, as doubting it takes nerve.
effect-specials = The worst rolls become lucky ones, and a turn of direction changes whom you must read.
effect-hand-starter = The opener never has to lie, so a loser who opens gets a breather, and a winner who opens pulls ahead.
effect-hand-forfeit = Your table's own penalty, announced to whoever loses a life.

hand-names =
    .mia = Mia is Mäxchen or Meiern in Germany, where 21 goes by the game's own name. Mexicali is its cousin from the bars. Hardly two tables agree on the details, so settle them before you roll.
    .poker = In Spain this game is mentiroso, “liar”. Ordinary dice will do for it: read 1 to 6 as 9, 10, jack, queen, king and ace.
