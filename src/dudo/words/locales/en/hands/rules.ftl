# Presets: the name, a sentence, and the other names that people look for.

preset-mia = Mia
    .about = Two dice under one cup. Claim more than the last player did, or doubt them. 21 beats everything.
    .also = Mäxchen, Meiern
preset-mexicali = Mexicali
    .about = Mia as bars play it: you may match a claim, 31 turns the play round, and on 32 everyone pays the forfeit.
    .also = Mexacali
preset-poker-dice = Poker dice
    .about = Five dice under one cup. Take it, re-roll what you like, and claim a better poker hand.
    .also = Liar Dice, mentiroso

# Options: the name, and a sentence for each value. A number or a text has one, `.is`.

option-hands = Hands
    .mia = Two dice, read with the higher first: 31 up to 65, then the doubles, then 21.
    .poker = Five dice make poker hands, from a pair up to five of a kind.
    .named-mia = Two dice
option-hand-lives = Lives each
    .is =
        { $count ->
            [one] Everyone has one life.
           *[other] Everyone starts with { $count } lives.
        }
option-ties = Matching a claim
    .true = A claim may equal the one before it, but nobody makes the same claim twice in a round.
    .false = Each claim has to be higher than the one before it.
option-pass_unseen = Passing unseen
    .true = You may hand the cup on without looking. The claim is then yours.
    .false = The cup cannot be handed on unseen.
option-top_hand = The highest hand
    .plain = The highest hand is answered like any other.
    .double = Give up one life to the highest hand, or doubt it and lose two if it is true.
option-specials = 31 and 32
    .true = You may show a 31 to turn the play round, or a 32 to make everyone pay the forfeit. Nobody loses a life.
    .false = 31 and 32 are just the lowest hands.
option-hand-starter = The next round
    .loser = Whoever lost a life opens the next round.
    .winner = Whoever won the round opens the next one.
option-hand-forfeit = Forfeit
    .is = Whoever loses a life owes this: { $text }
    .off = A lost life costs nothing more.
