# The account of a game.

cup-told-accept = { $name } toma el cubilete
cup-told-pass = { $name } pasa el cubilete sin mirar: { $hand }
cup-told-concede = { $name } se rinde, y el cubilete no se levanta
cup-told-show = { $name } enseña los dados
cup-told-reroll = { $name } vuelve a tirar { dice-count }
    .open = { $name } vuelve a tirar { $dice }
cup-told-lifted = En el cubilete: { $dice }
cup-told-exact = Se cantó { $claim } y en el cubilete hay justo eso. Era verdad.
cup-told-true = Se cantó { $claim } y en el cubilete hay más: { $found }. Era verdad.
cup-told-false = Se cantó { $claim }, pero el cubilete da: { $found }. Era un farol.
cup-told-reverse = El 31 cambia el sentido del juego. Nadie pierde una vida.
cup-told-social = Con el 32 pagan todos. Nadie pierde una vida.
    .forfeit = Prenda para todos: { $forfeit }

cup-move-accept = tomar el cubilete
cup-move-pass = pasar el cubilete sin mirar
cup-move-concede = rendirse
cup-move-show = enseñar los dados
cup-move-reroll = volver a tirar { $dice }

# Playing in the terminal.

cup-play-help =
    .mia = Canta una jugada como 65 o «doble de treses»; «o» para el orden de las jugadas, «?» para ver qué puedes hacer, «q» para salir.
    .poker = Canta una jugada como KK99 o «pareja de reyes»; «o» para el orden de las jugadas, «?» para ver qué puedes hacer, «q» para salir.
cup-play-least = Lo mínimo que puedes cantar es { $hand }.
cup-play-standing = Te han cantado { $hand }.
cup-play-topping = Probabilidad de que el siguiente la supere, si cantas: { $claims }
cup-play-more-rerolls = «pista» muestra todas las maneras.
cup-play-can =
    .accept = a = tomar el cubilete
    .concede = «me rindo» = rendirse
    .doubt = d = ¡Dudo!
    .pass = p = pasarlo sin mirar
    .reroll = «tirar 9 J» vuelve a tirar esos dados; «guardar K K», los demás
    .show = e = enseñar los dados
    .order = o = orden de las jugadas

cup-order = Las jugadas, de menor a mayor
    .plain = Sencillas
    .double = Dobles
    .pair = Pareja
    .two-pairs = Dobles parejas
    .three = Trío
    .straight = Escalera
    .full-house = Full
    .four = Póquer
    .five = Repóquer
    .poker = Las caras van 9 10 J Q K A. Decide primero el grupo mayor, o la pareja más alta. Los demás dados no cuentan.

rules-of-dudo-hand-game = Juegos de jugadas: un solo cubilete da la vuelta, y quien lo tiene canta una jugada
