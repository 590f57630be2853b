# What can be typed for each, separated by commas.

typed-doubt = d, dudo, dudar
typed-calza = c, calza, calzo, calzar
typed-pass = p, paso, pasar
typed-reroll = t, tirar, volver a tirar
typed-show = mostrar, mostrando, muestro, m
typed-palifico = palifico
typed-no-palifico = sin palifico
typed-yes = s, si, sí
typed-no = n, no
typed-quit = salir
typed-hint = pista, consejo
typed-help = ayuda

# Other names of faces and numbers than those that the game itself uses, as WORD=NUMBER.
typed-faces =
    unos=1, comodín=1, comodines=1, tonto=2, tontos=2, tren=3, trenes=3, cuadra=4, cuadras=4,
    quina=5, quinas=5, sexta=6, sextas=6, sena=6, senas=6
typed-quantities = un=1, una=1

# What cannot be read, and why.

unreadable-move = «{ $typed }» no es una jugada.
unreadable-bid = «{ $typed }» no es una apuesta. Di cuántos y luego la cara, como 4x5 o «cuatro cincos».
unreadable-run-together = En «{ $typed }» no se sabe dónde acaba la cantidad y dónde empieza la cara. Sepáralas con una x o un espacio, como 4x5.
unreadable-half-a-bid = «{ $typed }» es solo media apuesta. Di cuántos y luego la cara, como 4x5 o «cuatro cincos».
unreadable-dice = «{ $typed }» no es una lista de dados. Escribe sus caras, como 6,6,2.
unreadable-face = «{ $typed }» no está en estos dados: las caras van del 1 al { $sides }.
unreadable-split = «{ $typed }» puede ser { $one } o { $other }. Pon una coma después de cada dado.
