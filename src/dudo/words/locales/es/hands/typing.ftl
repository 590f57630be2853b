# What can be typed for each, separated by commas. Some lists give a number, as WORD=NUMBER.
# Doubting and passing also take the words that Dudo has for them.

typed-hand-accept = a, acepto, aceptar, tomo, tomar, tomar el cubilete, tomo el cubilete, creo, te creo, me lo creo
typed-hand-doubt = mentira, mentiroso, mentirosa, farol, levanto, levantar, no te creo, no me lo creo
typed-hand-pass = sin mirar, paso sin mirar, pasar sin mirar, pasarlo sin mirar, pasar el cubilete sin mirar
typed-hand-concede = me rindo, rendirse, rendirme
typed-hand-show = e, m, enseñar, enseño, mostrar, muestro, enseñar los dados
typed-hand-reroll = r, tirar, tiro, volver a tirar, vuelvo a tirar, relanzar, relanzo
typed-hand-keep = guardar, guardo, me quedo
typed-hand-all = todo, todos, los cinco
typed-hand-order = o, orden, jugadas, orden de las jugadas
typed-hand-filler = y, de, con, el, la, los, las, tengo, canto

typed-mia-filler = un
typed-mia-dice = uno=1, as=1, dos=2, tres=3, cuatro=4, cinco=5, seis=6
typed-mia-plurals = unos=1, ases=1, doses=2, treses=3, cuatros=4, cincos=5, seises=6
typed-mia-tens = veinte=2, treinta=3, cuarenta=4, cincuenta=5, sesenta=6
typed-mia-hands = mía=21, mexicano=21, kiriki=21, veintiuno=21, veintiuna=21, once=11, veintidós=22
typed-mia-double = doble, dobles, par, pareja

typed-poker-filler = un, una, iguales, al, del, hasta, desde
typed-poker-counts =
    par=2, pareja=2, doble=2, dos=2, trío=3, tercia=3, tres=3, póquer=4, póker=4, cuatro=4,
    repóquer=5, repóker=5, quintilla=5, cinco=5
typed-poker-card-1 = nueve, negro
typed-poker-card-2 = diez, rojo
typed-poker-card-3 = jota, sota
typed-poker-card-4 = reina, dama
typed-poker-card-5 = rey
typed-poker-card-6 = as
typed-poker-cards-1 = nueves, negros
typed-poker-cards-2 = dieces, rojos
typed-poker-cards-3 = jotas, sotas
typed-poker-cards-4 = reinas, damas
typed-poker-cards-5 = reyes
typed-poker-cards-6 = ases
typed-poker-two-pairs = dobles parejas, doble pareja, dos parejas, doble par, dos pares, 2 parejas, 2 pares
typed-poker-full-house = full, ful
typed-poker-over = sobre
typed-poker-straight = escalera, escala, corrida
typed-poker-low = menor, baja, pequeña, chica
typed-poker-high = mayor, alta, grande

# What cannot be read, and why.

unreadable-mia-claim = «{ $typed }» no es una jugada. Canta dos dados, como 65, «doble de treses» o «Mia».
unreadable-poker-claim = «{ $typed }» no es una jugada. Canta los dados, como KK99, o su nombre, como «trío de reyes». Las caras son 9 10 J Q K A.
unreadable-poker-hand = «{ $typed }» es una jugada de póquer, y aquí se juega con dos dados corrientes. Canta los dos, como 65 o «doble de treses».
unreadable-mia-hand = «{ $typed }» es una jugada de Mia, y aquí se juega con dados de póquer: 9 10 J Q K A. Canta algo como KK99 o «trío de reyes».
unreadable-dudo-bid = «{ $typed }» es una apuesta de Dudo. Aquí se canta la jugada de un solo cubilete; «o» muestra las jugadas.
unreadable-calza = «{ $typed }» es de Dudo, y en este juego no existe.
unreadable-no-card = ¿«{ $typed }» de qué? Di también la cara, como «trío de reyes».
unreadable-two-pairs = «{ $typed }» no forma dobles parejas. Di dos caras distintas, como «dobles parejas de reyes y nueves».
unreadable-full-house = «{ $typed }» no forma un full. Di primero el trío y luego la pareja, como «full de reinas y dieces».
unreadable-straight = «{ $typed }» no dice qué escalera es. La «escalera menor» va del 9 a la K, y la «escalera mayor», del 10 al as.
unreadable-over = «{ $typed }» puede ser dobles parejas o un full. Di cuál.
unreadable-t = En «{ $typed }» la T se puede leer de dos maneras. Escribe 10 para el diez y A para el as.
unreadable-which-dice = «{ $typed }» no dice qué dados. Nombra cada uno, como «tirar 9 J» o «guardar K K», o escribe «tirar todos».
unreadable-not-in-cup = En el cubilete no hay «{ $typed }».
