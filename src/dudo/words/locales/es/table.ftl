# The table in play, its showdowns and its result, in any game.

more-players = y { $count } más en la mesa
and-more = { $names } y { $more } más
out-of-lives = Te quedaste sin vidas.
your-roll = Tú:
keys = Teclas
screen-sound = Activar sonido
tap-to-skip = Toca para saltar

guess = Tu pronóstico sobre la última apuesta
    .true = Es verdad
    .false = Es un farol
    .about = Adivina en secreto. Cuenta si se destapa.
    .score = Llevas { $right } de { $scored }
    .wait = Aún no hay apuesta que adivinar.
guessed = Aciertos: { $names }.
    .nobody = Nadie lo adivinó.
best-guesser =
    { $count ->
        [one] Quien mejor adivina: { $names }, con { $right } de { $scored }.
       *[other] Quienes mejor adivinan: { $names }, con { $right } de { $scored }.
    }

wins-tonight = victorias de esta noche
forfeits-tonight = prendas de esta noche
    .tally = Prendas de esta noche: { $tally }.
share-result = Compartir
    .copy = Copiar para un chat
    .title =
        { $count ->
            [one] 🎲 Dudo ({ $rules }), { $count } ronda
           *[other] 🎲 Dudo ({ $rules }), { $count } rondas
        }

# Dudo's own.

out-of-dice = Te quedaste sin dados.
palifico-moment = ¡Palifico!
last-die = Un último dado en juego
    .digit = Una última cifra en juego
    .lives = Una última vida en juego
jokers-count = con comodines
    .tamed = sin comodines
lying-open = A la vista:
spot-on = ¡Justo!
needs-more =
    { $quantity ->
        [one] falta uno
       *[other] faltan { quantity }
    }
    .none = ya alcanza
    .exact = justo, por ahora
    .over = se pasó
settled =
    .short = no alcanza
    .met = la apuesta se cumple
    .exact = alcanza justo
    .calza-right = ni uno más ni uno menos
    .calza-wrong = no calza
boldest-bluff = El farol más atrevido que pasó: { $name } dijo { $bid }, con { $count } en la mesa.
longest-round = La ronda más larga: la { $round }, con { $count } apuestas.
