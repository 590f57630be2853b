# The review of a game, and tables of odds.

mark-bluff = farol
mark-slip = imprecisión
mark-mistake = error
mark-bad-doubt = duda precipitada
mark-missed-doubt = duda omitida

tally-claims = Apuestas
tally-bluffs = Faroles
tally-caught = Descubiertos
tally-doubts = Dudas
tally-right_doubts = Dudas acertadas
tally-bad_doubts = Dudas precipitadas
tally-missed_doubts = Dudas omitidas

review-legend = Junto a cada jugada va su probabilidad de acertar, solo por los dados que veía quien la hizo. Un farol no es un error.
review-chart = Probabilidad de ganar, ronda a ronda

odds-bid = Apuesta: { $bid }
odds-expected = De media
odds-at-least = Al menos
odds-exactly = Exactamente
odds-quantity = Cantidad
odds-unseen = Dados ocultos
odds-with-jokers = Con comodines
odds-without-jokers = Sin comodines
odds-averages = Cuántos de los dados que no ves cuentan, de media, para una apuesta. A los ases no los ayudan los comodines.
odds-table = La probabilidad de que haya al menos tantos dados de cada cara.
odds-known = En la mesa: { dice-count }. A la vista: { $dice }.
odds-blind = En la mesa: { dice-count }, ninguno a la vista.
refusal-no-review = Una partida con dados de verdad no tiene repaso: solo se anota quién perdió cada ronda.

# Why there is no review.

refusal-no-such-game = No hay ninguna partida con este enlace.
refusal-no-such-puzzle = Ese problema no existe.
refusal-no-review-yet = El repaso estará disponible cuando se termine la partida. Hasta entonces los faroles son secretos.
refusal-game-too-long = Esta partida es demasiado larga para que el servidor la repase.

# What a move was worth. A risk is the chance of losing a die, or a life, in that round.

in-ten =
    { $times ->
        [0] casi nunca
        [10] casi siempre
       *[other] { $times } de cada 10 veces
    }
    .again =
        { $times ->
            [0] casi nunca
            [10] casi siempre
           *[other] { $times } de cada 10
        }
    .cases = { in-ten }
named-doubt = dudar
named-calza = calzar
named-wait = no calzar
named-pass = pasar
named-paso = decir paso
named-reroll = volver a tirar
named-showing = { $bid } mostrando { $dice }
risk = pierde un dado { $risk }
    .lives = pierde una vida { $risk }
cost = cuesta { $cost } dados
    .lives = cuesta { $cost } vidas
better-move = mejor: { $move }
comparison = Riesgo de perder un dado: { $worse }, { $worse_risk }; { $better }, { $better_risk }.
    .lives = Riesgo de perder una vida: { $worse }, { $worse_risk }; { $better }, { $better_risk }.
why-doubt = Es demasiado probable que lo dicho sea verdad.
why-calza = La apuesta es exacta muy pocas veces.
why-concede = Rendirse es perder seguro; dudar, no siempre.
why-caught = La jugada más arriesgada se descubre en el acto { $at_once }.
why-later = La jugada más arriesgada trae más problemas después, en la misma ronda.
why-doubled = Dudar y fallar costaría dos vidas.
why-show = Al enseñar los dados nadie pierde una vida, y la otra jugada puede quitársela a un rival.
why-stakes = Lo decisivo es que { $better } ofrece más que ganar o menos que perder.
why-level = Hay poca diferencia entre las dos.
second-look = En esa ronda era mejor { $move }.
