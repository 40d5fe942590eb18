### Spanish. Model-written; no native speaker has checked it.

## Words that several games share

score = Puntos
best = Récord
time = Tiempo
moves = Jugadas
average-of = Media de { $count }
level = Nivel
size = Tamaño
difficulty = Dificultad
easy = Fácil
normal = Normal
hard = Difícil
on = Sí
off = No
move = Mover
steer = Girar
pause = Pausa
restart = Reiniciar
retry = Repetir
shuffle = Mezclar
hint = Pista
show-move = Ver jugada
undo = Deshacer
redo = Rehacer
legend = Leyenda
game-over = Fin de juego
victory = Victoria
space-key = Espacio

## Menus and messages

tagline = Solo una partida más
classics = Clásicos
language-name = Español
records = Récords
settings = Ajustes
quit = Salir
menu = Menú
back = Volver
choose = Elegir
confirm = Confirmar
change = Cambiar
continue = Continuar
play = Jugar
new-game = Nuevo juego
saves-which = ¿Qué partida quieres continuar?
save-ordinary = Tu partida
save-earlier = Una partida anterior, del { $date }
save-race = La carrera contra { $name }
save-race-best = La carrera contra tu récord
replace-save = Un juego nuevo reemplaza el guardado.
continue-saved = Continuar el guardado
replace-saved = Reemplazarlo por uno nuevo
play-again = Otra partida
watch-bot = Ver al bot
best-is = Récord: { $score }
best-moves =
    Récord { $board }: { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }
keys = Teclas
mouse-too = También con ratón. Clic derecho: pausa.

levels = Niveles
level-set = Colección
n-of = { $number } de { $count }
not-reached = Aún bloqueado
choose-level = Elegir este nivel
jump-by-letter = Pulsa una letra para ir a ella

press-to-start = Pulsa una tecla o haz clic
paused = En pausa
resume = Continuar
solved = Resuelto
new-record = ¡Nuevo récord!
place = Puesto { $place } en tus récords
no-place = Fuera de tus { $count } mejores
no-points = Sin puntos esta vez
pace = Moviste { $pace } fichas por segundo.
against-solver = Tus jugadas: { $own }. El bot: { $solver }.
bot-sets-no-record = El bot no marca récords
help-sets-no-record = Con ayuda o tablero conocido: sin récord

game = Juego
options = Opciones
best-time = Mejor tiempo
rank-by-time = Por tiempo
rank-by-moves = Por jugadas
date = Fecha
watch = Ver
finish-a-game = Acaba un juego y marca un récord.
seek = Saltar
step = Paso
speed = Velocidad

language = Idioma
sound = Sonido
volume = Volumen
reduced-motion = Menos movimiento
window-size = Tamaño de ventana, al reiniciar
always-on-top = Siempre encima
show-data = Tus archivos
usual-keys = Restaurar las teclas
press-new-key = Pulsa tecla…
no-key = Sin tecla
menu-key = { $key } es para los menús; elige otra tecla.
key-swapped = “{ $control }” tenía esa tecla y ahora usa { $key }.
key-lost = “{ $control }” tenía esa tecla y queda sin una.
button-fixed = Solo los controles que muestran un botón pueden recibir otro.
legend-or-move = Leyenda, ver jugada
your-keys = Pulsa tus cuatro teclas
left = Izquierda
right = Derecha
up = Arriba
down = Abajo
action = Acción
mute = Silenciar
capture = Captura
meter = Rendimiento

sound-on = Con sonido
sound-off = Sin sonido
sound-too-long = { $file } es muy largo para un efecto; déjalo en 30 segundos o menos.
readings = Ritmo { $rate } % · dibujo { $drawing } ms · salida { $presenting } ms
captured = Guardado entre tus archivos: { $file }
captured-game = Guardado: { $file }, y lo jugado en { $replay }
cannot-save = Error al guardar { $file }: { $cause }.
set-aside = { $file } no se puede usar ({ $cause }) y queda como { $name }. Corrígelo y renómbralo para volver a usarlo.
newer-file = { $file } es de un Centicade más nuevo y queda intacto; actualiza para usarlo.
unreadable = Error al leer { $file }: { $cause }
not-an-image = { $file } no es una imagen que Centicade lea; guárdala como PNG.
not-a-sound = { $file } no es un sonido que Centicade lea; guárdalo como WAV, Ogg Vorbis, MP3 o FLAC.
sound-encoding = { $file } tiene una codificación que Centicade no lee ({ $name }); guárdalo como WAV simple, Ogg Vorbis, MP3 o FLAC.
not-a-font = { $file } no es una fuente que Centicade lea; usa una TTF u OTF vectorial.
not-a-zip = { $file } no es un zip entero; recomprime la carpeta del tema.
damaged-image = { $file } está dañado o incompleto ({ $cause }); guárdalo de nuevo.
image-too-large = { $file } es muy grande; redúcelo a un máximo de 16384 px por lado y 64 megapíxeles.
misnamed = { $file } tiene un nombre desconocido; ¿quisiste decir { $name }?
averages = Tiempo medio de tus últimos 5: { $five } · últimos 12: { $twelve }
saving-stopped = El juego sigue, y se intentará guardar hasta lograrlo.
saving-resumed = Ya se puede guardar, y todo está guardado.
quit-unsaved = Saliendo con cambios sin guardar.
unsaved = No todo está guardado
unsaved-advice = Si liberas espacio o corriges la causa, se guarda al instante. Si sales ahora, se pierde.
keep-trying = Reintentar
trying = Guardando…
quit-in = Salir en { $seconds } s
loading = Cargando…
line-skipped = { $file }: { $cause }. Se omite esa línea.
no-end-marker = { $file } no tiene marca final, pero su imagen está entera y se usa; guárdalo de nuevo y se corrige.
unused-nested = { $file } no se usa porque está en una carpeta aparte; muévelo a { $name }
unused-source = { $file } no se usa porque es un archivo propio de un editor; expórtalo como { $name }
unused-hidden = { $file } no se usa porque { $name } tiene prioridad; quita uno de los dos.
unused-image = { $file } no se usa porque ningún sprite se llama así; suéltalo en la ventana para elegir uno.
unused-archive = { $file } no se usa; los temas van en la carpeta “skins”, como zip o carpeta.
unused-file = { $file } no se usa porque no es parte de un tema ni una colección de niveles; sácalo de ahí.
unused-files = Archivos sin usar: { $count }.
unused-sound = { $file } no se usa; la música se llama music.ogg, y los efectos de sounds/ son { $name }.
unused-misplaced = { $file } no se usa porque no se busca ahí; muévelo a { $name }
fullscreen = Pant. completa
gamepad-plugged = Control conectado
gamepad-unplugged = Control desconectado
start-again = ¿Reiniciar?
start-again-warning = Perderás esta partida.
game-stopped = Un fallo del juego lo ha detenido
crash-kept = Envía esta repetición al autor del juego: { $file }
keep-playing = Seguir jugando
mouse-paddle = Haz clic y la paleta sigue al ratón. Clic derecho: pausa.
mouse-turns = Clic junto a la serpiente para girar. Clic derecho: pausa.

## Breakout

breakout-title = Breakout
breakout-about = Bombas, bonus y combos. Admite niveles de LBreakout.
breakout-serve = Sacar
breakout-aim = Apuntar
breakout-lives = Vidas
breakout-combo = Combo
breakout-bricks-left = Ladrillos
breakout-level-of = Nivel { $number } de { $count }
breakout-level-number = Nivel { $number }
breakout-by = por { $author }
breakout-how-to-serve = Muévete, apunta y haz clic o pulsa { $key }
breakout-how-to-serve-by-space = Muévete, apunta y haz clic o pulsa Espacio
breakout-cleared = Nivel superado
breakout-lives-bonus = +{ $points } por vidas restantes
breakout-seconds = { $seconds } s

breakout-bricks = Ladrillos
breakout-good-bonuses = Bonus para atrapar
breakout-other-bonuses = Peligros y apuestas

breakout-plain = Común
breakout-plain-about = Un golpe, en todo color. 100 puntos.
breakout-armored = Blindado
breakout-armored-about = Un golpe por remache. 100 puntos por golpe.
breakout-healing = Autocura
breakout-healing-about = Suma un golpe cada 4 segundos, hasta tres. 200 a 600 puntos.
breakout-hidden = Oculto
breakout-hidden-about = Se ve al darle. Cuatro golpes, 400 puntos.
breakout-bomb = Bomba
breakout-bomb-about = Destruye a sus vecinos, incluso bombas. 200 puntos.
breakout-seed = Semilla
breakout-seed-about = Al romperse, brotan ladrillos alrededor. 200 puntos.
breakout-steel = Acero
breakout-steel-about = Solo cede a la superbola. Opcional. 1000 puntos.
breakout-bumper = Rebotador
breakout-bumper-about = Acero que desvía la bola al azar.
breakout-wall = Muro
breakout-wall-about = Nunca se rompe. Rodéalo.
breakout-combo-about = Rompe ladrillos sin parar: cada cinco valen más, hasta ×5.

breakout-points = Puntos
breakout-points-about = De 200 a 10000.
breakout-gold-rush = Mina de oro
breakout-gold-rush-about = Los comunes sueltan 1000 puntos.
breakout-wider = Más ancha
breakout-wider-about = La paleta crece.
breakout-life = Vida extra
breakout-life-about = Hasta nueve.
breakout-extra-ball = Bola extra
breakout-extra-ball-about = Solo la última cuesta una vida.
breakout-sticky = Pegajosa
breakout-sticky-about = Atrapa la bola, apunta y saca de nuevo.
breakout-energy = Superbola
breakout-energy-about = Atraviesa ladrillos, incluso acero.
breakout-floor = Suelo
breakout-floor-about = Ninguna bola cae.
breakout-gun = Cañón
breakout-gun-about = La paleta dispara sola.
breakout-slow = Bola lenta
breakout-slow-about = Te deja pensar.
breakout-joker = Comodín
breakout-joker-about = Duplica los bonus buenos y quita los malos.
breakout-explosive = Explosiva
breakout-explosive-about = Todo ladrillo que toca explota.
breakout-magnet = Imán
breakout-magnet-about = Atrae los bonus buenos.
breakout-lightning = Rayo
breakout-lightning-about = Cae si te atascas. Da a ladrillos en cualquier lugar.
breakout-narrower = Más corta
breakout-narrower-about = La paleta se encoge.
breakout-frozen = Congelada
breakout-frozen-about = La paleta no se mueve.
breakout-fast = Bola rápida
breakout-fast-about = A toda velocidad.
breakout-darkness = Oscuridad
breakout-darkness-about = Solo la bola alumbra los ladrillos.
breakout-chaos = Caos
breakout-chaos-about = La bola rebota al azar.
breakout-ghost = Fantasma
breakout-ghost-about = La paleta desaparece si está quieta.
breakout-weak = Bola débil
breakout-weak-about = Fallan dos de cada 5 golpes.
breakout-bad-magnet = Maldición
breakout-bad-magnet-about = Atrae peligros a la paleta.
breakout-random = Sorpresa
breakout-random-about = Un bonus, bueno o malo.
breakout-cancel = Limpieza
breakout-cancel-about = Anula todo efecto, bueno o malo.
breakout-more-time = Más tiempo
breakout-more-time-about = Los efectos duran 7 segundos más.

## Snake

snake-title = Snake
snake-about = Come, crece y llena el tablero, con objetos y obstáculos.
snake-console-title = Snake de consola
snake-console-about = El tutorial de C: en texto, cada vez más rápido.
snake-canvas-title = Snake en Canvas
snake-canvas-about = El tutorial de JavaScript: choca y empieza de nuevo.

snake-edges = Bordes
snake-walls = Muros
snake-wrap = Abiertos
snake-obstacles = Obstáculos
snake-none = Ninguno
snake-fixed = Fijos
snake-moving = Móviles
snake-items = Objetos

snake-steps = Pasos
snake-length = Largo
snake-speed = Casillas/s
snake-filled = Área ocupada

snake-legend-title = Comida, objetos y obstáculos
snake-food = Manzana
snake-food-about = Un punto y un segmento. Cada una te acelera un poco.
snake-big-food = Melón
snake-big-food-about = { $points } puntos. Sale cada { $apples } manzanas y no espera mucho.
snake-slow = Freno
snake-slow-about = Vas un tercio más lento por { $steps } pasos.
snake-shrink = Encoger
snake-shrink-about = Te acorta un cuarto, hasta { $segments } segmentos. No pierdes puntos.
snake-ghost = Fantasma
snake-ghost-about = Atraviesa muros, obstáculos y tu cuerpo por { $steps } pasos.
snake-double = Doble
snake-double-about = La comida vale el doble por { $steps } pasos.
snake-stone = Piedra
snake-stone-about = Chocar es mortal. Nunca encierran la comida.
snake-moving-obstacle = Obstáculo móvil
snake-moving-obstacle-about = Va y viene. Chocar con él es mortal, pero nunca te embiste.

snake-console-score = PUNTOS : { $score }
snake-console-best = RÉCORD : { $score }
snake-console-steer = { $up } { $left } { $down } { $right } : girar
snake-console-keys = { $pause } : pausa   { $restart } : reiniciar
snake-press-space = Espacio para seguir
snake-press-a = Pulsa A y sigue
snake-thanks = ¡Gracias por jugar!
snake-press-enter = Pulsa Enter para salir
snake-canvas-score = Puntos :{ $score }

## Fifteen

fifteen-title = Quince
fifteen-window-title = Juego del 15
fifteen-about = Desliza y ordena las fichas, de 2×2 a 10×10.
fifteen-board = Tablero
fifteen-look = Fichas
fifteen-numbers = Números
fifteen-layers = Colores por capa
fifteen-picture = Imagen
fifteen-mouse = Ratón
fifteen-click = Clic
fifteen-hover = Señalar
fifteen-solved = ¡Resuelto!
fifteen-unranked = Práctica: sin récord
fifteen-slide = Deslizar

## Classic Breakout and Bounce

breakout-classic-title = Breakout clásico
breakout-classic-about = El tutorial de Java Swing: un muro, una vida.
bounce-title = Bounce
bounce-about = El tutorial de libGDX, en cuatro etapas.
bounce-stage = Etapa
bounce-roll = Rodar
bounce-rebound = Rebotar
bounce-walls = Cuatro muros
bounce-paddle = Paleta
bounce-velocity = Velocidad
bounce-original = Original
animation-too-large = { $file } es una animación muy larga; redúcela a un máximo de 2000 cuadros y 64 megapíxeles en total.
animation-too-deep = { $file } tiene 16 bits por canal y no se mueve; guárdalo con 8 para animarlo.
file-too-large = { $file } supera el límite de { $limit } MB.
file-mistake = { $file }: { $cause }
skin-too-large = { $file } es muy grande para un tema; el límite es 10000 archivos y, en zip, 512 MB sin comprimir.
sprites-too-large = Los sprites de { $file } no se usan; redúcelos a un máximo de 256 megapíxeles en total.
no-room = { $file } no se usa; los efectos y las fuentes pueden ocupar { $limit } MB de memoria en total.
font-blank = { $file } no puede dibujar { $name }; lo hacen las fuentes integradas.
script-undrawable = { $file } tiene escritura que Centicade no puede dibujar: { $name }.
skin-empty = { $file } no tiene nada que use un tema; suéltalo en la ventana para crear uno con sus imágenes.
skin = Tema
skin-default = estándar
skin-by = por { $author }
skin-game = Juego
skin-use = Usar este tema
uneven-strip = { $file } no se divide en { $limit } cuadros de igual tamaño; cambia su tamaño, o `frames` o `columns` en skin.toml.
zip-method = { $file } tiene contraseña o una compresión inusual; recomprímelo con los ajustes normales.
zip-outside = { $file } tiene la entrada { $name }, que apunta fuera del tema y se omite.
poor-contrast = { $thing } se verá mal sobre { $behind }; aclara u oscurece uno de los dos.
skins = Temas
gallery = Imágenes
gallery-open = Más imágenes, y las tuyas
gallery-page = Página
music-volume = Vol. de música
outlines = Sprites con contorno
review-old = Antes
review-new = Después
review-difference = Diferencia
review-no-image = Sin imagen
review-same-pixels = Los píxeles coinciden
review-all = Lado a lado
review-flip = Alternar
review-close-up = De cerca
review-reject = Rechazar
review-accept = Aceptar
review-zoom = Zoom
review-pan = Mover
review-skip = Omitir
review-gone = { $file } ya no está o no se puede leer; repite la comprobación.

## Games for several

player-number = Jugador { $number }
easy-bot = Bot fácil
normal-bot = Bot normal
hard-bot = Bot difícil
easy-bot-about = Un novato que se distrae y falla.
normal-bot-about = Es prudente y hace su propio juego.
hard-bot-about = Es rápido y juega contra ti.
who-plays = ¿Quién juega?
how-to-join = Para unirte, pulsa una de tus teclas o un botón de tu control.
seats-full = No quedan lugares.
free-seat = Lugar libre
add-bot = Añadir bot
strength = Destreza
remove = Quitar
leave = Salir
start = Empezar
too-few-players = Añade antes un jugador o bot
too-many-players = El límite de jugadores en estos niveles es { $limit }. Libera un puesto o elige otros niveles.
mouse = Ratón
gamepad-number = Control { $number }
name = Nombre
your-name = Tu nombre en los récords
name-is = Nombre: { $name }
type-a-name = Pon un nombre
delete = Eliminar
done = Listo
wins = Gana { $name }
draw = Empate
rematch = Revancha
next-match = Otra partida
series-wins = Victorias
wins-are = Gana: { $count }
skip-round = Saltar al resultado
for-exactly = { $most } jugadores
for-between = { $fewest } a { $most } jugadores
seats = Jugadores
level-of = Nivel { $number } de { $count }
get-ready = Prepárate

## Snake Arena

arena-title = Snake Arena
arena-about = Hasta seis serpientes luchan por las manzanas. A solas, es una campaña. Admite niveles de Nibbles.
arena-rounds = Niveles por partida
arena-standings = Tras el nivel { $number } de { $count }
arena-cleared = Nivel { $number } superado
arena-legend-title = Premios y rivales
arena-apple-about = { $points } puntos. La última manzana acaba el nivel.
arena-melon-about = { $points } puntos, y creces como con 2 manzanas.
arena-slow-about = Tus rivales van a media velocidad por { $steps } pasos.
arena-shrink-about = Te acorta a la mitad: { $points } puntos y uno por segmento.
arena-life = Vida
arena-life-about = Una vida más. Cada una da { $points } puntos al acabar el nivel.
arena-warp = Portal
arena-warp-about = Lleva al lugar con la misma letra. Un “?”, a cualquier parte.
arena-rival = Rival
arena-rival-about = { $points } puntos si uno choca contigo. De frente, caen los dos.

## Breakout Duel

duel-title = Duelo Breakout
duel-about = Una paleta a cada lado. Rompe ladrillos y métele gol a tu rival. Admite arenas de LBreakout2.
duel-time-left = Tiempo
duel-to-win = Para ganar
duel-goal = Un gol
duel-goals = Goles
duel-how-to-serve = Saca con Arriba o Abajo.

## Snake's twists

snake-apples = Manzanas
snake-twist = Variante
snake-twists-title = Variantes
snake-portals = Portales
snake-portals-about = Las manzanas van en pares con la misma marca. Come una y sales por la otra.
snake-growing-walls = Muros nuevos
snake-growing-walls-about = Cada dos manzanas brota una piedra. Siempre se puede rodear.
snake-poison = Veneno
snake-poison-about = Una manzana tóxica quita { $cost } puntos y { $cost } segmentos.
snake-flip = Al revés
snake-flip-about = Con cada manzana, cabeza y cola se intercambian.

## Medals, daily games and ghosts

bronze = Bronce
silver = Plata
gold = Oro
all-medals = Tienes las tres medallas.
medal-needs-clearing = { $medal }: supera este nivel
medal-needs-solving = { $medal }: resuélvelo sin ayuda
medal-needs-points = { $medal }: { $points } puntos
medal-needs-moves = { $medal }: hasta { $moves } jugadas
medal-won = Nueva medalla: { $medal }
campaign = Campaña
map = Mapa
play-level = Jugar el nivel { $number }
retry-level = Repetir nivel { $number }
campaign-won = ¡Campaña superada!
rival-beaten = ¡Has vencido al rival!
world-hills = Colinas del ocaso
world-harbour = Puerto de la luna
world-city = Ciudad de neón
world-forest = Bosque del búho
world-volcano = Monte de fuego
daily = Reto diario
daily-of = Reto diario del { $date }
daily-games = Retos diarios
daily-result = Reto diario del { $date }. Racha: { $streak }.
daily-done = Hecho
moves-are = Jugadas: { $moves }
today = Hoy
past-day = { $date }: no cuenta para la racha
calendar = Calendario
month-of = { $month } de { $year }
months = enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre, octubre, noviembre, diciembre
weekdays = lun, mar, mié, jue, vie, sáb, dom
not-best-today = No es tu récord del día
streak = Racha diaria
days =
    { $days ->
        [one] { $days } día
       *[other] { $days } días
    }
race = Competir
race-best = Contra tu récord
ghost = Fantasma
your-best = Tu récord
ahead = Vas ganando
behind = Vas perdiendo
level-with = A la par
race-won = Ganaste
race-lost = Perdiste
race-drawn = Empate
race-score = { $own } a { $other }
lead-in-points = Puntos, en el mismo momento
lead-in-tiles = Fichas colocadas, en el mismo momento
ghost-finished = El fantasma acabó con { $score }.
ghost-solved = Fantasma: { $time }. Jugadas: { $moves }.
share = Guardar
shared = Guardado: { $file }. Un amigo puede soltarlo en la ventana para competir.
trial-sets-no-record = Es una prueba: sin récord
back-to-editor = Volver al editor

## The titles of the built-in levels

title-first-light = Amanecer
title-heartbeat = Latido
title-toadstool = Hongo
title-short-fuse = Mecha corta
title-visitor = Visitante
title-side-door = Por un lado
title-regatta = Regata
title-queen-bee = Abeja reina
title-the-vault = La bóveda
title-kitchen-garden = El huerto
title-monarch = Monarca
title-lift-off = Despegue
title-snow-day = Nevada
title-first-aid = Botiquín
title-pinball = Pinball
title-night-owl = Ave nocturna
title-haunted-house = Casa embrujada
title-loaded-dice = Dados cargados
title-hourglass = Reloj de arena
title-opposites = Opuestos
title-jellyfish = Medusa
title-switchback = Zigzag
title-volcano = Volcán
title-the-keep = El torreón
title-centipede = Ciempiés
title-meadow = Pradera
title-four-gates = Cuatro puertas
title-pillars = Pilares
title-crossroads = Encrucijada
title-open-sea = Mar abierto
title-shortcut = Atajo
title-courtyard = Patio
title-lanes = Carriles
title-diamond = Diamante
title-four-rooms = Cuatro salas
title-combs = Peines
title-stepping-stones = Paso a paso
title-rings = Anillos
title-wormholes = Pasadizos
title-hooks = Ganchos
title-twin-towns = Villas gemelas
title-city-blocks = Cuadras
title-labyrinth = Laberinto
title-citadel = Ciudadela
title-warm-up = Práctica
title-the-wall = El muro
title-goalposts = Los postes
title-powder-keg = Polvorín
title-slalom = Eslalon
title-garden = Jardín
title-two-forts = Dos fuertes

## The level editor

editor = Editar niveles
editor-new = Nuevo: { $game }
editor-campaign = Copiar campaña: { $game }
editor-open = Editar
editor-saved-as = Se guarda como { $file }
editor-read-only = { $file } es de solo lectura; tus cambios se guardan como copia entre tus niveles.
editor-has-draft = { $file } tiene cambios sin guardar, que vuelven al abrirlo.
editor-try = Probar
editor-bot = Probar con bot
editor-save = Guardar
editor-save-copy = Guardar copia
editor-paint = Pintar
editor-erase = Borrar
editor-pick = Tomar
editor-line = Línea
editor-box = Caja
editor-fill = Rellenar
editor-mirror = Espejo
editor-use = Usar
editor-brush = Pincel
editor-buttons = Botones
editor-title = Título
editor-author = Autor
editor-shift = Mover
editor-add = Añadir
editor-copy = Copiar
editor-sound = Este nivel se puede jugar. El clic derecho borra y la rueda cambia el pincel.
editor-nothing-to-break = No hay ladrillos que romper, así que el juego omite este nivel.
editor-shut-in = Ninguna bola llega a los ladrillos marcados; solo con suerte se supera este nivel.
editor-bonus-needs-brick = El bono marcado necesita un ladrillo que se rompa, o nunca caerá.
editor-no-start = Este nivel no tiene inicio. Pinta uno con una flecha.
editor-broken-warp = El portal marcado no funciona. Necesita 2×2 casillas libres y como mucho una pareja o salida; una salida necesita su portal.
editor-faces-wall = El inicio marcado da a un muro. Gíralo o déjale tres casillas libres.
editor-no-room = Desde el inicio marcado, la serpiente no tiene espacio para acabar el nivel.
editor-wall = Muro
editor-wall-about = Un borde sin muro da al otro lado.
editor-start = Inicio
editor-start-about = Uno por jugador, en orden de lectura.
editor-entrance = Portal { $symbol }
editor-entrance-about = Dos se unen entre sí. Uno solo lleva a su salida o, sin ella, a cualquier parte.
editor-exit = Salida { $symbol }
editor-exit-about = Adonde lleva el portal con esta letra.
editor-unsaved = Tienes cambios sin guardar.
editor-discard = Descartarlos
editor-keep-editing = Seguir editando
editor-changed = Otro programa cambió este archivo.
editor-overwrite = Reemplazar con el mío
editor-reload = Cargarlo en vez del mío
editor-reloaded = El archivo cambió y se cargó de nuevo. Deshacer recupera lo que había.
editor-recovered = Tus cambios se recuperaron.
editor-set-full = Este conjunto está lleno: admite 30 000 niveles y 16 MB. Empieza otro.
editor-cut-off = El nivel reducido perdió: { $name }. Deshacer lo recupera.

## Opening files

open = Abrir
drop-advice = Suelta en la ventana, o pega, una imagen, un tema, niveles o la partida de un amigo.
gallery-advice = Suelta tus propias fotos en la ventana.
skin-advice = Suelta un tema o un paquete de imágenes en la ventana.
drop-to-open = Suéltalo para abrirlo
# The name of a text or a picture that was pasted, where a file's name would stand.
pasted = Portapapeles
unknown-file = “{ $file }” no es una imagen, un tema, una colección de niveles, un replay ni un código.
one-at-a-time = Solo las imágenes se pueden abrir juntas. Abre estos archivos uno por uno.
nothing-to-paste = No hay nada que pegar. Copia antes un archivo, una imagen o el código de un amigo.
no-dialog = El sistema no mostró ningún diálogo. Suelta o pega el archivo, o instala xdg-desktop-portal o zenity.
use-for = Usar para “{ $name }”
use-for-another = Usar para otro sprite
use-for-a-sprite = Usar para un sprite
use-as-puzzle = Usar como rompecabezas
click-a-sprite = Haz clic en un sprite
sprite-used = Nueva imagen: { $name }. Ctrl+Z la retira.
sprite-in-place = Ese archivo ya está entre tus sprites.
sprite-taken-back = Imagen retirada.
nothing-to-take-back = No quedan imágenes añadidas que retirar.
has-ground = Esta imagen tiene un fondo liso
clear-ground = Quitar el fondo
keep-ground = Dejar el fondo
a-skin = Un tema
a-skin-by = Un tema de { $author }
install-and-use = Instalar y usar
install-without-grounds = Instalar y quitar los fondos lisos
skin-in-use = El tema “{ $name }” está en uso.
skin-covered =
    { $count ->
        [one] { $count } sprite tuyo tapa este tema.
       *[other] { $count } sprites tuyos tapan este tema.
    }
pack-of =
    { $count ->
        [one] { $count } imagen
       *[other] { $count } imágenes
    }
make-skin = Crear un tema con esto
levels-for =
    { $count ->
        [one] { $count } nivel para { $game }
       *[other] { $count } niveles para { $game }
    }
install-and-play = Instalar y jugar
install-and-edit = Editar
game-from = Una partida de { $name }, que dura { $time }
a-friend = un amigo
race-it = Competir
watch-it = Ver

## The sprite picker

change-sprites = Cambiar los sprites
uncover-skin = Mostrar el tema; Ctrl+Z recupera los míos
my-skin = Mi tema
picker-advice = Haz clic en un sprite del juego y luego en su imagen.
no-pictures-yet = Suelta imágenes, una carpeta o un zip en la ventana, o elige Añadir imágenes.
all-of-its-kind = Todo su tipo
cut-into-cells = Cortar en casillas
all-pictures = Todas las imágenes
columns = Columnas
rows = Filas
turn = Girar
flip = Voltear
trim = Recortar
add-pictures = Añadir imágenes
save-zip = Guardar como zip
part-outside = Una parte que skin.toml o un atlas toma de { $file } queda fuera de sus { $limit } píxeles.
broken-atlas = { $file } no es un atlas que Centicade lea ({ $cause }); expórtalo de nuevo.
no-such-image = { $file } nombra la imagen “{ $name }”, que no está en el tema.
no-such-region = { $file } no tiene al lado un atlas con la región “{ $name }”.
out-of-shape = { $file } queda muy deformado ({ $name }); dale `frames`, un `rect` o un `fit` en skin.toml.
solid-ground = { $file } tiene un fondo liso; para quitarlo, empieza skin.toml con la línea: { $name }
more-like-it = Lo mismo pasa con { $count } más, como { $name }.

## Sending

copy = Copiar
copy-to-send = Copiar para enviar
copied = Copiado. Pégalo en un mensaje a un amigo.
cannot-copy = No hay acceso al portapapeles, así que no se copió nada.
sent-points = { $game }, de { $name }. Puntos: { $score }.
sent-moves = { $game }, de { $name }. Jugadas: { $score }.
sent-levels = Los niveles “{ $name }”.
paste-into = Pega esto en { $name }:
too-long-for-code = No cabe en un código, así que se guardó como archivo
send-the-file = Envía el archivo a un amigo, que podrá soltarlo en la ventana.
show-folder = Mostrar su carpeta
cannot-show-folder = No se puede abrir un gestor de archivos para mostrar los tuyos.
code-damaged = El código está incompleto o alterado. Cópialo entero o pídelo de nuevo.
code-too-large = Al descomprimirse, el código supera el límite de { $limit } MB.
code-newer = El código es de un Centicade más nuevo; actualiza para abrirlo.
editor-send = Enviar
rename = Renombrar
name-taken = La colección no puede llamarse “{ $name }”; elige otro nombre.

touch-to-start = Toca para empezar
touch-paddle = Arrastra en cualquier parte para mover la paleta.
touch-steer = Desliza para girar.
touch-other = Toca o desliza para jugar.
touch-buttons = Mantén los botones para jugar.
breakout-how-to-serve-by-touch = Arrastra para apuntar y toca
snake-tap = Toca para seguir
needs-larger-screen = Esto necesita una pantalla más grande.
settings-in-browser = Se guardan en este navegador, con tus partidas y récords.
download-data = Descargar tus datos
downloaded = { $file } está en tus descargas.
data-title = Partidas guardadas y récords
data-about = Se suman a los tuyos, con sus medallas, temas y niveles. No se reemplaza nada tuyo.
data-add = Añadirlos a los míos
data-added = Se han añadido las partidas y los récords.
storage-full = El navegador no tiene espacio para guardar. El juego sigue; para conservar lo nuevo, descarga tus datos en los ajustes.
storage-refused = El navegador no deja guardar nada a esta página. El juego sigue; para conservar lo nuevo, descarga tus datos en los ajustes.
storage-cleared = El navegador ha borrado tus datos. Esta pestaña aún los tenía y los guarda de nuevo.
link-unknown = El enlace «{ $name }» no lleva a nada aquí. Puede estar cortado o ser de una versión más nueva.
fetch-failed = No se pudo descargar { $file }. Conéctate a internet y vuelve a cargar la página.
crashed = Un fallo ha detenido el juego. Tus partidas guardadas y tus récords se conservan.
too-much-to-open = Es demasiado para abrirlo en un navegador; los límites son 10 000 archivos y { $limit } MB.
