# What every game's guide says.

guide-play = El juego en dos minutos
guide-lesson = Probar una ronda paso a paso
guide-tips = Consejos
guide-questions = Preguntas frecuentes
guide-names = Un juego, muchos nombres
example = en el ejemplo
    .refused = no vale
    .order = Asientos: { $names }.
guide-yours = Tus reglas: { $rules }
guide-in-play = en juego

effect-seating = Solo puedes dudar de quien va antes que tú, así que sortear los asientos cambia a quién debes leer.
effect-first_player = Con una tirada, el anfitrión no abre todas las partidas.
