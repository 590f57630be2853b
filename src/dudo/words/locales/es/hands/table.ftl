# The hand games on the page.

how-to-claim =
    .mia = Un solo cubilete pasa de mano en mano. Tira, mira y canta una jugada, sea verdad o no. El siguiente duda, o tira y canta más. Quien se equivoca pierde una vida, y gana el último que queda.
    .poker = Un solo cubilete pasa de mano en mano. Mira, vuelve a tirar una vez los dados que quieras y canta una jugada, sea verdad o no. El siguiente duda, o toma el cubilete y canta más. Quien se equivoca pierde una vida, y gana el último que queda.

poker-die =
    { $face ->
        [1] nueve
        [2] diez
        [3] jota
        [4] reina
        [5] rey
       *[6] as
    }
hand-shape =
    .plain = Dos dados distintos
    .double = Dobles
    .pair = Pareja
    .two-pairs = Dobles parejas
    .three = Trío
    .straight = Escalera
    .full-house = Full
    .four = Póquer
    .five = Repóquer
hand-key =
    .pair = Par
    .two-pairs = Dobles
    .three = Trío
    .straight = Escalera
    .full-house = Full
    .four = Póquer
    .five = Cinco
hand-order = Orden de las jugadas
    .button = Jugadas
    .downwards = De más a menos
    .mia = De mayor a menor. Se lee primero el dado más alto: un cinco y un seis son 65. Lo cantado es verdad si el cubilete tiene esa jugada o una mejor.
    .poker = De mayor a menor. Las caras van 9, 10, J, Q, K, A, y los dados sueltos no cuentan. Lo cantado es verdad si el cubilete tiene esa jugada o una mejor.
    .standing = cantada
    .held = la tuya
pick-hand = Jugada
    .held = { $hand }, la que tienes
    .lower = Jugadas más bajas
    .higher = Jugadas más altas
    .first = Cara
    .second = Cara de la otra pareja
    .truth = La verdad
    .up-to = hasta
reroll-die = Volver a tirar: { $face }
hand-move =
    .accept = lo tomo
    .pass = sin mirar
    .doubt = lo dudo
    .concede = me rindo
    .show = los enseño
    .reroll = repite { dice-count }

# A round in play.

the-cup = El cubilete está aquí
no-claim-yet = Nadie ha cantado
play-reversed = Se juega en sentido contrario
passed-unseen = { $name } lo pasó sin mirar
own-passed-unseen = Lo pasaste sin mirar
rerolled-some = { $name } volvió a tirar { dice-count }
own-rerolled-some = Volviste a tirar { dice-count }
rerolled-none = { $name } no volvió a tirar
own-rerolled-none = No volviste a tirar
hand-turn =
    .open = Abre { $name }
    .claim = { $name } mira los dados
    .answer = { $name } está pensando
own-hand-turn =
    .open = Te toca: abre la ronda
    .claim = Te toca cantar
    .answer = ¿Te lo crees?
own-cup =
    .away = Aquí te llegará el cubilete
    .shut = Tienes el cubilete, pero aún no mires
    .handed-on = Lo último que viste en el cubilete
    .secret = Solo tú los ves
    .tap = Toca los dados que quieras volver a tirar
    .unhide = Mantén pulsado para mirar. Para volver a tirar, toca el ojo
    .unseen = Verás los dados cuando vuelvas a tomar el cubilete
predicament =
    .enough = Tienes { $hand }: te basta la verdad.
    .short = Tienes { $hand }: no llega, toca mentir.
    .unknown = Canta { $least } o más.
make-claim = Cantar
    .true = verdad
    .bluff = farol
    .reroll = Volver a tirar { dice-count }
hand-answer =
    .doubt = ¡Dudo!
    .accept = Tomar
    .pass = Pasar
    .concede = Rendirse
    .show = Enseñar
    .reroll = Repetir
hand-cost =
    .life = arriesgas una vida
    .two-lives = arriesgas dos vidas
    .beat = y cantar más
    .match = y cantar igual o más
    .pass = sin mirar, como tuya
    .concede = cuesta una vida
    .reverse = el 31 cambia el sentido
    .social = 32: todos pagan
    .special = solo con 31 o 32
hand-barred =
    .no-higher-claim = no hay nada más alto
    .claim-repeated = ya la cantaste
hand-tip =
    .claim = Quien tiene el cubilete canta una jugada, cierta o no. Es verdad si dentro hay eso o algo mejor.
    .answer = Duda, y quien se equivoque pierde una vida. O toma el cubilete y canta tu propia jugada.
    .reroll = Antes de cantar puedes volver a tirar, una vez, los dados que quieras. La mesa sabe cuántos, no cuáles.
    .order = { $order } Están todas en «Jugadas», arriba.
hand-crowd = Con tanta gente, el cubilete tarda en dar la vuelta. Con menos vidas la partida va más ágil.
    .one-life = Una vida cada uno

# The guided round.

hand-lesson =
    .open = Sacaste { $hand }, y solo tú lo sabes. Cántalo o farolea: elige una jugada y toca el botón amarillo.
    .truth = El cubilete pequeño marca lo que tienes. Canta eso, u otra jugada, con el botón amarillo.
    .bluff = Tienes que cantar al menos { $least }, así que farolea. { $name } no ve tus dados.
    .may-reroll = Tienes { $hand }. Toca dados para volver a tirarlos, una vez. O canta con el botón amarillo.
    .reroll = Necesitas { $least } y tienes menos. Toca los dados que sobran y vuelve a tirarlos, o farolea.
    .show = ¡Qué suerte, un { $hand }! «Enseñar» acaba la ronda sin perder vidas. O canta como siempre.
    .pick = Elige una jugada, sea verdad o no, y toca el botón amarillo.
    .wait = Ahora { $name }, sin mirar, duda de ti o toma el cubilete.
    .taken = { $name } tomó el cubilete y, haya lo que haya, tiene que cantar.
    .rival-opens = { $name } tira, mira y canta primero.
    .claimed = { $name } canta { $claim }.
    .answer-mia = ¿Miente? Duda. Si no, toma el cubilete y vuelve a tirar.
    .answer-poker = ¿Miente? Duda. Si no, toma el cubilete y mira los dados.
    .pass = O pásalo sin mirar, como jugada tuya.
    .concede = No hay nada más alto. Ríndete y pierde una vida, o duda y arriesga dos.
    .doubt-only = No te queda nada más alto que cantar, así que duda.
    .after-doubt = Lo cantado es verdad si está esa jugada u otra mejor, y quien se equivocó pierde una vida.
    .after-concede = Rendirse cuesta una vida, y nadie sabrá qué había en el cubilete.
    .after-show = Enseñar un 31 o un 32 acaba la ronda y no cuesta vidas.
    .again = Vamos con otra ronda.
    .done = Sigue tú: gana el último con vidas.

# Its end.

hand-call =
    .doubt = ¡Dudo!
    .concede = Me rindo
    .show = ¡A la vista!
claim-by = cantó { $name }:
own-claim-by = cantaste:
two-at-stake = Hay dos vidas en juego
hand-settled =
    .untold = ¿estará?
    .true = era verdad
    .false = un farol
hand-moment = ¡{ $hand }!
    .reverse = ¡Media vuelta!
    .social = ¡Todos pagan!
cup-verdict =
    .exact = En el cubilete hay justo lo cantado: { $claim }.
    .true = Se cantó { $claim }, y en el cubilete hay más: { $found }.
    .false = Se cantó { $claim }. En el cubilete: { $found }.
    .conceded = Se cantó { $claim }, y el cubilete no se levanta.
    .reverse = Salió un 31, y nadie pierde vidas.
    .social = Salió un 32, y nadie pierde vidas.
hand-outcome =
    .reverse = El juego cambia de sentido.
    .social = Todos pagan prenda.
    .forfeit = Prenda para todos: { $forfeit }
hand-story =
    .bluff = El mayor farol descubierto: { $name } cantó { $claim }. En el cubilete: { $found }.
    .truth = La mejor verdad puesta en duda: { $claim }, de { $name }.
    .longest = La ronda más larga: la { $round }, con { $count } jugadas cantadas.
