### German. Model-written; no native speaker has checked it.

## Words that several games share

score = Punkte
best = Rekord
time = Zeit
moves = Züge
average-of = Schnitt aus { $count }
level = Level
size = Größe
difficulty = Schwierigkeit
easy = Leicht
normal = Normal
hard = Schwer
on = An
off = Aus
move = Bewegen
steer = Lenken
pause = Pause
restart = Neustart
retry = Nochmal
shuffle = Mischen
hint = Tipp
show-move = Zug zeigen
undo = Undo
redo = Redo
legend = Legende
game-over = Spiel vorbei
victory = Sieg
space-key = Leer

## Menus and messages

tagline = Nur noch eine Runde
classics = Klassiker
language-name = Deutsch
records = Rekorde
settings = Optionen
quit = Beenden
menu = Menü
back = Zurück
choose = Wählen
confirm = Bestätigen
change = Ändern
continue = Fortsetzen
play = Spielen
new-game = Neues Spiel
saves-which = Welches Spiel willst du fortsetzen?
save-ordinary = Dein Spiel
save-earlier = Ein früheres Spiel vom { $date }
save-race = Das Rennen gegen { $name }
save-race-best = Das Rennen gegen deinen Rekord
replace-save = Ein neues Spiel ersetzt dein gespeichertes.
continue-saved = Gespeichertes Spiel fortsetzen
replace-saved = Durch ein neues ersetzen
play-again = Noch einmal
watch-bot = Bot zusehen
best-is = Rekord: { $score }
best-moves =
    Rekord { $board }: { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }
keys = Tasten
mouse-too = Die Maus geht auch. Rechtsklick pausiert.

levels = Levels
level-set = Levelset
n-of = { $number } von { $count }
not-reached = Noch gesperrt
choose-level = Dieses Level wählen
jump-by-letter = Tippe einen Anfangsbuchstaben

press-to-start = Zum Start Taste oder Klick
paused = Pause
resume = Weiter
solved = Gelöst
new-record = Neuer Rekord!
place = Platz { $place } deiner Rekorde
no-place = Nicht in deinen Top { $count }
no-points = Diesmal keine Punkte
pace = Dein Tempo: { $pace } Steine/Sekunde.
against-solver = Deine Züge: { $own }. Der Löser: { $solver }.
bot-sets-no-record = Kein Rekord für den Bot
help-sets-no-record = Hilfe oder bekanntes Brett: kein Rekord

game = Spiel
options = Modus
best-time = Bestzeit
rank-by-time = Nach Zeit
rank-by-moves = Nach Zügen
date = Datum
watch = Ansehen
finish-a-game = Für Rekorde spiele bis zum Ende.
seek = Spulen
step = Schritt
speed = Tempo

language = Sprache
sound = Ton
volume = Lautstärke
reduced-motion = Weniger Bewegung
window-size = Fenstergröße, ab nächstem Start
always-on-top = Im Vordergrund
show-data = Deine Dateien
usual-keys = Tasten zurücksetzen
press-new-key = Taste drücken…
no-key = Keine
menu-key = { $key } steuert die Menüs; nimm eine andere.
key-swapped = „{ $control }“ hatte die Taste und liegt nun auf { $key }.
key-lost = „{ $control }“ hatte die Taste und hat nun keine.
button-fixed = Nur Aktionen mit einem Knopf können einen anderen bekommen.
legend-or-move = Legende, Zug zeigen
your-keys = Drücke deine vier Tasten
left = Links
right = Rechts
up = Hoch
down = Runter
action = Aktion
mute = Stumm
capture = Screenshot
meter = Leistung

sound-on = Ton ist an
sound-off = Ton ist aus
sound-too-long = { $file } ist zu lang für einen Effekt; kürze auf höchstens 30 Sekunden.
readings = Tempo { $rate } % · Zeichnen { $drawing } ms · Ausgabe { $presenting } ms
captured = { $file } bei deinen Dateien gespeichert
captured-game = { $file } gespeichert, das Spiel als { $replay }
cannot-save = { $file } nicht gespeichert: { $cause }.
set-aside = { $file } ist unbrauchbar ({ $cause }) und heißt nun { $name }. Zum Weiternutzen reparieren und umbenennen.
newer-file = { $file } stammt aus einem neueren Centicade und bleibt unberührt; mach ein Update.
unreadable = { $file } ist nicht lesbar: { $cause }
not-an-image = { $file } ist kein Bild, das Centicade liest; speichere es als PNG.
not-a-sound = { $file } ist kein Ton, den Centicade liest; speichere als WAV, Ogg Vorbis, MP3 oder FLAC.
sound-encoding = { $file } hat eine Kodierung, die Centicade nicht liest ({ $name }); speichere als einfaches WAV, Ogg Vorbis, MP3 oder FLAC.
not-a-font = { $file } ist keine Schrift, die Centicade liest; nimm TTF oder OTF mit Konturen.
not-a-zip = { $file } ist kein ganzes Zip; packe den Skin-Ordner neu.
damaged-image = { $file } ist defekt oder gekürzt ({ $cause }); speichere neu.
image-too-large = { $file } ist zu groß; verkleinere auf höchstens 16.384 px je Seite und 64 Megapixel.
misnamed = { $file } hat einen unbekannten Namen; meintest du { $name }?
averages = Schnitt deiner letzten 5 Lösungen: { $five } · letzte 12: { $twelve }
saving-stopped = Das Spiel läuft weiter und versucht weiter zu speichern.
saving-resumed = Speichern geht wieder, alles ist gespeichert.
quit-unsaved = Beenden mit ungespeicherten Änderungen.
unsaved = Nicht alles gespeichert
unsaved-advice = Schaffe Platz oder behebe die Ursache, dann wird gespeichert. Beendest du jetzt, ist es weg.
keep-trying = Weiter warten
trying = Speicherversuch…
quit-in = Ende in { $seconds } s
loading = Lädt…
line-skipped = { $file }: { $cause }. Die Zeile wird ignoriert.
no-end-marker = { $file } hat keine Endmarke, das Bild ist aber ganz und wird genutzt; speichere es neu.
unused-nested = { $file } bleibt ungenutzt, da in eigenem Ordner; verschiebe es nach { $name }
unused-source = { $file } bleibt ungenutzt, da es eine Editor-Datei ist; exportiere sie als { $name }
unused-hidden = { $file } bleibt ungenutzt, da { $name } Vorrang hat; entferne eins davon.
unused-image = { $file } bleibt ungenutzt, da kein Sprite so heißt; zieh es ins Fenster, um eins zu wählen.
unused-archive = { $file } bleibt ungenutzt; ein Skin gehört als Zip oder Ordner in den Ordner „skins“.
unused-file = { $file } bleibt ungenutzt, da weder Teil eines Skins noch Levelset; verschiebe die Datei.
unused-files = Ungenutzte Dateien: { $count }.
unused-sound = { $file } bleibt ungenutzt; Musik heißt music.ogg, die Effekte in sounds/ heißen { $name }.
unused-misplaced = { $file } bleibt ungenutzt, da am falschen Ort; verschiebe die Datei nach { $name }
fullscreen = Vollbild
gamepad-plugged = Gamepad angeschlossen
gamepad-unplugged = Gamepad getrennt
start-again = Neu starten?
start-again-warning = Das Spiel geht verloren.
game-stopped = Ein Fehler im Spiel hat es angehalten
crash-kept = Schick diese Aufzeichnung an den Autor des Spiels: { $file }
keep-playing = Weiterspielen
mouse-paddle = Klicke, und der Schläger folgt der Maus. Rechtsklick pausiert.
mouse-turns = Klicke zum Lenken neben die Schlange. Rechtsklick pausiert.

## Breakout

breakout-title = Breakout
breakout-about = Bomben, Boni und Kombos. Spielt auch LBreakout-Sets.
breakout-serve = Abschuss
breakout-aim = Zielen
breakout-lives = Leben
breakout-combo = Kombo
breakout-bricks-left = Steine übrig
breakout-level-of = Level { $number } von { $count }
breakout-level-number = Level { $number }
breakout-by = von { $author }
breakout-how-to-serve = Zielen, dann Klick oder { $key }
breakout-how-to-serve-by-space = Zielen, dann Klick oder Leertaste
breakout-cleared = Level geschafft
breakout-lives-bonus = +{ $points } für übrige Leben
breakout-seconds = { $seconds } s

breakout-bricks = Steine
breakout-good-bonuses = Boni zum Fangen
breakout-other-bonuses = Gefahren und Wagnisse

breakout-plain = Einfach
breakout-plain-about = Ein Treffer, jede Farbe. 100 Punkte.
breakout-armored = Gepanzert
breakout-armored-about = Ein Treffer pro Niete. Je 100 Punkte.
breakout-healing = Heilend
breakout-healing-about = Heilt alle 4 s einen Treffer, bis zu drei. 200 bis 600 Punkte.
breakout-hidden = Versteckt
breakout-hidden-about = Erst unsichtbar. Vier Treffer, 400 Punkte.
breakout-bomb = Bombe
breakout-bomb-about = Sprengt Nachbarn, auch Bomben. 200 Punkte.
breakout-seed = Samen
breakout-seed-about = Sät beim Zerbrechen ringsum neue Steine. 200 Punkte.
breakout-steel = Stahl
breakout-steel-about = Bricht nur per Energieball. Darf bleiben. 1000 Punkte.
breakout-bumper = Bumper
breakout-bumper-about = Stahl, der den Ball zufällig ablenkt.
breakout-wall = Mauer
breakout-wall-about = Bricht nie. Spiel drum herum.
breakout-combo-about = Triff Steine in Serie: Je fünf steigern den Wert, bis zu ×5.

breakout-points = Punkte
breakout-points-about = Von 200 bis 10.000.
breakout-gold-rush = Goldrausch
breakout-gold-rush-about = Aus einfachen fallen 1000 Punkte.
breakout-wider = Breiter
breakout-wider-about = Der Schläger wächst.
breakout-life = Extraleben
breakout-life-about = Bis zu neun.
breakout-extra-ball = Extraball
breakout-extra-ball-about = Nur der letzte kostet ein Leben.
breakout-sticky = Kleber
breakout-sticky-about = Ball fangen, zielen, neu abschießen.
breakout-energy = Energieball
breakout-energy-about = Brennt durch Steine, sogar Stahl.
breakout-floor = Boden
breakout-floor-about = Kein Ball fällt raus.
breakout-gun = Kanone
breakout-gun-about = Der Schläger feuert selbst.
breakout-slow = Zeitlupe
breakout-slow-about = Zeit zum Denken.
breakout-joker = Joker
breakout-joker-about = Nimmt gute Boni doppelt, entfernt schlechte.
breakout-explosive = Feuerball
breakout-explosive-about = Getroffene Steine explodieren.
breakout-magnet = Magnet
breakout-magnet-about = Zieht gute Boni zum Schläger.
breakout-lightning = Blitz
breakout-lightning-about = Fällt, wenn du festhängst. Trifft Steine überall.
breakout-narrower = Schmaler
breakout-narrower-about = Schläger schrumpft.
breakout-frozen = Frost
breakout-frozen-about = Der Schläger friert fest.
breakout-fast = Turboball
breakout-fast-about = Sofort auf Höchsttempo.
breakout-darkness = Dunkelheit
breakout-darkness-about = Nur der Ball erhellt die Steine.
breakout-chaos = Chaos
breakout-chaos-about = Der Ball prallt zufällig ab.
breakout-ghost = Geist
breakout-ghost-about = Der Schläger verschwindet im Stillstand.
breakout-weak = Softball
breakout-weak-about = 2 von 5 Treffern verpuffen.
breakout-bad-magnet = Fluch
breakout-bad-magnet-about = Zieht Gefahren zum Schläger.
breakout-random = Wundertüte
breakout-random-about = Ein Bonus, gut oder übel.
breakout-cancel = Tabula rasa
breakout-cancel-about = Beendet alle Effekte, auch gute.
breakout-more-time = Mehr Zeit
breakout-more-time-about = Effekte halten 7 Sekunden länger.

## Snake

snake-title = Snake
snake-about = Friss, wachse, fülle das Brett. Mit Extras und Hindernissen.
snake-console-title = Konsolen-Snake
snake-console-about = Das C-Tutorial: Textzellen, immer schneller.
snake-canvas-title = Canvas-Snake
snake-canvas-about = Das JavaScript-Tutorial: Crash, und von vorn.

snake-edges = Ränder
snake-walls = Mauern
snake-wrap = Offen
snake-obstacles = Hindernisse
snake-none = Keine
snake-fixed = Fest
snake-moving = Beweglich
snake-items = Extras

snake-steps = Schritte
snake-length = Länge
snake-speed = Felder/Sekunde
snake-filled = Brett gefüllt

snake-legend-title = Futter, Extras, Hindernisse
snake-food = Apfel
snake-food-about = Ein Punkt und ein Glied. Jeder macht dich etwas schneller.
snake-big-food = Melone
snake-big-food-about = { $points } Punkte. Kommt alle { $apples } Äpfel und wartet nicht lange.
snake-slow = Zeitlupe
snake-slow-about = Ein Drittel langsamer für { $steps } Schritte.
snake-shrink = Kürzen
snake-shrink-about = Kürzt dich um ein Viertel, bis zu { $segments } Glieder. Die Punkte bleiben.
snake-ghost = Geist
snake-ghost-about = Gleite { $steps } Schritte durch Mauern, Hindernisse und dich selbst.
snake-double = Doppelt
snake-double-about = Futter zählt { $steps } Schritte lang doppelt.
snake-stone = Stein
snake-stone-about = Aufprall ist tödlich. Steine mauern nie Futter ein.
snake-moving-obstacle = Mobiles Hindernis
snake-moving-obstacle-about = Wandert hin und her. Aufprall ist tödlich, doch es rammt dich nie.

snake-console-score = PUNKTE : { $score }
snake-console-best = REKORD : { $score }
snake-console-steer = { $up } { $left } { $down } { $right } : lenken
snake-console-keys = { $pause } : Pause   { $restart } : Neustart
snake-press-space = Weiter mit Leertaste
snake-press-a = Weiter mit A
snake-thanks = Danke fürs Spielen!
snake-press-enter = Verlassen mit Enter
snake-canvas-score = Punkte :{ $score }

## Fifteen

fifteen-title = 15-Puzzle
fifteen-window-title = 15-Puzzle
fifteen-about = Ordne die Steine durch Schieben, 2×2 bis 10×10.
fifteen-board = Brett
fifteen-look = Steine
fifteen-numbers = Zahlen
fifteen-layers = Farbe je Schicht
fifteen-picture = Bild
fifteen-mouse = Maus
fifteen-click = Klicken
fifteen-hover = Zeigen
fifteen-solved = Gelöst!
fifteen-unranked = Übung: kein Rekord
fifteen-slide = Schieben

## Classic Breakout and Bounce

breakout-classic-title = Breakout klassisch
breakout-classic-about = Das Java-Swing-Tutorial: eine Mauer, ein Leben.
bounce-title = Bounce
bounce-about = Das libGDX-Tutorial, in vier Stufen aufgebaut.
bounce-stage = Stufe
bounce-roll = Rollen
bounce-rebound = Abprallen
bounce-walls = Vier Wände
bounce-paddle = Schläger
bounce-velocity = Tempo
bounce-original = Original
animation-too-large = { $file } ist als Animation zu lang; kürze auf höchstens 2000 Bilder und insgesamt 64 Megapixel.
animation-too-deep = { $file } hat 16 Bit pro Kanal und steht daher still; speichere mit 8 Bit.
file-too-large = { $file } überschreitet das Limit von { $limit } MB.
file-mistake = { $file }: { $cause }
skin-too-large = { $file } ist zu groß für einen Skin; erlaubt sind 10.000 Dateien und bei Zips 512 MB entpackt.
sprites-too-large = Die Sprites von { $file } werden nicht verwendet; verkleinere sie auf insgesamt höchstens 256 Megapixel.
no-room = { $file } wird nicht verwendet; Effekte und Schriften dürfen zusammen { $limit } MB Speicher belegen.
font-blank = { $file } kann { $name } nicht zeichnen; das übernehmen die eingebauten Schriften.
script-undrawable = { $file } enthält Schrift, die Centicade nicht zeichnen kann: { $name }.
skin-empty = { $file } enthält nichts für einen Skin; zieh es ins Fenster, um aus den Bildern einen zu machen.
skin = Skin
skin-default = Standard
skin-by = von { $author }
skin-game = Spiel
skin-use = Skin verwenden
uneven-strip = { $file } ist nicht in { $limit } gleich große Bilder teilbar; ändere die Größe oder in skin.toml `frames` oder `columns`.
zip-method = { $file } hat ein Passwort oder eine unübliche Kompression; packe mit Standardwerten neu.
zip-outside = { $file } hat den Eintrag { $name }, der aus dem Skin hinausführt und entfällt.
poor-contrast = { $thing } ist auf { $behind } schwer zu sehen; mach eins davon heller oder dunkler.
skins = Skins
gallery = Bilder
gallery-open = Alle Bilder, auch deine
gallery-page = Seite
music-volume = Musiklautstärke
outlines = Sprites umranden
review-old = Alt
review-new = Neu
review-difference = Unterschied
review-no-image = Kein Bild
review-same-pixels = Die Pixel sind gleich
review-all = Nebeneinander
review-flip = Wechseln
review-close-up = Detail
review-reject = Ablehnen
review-accept = Annehmen
review-zoom = Zoom
review-pan = Bewegen
review-skip = Auslassen
review-gone = { $file } fehlt oder ist nicht lesbar; starte die Prüfung neu.

## Games for several

player-number = Spieler { $number }
easy-bot = Bot: leicht
normal-bot = Bot: normal
hard-bot = Bot: schwer
easy-bot-about = Ein Anfänger, der träumt und patzt.
normal-bot-about = Vorsichtig, und spielt für sich.
hard-bot-about = Flink, und spielt gegen dich.
who-plays = Wer spielt?
how-to-join = Zum Mitspielen drücke eine deiner Tasten oder einen Gamepad-Knopf.
seats-full = Alle Plätze besetzt.
free-seat = Freier Platz
add-bot = Bot dazu
strength = Stärke
remove = Entfernen
leave = Verlassen
start = Start
too-few-players = Füge Spieler oder Bot hinzu
too-many-players = Für diese Level ist die Spielerzahl auf { $limit } begrenzt. Mach einen Platz frei oder wähle andere Level.
mouse = Maus
gamepad-number = Gamepad { $number }
name = Name
your-name = Dein Name für Rekorde
name-is = Name: { $name }
type-a-name = Name eingeben
delete = Löschen
done = Fertig
wins = { $name } gewinnt
draw = Remis
rematch = Revanche
next-match = Nächstes Match
series-wins = Siege
wins-are = Siege: { $count }
skip-round = Zum Ergebnis springen
for-exactly = { $most } Spieler
for-between = { $fewest } bis { $most } Spieler
seats = Spieler
level-of = Level { $number } von { $count }
get-ready = Bereit?

## Snake Arena

arena-title = Snake-Arena
arena-about = Bis zu sechs Schlangen kämpfen um Äpfel. Allein eine Kampagne. Spielt auch Nibbles-Levels.
arena-rounds = Levels pro Match
arena-standings = Nach Level { $number } von { $count }
arena-cleared = Level { $number } geschafft
arena-legend-title = Beute und Rivalen
arena-apple-about = { $points } Punkte. Der letzte Apfel beendet das Level.
arena-melon-about = { $points } Punkte, und Wachstum wie zwei Äpfel.
arena-slow-about = Alle anderen sind { $steps } Schritte lang halb so schnell.
arena-shrink-about = Halbiert dich, für { $points } Punkte plus einen pro Glied.
arena-life = Leben
arena-life-about = Ein Leben mehr. Jedes bringt am Levelende { $points } Punkte.
arena-warp = Warp
arena-warp-about = Führt zum Feld mit gleichem Buchstaben, ein „?“ irgendwohin.
arena-rival = Rivale
arena-rival-about = { $points } Punkte, wenn dich einer rammt. Kopf an Kopf trifft es beide.

## Breakout Duel

duel-title = Breakout-Duell
duel-about = Ein Schläger pro Seite. Zerschlage Steine und triff am Rivalen vorbei. Spielt auch LBreakout2-Arenen.
duel-time-left = Restzeit
duel-to-win = Zum Sieg
duel-goal = Ein Tor
duel-goals = Tore
duel-how-to-serve = Abschuss mit Hoch oder Runter.

## Snake's twists

snake-apples = Äpfel
snake-twist = Variante
snake-twists-title = Varianten
snake-portals = Portale
snake-portals-about = Je zwei Äpfel tragen dasselbe Zeichen. Friss einen, und du kommst beim anderen heraus.
snake-growing-walls = Neue Mauern
snake-growing-walls-about = Nach jedem zweiten Apfel wächst ein Stein. Es führt immer ein Weg vorbei.
snake-poison = Gift
snake-poison-about = Ein Giftapfel kostet { $cost } Punkte und { $cost } Glieder.
snake-flip = Umkehr
snake-flip-about = Bei jedem Apfel tauschen Kopf und Schwanz den Platz.

## Medals, daily games and ghosts

bronze = Bronze
silver = Silber
gold = Gold
all-medals = Du hast alle drei Medaillen.
medal-needs-clearing = { $medal }: Level schaffen
medal-needs-solving = { $medal }: ohne Hilfe lösen
medal-needs-points = { $medal }: { $points } Punkte
medal-needs-moves = { $medal }: höchstens { $moves } Züge
medal-won = Neue Medaille: { $medal }
campaign = Kampagne
map = Karte
play-level = Level { $number } spielen
retry-level = Level { $number } erneut
campaign-won = Kampagne gewonnen!
rival-beaten = Rivale geschlagen!
world-hills = Hügel im Abendrot
world-harbour = Hafen im Mond
world-city = Neonstadt
world-forest = Eulenwald
world-volcano = Feuerberg
daily = Tagesspiel
daily-of = Das Tagesspiel vom { $date }
daily-games = Tagesspiele
daily-result = Tagesspiel vom { $date }. Serie: { $streak }.
daily-done = Erledigt
moves-are = Züge: { $moves }
today = Heute
past-day = { $date }: zählt nicht für die Serie
calendar = Kalender
month-of = { $month } { $year }
months = Januar, Februar, März, April, Mai, Juni, Juli, August, September, Oktober, November, Dezember
weekdays = Mo, Di, Mi, Do, Fr, Sa, So
not-best-today = Nicht dein Tagesrekord
streak = Tagesserie
days =
    { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    }
race = Rennen
race-best = Rekordjagd
ghost = Geist
your-best = Dein Rekord
ahead = Du führst
behind = Du liegst hinten
level-with = Kopf an Kopf
race-won = Gewonnen
race-lost = Verloren
race-drawn = Unentschieden
race-score = { $own } zu { $other }
lead-in-points = Punkte zur selben Zeit
lead-in-tiles = Richtige Steine zur selben Zeit
ghost-finished = Der Geist kam auf { $score }.
ghost-solved = Zeit des Geistes: { $time }. Züge: { $moves }.
share = Speichern
shared = { $file } gespeichert. Freunde ziehen es ins Fenster und treten dagegen an.
trial-sets-no-record = Kein Rekord beim Testen
back-to-editor = Zurück zum Editor

## The titles of the built-in levels

title-first-light = Morgenrot
title-heartbeat = Herzschlag
title-toadstool = Fliegenpilz
title-short-fuse = Kurze Lunte
title-visitor = Besucher
title-side-door = Seitentür
title-regatta = Regatta
title-queen-bee = Die Königin
title-the-vault = Der Tresor
title-kitchen-garden = Gemüsebeet
title-monarch = Monarch
title-lift-off = Abgehoben
title-snow-day = Schneefrei
title-first-aid = Erste Hilfe
title-pinball = Flipper
title-night-owl = Nachteule
title-haunted-house = Spukhaus
title-loaded-dice = Würfelglück
title-hourglass = Sanduhr
title-opposites = Gegensätze
title-jellyfish = Qualle
title-switchback = Serpentine
title-volcano = Vulkan
title-the-keep = Bergfried
title-centipede = Tausendfüßer
title-meadow = Wiese
title-four-gates = Vier Tore
title-pillars = Säulen
title-crossroads = Kreuzung
title-open-sea = Hohe See
title-shortcut = Abkürzung
title-courtyard = Innenhof
title-lanes = Bahnen
title-diamond = Raute
title-four-rooms = Vier Zimmer
title-combs = Kämme
title-stepping-stones = Trittsteine
title-rings = Ringe
title-wormholes = Wurmlöcher
title-hooks = Haken
title-twin-towns = Partnerstädte
title-city-blocks = Häuserblocks
title-labyrinth = Labyrinth
title-citadel = Zitadelle
title-warm-up = Aufwärmen
title-the-wall = Die Mauer
title-goalposts = Torpfosten
title-powder-keg = Pulverfass
title-slalom = Slalom
title-garden = Garten
title-two-forts = Zwei Burgen

## The level editor

editor = Level-Editor
editor-new = Neu: { $game }
editor-campaign = Originalkopie: { $game }
editor-open = Bearbeiten
editor-saved-as = Gespeichert als { $file }
editor-read-only = { $file } ist schreibgeschützt; Änderungen landen als Kopie bei deinen eigenen Levels.
editor-has-draft = { $file } hat Ungespeichertes, das beim Öffnen zurückkommt.
editor-try = Testen
editor-bot = Bot testet
editor-save = Speichern
editor-save-copy = Als Kopie
editor-paint = Malen
editor-erase = Radieren
editor-pick = Pipette
editor-line = Linie
editor-box = Rechteck
editor-fill = Füllen
editor-mirror = Spiegeln
editor-use = Anwenden
editor-brush = Pinsel
editor-buttons = Knöpfe
editor-title = Titel
editor-author = Autor
editor-shift = Schieben
editor-add = Neu
editor-copy = Kopieren
editor-sound = Das Level ist spielbar. Rechtsklick radiert, das Mausrad wechselt den Pinsel.
editor-nothing-to-break = Kein Stein zu zerschlagen, daher wird das Level übersprungen.
editor-shut-in = Kein Ball erreicht die markierten Steine; das Level ist nur mit Glück zu schaffen.
editor-bonus-needs-brick = Der markierte Bonus braucht einen zerstörbaren Stein, sonst fällt er nie.
editor-no-start = Dem Level fehlt ein Start. Male ihn mit einem Pfeil.
editor-broken-warp = Der markierte Warp geht nicht. Er braucht 2×2 freie Felder und höchstens einen Partner oder Ausgang; ein Ausgang braucht seinen Warp.
editor-faces-wall = Der markierte Start zeigt zur Mauer. Dreh ihn oder lass drei Felder frei.
editor-no-room = Vom markierten Start aus fehlt der Schlange Platz, um das Level zu schaffen.
editor-wall = Mauer
editor-wall-about = Offene Ränder führen nach drüben.
editor-start = Start
editor-start-about = Einer pro Spieler, in Lesereihenfolge.
editor-entrance = Warp { $symbol }
editor-entrance-about = Zwei führen zueinander. Einer führt zu seinem Ausgang, ohne ihn irgendwohin.
editor-exit = Ausgang { $symbol }
editor-exit-about = Ziel des Warps mit diesem Buchstaben.
editor-unsaved = Änderungen nicht gespeichert.
editor-discard = Verwerfen
editor-keep-editing = Weiterbauen
editor-changed = Die Datei wurde von außen geändert.
editor-overwrite = Durch meine ersetzen
editor-reload = Statt meiner laden
editor-reloaded = Die Datei wurde geändert und neu geladen. Undo holt den alten Stand zurück.
editor-recovered = Dein Entwurf ist zurück.
editor-set-full = Dieses Set ist voll: höchstens 30.000 Level und 16 MB. Beginne ein neues.
editor-cut-off = Dem kleineren Level fehlt jetzt: { $name }. Undo holt es zurück.

## Opening files

open = Öffnen
drop-advice = Zieh ein Bild, einen Skin, Levels oder das Spiel eines Freundes ins Fenster oder füge es ein.
gallery-advice = Zieh eigene Fotos ins Fenster.
skin-advice = Zieh einen Skin oder ein Bilderpaket ins Fenster.
drop-to-open = Zum Öffnen loslassen
# The name of a text or a picture that was pasted, where a file's name would stand.
pasted = Zwischenablage
unknown-file = „{ $file }“ ist weder Bild noch Skin, Levelset, Replay oder Code.
one-at-a-time = Nur Bilder lassen sich zusammen öffnen. Öffne diese Dateien einzeln.
nothing-to-paste = Nichts zum Einfügen. Kopiere erst eine Datei, ein Bild oder den Code eines Freundes.
no-dialog = Das System zeigt keinen Dialog. Zieh die Datei ins Fenster, füge sie ein oder installiere xdg-desktop-portal oder zenity.
use-for = Für „{ $name }“ nehmen
use-for-another = Für ein anderes Sprite nehmen
use-for-a-sprite = Für ein Sprite nehmen
use-as-puzzle = Als Puzzle nehmen
click-a-sprite = Klicke auf ein Sprite
sprite-used = Neues Bild: { $name }. Ctrl+Z nimmt es zurück.
sprite-in-place = Die Datei gehört schon zu deinen Sprites.
sprite-taken-back = Das Bild ist zurückgenommen.
nothing-to-take-back = Kein abgelegtes Bild mehr zum Zurücknehmen.
has-ground = Der Hintergrund ist einfarbig
clear-ground = Freistellen
keep-ground = So lassen
a-skin = Ein Skin
a-skin-by = Ein Skin von { $author }
install-and-use = Installieren und verwenden
install-without-grounds = Installieren und Bilder freistellen
skin-in-use = Der Skin „{ $name }“ ist aktiv.
skin-covered =
    { $count ->
        [one] { $count } eigenes Sprite überdeckt diesen Skin.
       *[other] { $count } eigene Sprites überdecken diesen Skin.
    }
pack-of =
    { $count ->
        [one] { $count } Bild
       *[other] { $count } Bilder
    }
make-skin = Einen Skin daraus machen
levels-for =
    { $count ->
        [one] { $count } Level für { $game }
       *[other] { $count } Levels für { $game }
    }
install-and-play = Installieren und spielen
install-and-edit = Bearbeiten
game-from = Absender: { $name }, Spieldauer: { $time }
a-friend = ein Freund
race-it = Dagegen antreten
watch-it = Ansehen

## The sprite picker

change-sprites = Sprites ändern
uncover-skin = Skin zeigen; Ctrl+Z holt meine zurück
my-skin = Mein Skin
picker-advice = Klicke auf ein Sprite im Spiel, dann auf sein Bild.
no-pictures-yet = Zieh Bilder, einen Ordner oder ein Zip ins Fenster oder wähle „Bilder dazu“.
all-of-its-kind = Alle dieser Art
cut-into-cells = In Felder teilen
all-pictures = Alle Bilder
columns = Spalten
rows = Zeilen
turn = Drehen
flip = Spiegeln
trim = Stutzen
add-pictures = Bilder dazu
save-zip = Als Zip sichern
part-outside = Ein Ausschnitt, den skin.toml oder ein Atlas aus { $file } nimmt, liegt außerhalb der { $limit } Pixel.
broken-atlas = { $file } ist kein Atlas, den Centicade liest ({ $cause }); exportiere ihn neu.
no-such-image = { $file } nennt das Bild „{ $name }“, das im Skin fehlt.
no-such-region = Neben { $file } liegt kein Atlas mit dem Bereich „{ $name }“.
out-of-shape = { $file } wird stark verzerrt ({ $name }); gib dafür `frames`, `rect` oder `fit` in skin.toml an.
solid-ground = { $file } hat einen einfarbigen Hintergrund; beginne skin.toml zum Freistellen mit der Zeile: { $name }
more-like-it = Das gilt auch für { $count } weitere, etwa { $name }.

## Sending

copy = Kopieren
copy-to-send = Zum Senden kopieren
copied = Kopiert. Füge es in eine Nachricht an Freunde ein.
cannot-copy = Die Zwischenablage ist nicht erreichbar; nichts wurde kopiert.
sent-points = { $game }, Absender: { $name }. Punkte: { $score }.
sent-moves = { $game }, Absender: { $name }. Züge: { $score }.
sent-levels = Das Levelset „{ $name }“.
paste-into = Füge das in { $name } ein:
too-long-for-code = Zu lang für einen Code, daher als Datei gespeichert
send-the-file = Schick die Datei an Freunde; sie können sie ins Fenster ziehen.
show-folder = Ordner zeigen
cannot-show-folder = Kein Dateimanager lässt sich starten, um deine Dateien zu zeigen.
code-damaged = Der Code ist gekürzt oder verändert. Kopiere ihn ganz oder lass ihn dir neu schicken.
code-too-large = Der Code überschreitet entpackt das Limit von { $limit } MB.
code-newer = Der Code stammt aus einem neueren Centicade; mach zum Öffnen ein Update.
editor-send = Senden
rename = Umbenennen
name-taken = Das Set kann nicht „{ $name }“ heißen; wähle einen anderen Namen.

touch-to-start = Zum Starten berühren
touch-paddle = Ziehe irgendwo, um den Schläger zu bewegen.
touch-steer = Wische zum Lenken.
touch-other = Tippe oder wische, um zu spielen.
touch-buttons = Halte die Tasten, um zu spielen.
breakout-how-to-serve-by-touch = Zum Zielen ziehen, dann tippen
snake-tap = Weiter mit Tippen
needs-larger-screen = Dafür braucht es einen größeren Bildschirm.
settings-in-browser = Dieser Browser speichert sie, samt deinen Spielen und Rekorden.
download-data = Daten herunterladen
downloaded = { $file } liegt bei deinen Downloads.
data-title = Spielstände und Rekorde
data-about = Sie kommen samt Medaillen, Skins und Levels zu deinen hinzu. Nichts von dir wird ersetzt.
data-add = Zu meinen hinzufügen
data-added = Die Spiele und Rekorde sind hinzugefügt.
storage-full = Der Browser hat keinen Platz mehr zum Speichern. Das Spiel geht weiter; lade deine Daten in den Optionen herunter, um Neues zu behalten.
storage-refused = Der Browser lässt diese Seite nichts speichern. Das Spiel geht weiter; lade deine Daten in den Optionen herunter, um Neues zu behalten.
storage-cleared = Der Browser hat deine Daten gelöscht. Dieser Tab hatte sie noch und speichert sie erneut.
link-unknown = Der Link „{ $name }“ führt hier zu nichts. Vielleicht ist er abgeschnitten oder für eine neuere Version.
fetch-failed = { $file } ließ sich nicht laden. Verbinde dich mit dem Internet und lade die Seite neu.
crashed = Ein Fehler hat das Spiel angehalten. Deine Spielstände und Rekorde bleiben erhalten.
too-much-to-open = Das ist zu viel für einen Browser; die Grenzen sind 10.000 Dateien und { $limit } MB.
