# Words that only the page's parts on demand use, and that are fetched with the first of them.

# The big lobby, and the sheets of looks and rules.

scan-to-join = Escanea y siéntate
screen-sound = Activar sonido
done = Listo
looks-face = Cara
    .captain = Capitán
    .dame = Dama
    .poet = Poeta
    .gaucho = Gaucho
    .granny = Abuela
    .sailor = Marinero
    .chef = Cocinero
    .pilot = Aviadora
    .punk = Punk
    .sleuth = Detective
    .diva = Diva
    .professor = Profesor
looks-colour = Color
    .red = Rojo
    .sky = Celeste
    .yellow = Amarillo
    .violet = Violeta
    .orange = Naranja
    .teal = Turquesa
    .pink = Rosa
    .lime = Lima
    .blue = Azul
    .sand = Arena
    .plum = Ciruela
    .mint = Menta
also-called = También: { $names }
every-option = Reglas de la casa
no-effect = Solo cuenta con «{ $option }».
use-last-rules = Como la última vez: { $rules }
reset-rules = Volver a { $preset } sin cambios
example-forfeit = Cantar una estrofa
copy-rules-link = Copiar enlace a estas reglas
save-rules = Guardar en un archivo

# The showdown, and the result.

showdown = Destape
on-table = en la mesa
    .with-jokers = en la mesa, con comodines
bid-by = apostó { $name }
own-bid-by = tu apuesta
paso-doubted = ¿Era verdad el paso de { $name }?
own-paso-doubted = ¿Era verdad tu paso?
tap-to-skip = Toca para saltar
jokers-count = con comodines
    .tamed = sin comodines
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
missed =
    { $count ->
        [one] Ver el destape que te perdiste
       *[other] Ver los { $count } destapes que te perdiste
    }
go-on = Siguiente ronda
    .your-turn = Siguiente ronda: te toca
    .result = Ver el resultado
    .unknown = Seguir
    .new-game = A la nueva partida
guessed = Aciertos: { $names }.
    .nobody = Nadie lo adivinó.
best-guesser =
    { $count ->
        [one] Quien mejor adivina: { $names }, con { $right } de { $scored }.
       *[other] Quienes mejor adivinan: { $names }, con { $right } de { $scored }.
    }
last-die = Un último dado en juego
    .digit = Una última cifra en juego
    .lives = Una última vida en juego
boldest-bluff = El farol más atrevido que pasó: { $name } dijo { $bid }, con { $count } en la mesa.
longest-round = La ronda más larga: la { $round }, con { $count } apuestas.
forfeits-tonight = prendas, una por ronda perdida
    .tally = Prendas de esta noche: { $tally }.
and-more = { $names } y { $more } más
rematch = Revancha
to-lobby = Cambiar juego o jugadores
wins-tonight = victorias de esta noche
share-result = Compartir
    .copy = Copiar para un chat
    .title =
        { $count ->
            [one] 🎲 Dudo ({ $rules }), { $count } ronda
           *[other] 🎲 Dudo ({ $rules }), { $count } rondas
        }

# The menu.

history = Rondas anteriores
    .empty = Aún no ha terminado ninguna ronda.
download-record = Descargar el registro de la partida
the-players = Jugadores y ritmo
sound = Sonido y vibración
end-game = Terminar la partida
    .question = ¿Terminar la partida para todos, sin ganador?
devices = Mis dispositivos
    .sign-out = Cerrar sesión
move-seat = Pasar a otro dispositivo
    .help = Abre este enlace en tu otro dispositivo. Quien lo tenga verá tus dados, así que no lo enseñes.
    .reveal = Mostrar el código QR
    .copy = Copiar mi enlace privado
sign-out = Salir en este dispositivo
    .question = Este dispositivo olvidará tu asiento, y seguirás jugando en los demás. Si no hay otro, tendrás que pedirle el asiento a la mesa.
sign-out-others = Salir en todos los demás
    .question = Tu asiento quedará solo en este dispositivo, y tus enlaces privados anteriores dejarán de servir.
    .done = Tu asiento ya está solo en este dispositivo.
leave = Dejar la mesa
    .question = ¿Dejar esta mesa?
    .in-game = Un bot jugará por ti. Puedes volver hasta que acabe la partida.
    .everywhere = Vale para todos tus dispositivos.

# Dudo's cup.

lift-cup = Destapar
cover-cup = Tapar
cup-empty = Toca para tirar
cup-out = No te queda nada: estás fuera
cup-lifted = A la vista de todos
cup-next-roll = Desde la próxima tirada: { dice-count }
drop-die = Perder un dado
    .digit = Tachar una cifra
take-back = Recuperar uno
cup-new-game = Nueva partida
banknote = Usar un billete
    .serial = Su número de serie
    .wrong = Un número de serie tiene de 1 a { $most } cifras.
    .take = Jugar con estas cifras
    .next = Otro billete
    .struck = Con las cifras que ya tachaste, el número necesita de { $least } a { $most }.

# The calculator and the review.

odds-screen =
    .total = Dados en total
    .add = Toca los dados que ves
    .add-one = Añadir: { $face }
    .remove-one = Quitar: { $face }
    .none = Aquí irán tus dados
    .wild = Los ases son comodines
    .face = La cara de la apuesta
    .expected = Se esperan { $expected } de { $total }
    .bid = Apuesta
    .clear = Quitar mis dados
    .all-seen = Esos son todos los dados en juego. Para añadir más, sube el total de arriba.
second-looks = Señalar mis errores
review-screen =
    .unfinished = Esta partida aún no tiene ganador.
    .round = Ronda { $round } de { $of }
    .earlier = Ronda anterior
    .later = Ronda siguiente
    .blind = a ciegas
    .habits = Cómo jugó cada uno
    .bluffing = Faroles: { $bluffs } de { $claims } apuestas. Descubiertos: { $caught }.
    .doubting = { tally-right_doubts }: { $right_doubts } de { $doubts }.
    .mistakes = { tally-bad_doubts }: { $bad_doubts }. { tally-missed_doubts }: { $missed_doubts }.
    .copy = Copiar enlace a la partida
    .shows = Muestra
    .rest-rolled = y vuelve a tirar el resto:
    .rolled = Los dados nuevos:
