# Dudo's guide. Its examples are data that a test plays through the engine, so no text here tells one.

dudo-steps =
    .roll = Cada uno tira cinco dados bajo su cubilete y mira solo los suyos.
    .bid = Un jugador apuesta sobre todos los dados de la mesa. «Tres cuatros» quiere decir que al menos tres muestran un cuatro. Los ases son comodines y también cuentan.
    .raise = El siguiente sube, con más dados o con los mismos de una cara mayor, o dice «¡Dudo!». A los ases no los ayudan comodines, así que la mitad en ases también es subir.
    .doubt = Ante la duda se levantan todos los cubiletes. Si la apuesta se cumple, pierde un dado quien dudó. Si no, quien apostó.
    .win = Todos vuelven a tirar y abre quien perdió. Gana el último que conserve dados.
example-count = En la mesa:

tip-count = Cuenta por tercios.
    .why = Con comodines sirve uno de cada tres dados que no ves; sin ellos, uno de cada seis. Suma los tuyos y tendrás una apuesta razonable.
tip-strong = Apuesta a tus caras fuertes, pero no siempre.
    .why = Son las apuestas más seguras. Pero quien nunca miente juega con el cubilete levantado.
tip-listen = Fíjate en quién insiste en una cara.
    .why = Lo más probable es que la tenga. Compruébalo en cada destape.
tip-little = Sube poco a poco.
    .why = De una subida pequeña casi nadie duda, y la decisión difícil le queda a otro.
tip-doubt = Duda cuando lo digan los números.
    .why = Si la apuesta tiene más opciones de fallar que tu mejor subida de cumplirse, duda, por muy seguro que parezca el otro.

question-how-many = ¿Cuántos dados y jugadores hacen falta?
    .answer = Cinco dados por cabeza y al menos dos jugadores. Lo ideal es de cuatro a seis. Una mesa mayor va más rápida con tres dados cada uno.
question-meaning = ¿Qué significa «tres cuatros»?
    .answer = Que entre todos los cubiletes, el tuyo incluido, hay al menos tres dados que valen como cuatros. Si hay cuatro o diez, la apuesta se cumple igual.
question-who-loses = ¿Quién pierde un dado?
    .answer = Quien se equivocó: el que apostó si faltan dados, el que dudó si alcanzan. Si hay justo esos, alcanzan.
question-jokers = ¿Los ases son comodines?
    .answer = En el perudo y casi todos sus parientes, sí, salvo en la ronda de palifico. En el chui niu, solo hasta que alguien los apuesta. En una apuesta de ases solo cuentan los ases. En la versión más simple no hay comodines, así que conviene acordarlo antes de tirar.
question-no-dice = ¿Se puede jugar sin dados?
    .answer = Sí. Abre una mesa aquí, o apuesta en voz alta con cada teléfono como cubilete. O que cada uno tome un billete: las cifras del número de serie son sus dados.

# What each house rule does to the game.

effect-dice = Con menos dados la partida es más corta y cada dado dice más.
effect-sides = Cuantas más caras, más rara es cada una y más bajas las apuestas.
effect-lives = Todas las rondas se juegan con el cubilete lleno, así que quien va perdiendo sabe tanto como el líder. Donde otra regla habla de perder un dado, ganarlo o quedarse con uno, se trata de una vida. La mesa te apunta una prenda por cada ronda perdida.
effect-wild_ones = Los comodines duplican lo esperable, así que las apuestas suben más y cuesta más leerlas.
effect-ones_tamed = Una sola apuesta de ases reduce a la mitad lo esperable de las demás caras: es una trampa para quien confía en los comodines.
effect-raising = Si la cara no puede bajar, el margen se acaba antes y las caras altas valen más.
effect-ones = A una apuesta de ases no la ayuda ningún comodín, así que cuesta el doble. Partir por la mitad lo compensa y da una salida a quien está acorralado.
effect-open_with_ones = Prohibirlo impide que quien abre se salte las apuestas bajas, que son las que más pistas dan.
effect-loss = Perder la diferencia es más rápido y depende más de la suerte: una apuesta loca puede vaciar un cubilete.
effect-exact = Premiar el acierto exacto hace que compense apostar con audacia y puntería.
effect-next_starter = Quien abre marca la cara y rara vez se duda de su apuesta, así que si abre el ganador saca ventaja. Por turnos, se reparte entre todos.
effect-calza = Una forma de remontar. Fuera de turno, mantiene a todos atentos a cada apuesta.
effect-calza_cap = Sin tope, hasta un cubilete lleno tiene algo que ganar, y las partidas se alargan.
effect-calza_prize = Si pagan los demás, una calza acertada castiga a toda la mesa y acorta la partida.
effect-calza_limit = Con pocos dados es fácil acertar. El límite evita que el final se eternice.
effect-palifico = Una ronda sin comodines le da una oportunidad a quien se queda con un solo dado.
effect-palifico_face = Con la cara fija manda quien abre: los demás solo pueden subir la cantidad.
effect-palifico_with_two = Entre dos, con la cara fija apenas hay farol posible, y muchas mesas lo quitan.
effect-blind_last_die = Durante una ronda, el jugador más débil es el único que sabe algo.
effect-show_and_reroll = Los dados buenos se quedan y los malos se tiran otra vez, lo que empuja las apuestas hacia arriba.
effect-reroll = Salva una mala tirada y borra lo que los demás habían deducido de la tuya.
effect-passing = Pasar le deja al vecino la decisión difícil. El paso lo convierte en otro farol.
effect-pieces = Solo cambia el aspecto. Una estrella se recuerda mejor como comodín.
effect-lost_dice_on_table = Solo cambia el aspecto: los dados perdidos se dibujan junto a cada cubilete para ayudar a contar.
effect-forfeit = El castigo propio de tu mesa, anunciado a quien pierde un dado. Hace que se apueste con más cuidado.

dudo-names = Palifico también se escribe palafico, y en las mesas rusas lo llaman maputo. A la calza también se le dice «calzo».

guide-history = Un poco de historia
    .roots = En España y América Latina se farolea con dados ocultos desde hace mucho. Que un soberano inca le enseñara el juego a Pizarro es una leyenda.
    .bluff = Milton Bradley publicó la versión de Richard Borg en 1987. Con el nombre de Bluff ganó en 1993 el Spiel des Jahres, el premio alemán al juego del año.
    .perudo = Perudo data de 1988. Según una versión, Fernandini y Fry formaron el nombre con «Perú» y «dudo».
    .film = Muchos lo vieron por primera vez en la película Piratas del Caribe: El cofre del hombre muerto (2006).
    .owners = Estos nombres pertenecen a sus dueños, con quienes no tenemos relación.
