### French. Model-written; no native speaker has checked it.

## Words that several games share

score = Score
best = Record
time = Temps
moves = Coups
average-of = Moyenne sur { $count }
level = Niveau
size = Taille
difficulty = Difficulté
easy = Facile
normal = Normal
hard = Difficile
on = Oui
off = Non
move = Bouger
steer = Diriger
pause = Pause
restart = Relancer
retry = Refaire
shuffle = Mélanger
hint = Indice
show-move = Voir le coup
undo = Annuler
redo = Rétablir
legend = Légende
game-over = Partie finie
victory = Victoire
space-key = Espace

## Menus and messages

tagline = Encore une partie
classics = Classiques
language-name = Français
records = Records
settings = Réglages
quit = Quitter
menu = Menu
back = Retour
choose = Choisir
confirm = Valider
change = Changer
continue = Continuer
play = Jouer
new-game = Nouveau jeu
saves-which = Quelle partie reprendre ?
save-ordinary = Votre partie
save-earlier = Une ancienne partie, du { $date }
save-race = La course contre { $name }
save-race-best = La course contre votre record
replace-save = Un nouveau jeu remplace la partie enregistrée.
continue-saved = Reprendre la partie
replace-saved = La remplacer par un nouveau jeu
play-again = Rejouer
watch-bot = Voir le bot
best-is = Record : { $score }
best-moves =
    Record { $board } : { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
keys = Touches
mouse-too = La souris marche aussi. Clic droit : pause.

levels = Niveaux
level-set = Série
n-of = { $number } sur { $count }
not-reached = Pas encore atteint
choose-level = Choisir ce niveau
jump-by-letter = Tapez une lettre pour y aller

press-to-start = Touche ou clic pour jouer
paused = En pause
resume = Reprendre
solved = Résolu
new-record = Nouveau record !
place = Numéro { $place } de vos records
no-place = Hors de votre top { $count }
no-points = Aucun point cette fois
pace = Rythme : { $pace } tuiles par seconde.
against-solver = Vos coups : { $own }. Le solveur : { $solver }.
bot-sets-no-record = Pas de record pour le bot
help-sets-no-record = Aide ou plateau connu : pas de record

game = Jeu
options = Options
best-time = Temps record
rank-by-time = Par temps
rank-by-moves = Par coups
date = Date
watch = Revoir
finish-a-game = Aucun record sans partie finie.
seek = Parcourir
step = Pas à pas
speed = Vitesse

language = Langue
sound = Son
volume = Volume
reduced-motion = Moins d’animation
window-size = Taille de fenêtre, au redémarrage
always-on-top = Au premier plan
show-data = Vos fichiers
usual-keys = Touches par défaut
press-new-key = Quelle touche ?
no-key = Aucune
menu-key = { $key } sert aux menus ; changez de touche.
key-swapped = « { $control } » avait cette touche et passe sur { $key }.
key-lost = « { $control } » perd ainsi sa touche.
button-fixed = Seules les commandes qui ont un bouton peuvent en changer.
legend-or-move = Légende, voir un coup
your-keys = Appuyez sur vos quatre touches
left = Gauche
right = Droite
up = Haut
down = Bas
action = Action
mute = Muet
capture = Capture
meter = Performances

sound-on = Son activé
sound-off = Son coupé
sound-too-long = { $file } est trop long pour un effet ; limitez-le à 30 secondes.
readings = Vitesse { $rate } % · dessin { $drawing } ms · affichage { $presenting } ms
captured = { $file } enregistré dans vos fichiers
captured-game = { $file } enregistré, et la partie dans { $replay }
cannot-save = { $file } non enregistré : { $cause }.
set-aside = { $file } est inutilisable ({ $cause }) et gardé sous { $name }. Corrigez-le et renommez-le pour le réutiliser.
newer-file = { $file } vient d’un Centicade plus récent et reste intact ; mettez le jeu à jour.
unreadable = { $file } est illisible : { $cause }
not-an-image = { $file } n’est pas une image que Centicade lit ; enregistrez-la en PNG.
not-a-sound = { $file } n’est pas un son que Centicade lit ; utilisez WAV, Ogg Vorbis, MP3 ou FLAC.
sound-encoding = { $file } a un codage que Centicade ne lit pas ({ $name }) ; utilisez WAV simple, Ogg Vorbis, MP3 ou FLAC.
not-a-font = { $file } n’est pas une police que Centicade lit ; il faut une TTF ou OTF vectorielle.
not-a-zip = { $file } est un zip incomplet ; rezippez le dossier du thème.
damaged-image = { $file } est abîmé ou tronqué ({ $cause }) ; réenregistrez-le.
image-too-large = { $file } est trop grand ; réduisez-le à 16 384 px de côté et 64 mégapixels au plus.
misnamed = { $file } porte un nom inconnu ; vouliez-vous dire { $name } ?
averages = Temps moyen des 5 dernières parties : { $five } · des 12 : { $twelve }
saving-stopped = Le jeu continue et réessaie d’enregistrer jusqu’à réussir.
saving-resumed = C’est rétabli : tout est enregistré.
quit-unsaved = Fermeture sans avoir tout enregistré.
unsaved = Tout n’est pas enregistré
unsaved-advice = Faites de la place ou corrigez la cause pour enregistrer. Si vous quittez, c’est perdu.
keep-trying = Réessayer
trying = Enregistrement…
quit-in = Quitter ({ $seconds } s)
loading = Chargement…
line-skipped = { $file } : { $cause }. Cette ligne est ignorée.
no-end-marker = { $file } n’a pas de marque de fin, mais l’image est entière et utilisée ; réenregistrez-la.
unused-nested = { $file } est ignoré, car il est dans un dossier à part ; déplacez-le vers { $name }
unused-source = { $file } est ignoré, car c’est un fichier d’éditeur ; exportez-le sous { $name }
unused-hidden = { $file } est ignoré, car { $name } passe avant ; retirez l’un des deux.
unused-image = { $file } est ignoré, car aucun sprite n’a ce nom ; déposez-le sur la fenêtre pour en choisir un.
unused-archive = { $file } est ignoré ; un thème va dans le dossier « skins », en zip ou en dossier.
unused-file = { $file } est ignoré : ni élément de thème, ni série de niveaux ; mettez-le ailleurs.
unused-files = Fichiers inutilisés : { $count }.
unused-sound = { $file } est ignoré ; la musique s’appelle music.ogg, et les effets de sounds/ sont { $name }.
unused-misplaced = { $file } est ignoré, car il n’est pas à sa place ; déplacez-le vers { $name }
fullscreen = Plein écran
gamepad-plugged = Manette branchée
gamepad-unplugged = Manette débranchée
start-again = Recommencer ?
start-again-warning = La partie sera perdue.
game-stopped = Une erreur du jeu l’a arrêté
crash-kept = Envoyez cet enregistrement à l’auteur du jeu : { $file }
keep-playing = Continuer
mouse-paddle = Cliquez, et la raquette suit la souris. Clic droit : pause.
mouse-turns = Cliquez à côté du serpent pour tourner. Clic droit : pause.

## Breakout

breakout-title = Breakout
breakout-about = Bombes, bonus et combos. Lit aussi les séries LBreakout.
breakout-serve = Servir
breakout-aim = Viser
breakout-lives = Vies
breakout-combo = Combo
breakout-bricks-left = Briques
breakout-level-of = Niveau { $number } sur { $count }
breakout-level-number = Niveau { $number }
breakout-by = par { $author }
breakout-how-to-serve = Bougez pour viser, puis clic ou { $key }
breakout-how-to-serve-by-space = Bougez pour viser, puis clic ou Espace
breakout-cleared = Niveau réussi
breakout-lives-bonus = +{ $points } en bonus de vies
breakout-seconds = { $seconds } s

breakout-bricks = Briques
breakout-good-bonuses = Bonus à attraper
breakout-other-bonuses = Malus et paris

breakout-plain = Simple
breakout-plain-about = Un coup, toutes couleurs. 100 points.
breakout-armored = Blindée
breakout-armored-about = Un coup par rivet. 100 points le coup.
breakout-healing = Vivace
breakout-healing-about = Regagne un coup toutes les 4 s, jusqu’à trois. 200 à 600 points.
breakout-hidden = Cachée
breakout-hidden-about = Visible au 1er choc. Quatre coups, 400 points.
breakout-bomb = Bombe
breakout-bomb-about = Fait sauter ses voisines, bombes aussi. 200 points.
breakout-seed = Graine
breakout-seed-about = Cassée, elle sème des briques autour. 200 points.
breakout-steel = Acier
breakout-steel-about = Ne cède qu’à la balle plasma. Facultative. 1000 points.
breakout-bumper = Bumper
breakout-bumper-about = Acier qui renvoie la balle au hasard.
breakout-wall = Mur
breakout-wall-about = Incassable. Contournez-le.
breakout-combo-about = Enchaînez les briques : leur valeur monte toutes les 5, jusqu’à ×5.

breakout-points = Points
breakout-points-about = De 200 à 10 000.
breakout-gold-rush = Pluie d’or
breakout-gold-rush-about = Les simples lâchent 1000 points.
breakout-wider = Plus long
breakout-wider-about = Allonge la raquette.
breakout-life = Vie en plus
breakout-life-about = Jusqu’à neuf.
breakout-extra-ball = Balle en plus
breakout-extra-ball-about = Seule la dernière coûte une vie.
breakout-sticky = Colle
breakout-sticky-about = Attrapez la balle, visez, resservez.
breakout-energy = Balle plasma
breakout-energy-about = Perce les briques, même l’acier.
breakout-floor = Plancher
breakout-floor-about = Retient les balles.
breakout-gun = Canon
breakout-gun-about = La raquette tire toute seule.
breakout-slow = Balle lente
breakout-slow-about = Un peu de répit.
breakout-joker = Joker
breakout-joker-about = Prend les bonus en double, ôte les malus.
breakout-explosive = Météore
breakout-explosive-about = Toute brique touchée explose.
breakout-magnet = Aimant
breakout-magnet-about = Attire les bonus vers la raquette.
breakout-lightning = Foudre
breakout-lightning-about = Tombe si vous bloquez. Frappe les briques partout.
breakout-narrower = Plus court
breakout-narrower-about = Réduit la raquette.
breakout-frozen = Gel
breakout-frozen-about = La raquette est figée.
breakout-fast = Balle rapide
breakout-fast-about = Vitesse max d’un coup.
breakout-darkness = Obscurité
breakout-darkness-about = Seule la balle éclaire les briques.
breakout-chaos = Chaos
breakout-chaos-about = La balle rebondit au hasard.
breakout-ghost = Fantôme
breakout-ghost-about = À l’arrêt, la raquette disparaît.
breakout-weak = Balle molle
breakout-weak-about = Deux coups sur cinq sans effet.
breakout-bad-magnet = Poisse
breakout-bad-magnet-about = Attire les malus vers vous.
breakout-random = Surprise
breakout-random-about = Bonus ou malus, au hasard.
breakout-cancel = Table rase
breakout-cancel-about = Annule tout, bonus et malus.
breakout-more-time = Rallonge
breakout-more-time-about = Les effets durent 7 s de plus.

## Snake

snake-title = Snake
snake-about = Mangez, grandissez, remplissez tout. Objets et obstacles.
snake-console-title = Snake console
snake-console-about = Le tutoriel C : en texte, toujours plus vite.
snake-canvas-title = Snake canvas
snake-canvas-about = Le tutoriel JavaScript : un choc, et ça repart.

snake-edges = Bords
snake-walls = Murs
snake-wrap = Ouverts
snake-obstacles = Obstacles
snake-none = Aucun
snake-fixed = Fixes
snake-moving = Mobiles
snake-items = Objets

snake-steps = Pas
snake-length = Longueur
snake-speed = Cases/seconde
snake-filled = Plateau rempli

snake-legend-title = Fruits, objets et obstacles
snake-food = Pomme
snake-food-about = Un point et un segment. Chacune vous accélère un peu.
snake-big-food = Melon
snake-big-food-about = { $points } points. Surgit toutes les { $apples } pommes, et ne reste pas longtemps.
snake-slow = Ralenti
snake-slow-about = Ralentit d’un tiers pendant { $steps } pas.
snake-shrink = Raccourcir
snake-shrink-about = Vous raccourcit d’un quart, jusqu’à { $segments } segments. Le score reste.
snake-ghost = Fantôme
snake-ghost-about = Traversez murs, obstacles et vous-même pendant { $steps } pas.
snake-double = Double
snake-double-about = Les fruits comptent double pendant { $steps } pas.
snake-stone = Pierre
snake-stone-about = Choc mortel. Les pierres n’isolent jamais les fruits.
snake-moving-obstacle = Obstacle mobile
snake-moving-obstacle-about = Va et vient. Le heurter est mortel, mais lui ne vous heurte jamais.

snake-console-score = SCORE  : { $score }
snake-console-best = RECORD : { $score }
snake-console-steer = { $up } { $left } { $down } { $right } : diriger
snake-console-keys = { $pause } : pause   { $restart } : relancer
snake-press-space = Espace pour continuer
snake-press-a = A pour continuer
snake-thanks = Merci d’avoir joué !
snake-press-enter = Entrée pour quitter
snake-canvas-score = Score :{ $score }

## Fifteen

fifteen-title = Taquin
fifteen-window-title = Jeu de taquin
fifteen-about = Remettez les tuiles en ordre, de 2×2 à 10×10.
fifteen-board = Plateau
fifteen-look = Tuiles
fifteen-numbers = Nombres
fifteen-layers = Par couche
fifteen-picture = Image
fifteen-mouse = Souris
fifteen-click = Clic
fifteen-hover = Survol
fifteen-solved = Résolu !
fifteen-unranked = Essai : pas de record
fifteen-slide = Glisser

## Classic Breakout and Bounce

breakout-classic-title = Breakout classique
breakout-classic-about = Le tutoriel Java Swing : un mur, une vie.
bounce-title = Bounce
bounce-about = Le tutoriel libGDX, bâti en quatre étapes.
bounce-stage = Étape
bounce-roll = Roulement
bounce-rebound = Rebond
bounce-walls = Quatre murs
bounce-paddle = Raquette
bounce-velocity = Vitesse
bounce-original = D’origine
animation-too-large = { $file } est une animation trop longue ; limitez-la à 2000 images et 64 mégapixels en tout.
animation-too-deep = { $file } a 16 bits par canal et reste figé ; passez-le en 8 bits pour l’animer.
file-too-large = { $file } dépasse la limite de { $limit } Mo.
file-mistake = { $file } : { $cause }
skin-too-large = { $file } est trop gros pour un thème ; au plus 10 000 fichiers et, pour un zip, 512 Mo décompressés.
sprites-too-large = Les sprites de { $file } ne sont pas utilisés ; limitez-les à 256 mégapixels en tout.
no-room = { $file } n’est pas utilisé ; effets et polices peuvent occuper { $limit } Mo de mémoire en tout.
font-blank = { $file } ne peut pas dessiner { $name } ; les polices intégrées s’en chargent.
script-undrawable = { $file } contient une écriture que Centicade ne sait pas dessiner : { $name }.
skin-empty = { $file } ne contient rien d’utile à un thème ; déposez-le sur la fenêtre pour en créer un avec ses images.
skin = Thème
skin-default = par défaut
skin-by = par { $author }
skin-game = Jeu
skin-use = Choisir ce thème
uneven-strip = { $file } ne se découpe pas en { $limit } images égales ; changez sa taille, ou `frames` ou `columns` dans skin.toml.
zip-method = { $file } a un mot de passe ou une compression rare ; rezippez-le avec les réglages habituels.
zip-outside = { $file } contient l’entrée { $name }, qui mène hors du thème et est ignorée.
poor-contrast = { $thing } se verra mal sur { $behind } ; éclaircissez ou foncez l’un des deux.
skins = Thèmes
gallery = Images
gallery-open = Nos images et les vôtres
gallery-page = Page
music-volume = Volume musique
outlines = Contour des sprites
review-old = Avant
review-new = Après
review-difference = Différence
review-no-image = Pas d’image
review-same-pixels = Les pixels sont identiques
review-all = Côte à côte
review-flip = Alterner
review-close-up = Gros plan
review-reject = Refuser
review-accept = Accepter
review-zoom = Zoom
review-pan = Déplacer
review-skip = Passer
review-gone = { $file } a disparu ou est illisible ; relancez la vérification.

## Games for several

player-number = Joueur { $number }
easy-bot = Bot faible
normal-bot = Bot normal
hard-bot = Bot fort
easy-bot-about = Un débutant, rêveur et maladroit.
normal-bot-about = Prudent, il joue dans son coin.
hard-bot-about = Vif, il joue contre vous.
who-plays = Qui joue ?
how-to-join = Pour jouer, appuyez sur une de vos touches ou un bouton de manette.
seats-full = Plus de place libre.
free-seat = Place libre
add-bot = Ajouter bot
strength = Force
remove = Retirer
leave = Partir
start = Démarrer
too-few-players = Ajoutez un joueur ou un bot
too-many-players = Sur ces niveaux, le nombre de joueurs est limité à { $limit }. Libérez une place ou changez de niveaux.
mouse = Souris
gamepad-number = Manette { $number }
name = Nom
your-name = Votre nom (records)
name-is = Nom : { $name }
type-a-name = Tapez un nom
delete = Effacer
done = Terminé
wins = { $name } gagne
draw = Égalité
rematch = Revanche
next-match = Match suivant
series-wins = Victoires
wins-are = Gains : { $count }
skip-round = Passer au résultat
for-exactly = { $most } joueurs
for-between = { $fewest } à { $most } joueurs
seats = Joueurs
level-of = Niveau { $number } sur { $count }
get-ready = Prêts ?

## Snake Arena

arena-title = Arène Snake
arena-about = Jusqu’à six serpents se disputent les pommes. Campagne en solo. Lit aussi les niveaux Nibbles.
arena-rounds = Niveaux par match
arena-standings = Après le niveau { $number }/{ $count }
arena-cleared = Niveau { $number } réussi
arena-legend-title = Bonus et rivaux
arena-apple-about = { $points } points. La dernière pomme finit le niveau.
arena-melon-about = { $points } points, et allonge comme deux pommes.
arena-slow-about = Les autres serpents vont à mi-vitesse pendant { $steps } pas.
arena-shrink-about = Vous réduit de moitié : { $points } points, plus un par segment.
arena-life = Vie
arena-life-about = Une vie de plus. Chacune vaut { $points } points en fin de niveau.
arena-warp = Passage
arena-warp-about = Mène à la case de même lettre. Un « ? » mène n’importe où.
arena-rival = Rival
arena-rival-about = { $points } points s’il vous heurte. Tête contre tête, les deux meurent.

## Breakout Duel

duel-title = Duel Breakout
duel-about = Une raquette à chaque bout. Cassez des briques et marquez des buts. Lit aussi les arènes LBreakout2.
duel-time-left = Chrono
duel-to-win = Objectif
duel-goal = Un but
duel-goals = Buts
duel-how-to-serve = Servez avec haut ou bas.

## Snake's twists

snake-apples = Pommes
snake-twist = Variante
snake-twists-title = Variantes
snake-portals = Portails
snake-portals-about = Les pommes vont par paires de même signe. Mangez l’une, ressortez par l’autre.
snake-growing-walls = Murs en plus
snake-growing-walls-about = Une pierre pousse toutes les deux pommes. On peut toujours la contourner.
snake-poison = Poison
snake-poison-about = Une pomme toxique coûte { $cost } points et { $cost } segments.
snake-flip = Inversion
snake-flip-about = À chaque pomme, tête et queue s’échangent.

## Medals, daily games and ghosts

bronze = Bronze
silver = Argent
gold = Or
all-medals = Trois médailles sur trois.
medal-needs-clearing = { $medal } : finir ce niveau
medal-needs-solving = { $medal } : résoudre sans aide
medal-needs-points = { $medal } : { $points } points
medal-needs-moves = { $medal } : { $moves } coups au plus
medal-won = Médaille : { $medal } !
campaign = Campagne
map = Carte
play-level = Jouer le niveau { $number }
retry-level = Rejouer niveau { $number }
campaign-won = Campagne gagnée !
rival-beaten = Rival battu !
world-hills = Collines du soir
world-harbour = Port de la lune
world-city = Ville néon
world-forest = Bois des hiboux
world-volcano = Mont de feu
daily = Défi du jour
daily-of = Le défi du { $date }
daily-games = Défis du jour
daily-result = Défi du { $date }. Série : { $streak }.
daily-done = Fait
moves-are = Coups : { $moves }
today = Aujourd’hui
past-day = { $date } : sans effet sur la série
calendar = Calendrier
month-of = { $month } { $year }
months = janvier, février, mars, avril, mai, juin, juillet, août, septembre, octobre, novembre, décembre
weekdays = lun, mar, mer, jeu, ven, sam, dim
not-best-today = Pas votre record du jour
streak = Jours de suite
days =
    { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }
race = Défier
race-best = Défier son record
ghost = Fantôme
your-best = Votre record
ahead = Vous menez
behind = Vous êtes mené
level-with = Coude à coude
race-won = Vous avez gagné
race-lost = Vous avez perdu
race-drawn = Égalité
race-score = { $own } à { $other }
lead-in-points = Points, au même instant
lead-in-tiles = Tuiles placées, au même instant
ghost-finished = Le fantôme a fini à { $score }.
ghost-solved = Temps du fantôme : { $time }. Coups : { $moves }.
share = Exporter
shared = { $file } enregistré. Un ami peut le déposer sur la fenêtre pour le défier.
trial-sets-no-record = Pas de record en test
back-to-editor = Retour à l’éditeur

## The titles of the built-in levels

title-first-light = Aurore
title-heartbeat = Cœur battant
title-toadstool = Amanite
title-short-fuse = Mèche courte
title-visitor = Visiteur
title-side-door = Petite porte
title-regatta = Régate
title-queen-bee = La Reine
title-the-vault = Coffre-fort
title-kitchen-garden = Potager
title-monarch = Monarque
title-lift-off = Décollage
title-snow-day = Flocons
title-first-aid = Secours
title-pinball = Flipper
title-night-owl = Noctambule
title-haunted-house = Maison hantée
title-loaded-dice = Dés pipés
title-hourglass = Sablier
title-opposites = Contraires
title-jellyfish = Méduse
title-switchback = Lacets
title-volcano = Volcan
title-the-keep = Le Donjon
title-centipede = Mille-pattes
title-meadow = Prairie
title-four-gates = Quatre portes
title-pillars = Piliers
title-crossroads = Carrefour
title-open-sea = Haute mer
title-shortcut = Raccourci
title-courtyard = La Cour
title-lanes = Couloirs
title-diamond = Losange
title-four-rooms = Quatre salles
title-combs = Peignes
title-stepping-stones = Pas japonais
title-rings = Anneaux
title-wormholes = Trous de ver
title-hooks = Crochets
title-twin-towns = Jumelage
title-city-blocks = Quartiers
title-labyrinth = Labyrinthe
title-citadel = Citadelle
title-warm-up = En jambes
title-the-wall = Le Mur
title-goalposts = Poteaux
title-powder-keg = Poudrière
title-slalom = Slalom
title-garden = Jardin
title-two-forts = Deux forts

## The level editor

editor = Éditeur
editor-new = Créer : { $game }
editor-campaign = Copie de base : { $game }
editor-open = Modifier
editor-saved-as = Enregistré sous { $file }
editor-read-only = { $file } est en lecture seule : vos modifications iront dans une copie parmi vos niveaux.
editor-has-draft = { $file } a un brouillon non enregistré, restauré à l’ouverture.
editor-try = Tester
editor-bot = Test du bot
editor-save = Sauver
editor-save-copy = Sauver à part
editor-paint = Peindre
editor-erase = Gomme
editor-pick = Pipette
editor-line = Ligne
editor-box = Boîte
editor-fill = Remplir
editor-mirror = Miroir
editor-use = Utiliser
editor-brush = Pinceau
editor-buttons = Boutons
editor-title = Titre
editor-author = Auteur
editor-shift = Déplacer
editor-add = Ajouter
editor-copy = Copier
editor-sound = Ce niveau est jouable. Le clic droit efface, la molette change de pinceau.
editor-nothing-to-break = Aucune brique à casser : le jeu sautera ce niveau.
editor-shut-in = Aucune balle n’atteint les briques marquées : il faudra de la chance pour finir ce niveau.
editor-bonus-needs-brick = Le bonus marqué a besoin d’une brique cassable, sinon il ne tombe jamais.
editor-no-start = Aucun départ. Peignez-en un avec une flèche.
editor-broken-warp = Le passage marqué ne marche pas. Il lui faut 2×2 cases libres et au plus un jumeau ou une sortie ; une sortie exige son passage.
editor-faces-wall = Le départ marqué fait face à un mur. Tournez-le ou libérez trois cases.
editor-no-room = Du départ marqué, un serpent manque de place pour finir le niveau.
editor-wall = Mur
editor-wall-about = Un bord sans mur mène en face.
editor-start = Départ
editor-start-about = Un par joueur, dans l’ordre de lecture.
editor-entrance = Passage { $symbol }
editor-entrance-about = Deux mènent l’un à l’autre. Un seul mène à sa sortie, ou à défaut n’importe où.
editor-exit = Sortie { $symbol }
editor-exit-about = Là où mène le passage de cette lettre.
editor-unsaved = Travail non enregistré.
editor-discard = Abandonner
editor-keep-editing = Continuer
editor-changed = Un autre programme a modifié ce fichier.
editor-overwrite = Remplacer par le mien
editor-reload = Le charger à la place
editor-reloaded = Le fichier a changé et a été rechargé. Annuler ramène l’état précédent.
editor-recovered = Brouillon restauré.
editor-set-full = Cette série est pleine : 30 000 niveaux et 16 Mo au plus. Commencez-en une autre.
editor-cut-off = Le niveau réduit a perdu : { $name }. Annuler le ramène.

## Opening files

open = Ouvrir
drop-advice = Déposez sur la fenêtre, ou collez, une image, un thème, des niveaux ou la partie d’un ami.
gallery-advice = Déposez vos photos sur la fenêtre.
skin-advice = Déposez un thème ou un lot d’images sur la fenêtre.
drop-to-open = Déposez pour ouvrir
# The name of a text or a picture that was pasted, where a file's name would stand.
pasted = Presse-papiers
unknown-file = « { $file } » n’est ni une image, ni un thème, ni une série de niveaux, ni un replay, ni un code.
one-at-a-time = Seules les images s’ouvrent ensemble. Ouvrez ces fichiers un par un.
nothing-to-paste = Rien à coller. Copiez d’abord un fichier, une image ou le code d’un ami.
no-dialog = Le système n’a ouvert aucun dialogue. Déposez ou collez le fichier, ou installez xdg-desktop-portal ou zenity.
use-for = Utiliser pour « { $name } »
use-for-another = Utiliser pour un autre sprite
use-for-a-sprite = Utiliser pour un sprite
use-as-puzzle = Utiliser comme taquin
click-a-sprite = Cliquez sur un sprite
sprite-used = Nouvelle image : { $name }. Ctrl+Z la retire.
sprite-in-place = Ce fichier est déjà parmi vos sprites.
sprite-taken-back = L’image est retirée.
nothing-to-take-back = Plus aucune image déposée à retirer.
has-ground = Cette image a un fond uni
clear-ground = Effacer le fond
keep-ground = Garder le fond
a-skin = Un thème
a-skin-by = Un thème créé par { $author }
install-and-use = Installer et utiliser
install-without-grounds = Installer et effacer les fonds unis
skin-in-use = Le thème « { $name } » est actif.
skin-covered =
    { $count ->
        [one] { $count } de vos sprites masque ce thème.
       *[other] { $count } de vos sprites masquent ce thème.
    }
pack-of =
    { $count ->
        [one] { $count } image
       *[other] { $count } images
    }
make-skin = En faire un thème
levels-for =
    { $count ->
        [one] { $count } niveau pour { $game }
       *[other] { $count } niveaux pour { $game }
    }
install-and-play = Installer et jouer
install-and-edit = Modifier
game-from = Une partie jouée par { $name }, en { $time }
a-friend = un ami
race-it = Défier
watch-it = Regarder

## The sprite picker

change-sprites = Changer les sprites
uncover-skin = Montrer le thème ; Ctrl+Z rétablit les miens
my-skin = Mon thème
picker-advice = Cliquez sur un sprite du jeu, puis sur son image.
no-pictures-yet = Déposez des images, un dossier ou un zip sur la fenêtre, ou choisissez Ajouter images.
all-of-its-kind = Tous de ce type
cut-into-cells = Découper en cases
all-pictures = Toutes les images
columns = Colonnes
rows = Lignes
turn = Pivoter
flip = Miroir
trim = Rogner
add-pictures = Ajouter images
save-zip = Exporter en zip
part-outside = Une zone que skin.toml ou un atlas prend dans { $file } sort de ses { $limit } pixels.
broken-atlas = { $file } n’est pas un atlas que Centicade lit ({ $cause }) ; réexportez-le.
no-such-image = { $file } cite l’image « { $name } », qui n’est pas dans le thème.
no-such-region = Aucun atlas à côté de { $file } ne contient la région « { $name } ».
out-of-shape = { $file } est très déformé ({ $name }) ; donnez-lui des `frames`, un `rect` ou un `fit` dans skin.toml.
solid-ground = { $file } a un fond uni ; pour l’effacer, commencez skin.toml par la ligne : { $name }
more-like-it = De même pour { $count } autres, dont { $name }.

## Sending

copy = Copier
copy-to-send = Copier pour envoyer
copied = Copié. Collez-le dans un message à un ami.
cannot-copy = Le presse-papiers est inaccessible : rien n’est copié.
sent-points = { $game }, par { $name }. Points : { $score }.
sent-moves = { $game }, par { $name }. Coups : { $score }.
sent-levels = Les niveaux « { $name } ».
paste-into = Collez ceci dans { $name } :
too-long-for-code = Trop long pour un code : enregistré dans un fichier
send-the-file = Envoyez le fichier à un ami, qui pourra le déposer sur la fenêtre.
show-folder = Afficher son dossier
cannot-show-folder = Aucun gestionnaire de fichiers ne démarre pour montrer les vôtres.
code-damaged = Le code est tronqué ou modifié. Copiez-le en entier, ou redemandez-le.
code-too-large = Décompressé, le code dépasse la limite de { $limit } Mo.
code-newer = Le code vient d’un Centicade plus récent ; mettez le jeu à jour pour l’ouvrir.
editor-send = Envoyer
rename = Renommer
name-taken = La série ne peut pas s’appeler « { $name } » ; choisissez un autre nom.

touch-to-start = Touchez pour commencer
touch-paddle = Faites glisser le doigt n’importe où pour bouger la raquette.
touch-steer = Balayez pour tourner.
touch-other = Touchez ou balayez pour jouer.
touch-buttons = Maintenez les boutons pour jouer.
breakout-how-to-serve-by-touch = Glissez pour viser, puis touchez
snake-tap = Touchez pour continuer
needs-larger-screen = Il faut un écran plus grand.
settings-in-browser = Ce navigateur les garde, avec vos parties et vos records.
download-data = Télécharger vos données
downloaded = { $file } est dans vos téléchargements.
data-title = Parties et records
data-about = Ils s’ajoutent aux vôtres, avec leurs médailles, thèmes et niveaux. Rien n’est remplacé.
data-add = Les ajouter aux miens
data-added = Les parties et les records sont ajoutés.
storage-full = Le navigateur n’a plus de place pour enregistrer. Le jeu continue ; pour ne rien perdre, téléchargez vos données dans les réglages.
storage-refused = Le navigateur ne laisse rien enregistrer à cette page. Le jeu continue ; pour ne rien perdre, téléchargez vos données dans les réglages.
storage-cleared = Le navigateur a effacé vos données. Cet onglet les avait encore et les enregistre à nouveau.
link-unknown = Le lien « { $name } » ne mène à rien ici. Il est peut-être coupé, ou fait pour une version plus récente.
fetch-failed = Impossible de charger { $file }. Connectez-vous à Internet et rechargez la page.
crashed = Une erreur a arrêté le jeu. Vos parties et vos records sont conservés.
too-much-to-open = C’est trop pour un navigateur ; les limites sont de 10 000 fichiers et { $limit } Mo.
