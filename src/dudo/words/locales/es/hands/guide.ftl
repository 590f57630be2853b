# The guide to the hand games. Its examples are data that a test plays through the engine.

mia-steps =
    .roll = Un solo cubilete con dos dados da la vuelta a la mesa. El primero tira y mira a escondidas.
    .claim = Canta una jugada, sea verdad o no, y pasa el cubilete. El dado mayor se lee primero: un 5 y un 3 son 53.
    .answer = El siguiente no puede mirar. O duda de lo cantado, o toma el cubilete.
    .take = Quien lo toma vuelve a tirar los dos dados, sin ver los anteriores. Salga lo que salga, tiene que cantar más.
    .take-ties = Quien lo toma vuelve a tirar los dos dados, sin ver los anteriores. Salga lo que salga, tiene que cantar lo mismo o más.
    .doubt = Si alguien duda, se levanta el cubilete, y quien se equivocó pierde una vida. Gana el último que conserve alguna.
poker-steps =
    .roll = Un solo cubilete con cinco dados da la vuelta a la mesa. Sus caras son 9, 10, jota, reina, rey y as. El primero tira y mira a escondidas.
    .claim = Canta una jugada de póquer, sea verdad o no, y pasa el cubilete.
    .answer = El siguiente no puede mirar. O duda de lo cantado, o toma el cubilete.
    .take = Quien lo toma ve los dados tal como llegan y puede volver a tirar algunos. Tenga lo que tenga, debe cantar más.
    .take-ties = Quien lo toma ve los dados tal como llegan y puede volver a tirar algunos. Tenga lo que tenga, debe cantar lo mismo o más.
    .doubt = Ante la duda se levanta el cubilete, y quien se equivocó pierde una vida. Gana el último que conserve alguna.

guide-order = Qué gana a qué
    .mia = Cualquier doble gana a cualquier número corriente, y el 21 gana a todo.
    .poker = Entre dos jugadas del mismo tipo decide el grupo más grande, y en las dobles parejas, la más alta.
guide-doubt = Lo que cuesta dudar
    .true = Lo cantado es verdad si en el cubilete está esa jugada u otra mejor. Entonces pierde una vida quien dudó.
    .false = Si hay menos, era mentira, y la pierde quien cantó.
guide-reroll = Volver a tirar
    .about = Cada vez que tienes el cubilete puedes volver a tirar los dados que quieras, una sola vez, antes de cantar. También quien abre. Los demás saben cuántos tiraste, nunca cuáles.
guide-cup = ¿Sin dados? Que circule un teléfono

# A rule that changes how a round goes, told in full.

taught-ties = Al tomar el cubilete puedes cantar justo lo que te cantaron. Nadie repite su jugada en una ronda, así que el cubilete no da vueltas sin fin.
taught-pass_unseen = Hay una tercera respuesta: pasar el cubilete sin tocarlo ni mirarlo. La jugada pasa a ser tuya, y si resulta mentira, la vida la pierdes tú. No puedes pasar una jugada que ya cantaste.
taught-top_hand = Nada supera a la jugada más alta, así que solo tiene dos respuestas. Si te rindes, pierdes una vida y el cubilete no se levanta. Si dudas y es verdad, pierdes dos. Si es mentira, pierde una quien la cantó.
taught-specials = Las dos peores tiradas son una salida: enseña una en vez de cantar y la ronda acaba sin que nadie pierda vidas. El 31 cambia el sentido del juego. Con el 32 todos pagan prenda. Abre el siguiente.

hand-example =
    .rolls = tira y mira:
    .rerolled = ahora tiene:
    .claim = canta
    .accept = toma el cubilete.
    .accept-sees = toma el cubilete y ve:
    .reroll = vuelve a tirar
    .pass = pasa el cubilete sin mirar.
    .doubt = duda. En el cubilete hay:
    .concede = se rinde. El cubilete no se levanta.
    .show = enseña
    .true = Era verdad.
    .false = Era mentira.
    .reverse = El juego cambia de sentido.
    .social = Todos pagan prenda.
    .claim-too-low = no alcanza
    .claim-repeated = ya lo cantó
    .reroll-spent = solo una vez
    .loses =
        { $count ->
            [one] { $name } pierde una vida.
           *[other] { $name } pierde { $count } vidas.
        }

tip-mia-half = El 61 es la mitad.
    .why = La mitad de las tiradas son 61 o más. Dos de cada nueve son un doble o más, y una de cada 18 es el 21.
tip-mia-cornered = Pregúntate si tuvo que mentir.
    .why = Quien abre siempre puede decir la verdad. Quien tomó el cubilete con un doble cantado casi siempre ha sacado menos.
tip-mia-lie = Miente como lo harían los dados.
    .why = Los dados rara vez caen justo un escalón por encima de lo cantado; los mentirosos, a menudo. Sáltate alguno de vez en cuando.
tip-mia-take = Piensa antes de tomar el cubilete.
    .why = Tendrás que responder con una tirada nueva. Si lo tienes difícil, dudar puede ser el riesgo menor, por muy honrado que parezca el otro.
tip-poker-fresh = Conoce la primera tirada.
    .why = Casi la mitad de las veces salen dobles parejas o más; una de cada cuatro, trío o más; y una de cada 17, full o más.
tip-poker-keep = Guarda el grupo y tira el resto.
    .why = Un trío llega a full o más cuatro de cada nueve veces. Unas dobles parejas llegan a full una de cada tres.
tip-poker-count = Cuenta los dados que vuelven a tirar.
    .why = Quien tira tres ha guardado como mucho una pareja. Que de ahí salga un póquer cuesta creerlo.
tip-poker-under = Canta menos de lo que tienes.
    .why = Tu vecino podrá subir tranquilo, y el apuro le tocará a otro. En una partida de dos, te tocará a ti.

question-hand-players = ¿Cuántos juegan y qué hace falta?
    .answer = Dos o más; lo ideal es de tres a seis. Basta un cubilete con sus dados para todos, o un teléfono en su lugar.
question-hand-lie = ¿Puedo mentir sin necesidad?
    .answer = Sí. Puedes cantar más de lo que tienes, o menos. Si cantas menos, sigue siendo verdad.
question-hand-look = ¿Puedo mirar antes de dudar?
    .answer = No. Primero se responde. Una vez que tomas el cubilete, ya no puedes dudar de quien te lo pasó.
question-mia-low = ¿Por qué no hay 12 ni 35?
    .answer = El dado mayor siempre se lee primero, así que son 21 y 53. La jugada más baja es el 31.
question-poker-kicker = ¿Desempatan los demás dados?
    .answer = No. Una pareja de reyes es una pareja de reyes, haya lo que haya al lado, y solo se cantan los dados de la jugada.
question-poker-straight = ¿Qué escaleras hay? ¿Y color?
    .answer = Dos: del 9 al rey y del 10 al as. Los dados no tienen palos, así que no hay color. Un cubilete sin pareja ni escalera vale menos que cualquier jugada.

# What each house rule does to the game.

effect-hands = Con dos dados es un juego rápido, de sangre fría. Con cinco, los dados pasan de mano en mano y hay más que calcular.
effect-hand-lives = Con una vida es muerte súbita. Con más, da tiempo a aprender quién miente.
effect-ties = Igualar da otra salida a quien está acorralado, y alarga las rondas.
effect-pass_unseen = Al pasar, la decisión difícil le queda al vecino, pero respondes por unos dados que no has visto.
effect-top_hand = Con el doble en juego compensa farolear con la jugada más alta: para dudar de ella hace falta valor.
effect-specials = Las peores tiradas pasan a ser buenas, y al cambiar el sentido cambia a quién debes leer.
effect-hand-starter = Quien abre nunca tiene que mentir: para el perdedor es un respiro, y para el ganador, más ventaja.
effect-hand-forfeit = El castigo propio de tu mesa, anunciado a quien pierde una vida.

hand-names =
    .mia = En Alemania el Mia se llama Mäxchen o Meiern, y el 21 lleva el nombre del juego. El Mexicali es su primo de los bares, pariente del kiriki. Cada mesa tiene sus detalles, así que conviene acordarlos antes de tirar.
    .poker = Es el mentiroso de toda la vida, el de los dados de póquer. También sirven dados corrientes: del 1 al 6 valen 9, 10, jota, reina, rey y as.
