### English. To translate, copy this file as CODE.ftl; docs/playing.md says where it goes.

## Words that several games share

score = Score
best = Best
time = Time
moves = Moves
average-of = Average of { $count }
level = Level
size = Size
difficulty = Difficulty
easy = Easy
normal = Normal
hard = Hard
on = On
off = Off
move = Move
steer = Steer
pause = Pause
restart = Restart
retry = Retry
shuffle = Shuffle
hint = Hint
show-move = Show move
undo = Undo
redo = Redo
legend = Legend
game-over = Game Over
victory = Victory
space-key = Space

## Menus and messages

tagline = Just one more go
classics = Classics
language-name = English
records = Records
settings = Settings
quit = Quit
menu = Menu
back = Back
choose = Choose
confirm = Confirm
change = Change
continue = Continue
play = Play
new-game = New game
saves-which = Which game do you want to continue?
save-ordinary = Your game
save-earlier = An earlier game, from { $date }
save-race = The race against { $name }
save-race-best = The race against your best
replace-save = A new game replaces your saved one.
continue-saved = Continue the saved game
replace-saved = Replace it with a new game
play-again = Play again
watch-bot = Watch the bot
best-is = Best: { $score }
best-moves =
    Best { $board }: { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
keys = Keys
mouse-too = The mouse works too. Right click pauses.

levels = Levels
level-set = Level set
n-of = { $number } of { $count }
not-reached = Not reached yet
choose-level = Choose this level
jump-by-letter = Type a letter to jump to it

press-to-start = Press a key or click to start
paused = Paused
resume = Resume
solved = Solved
new-record = A new record!
place = Number { $place } in your records
no-place = Not among your { $count } best
no-points = No points this time
pace = You moved { $pace } tiles a second.
against-solver = Your moves: { $own }. The solver’s: { $solver }.
bot-sets-no-record = The bot sets no record
help-sets-no-record = With help or a known board: no record

game = Game
options = Options
best-time = Best time
rank-by-time = Rank by time
rank-by-moves = Rank by moves
date = Date
watch = Watch
finish-a-game = Finish a game to set a record.
seek = Seek
step = Step
speed = Speed

language = Language
sound = Sound
volume = Volume
reduced-motion = Reduced motion
window-size = Window size, from the next start
always-on-top = Always on top
show-data = Your files
usual-keys = Restore the usual keys
press-new-key = Press a key…
no-key = No key
menu-key = { $key } works the menus; choose another key.
key-swapped = “{ $control }” had that key, and is now on { $key }.
key-lost = “{ $control }” had that key, and now has none.
button-fixed = Only the controls that show a button can be given another.
legend-or-move = Legend, or show a move
your-keys = Press your four keys
left = Left
right = Right
up = Up
down = Down
action = Action
mute = Mute
capture = Screenshot
meter = Speed meter

sound-on = Sound is on
sound-off = Sound is off
sound-too-long = { $file } is too long for an effect; cut it to at most 30 seconds.
readings = Speed { $rate }% · draw { $drawing } ms · present { $presenting } ms
captured = Saved { $file } among your files
captured-game = Saved { $file }, and the game so far as { $replay }
cannot-save = Cannot save { $file }: { $cause }.
set-aside = { $file } cannot be used ({ $cause }), and is kept as { $name }. Mend it and rename it to use it again.
newer-file = { $file } comes from a newer Centicade and is left untouched; update to use it.
unreadable = { $file } cannot be read: { $cause }
not-an-image = { $file } is not an image that Centicade reads; save it as a PNG.
not-a-sound = { $file } is not a sound that Centicade reads; save it as WAV, Ogg Vorbis, MP3 or FLAC.
sound-encoding = { $file } has an encoding that Centicade does not read ({ $name }); save it as plain WAV, Ogg Vorbis, MP3 or FLAC.
not-a-font = { $file } is not a font that Centicade reads; use a TTF or OTF with outlines.
not-a-zip = { $file } is not a whole zip; zip the skin’s folder again.
damaged-image = { $file } is damaged or cut short ({ $cause }); save it again.
image-too-large = { $file } is too large; reduce it to at most 16,384 px a side and 64 megapixels.
misnamed = { $file } has a name that nothing looks for; did you mean { $name }?
averages = Average time of your last 5 solves: { $five } · last 12: { $twelve }
saving-stopped = Play goes on, and saving is tried again until it works.
saving-resumed = Saving works again, and everything is saved.
quit-unsaved = Quitting with changes that are not saved.
unsaved = Not everything is saved
unsaved-advice = If you make room or mend the cause, it is saved at once. If you quit now, it is lost.
keep-trying = Keep trying
trying = Trying to save…
quit-in = Quit in { $seconds } s
loading = Loading…
line-skipped = { $file }: { $cause }. That line is skipped.
no-end-marker = { $file } has no end marker, but its picture is whole and is used; save it again to mend it.
unused-nested = { $file } is not used, because it is in a folder of its own; move it to { $name }
unused-source = { $file } is not used, because it is an editor’s own file; export it as { $name }
unused-hidden = { $file } is not used, because { $name } comes first; remove one of them.
unused-image = { $file } is not used, because no sprite has its name; drop it on the window to choose one.
unused-archive = { $file } is not used; a skin goes into the folder “skins”, as a zip or a folder.
unused-file = { $file } is not used, because it is no part of a skin, and no level set; move it elsewhere.
unused-files = Files that are not used: { $count }.
unused-sound = { $file } is not used; music is called music.ogg, and the effects in sounds/ are { $name }.
unused-misplaced = { $file } is not used, because it is not looked for there; move it to { $name }
fullscreen = Full screen
gamepad-plugged = A gamepad is plugged in
gamepad-unplugged = A gamepad is unplugged
start-again = Start again?
start-again-warning = This game will be lost.
game-stopped = A fault in the game has stopped it
crash-kept = Send this replay to the game’s author: { $file }
keep-playing = Keep playing
mouse-paddle = Click, and the paddle follows the mouse. Right click pauses.
mouse-turns = Click beside the snake to turn it. Right click pauses.

## Breakout

breakout-title = Breakout
breakout-about = Bombs, bonuses and combos. Plays LBreakout sets too.
breakout-serve = Serve
breakout-aim = Aim
breakout-lives = Lives
breakout-combo = Combo
breakout-bricks-left = Bricks left
breakout-level-of = Level { $number } of { $count }
breakout-level-number = Level { $number }
breakout-by = by { $author }
breakout-how-to-serve = Move to aim, then click or press { $key }
breakout-how-to-serve-by-space = Move to aim, then click or press Space
breakout-cleared = Level cleared
breakout-lives-bonus = +{ $points } for the lives left
breakout-seconds = { $seconds } s

breakout-bricks = Bricks
breakout-good-bonuses = Bonuses to catch
breakout-other-bonuses = Hazards and gambles

breakout-plain = Plain
breakout-plain-about = One hit, in any colour. 100 points.
breakout-armored = Armoured
breakout-armored-about = One hit for each stud. 100 points a hit.
breakout-healing = Healing
breakout-healing-about = Gains a hit every 4 seconds, up to three. 200 to 600 points.
breakout-hidden = Hidden
breakout-hidden-about = Unseen until struck. Four hits, 400 points.
breakout-bomb = Bomb
breakout-bomb-about = Blows up its neighbours, bombs too. 200 points.
breakout-seed = Seed
breakout-seed-about = Grows new bricks round it when it breaks. 200 points.
breakout-steel = Steel
breakout-steel-about = Only an energy ball breaks it. May be left. 1000 points.
breakout-bumper = Bumper
breakout-bumper-about = Steel that sends the ball off at random.
breakout-wall = Wall
breakout-wall-about = Never breaks. Find a way round.
breakout-combo-about = Keep breaking bricks: every five raise their worth, up to ×5.

breakout-points = Points
breakout-points-about = From 200 to 10,000.
breakout-gold-rush = Gold rush
breakout-gold-rush-about = Plain bricks drop 1000 points.
breakout-wider = Wider
breakout-wider-about = The paddle grows.
breakout-life = Extra life
breakout-life-about = Up to nine.
breakout-extra-ball = Extra ball
breakout-extra-ball-about = Only the last ball costs a life.
breakout-sticky = Sticky
breakout-sticky-about = Catch the ball, aim, and serve again.
breakout-energy = Energy ball
breakout-energy-about = Burns through bricks, even steel.
breakout-floor = Floor
breakout-floor-about = No ball falls out.
breakout-gun = Gun
breakout-gun-about = The paddle fires by itself.
breakout-slow = Slow ball
breakout-slow-about = Time to think.
breakout-joker = Joker
breakout-joker-about = Takes good drops twice, and removes bad ones.
breakout-explosive = Fireball
breakout-explosive-about = Every brick that it hits explodes.
breakout-magnet = Magnet
breakout-magnet-about = Draws good drops to the paddle.
breakout-lightning = Lightning
breakout-lightning-about = Falls when you are stuck. Strikes bricks anywhere.
breakout-narrower = Narrower
breakout-narrower-about = The paddle shrinks.
breakout-frozen = Frozen
breakout-frozen-about = The paddle cannot move.
breakout-fast = Fast ball
breakout-fast-about = Straight to top speed.
breakout-darkness = Darkness
breakout-darkness-about = Only the ball lights the bricks.
breakout-chaos = Chaos
breakout-chaos-about = The ball bounces at random.
breakout-ghost = Ghost
breakout-ghost-about = The paddle vanishes while it is still.
breakout-weak = Weak ball
breakout-weak-about = Two hits in five do nothing.
breakout-bad-magnet = Jinx
breakout-bad-magnet-about = Draws hazards to the paddle.
breakout-random = Surprise
breakout-random-about = Any bonus, good or bad.
breakout-cancel = Clean slate
breakout-cancel-about = Ends every effect, good or bad.
breakout-more-time = More time
breakout-more-time-about = Effects last 7 seconds longer.

## Snake

snake-title = Snake
snake-about = Eat, grow and fill the board, with items and obstacles.
snake-console-title = Console Snake
snake-console-about = The C tutorial: text cells, and ever faster.
snake-canvas-title = Canvas Snake
snake-canvas-about = The JavaScript tutorial: crash, and start again.

snake-edges = Edges
snake-walls = Walls
snake-wrap = Wrap round
snake-obstacles = Obstacles
snake-none = None
snake-fixed = Fixed
snake-moving = Moving
snake-items = Items

snake-steps = Steps
snake-length = Length
snake-speed = Cells a second
snake-filled = Board filled

snake-legend-title = Food, items and obstacles
snake-food = Apple
snake-food-about = One point and one segment. Each makes you a little faster.
snake-big-food = Melon
snake-big-food-about = { $points } points. It follows every { $apples } apples, and does not wait long.
snake-slow = Slow
snake-slow-about = You go a third slower for { $steps } steps.
snake-shrink = Shrink
snake-shrink-about = Cuts off a quarter of you, up to { $segments } segments. The score stays.
snake-ghost = Ghost
snake-ghost-about = Pass through walls, obstacles and yourself for { $steps } steps.
snake-double = Double
snake-double-about = Food scores twice as much for { $steps } steps.
snake-stone = Stone
snake-stone-about = Deadly to run into. Stones never wall off the food.
snake-moving-obstacle = Moving obstacle
snake-moving-obstacle-about = Roams to and fro. Deadly to run into, but it never runs into you.

snake-console-score = SCORE : { $score }
snake-console-best = BEST  : { $score }
snake-console-steer = { $up } { $left } { $down } { $right } : steer
snake-console-keys = { $pause } : pause   { $restart } : restart
snake-press-space = Press Space to go on
snake-press-a = Press A to go on
snake-thanks = Thank you for playing!
snake-press-enter = Press Enter to leave
snake-canvas-score = Score :{ $score }

## Fifteen

fifteen-title = Fifteen
fifteen-window-title = Fifteen Puzzle
fifteen-about = Slide the tiles into order, from 2×2 to 10×10.
fifteen-board = Board
fifteen-look = Tiles
fifteen-numbers = Numbers
fifteen-layers = Colours by layer
fifteen-picture = Picture
fifteen-mouse = Mouse
fifteen-click = Click
fifteen-hover = Hover
fifteen-solved = Solved!
fifteen-unranked = Practice: no record
fifteen-slide = Slide

## Classic Breakout and Bounce

breakout-classic-title = Classic Breakout
breakout-classic-about = The Java Swing tutorial: one wall, one life.
bounce-title = Bounce
bounce-about = The libGDX tutorial, built up in four stages.
bounce-stage = Stage
bounce-roll = Roll
bounce-rebound = Rebound
bounce-walls = Four walls
bounce-paddle = Paddle
bounce-velocity = Velocity
bounce-original = Original
animation-too-large = { $file } is too long an animation; reduce it to at most 2,000 frames and 64 megapixels in all.
animation-too-deep = { $file } has 16 bits a channel, so it stands still; save it with 8 to play it.
file-too-large = { $file } is larger than the limit of { $limit } MB.
file-mistake = { $file }: { $cause }
skin-too-large = { $file } is too large for a skin; the limits are 10,000 files and, for a zip, 512 MB unpacked.
sprites-too-large = The sprites of { $file } are not used; reduce them to at most 256 megapixels in all.
no-room = { $file } is not used; effects and fonts may take { $limit } MB of memory in all.
font-blank = { $file } cannot draw { $name }, so the built-in fonts draw those.
script-undrawable = { $file } has writing that Centicade cannot draw: { $name }.
skin-empty = { $file } holds nothing that a skin uses; drop it on the window to make a skin of its pictures.
skin = Skin
skin-default = default
skin-by = by { $author }
skin-game = Game
skin-use = Use this skin
uneven-strip = { $file } cannot be cut into { $limit } frames of equal size; change its size, or `frames` or `columns` in skin.toml.
zip-method = { $file } has a password or an unusual compression; zip it again with the usual settings.
zip-outside = { $file } has the entry { $name }, which leads outside the skin and is left out.
poor-contrast = { $thing } will be hard to see on { $behind }; make one of them lighter or darker.
skins = Skins
gallery = Pictures
gallery-open = All pictures, and your own
gallery-page = Page
music-volume = Music volume
outlines = Outline the sprites
review-old = Old
review-new = New
review-difference = Difference
review-no-image = No image
review-same-pixels = The pixels match
review-all = Side by side
review-flip = Flip
review-close-up = Close up
review-reject = Reject
review-accept = Accept
review-zoom = Zoom
review-pan = Move
review-skip = Skip
review-gone = { $file } is gone or cannot be read; run the check again.

## Games for several

player-number = Player { $number }
easy-bot = Easy bot
normal-bot = Normal bot
hard-bot = Hard bot
easy-bot-about = A beginner, who daydreams and slips.
normal-bot-about = Careful, and plays its own game.
hard-bot-about = Quick, and plays against you.
who-plays = Who plays?
how-to-join = To join, press one of your own keys, or a button on your gamepad.
seats-full = Every seat is taken.
free-seat = Free seat
add-bot = Add a bot
strength = Strength
remove = Remove
leave = Leave
start = Start
too-few-players = Add a player or a bot first
too-many-players = The limit of players on these levels is { $limit }. Empty a seat, or choose other levels.
mouse = Mouse
gamepad-number = Gamepad { $number }
name = Name
your-name = Your name, for records
name-is = Name: { $name }
type-a-name = Type a name
delete = Delete
done = Done
wins = { $name } wins
draw = A draw
rematch = Rematch
next-match = Next match
series-wins = Wins
wins-are = Wins: { $count }
skip-round = Skip to the result
for-exactly = { $most } players
for-between = { $fewest } to { $most } players
seats = Players
level-of = Level { $number } of { $count }
get-ready = Get ready

## Snake Arena

arena-title = Snake Arena
arena-about = Up to six snakes fight for the apples. Alone, it is a campaign. Plays Nibbles levels too.
arena-rounds = Levels in a match
arena-standings = After level { $number } of { $count }
arena-cleared = Level { $number } cleared
arena-legend-title = Prizes and rivals
arena-apple-about = { $points } points. The level ends with its last apple.
arena-melon-about = { $points } points, and twice an apple’s growth.
arena-slow-about = Every other snake goes at half speed for { $steps } steps.
arena-shrink-about = Cuts off half of you, for { $points } points and one a segment.
arena-life = Life
arena-life-about = One more life. Each is worth { $points } points when a level ends.
arena-warp = Warp
arena-warp-about = Leads to the place with the same letter. A “?” leads anywhere.
arena-rival = Rival
arena-rival-about = { $points } points when one runs into you. If heads meet, both crash.

## Breakout Duel

duel-title = Breakout Duel
duel-about = A paddle at each end. Break bricks, and get a ball past your rival. Plays LBreakout2 arenas too.
duel-time-left = Time left
duel-to-win = To win
duel-goal = A goal
duel-goals = Goals
duel-how-to-serve = Your up or down key serves.

## Snake's twists

snake-apples = Apples
snake-twist = Twist
snake-twists-title = Twists
snake-portals = Portals
snake-portals-about = Apples come in pairs with the same mark. Eat one, and you come out of the other.
snake-growing-walls = New walls
snake-growing-walls-about = A stone grows after every second apple. There is always a way round it.
snake-poison = Poison
snake-poison-about = A poisoned apple costs { $cost } points and { $cost } segments.
snake-flip = Flip
snake-flip-about = At each apple, your head and tail change places.

## Medals, campaigns, daily games and ghosts

bronze = Bronze
silver = Silver
gold = Gold
all-medals = You have all three medals.
medal-needs-clearing = { $medal }: clear this level
medal-needs-solving = { $medal }: solve it without help
medal-needs-points = { $medal }: { $points } points
medal-needs-moves = { $medal }: at most { $moves } moves
medal-won = A new medal: { $medal }
campaign = Campaign
map = Map
play-level = Play level { $number }
retry-level = Retry level { $number }
campaign-won = You won the campaign!
rival-beaten = You beat your rival!
world-hills = Twilight Hills
world-harbour = Moon Harbour
world-city = Neon City
world-forest = Owl Forest
world-volcano = Fire Mountain
daily = Daily game
daily-of = The daily game of { $date }
daily-games = Daily games
daily-result = The daily game of { $date }. Streak: { $streak }.
daily-done = Done
moves-are = Moves: { $moves }
today = Today
past-day = { $date }: no effect on the streak
calendar = Calendar
month-of = { $month } { $year }
# The names of the months, and of the days from Monday on, with a comma between each two.
months = January, February, March, April, May, June, July, August, September, October, November, December
weekdays = Mon, Tue, Wed, Thu, Fri, Sat, Sun
not-best-today = Not your best of the day
streak = Daily streak
days =
    { $days ->
        [one] { $days } day
       *[other] { $days } days
    }
race = Race
race-best = Race your best
ghost = Ghost
your-best = Your best
ahead = You are ahead
behind = You are behind
level-with = Neck and neck
race-won = You won
race-lost = You lost
race-drawn = A draw
race-score = { $own } to { $other }
lead-in-points = Points, at the same moment
lead-in-tiles = Tiles in place, at the same moment
ghost-finished = The ghost ended with { $score }.
ghost-solved = The ghost’s time: { $time }. Moves: { $moves }.
share = Save
shared = Saved { $file }. A friend can drop it on the window to race it.
trial-sets-no-record = A trial sets no record
back-to-editor = Back to the editor

## The titles of the built-in levels

title-first-light = First Light
title-heartbeat = Heartbeat
title-toadstool = Toadstool
title-short-fuse = Short Fuse
title-visitor = Visitor
title-side-door = Side Door
title-regatta = Regatta
title-queen-bee = Queen Bee
title-the-vault = The Vault
title-kitchen-garden = Kitchen Garden
title-monarch = Monarch
title-lift-off = Lift-off
title-snow-day = Snow Day
title-first-aid = First Aid
title-pinball = Pinball
title-night-owl = Night Owl
title-haunted-house = Haunted House
title-loaded-dice = Loaded Dice
title-hourglass = Hourglass
title-opposites = Opposites
title-jellyfish = Jellyfish
title-switchback = Switchback
title-volcano = Volcano
title-the-keep = The Keep
title-centipede = Centipede
title-meadow = Meadow
title-four-gates = Four Gates
title-pillars = Pillars
title-crossroads = Crossroads
title-open-sea = Open Sea
title-shortcut = Shortcut
title-courtyard = Courtyard
title-lanes = Lanes
title-diamond = Diamond
title-four-rooms = Four Rooms
title-combs = Combs
title-stepping-stones = Stepping Stones
title-rings = Rings
title-wormholes = Wormholes
title-hooks = Hooks
title-twin-towns = Twin Towns
title-city-blocks = City Blocks
title-labyrinth = Labyrinth
title-citadel = Citadel
title-warm-up = Warm-up
title-the-wall = The Wall
title-goalposts = Goalposts
title-powder-keg = Powder Keg
title-slalom = Slalom
title-garden = Garden
title-two-forts = Two Forts

## The level editor

editor = Level editor
editor-new = New: { $game }
editor-campaign = Copy of ours: { $game }
editor-open = Edit
editor-saved-as = It is saved as { $file }
editor-read-only = { $file } is read-only, so your changes are saved as a copy among your own levels.
editor-has-draft = { $file } has unsaved work, which comes back when you open it.
editor-try = Try it
editor-bot = Bot tries it
editor-save = Save
editor-save-copy = Save a copy
editor-paint = Paint
editor-erase = Erase
editor-pick = Pick
editor-line = Line
editor-box = Box
editor-fill = Fill
editor-mirror = Mirror
editor-use = Use
editor-brush = Brush
editor-buttons = Buttons
editor-title = Title
editor-author = Author
editor-shift = Move
editor-add = Add
editor-copy = Copy
editor-sound = This level can be played. A right click erases, and the wheel changes the brush.
editor-nothing-to-break = There is no brick to break, so play passes over this level.
editor-shut-in = No ball can reach the marked bricks, so this level cannot be finished without luck.
editor-bonus-needs-brick = The marked bonus needs a brick that can break, or it never falls.
editor-no-start = This level has no start. Paint one with an arrow.
editor-broken-warp = The marked warp does not work. It needs 2×2 free cells and at most one partner or exit; an exit needs its warp.
editor-faces-wall = The marked start faces a wall. Turn it, or give it three free cells.
editor-no-room = A snake from the marked start has too little room to finish the level.
editor-wall = Wall
editor-wall-about = An edge with no wall wraps round.
editor-start = Start
editor-start-about = One for each player, in reading order.
editor-entrance = Warp { $symbol }
editor-entrance-about = Two lead to each other. One leads to its exit, or anywhere if it has none.
editor-exit = Exit { $symbol }
editor-exit-about = Where the warp with this letter leads.
editor-unsaved = Your changes are not saved.
editor-discard = Discard them
editor-keep-editing = Keep editing
editor-changed = Another program has changed this file.
editor-overwrite = Replace it with mine
editor-reload = Load it in place of mine
editor-reloaded = The file has changed, and is loaded again. Undo brings back what was here.
editor-recovered = Your unsaved work is back.
editor-set-full = This set is full: it holds at most 30,000 levels and 16 MB. Start another set.
editor-cut-off = The smaller level has lost: { $name }. Undo brings it back.

## Opening files

open = Open
drop-advice = Drop a picture, a skin, levels or a friend’s game on the window, or paste it.
gallery-advice = Drop your own photos on the window.
skin-advice = Drop a skin or a pack of pictures on the window.
drop-to-open = Drop it to open it
# The name of a text or a picture that was pasted, where a file's name would stand.
pasted = Clipboard
unknown-file = “{ $file }” is not a picture, a skin, a set of levels, a replay or a code.
one-at-a-time = Only pictures can be opened together. Open these files one at a time.
nothing-to-paste = There is nothing to paste. Copy a file, a picture or a friend’s code first.
no-dialog = The system has shown no dialog. Drop or paste the file, or install xdg-desktop-portal or zenity.
use-for = Use it for “{ $name }”
use-for-another = Use it for another sprite
use-for-a-sprite = Use it for a sprite
use-as-puzzle = Use it as a puzzle
click-a-sprite = Click a sprite
sprite-used = New picture: { $name }. Ctrl+Z takes it back.
sprite-in-place = That file is already among your sprites.
sprite-taken-back = The picture is taken back.
nothing-to-take-back = No dropped picture is left to take back.
has-ground = This picture has a solid ground
clear-ground = Clear the ground
keep-ground = Keep the ground
a-skin = A skin
a-skin-by = A skin by { $author }
install-and-use = Install and use it
install-without-grounds = Install it, and clear its solid grounds
skin-in-use = The skin “{ $name }” is in use.
skin-covered =
    { $count ->
        [one] { $count } sprite of your own covers this skin.
       *[other] { $count } sprites of your own cover this skin.
    }
pack-of =
    { $count ->
        [one] { $count } picture
       *[other] { $count } pictures
    }
make-skin = Make a skin from it
levels-for =
    { $count ->
        [one] { $count } level for { $game }
       *[other] { $count } levels for { $game }
    }
install-and-play = Install and play it
install-and-edit = Edit it
game-from = A game from { $name }, { $time } long
a-friend = a friend
race-it = Race it
watch-it = Watch it

## The sprite picker

change-sprites = Change the sprites
uncover-skin = Show the skin; Ctrl+Z brings mine back
my-skin = My skin
picker-advice = Click a sprite in the game, and then its picture.
no-pictures-yet = Drop pictures, a folder or a zip on the window, or choose Add pictures.
all-of-its-kind = All of its kind
cut-into-cells = Cut into cells
all-pictures = All pictures
columns = Columns
rows = Rows
turn = Turn
flip = Flip
trim = Trim
add-pictures = Add pictures
save-zip = Save as a zip
part-outside = A part that skin.toml or an atlas takes of { $file } lies outside its { $limit } pixels.
broken-atlas = { $file } is not an atlas that Centicade reads ({ $cause }); export it again.
no-such-image = { $file } names the image “{ $name }”, which is not in the skin.
no-such-region = { $file } has no atlas beside it with the region “{ $name }”.
out-of-shape = { $file } is stretched far out of shape ({ $name }); give it `frames`, a `rect` or a `fit` in skin.toml.
solid-ground = { $file } has a solid ground; to clear it, begin skin.toml with the line: { $name }
more-like-it = The same goes for { $count } more, such as { $name }.

## Sending

copy = Copy
copy-to-send = Copy, to send
copied = Copied. Paste it into a message to a friend.
cannot-copy = The clipboard cannot be reached, so nothing is copied.
sent-points = { $game }, from { $name }. Points: { $score }.
sent-moves = { $game }, from { $name }. Moves: { $score }.
sent-levels = The levels “{ $name }”.
paste-into = Paste this into { $name }:
too-long-for-code = Too long for a code, so it is saved as a file
send-the-file = Send the file to a friend, who can drop it on the window.
show-folder = Show its folder
cannot-show-folder = No file manager can be started to show your files.
code-damaged = The code is cut short or changed. Copy all of it, or ask for it again.
code-too-large = The code unpacks to more than the limit of { $limit } MB.
code-newer = The code comes from a newer Centicade; update to open it.
editor-send = Send
rename = Rename
name-taken = The set cannot be called “{ $name }”; choose another name.

## The page, and touch

touch-to-start = Touch to start
touch-paddle = Drag anywhere to move the paddle.
touch-steer = Swipe to steer.
touch-other = Tap or swipe to play.
touch-buttons = Hold the buttons to play.
breakout-how-to-serve-by-touch = Drag to aim, then tap
snake-tap = Tap to go on
needs-larger-screen = This needs a larger screen.
settings-in-browser = These are kept in this browser, with your games and records.
download-data = Download your data
downloaded = { $file } is among your downloads.
data-title = Saved games and records
data-about = They join yours, with their medals, skins and levels. Nothing of yours is replaced.
data-add = Add them to mine
data-added = The games and records are added.
storage-full = The browser has no room left to save. Play goes on; to keep what is new, download your data in Settings.
storage-refused = The browser lets this page save nothing. Play goes on; to keep what is new, download your data in Settings.
storage-cleared = The browser has cleared your data. This tab still had it, and saves it again.
link-unknown = The link “{ $name }” leads to nothing here. It may be cut short, or made for a newer version.
fetch-failed = { $file } could not be fetched. Connect to the internet, and load the page again.
crashed = A fault has stopped the game. Your saved games and records are kept.
too-much-to-open = That is too much to open in a browser; the limits are 10,000 files and { $limit } MB.
