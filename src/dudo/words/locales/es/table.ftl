# The table in play, its showdowns and its result, in any game.

more-players = y { $count } más en la mesa
and-more = { $names } y { $more } más
out-of-lives = Te quedaste sin vidas.
your-roll = Tú:
keys = Teclas

guess = Tu pronóstico: verdad o farol
    .true = Es verdad
    .false = Es un farol
    .about = Adivina en secreto. Cuenta si se destapa.
    .score = Llevas { $right } de { $scored }
    .wait = Aún no hay nada que adivinar.

forfeits-tonight = prendas, una por ronda perdida
    .tally = Prendas de esta noche: { $tally }.

# Dudo's own.

out-of-dice = Te quedaste sin dados.
palifico-moment = ¡Palifico!
last-die = Un último dado en juego
    .digit = Una última cifra en juego
    .lives = Una última vida en juego
lying-open = A la vista:
boldest-bluff = El farol más atrevido que pasó: { $name } dijo { $bid }, con { $count } en la mesa.
longest-round = La ronda más larga: la { $round }, con { $count } apuestas.
