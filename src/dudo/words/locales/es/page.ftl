# Everywhere.

tagline = El mentiroso con dados, entre amigos, cada uno en su teléfono
home = Inicio
back = Atrás
language = Idioma
close = Cerrar
cancel = Cancelar
confirm = Sí, adelante
off = No
copied = Copiado
seconds = { $count } s
notices = Avisos
connecting = Conectando…
    .still = Seguimos conectando. Prueba a desactivar la VPN o el Relay privado de iCloud, o usa otro navegador.
reconnecting = Reconectando…
    .sending = Reconectando… Tu último toque espera para enviarse.
sending = Enviando…
loading = Un momento…
no-connection = El servidor no responde. Revisa la conexión y vuelve a intentarlo.
not-sent = Sin conexión: no se envió. Inténtalo en un momento.
unknown-game = Esta página no conoce ese juego, que es de una versión más nueva de Dudo. Recarga la página o pide a quien lleva el servidor que lo actualice.

# Home.

start-table = Jugar con amigos
play-duel = Duelo con un bot
play-bots = Jugar contra bots
rules-are = Reglas: { $rules }
have-code = ¿Tienes el código de una mesa?
    .screen = O muestra una mesa con su código
find-table = Entrar
    .screen = Mostrar
back-to-table = Volver a la mesa { $code }
past-games = Partidas anteriores
puzzles = Problemas
    .about = Encuentra la mejor jugada
link-ignored = Estas opciones del enlace no son válidas y conservan su valor habitual: { $options }
    .foreign = Estas opciones del enlace son de otro juego y se han omitido: { $options }
big-screen = Pantalla grande
    .about = La mesa en la tele o el portátil
club = Club
    .about = La clasificación de tu grupo
club-named = Club «{ $club }»
scorepad = Marcador
    .about = Lleva la cuenta con dados de verdad
    .switch = Dados de verdad
cup-mode = Solo cubilete
    .about = Dados secretos para jugar en voz alta

# Joining.

table-named = Mesa { $code }
already-here = En la mesa: { $names }
nobody-here = Aún no se ha sentado nadie.
you-will-host = Tú abriste esta mesa, así que serás el anfitrión.
locked-out = El anfitrión cerró esta mesa. Pídele que te deje entrar, o solo mira.
your-name = Tu nombre
join = Sentarme
join-next = Entrar en la próxima partida
just-watch = Solo mirar
is-that-you = { $name } ya está en esta mesa. ¿Eres tú?
    .yes = Sí, quiero mi asiento
    .no = No, soy otra persona
lost-seat = ¿Ya estabas jugando aquí?
    .help = Elige tu nombre para pedir que te devuelvan el asiento.
    .recover = Soy { $name }
recovery-waiting = Preguntando a la mesa si eres { $name }…
    .others = Cualquier otro jugador puede confirmarlo en su teléfono.
    .in-use = Ese asiento sigue abierto en otra pestaña o aplicación. Confírmalo allí o ciérrala. También puede confirmarlo otro jugador.
    .handover = El asiento será tuyo en { $count } s, si su dueño no se opone.
recovery-asked = Alguien dice ser { $name } desde otro dispositivo. ¿Le das el asiento?
    .own = Otro dispositivo pide tu asiento en tu nombre. ¿Eres tú?
    .handover = Lo tendrá en { $count } s, si nadie se niega.
recovery-agree = Dar el asiento
    .own = Soy yo
recovery-refuse = No
    .own = No soy yo
recovery-refused = La mesa no te dio ese asiento.
operator-note = Este servidor es tuyo, así que aquí recibes las peticiones para recuperar un asiento.
seat-offer = Este enlace es el asiento de otro jugador
    .help = En este dispositivo eres { $name }, y ese asiento se conserva elijas lo que elijas. El otro se abriría solo en esta pestaña, con sus dados a la vista.
    .stay = Seguir como { $name }
    .take = Abrir el otro asiento
play-as = Jugar como { $name }

# The lobby.

lobby = Antes de la partida
invite = Invitar amigos
qr-code = Código QR del enlace
table-code = Código de la mesa
copy-link = Copiar enlace
share-link = Compartir enlace
only-this-machine = Solo se puede entrar desde este equipo. Para que entren otros teléfonos, inicia el servidor con --lan.
link-trouble = ¿No se abre el enlace?
    .help = El teléfono debe estar en la misma wifi y sin VPN. Si ya lo está, prueba otra dirección del servidor.
    .address = Dirección
players =
    { $count ->
        [one] { $count } jugador
       *[other] { $count } jugadores
    }
add-bot = Añadir un bot
seat-you = tú
seat-host = anfitrión
seat-guest = de visita
seat-bot = bot
seat-stand-in = juega un bot
seat-left = se fue
seat-away = ausente
seat-out = fuera
seat-waiting = próxima partida
win-count =
    { $count ->
        [one] { $count } victoria
       *[other] { $count } victorias
    }
forfeit-count =
    { $count ->
        [one] { $count } prenda
       *[other] { $count } prendas
    }
    .about = Cada ronda perdida esta noche cuenta como una prenda.
looks = Mi nombre y mi cara
    .taken = { $choice } (ya es de { $name })
    .initials = Una inicial señala lo que ya tiene alguien.
manage = Opciones de { $name }
seat-place = Asiento { $place } de { $of }
seat-earlier = Subir
seat-later = Bajar
handicap = Dar ventaja
    .about = Lo normal es empezar con { $stake }. Dale menos a quien juega mejor, o más a quien está aprendiendo.
    .of = empieza con { $stake }
make-host = Hacer anfitrión
remove = Quitar
    .question = ¿Quitar a { $name } de la mesa?
crowd = Con más de seis jugadores la partida se alarga. Se agiliza con menos dados o perdiendo la diferencia.
    .fewer-dice = Tres dados cada uno
    .difference = Perder la diferencia
table-settings = En esta mesa
    .host-only = Solo el anfitrión puede cambiar esto.
pace = Ritmo de bots y destapes
    .slow = Lento
    .normal = Normal
    .fast = Rápido
turn-clock = Tiempo por turno
grace = Un bot suple al ausente tras
lock-table = No admitir a nadie más
start = Tirar los dados
take-over = Ser yo el anfitrión
need-players = Esperando jugadores
need-two = Falta un segundo jugador
waiting-for-host = { $name } empezará la partida.

# Rules.

rules = Reglas
change-rules = Cambiar
choose-game = Elige un juego
house-rule = cambiada
rules-changed =
    { $count ->
        [one] { $preset }, { $count } cambio
       *[other] { $preset }, { $count } cambios
    }
how-to-play = Solo ves tus dados. Apuesta cuántos dados de toda la mesa, como mínimo, muestran una cara. El siguiente sube o dice «¡Dudo!». Quien se equivoca pierde la ronda, y gana el último que quede.

# Play.

the-table = La mesa
no-bid-yet = Aún no hay apuesta
palifico-brief =
    .locked = Palifico: sin comodines ni cambio de cara
    .last-die = Palifico: sin comodines; solo cambia de cara quien tiene un dado
    .last-die-lives = Palifico: sin comodines; solo cambia de cara quien tiene una vida
    .free = Palifico: sin comodines
blind-brief = A ciegas: solo mira quien acaba de quedarse con un dado
    .lives = A ciegas: solo mira quien acaba de quedarse con una vida
own-palifico-declined = Renunciaste al palifico.
round-moves = Jugadas de esta ronda
bid-showing = { $bid }, mostrando { $dice } y tirando el resto
passed = Pasa
rerolled = Volvió a tirar
paso-hands = cinco distintos, cinco iguales o un full
paso-claims = Paso es decir que tienes { paso-hands }.
paso-stands = { $name } dice paso: asegura tener { paso-hands }.
own-paso-stands = Dijiste paso: aseguras tener { paso-hands }.
pass-stands = { $name } pasa, y la misma apuesta le llega al siguiente.
own-pass-stands = Pasaste, y la misma apuesta le llega al siguiente.
has-rerolled = { $name } volvió a tirar sus dados ocultos.
own-has-rerolled = Volviste a tirar tus dados ocultos.
has-shown = { $name } mostró { dice-count } y volvió a tirar el resto.
own-has-shown = Mostraste { dice-count } y volviste a tirar el resto.
your-turn =
    .open = Te toca: abre la ronda
    .raise = Te toca
    .choice = Tú decides: ¿palifico?
their-turn =
    .open = Abre { $name }
    .raise = { $name } está pensando
    .choice = { $name } decide si hay palifico
    .away = Esperando a { $name }, que está ausente
everyone-away = Esperando a que vuelvan los jugadores
on-its-way = En camino: { $move }
paused = En pausa
nudge = Que un bot haga esta jugada
your-seat = Tu asiento
    .stand-in = Un bot juega por ti.
    .watching = Estás mirando.
    .waiting = Tienes asiento en la próxima partida.
come-back = Ya volví
skip = Saltar al resultado
your-dice = Tus dados
    .digits = Tus cifras
    .unrolled = Aún sin tirar
    .blind = Juegas esta ronda a ciegas
    .recovered = Verás tus dados en la próxima ronda
    .tap-to-show = Toca dados para mostrarlos y tirar el resto
    .may-reroll = Puedes volver a tirar una vez por ronda
    .unhide-to-show = Para mostrar un dado, toca antes el ojo
hide-dice = Ocultar mis dados
hold-to-peek = Mantén pulsado para mirar
show-die = Mostrar: { $face }
open-die = A la vista: { $face }
pick-face = Cara
pick-quantity = Cuántos
    .fewer = Menos
    .more = Más
make-bid = Apostar
and-show = mostrar { $count } y tirar el resto
no-raise = No se puede subir más
not-your-turn = Espera tu turno
barred =
    .sent = Tu jugada va en camino
    .paused = La partida está en pausa.
barred-calza-own-bid = es tu apuesta
barred-calza-only-on-turn = solo en tu turno
barred-calza-only-out-of-turn = fuera de turno
barred-calza-endgame = no al final
barred-calza-half = quedan pocos dados
    .lives = quedan pocas vidas
barred-pass-used = ya usado
barred-pass-to-bidder = sigue quien apostó
barred-paso-palifico = no en palifico
barred-paso-five-dice = exige 5 dados
barred-blind = no a ciegas
paso-note = tengo jugada
doubt-paso = el paso
calza-note =
    .die = gana un dado
    .die-lives = gana una vida
    .others-lose = pierden los demás
    .nothing = no gana dado
    .nothing-lives = no gana vida
palifico-choice = Los ases no serán comodines.
    .yes = Jugar palifico
    .no = Ronda normal
    .others = El palifico sería una ronda sin comodines.
reactions = Reacciones
    .laugh = Risa
    .wow = Vaya
    .hmm = Mmm
    .clap = Aplausos
    .cry = Llanto
news =
    .left = { $name } dejó la mesa.
    .renamed = { $name } ahora se llama { $now }.
    .host = Ahora el anfitrión es { $name }.
    .you-host = Ahora eres el anfitrión: tú empiezas las partidas y eliges las reglas.
    .won = { $name } ganó la última partida.
    .you-won = Ganaste la última partida.
    .ended = { $name } terminó la partida, sin ganador.
    .rules = Cambiaron las reglas: { $rules }.
    .hints = Hay pistas para todos.
    .no-hints = Ya no hay pistas.
    .no-stand-ins = Los bots ya no suplen a los ausentes.
    .unlocked = La mesa vuelve a admitir gente.
made-for-you =
    .clock = Se acabó tu tiempo y un bot jugó por ti: { $move }
    .nudge = Tras un minuto de espera, la mesa hizo que un bot jugara por ti: { $move }
    .away = Mientras no estabas, un bot jugó por ti: { $move }

# The showdown, and the end of a game.

own-loses =
    { $count ->
        [one] Pierdes un dado.
       *[other] Pierdes { $count } dados.
    }
    .digits = Tachas { digit-count }.
    .lives =
        { $count ->
            [1] Pierdes una vida.
           *[other] Pierdes { lives-count }.
        }
own-gains = Ganas un dado.
    .digits = Ganas una cifra.
    .lives = Ganas una vida.
own-gains-nothing = No tienes ningún dado que recuperar.
    .lives = No tienes ninguna vida que recuperar.
own-is-out = Quedas fuera.
own-forfeit = Tu prenda: { $forfeit }
spared = ¡Justo! Todos menos { $name } pierden un dado.
    .digits = ¡Justo! Todos menos { $name } tachan una cifra.
    .lives = ¡Justo! Todos menos { $name } pierden una vida.
own-spared = ¡Justo! Todos menos tú pierden un dado.
    .digits = ¡Justo! Todos menos tú tachan una cifra.
    .lives = ¡Justo! Todos menos tú pierden una vida.
result = Resultado
own-wins = ¡Ganaste!

# The menu.

menu = Menú
pause = Pausar
resume = Reanudar
rename = Cambiar mi nombre o mi cara

# The phone as a cup.

roll = Tirar
roll-count = Tirada n.º { $count }
ago =
    .seconds = hace { $seconds } s
    .minutes = hace { $minutes } min
cup-settings = Juego y ajustes
shake-to-roll = Agitar para tirar

# Bots.

level = Nivel de los bots
    .next = Próximo bot: { $level }
level-odds = Contable
    .about = Fácil: solo se guía por los números.
level-reader = Detective
    .about = Más difícil: lee tu juego y a veces farolea.
level-master = Maestro
    .about = El más fuerte: aprende tus costumbres.

# Hints, and the first round.

hints = Pistas para todos
hint-true = se cumple: { $chance }
hint-exactly = justo: { $chance }
suggest = Pista
    .covered = La pista delataría tus dados. Mantenlos pulsados para leerla.
lesson =
    .open = Tienes cinco dados y { $name } otros cinco. ¿Cuántos de los diez muestran una cara? Los ases valen por cualquiera. Elige cara y cantidad y toca el botón amarillo.
    .wait = Ahora { $name } duda de ti o sube: más dados, una cara mayor o la mitad en ases.
    .wait-ones = Ahora { $name } duda de ti o sube: más ases, o más del doble de otra cara.
    .claim = { $name } dice que hay { $bid }.
    .ones = A los ases no los ayudan comodines: basta la mitad para subir.
    .needs =
        { $held ->
            [0] Tú no tienes ninguno: en el otro cubilete tiene que haber { $needed }.
           *[other] Tú tienes { $held }: en el otro cubilete tiene que haber { $needed } más.
        }
    .ask = ¿Te lo crees? Sube. Si no, toca «¡Dudo!».
    .certain = Con tus dados ya se cumple, así que sube.
    .showdown = Cuentan los dados iluminados, y quien se equivocó pierde uno. Conserva los tuyos hasta el final. Otras mesas añaden reglas, como calza y palifico: te las explicaremos al llegar.
tip = Explicarme las reglas nuevas
    .basics = Apuesta cuántos dados de toda la mesa muestran una cara. El siguiente sube o dice «¡Dudo!».
    .got-it = Vale

# The calculator, the review and the way to the guide.

guide = Cómo se juega
    .about = Cómo se juega, en dos minutos
odds = Probabilidades
    .about = Calculadora para dados reales
review = Repasar la partida
