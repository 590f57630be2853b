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
    .up-to = hasta
reroll-die = Volver a tirar: { $face }
hand-move =
    .accept = lo tomo
    .pass = sin mirar
    .doubt = lo dudo
    .concede = me rindo
    .show = los enseño
    .reroll = repite { dice-count }
