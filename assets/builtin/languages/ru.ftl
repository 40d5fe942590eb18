### Russian. Model-written; no native speaker has checked it.

## Words that several games share

score = Очки
best = Рекорд
time = Время
moves = Ходы
average-of = Среднее из { $count }
level = Уровень
size = Размер
difficulty = Сложность
easy = Легко
normal = Средне
hard = Сложно
on = Вкл.
off = Выкл.
move = Движение
steer = Поворот
pause = Пауза
restart = Заново
retry = Ещё раз
shuffle = Смешать
hint = Совет
show-move = Какой ход?
undo = Отмена
redo = Вернуть
legend = Справка
game-over = Конец игры
victory = Победа
space-key = Пробел

## Menus and messages

tagline = Ещё разок
classics = Классика
language-name = Русский
records = Рекорды
settings = Настройки
quit = Выход
menu = Меню
back = Назад
choose = Выбор
confirm = Принять
change = Изменить
continue = Дальше
play = Играть
new-game = Новая игра
saves-which = Какую игру продолжить?
save-ordinary = Ваша игра
save-earlier = Прежняя игра от { $date }
save-race = Гонка: { $name }
save-race-best = Гонка с вашим рекордом
replace-save = Новая игра заменит сохранённую.
continue-saved = Продолжить сохранённую
replace-saved = Заменить её новой
play-again = Ещё раз
watch-bot = Смотреть бота
best-is = Рекорд: { $score }
best-moves =
    Рекорд { $board }: { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }
keys = Клавиши
mouse-too = Можно и мышью. Правый клик — пауза.

levels = Уровни
level-set = Набор
n-of = { $number } из { $count }
not-reached = Ещё не открыт
choose-level = Выбрать уровень
jump-by-letter = Нажмите букву для перехода

press-to-start = Нажмите любую клавишу
paused = Пауза
resume = Дальше
solved = Собрано
new-record = Новый рекорд!
place = { $place }-е место в рекордах
no-place = Не входит в ваш топ-{ $count }
no-points = Пока без очков
pace = Плиток в секунду: { $pace }.
against-solver = Ваши ходы: { $own }. У решателя: { $solver }.
bot-sets-no-record = Бот не ставит рекордов
help-sets-no-record = Совет или знакомое поле: без рекорда

game = Игра
options = Параметры
best-time = Мин. время
rank-by-time = По времени
rank-by-moves = По ходам
date = Дата
watch = Смотреть
finish-a-game = Доиграйте, и появится рекорд.
seek = Перемотка
step = Шаг
speed = Скорость

language = Язык
sound = Звук
volume = Громкость
reduced-motion = Меньше анимации
window-size = Размер окна (после перезапуска)
always-on-top = Поверх окон
show-data = Ваши файлы
usual-keys = Сбросить клавиши
press-new-key = Жду клавишу…
no-key = Нет
menu-key = { $key } нужна для меню; выберите другую.
key-swapped = Клавиша была занята: «{ $control }» теперь на { $key }.
key-lost = «{ $control }» теперь без клавиши.
button-fixed = Кнопку можно сменить только там, где она показана.
legend-or-move = Справка, показать ход
your-keys = Нажмите свои четыре клавиши
left = Влево
right = Вправо
up = Вверх
down = Вниз
action = Действие
mute = Без звука
capture = Скриншот
meter = Счётчик FPS

sound-on = Звук включён
sound-off = Звук выключен
sound-too-long = { $file } слишком длинный для эффекта; сократите до 30 секунд.
readings = Темп { $rate }% · кадр { $drawing } мс · вывод { $presenting } мс
captured = Снимок { $file } сохранён в ваших файлах
captured-game = Сохранено: { $file }, запись игры: { $replay }
cannot-save = Не сохранить { $file }: { $cause }.
set-aside = { $file } непригоден ({ $cause }) и сохранён как { $name }. Исправьте его и верните прежнее имя.
newer-file = { $file } создан более новой Centicade и не изменён; обновите игру.
unreadable = { $file } не читается: { $cause }
not-an-image = { $file }: Centicade не читает такие картинки; сохраните в PNG.
not-a-sound = { $file }: Centicade не читает такой звук; сохраните в WAV, Ogg Vorbis, MP3 или FLAC.
sound-encoding = { $file }: Centicade не читает такой кодек ({ $name }); сохраните в обычный WAV, Ogg Vorbis, MP3 или FLAC.
not-a-font = { $file }: Centicade не читает такой шрифт; нужен контурный TTF или OTF.
not-a-zip = { $file } — неполный zip; упакуйте папку скина заново.
damaged-image = { $file } повреждён или обрезан ({ $cause }); пересохраните.
image-too-large = { $file } слишком велик; уменьшите до 16 384 пикс. по стороне и 64 Мпикс.
misnamed = { $file }: такое имя не используется; может быть, { $name }?
averages = Среднее за последние 5 сборок: { $five } · за 12: { $twelve }
saving-stopped = Игра продолжается, попытки сохранить её — тоже.
saving-resumed = Сохранение снова работает, всё записано.
quit-unsaved = Выход без сохранения изменений.
unsaved = Сохранено не всё
unsaved-advice = Освободите место или устраните сбой — всё сохранится. Выход сотрёт изменения.
keep-trying = Повторять
trying = Сохранение…
quit-in = Выход: { $seconds } с
loading = Загрузка…
line-skipped = { $file }: { $cause }. Строка пропущена.
no-end-marker = В { $file } нет метки конца, но картинка цела и используется; пересохраните её.
unused-nested = { $file } не используется: он в отдельной папке; переместите в { $name }
unused-source = { $file } не используется: это файл редактора; экспортируйте как { $name }
unused-hidden = { $file } не используется: приоритет у { $name }; удалите один из них.
unused-image = { $file } не используется: нет такого спрайта; перетащите файл в окно и выберите спрайт.
unused-archive = { $file } не используется; скин (zip или папку) кладут в папку «skins».
unused-file = { $file } не используется: это не часть скина и не набор уровней; уберите его.
unused-files = Не используется файлов: { $count }.
unused-sound = { $file } не используется; музыка — это music.ogg, а эффекты в sounds/ — { $name }.
unused-misplaced = { $file } не используется: там его не ищут; переместите в { $name }
fullscreen = Весь экран
gamepad-plugged = Геймпад подключён
gamepad-unplugged = Геймпад отключён
start-again = Заново?
start-again-warning = Эта игра пропадёт.
game-stopped = Игра остановлена из-за ошибки в ней
crash-kept = Отправьте эту запись автору игры: { $file }
keep-playing = Продолжить
mouse-paddle = Кликните, и ракетка пойдёт за мышью. Правый клик — пауза.
mouse-turns = Клик сбоку от змейки — поворот. Правый клик — пауза.

## Breakout

breakout-title = Арканоид
breakout-about = Бомбы, бонусы, комбо и уровни из LBreakout.
breakout-serve = Подача
breakout-aim = Прицел
breakout-lives = Жизни
breakout-combo = Комбо
breakout-bricks-left = Ещё блоков
breakout-level-of = Уровень { $number }/{ $count }
breakout-level-number = Уровень { $number }
breakout-by = от { $author }
breakout-how-to-serve = Прицельтесь, затем клик или { $key }
breakout-how-to-serve-by-space = Прицельтесь, затем клик или пробел
breakout-cleared = Пройдено!
breakout-lives-bonus = +{ $points } за запас жизней
breakout-seconds = { $seconds } с

breakout-bricks = Блоки
breakout-good-bonuses = Полезные бонусы
breakout-other-bonuses = Ловушки и риск

breakout-plain = Обычный
breakout-plain-about = Любой цвет, один удар. 100 очков.
breakout-armored = Броня
breakout-armored-about = По удару на заклёпку. 100 очков за удар.
breakout-healing = Живучий
breakout-healing-about = Крепнет раз в 4 секунды, до 3 ударов. 200–600 очков.
breakout-hidden = Скрытый
breakout-hidden-about = Невидим до удара. 4 удара, 400 очков.
breakout-bomb = Бомба
breakout-bomb-about = Взрывает соседей, даже бомбы. 200 очков.
breakout-seed = Семя
breakout-seed-about = Разбившись, растит блоки вокруг. 200 очков.
breakout-steel = Сталь
breakout-steel-about = Бьётся лишь энергомячом. Можно оставить. 1000 очков.
breakout-bumper = Бампер
breakout-bumper-about = Сталь со случайным отскоком мяча.
breakout-wall = Стена
breakout-wall-about = Не разбить. Ищите обход.
breakout-combo-about = Бейте блоки подряд: каждые пять повышают цену, до ×5.

breakout-points = Очки
breakout-points-about = От 200 до 10 000.
breakout-gold-rush = Клондайк
breakout-gold-rush-about = Обычный блок роняет 1000 очков.
breakout-wider = Шире
breakout-wider-about = Ракетка растёт.
breakout-life = Жизнь
breakout-life-about = До девяти.
breakout-extra-ball = Ещё мяч
breakout-extra-ball-about = Жизни стоит лишь последний.
breakout-sticky = Липучка
breakout-sticky-about = Ловите мяч, цельтесь и подавайте.
breakout-energy = Энергомяч
breakout-energy-about = Прожигает блоки, даже сталь.
breakout-floor = Пол
breakout-floor-about = Мяч не упадёт.
breakout-gun = Пушка
breakout-gun-about = Ракетка стреляет сама.
breakout-slow = Улитка
breakout-slow-about = Время подумать.
breakout-joker = Джокер
breakout-joker-about = Берёт хорошие бонусы дважды, убирает плохие.
breakout-explosive = Файербол
breakout-explosive-about = Каждый задетый блок взрывается.
breakout-magnet = Магнит
breakout-magnet-about = Притягивает хорошие бонусы.
breakout-lightning = Молния
breakout-lightning-about = Падает, если вы застряли. Бьёт блоки где угодно.
breakout-narrower = Сужение
breakout-narrower-about = Ракетка сжимается.
breakout-frozen = Заморозка
breakout-frozen-about = Ракетка не движется.
breakout-fast = Ускорение
breakout-fast-about = Скорость на максимум.
breakout-darkness = Темнота
breakout-darkness-about = Блоки освещает только мяч.
breakout-chaos = Хаос
breakout-chaos-about = Мяч скачет как попало.
breakout-ghost = Призрак
breakout-ghost-about = Неподвижная ракетка исчезает.
breakout-weak = Слабый мяч
breakout-weak-about = Два удара из пяти — впустую.
breakout-bad-magnet = Сглаз
breakout-bad-magnet-about = Притягивает ловушки.
breakout-random = Сюрприз
breakout-random-about = Бонус или ловушка.
breakout-cancel = Чистый лист
breakout-cancel-about = Снимает любые эффекты.
breakout-more-time = Продление
breakout-more-time-about = Эффекты дольше на 7 секунд.

## Snake

snake-title = Змейка
snake-about = Ешьте и растите во всё поле. Есть бонусы и преграды.
snake-console-title = ASCII-змейка
snake-console-about = Урок по C: поле из символов, темп растёт.
snake-canvas-title = Змейка Canvas
snake-canvas-about = Урок по JavaScript: врезался — начни заново.

snake-edges = Края
snake-walls = Стены
snake-wrap = Сквозные
snake-obstacles = Преграды
snake-none = Нет
snake-fixed = Стоят
snake-moving = Движутся
snake-items = Бонусы

snake-steps = Шаги
snake-length = Длина
snake-speed = Клеток/с
snake-filled = Заполнено

snake-legend-title = Еда, бонусы и преграды
snake-food = Яблоко
snake-food-about = Одно очко и одно звено. Каждое немного ускоряет вас.
snake-big-food = Арбуз
snake-big-food-about = Очки: +{ $points }. Появляется ненадолго за каждое { $apples }-е яблоко.
snake-slow = Улитка
snake-slow-about = Вы на треть медленнее. Шагов: { $steps }.
snake-shrink = Ножницы
snake-shrink-about = Отрезает четверть длины (звеньев: до { $segments }). Очки остаются.
snake-ghost = Призрак
snake-ghost-about = Проход сквозь стены, преграды и себя. Шагов: { $steps }.
snake-double = Удвоение
snake-double-about = Вдвое больше очков за еду. Шагов: { $steps }.
snake-stone = Камень
snake-stone-about = Удар смертелен. Путь к еде есть всегда.
snake-moving-obstacle = Бродячий блок
snake-moving-obstacle-about = Ходит туда-сюда. Удар смертелен, но сам он не нападает.

snake-console-score = ОЧКИ   : { $score }
snake-console-best = РЕКОРД : { $score }
snake-console-steer = { $up } { $left } { $down } { $right } : поворот
snake-console-keys = { $pause } : пауза   { $restart } : заново
snake-press-space = Пробел — продолжить
snake-press-a = A — продолжить
snake-thanks = Спасибо за игру!
snake-press-enter = Enter — выйти
snake-canvas-score = Очки: { $score }

## Fifteen

fifteen-title = Пятнашки
fifteen-window-title = Пятнашки
fifteen-about = Расставьте плитки по порядку: от 2×2 до 10×10.
fifteen-board = Поле
fifteen-look = Плитки
fifteen-numbers = Числа
fifteen-layers = Цвета по слоям
fifteen-picture = Картинка
fifteen-mouse = Мышь
fifteen-click = Клик
fifteen-hover = Наведение
fifteen-solved = Собрано!
fifteen-unranked = Игра без рекорда
fifteen-slide = Сдвиг

## Classic Breakout and Bounce

breakout-classic-title = Ретро-арканоид
breakout-classic-about = Урок по Java Swing: одна стена, одна жизнь.
bounce-title = Отскок
bounce-about = Урок по libGDX в четыре этапа.
bounce-stage = Этап
bounce-roll = Качение
bounce-rebound = Отскок
bounce-walls = 4 стены
bounce-paddle = Ракетка
bounce-velocity = Скорость
bounce-original = Оригинал
animation-too-large = { $file }: анимация слишком длинная; сократите до 2000 кадров и 64 Мпикс. в сумме.
animation-too-deep = В { $file } 16 бит на канал, и анимация стоит; сохраните с 8 битами.
file-too-large = { $file } превышает предел в { $limit } МБ.
file-mistake = { $file }: { $cause }
skin-too-large = { $file } слишком велик для скина; предел — 10 000 файлов, а для zip — 512 МБ без сжатия.
sprites-too-large = Спрайты из { $file } не используются; уменьшите их до 256 Мпикс. в сумме.
no-room = { $file } не используется; эффекты и шрифты могут занимать в памяти не больше { $limit } МБ.
font-blank = { $file } не рисует { $name }; их рисуют встроенные шрифты.
script-undrawable = В { $file } есть письменность, которую Centicade не рисует: { $name }.
skin-empty = В { $file } нет ничего для скина; перетащите его в окно, чтобы сделать скин из его картинок.
skin = Скин
skin-default = обычный
skin-by = от { $author }
skin-game = Игра
skin-use = Выбрать скин
uneven-strip = { $file } не делится на равные кадры ({ $limit }); измените его размер либо `frames` или `columns` в skin.toml.
zip-method = У { $file } пароль или необычное сжатие; упакуйте заново с обычными настройками.
zip-outside = В { $file } элемент { $name } ведёт за пределы скина и пропущен.
poor-contrast = { $thing } плохо видно на { $behind }; сделайте что-то светлее или темнее.
skins = Скины
gallery = Картинки
gallery-open = Все картинки, включая ваши
gallery-page = Страница
music-volume = Музыка
outlines = Контуры спрайтов
review-old = Было
review-new = Стало
review-difference = Разница
review-no-image = Нет снимка
review-same-pixels = Пиксели совпадают
review-all = Рядом
review-flip = Сменить
review-close-up = Крупно
review-reject = Отклонить
review-accept = Принять
review-zoom = Масштаб
review-pan = Сдвиг
review-skip = Пропуск
review-gone = { $file } пропал или не читается; запустите проверку снова.

## Games for several

player-number = Игрок { $number }
easy-bot = Бот-ученик
normal-bot = Бот-знаток
hard-bot = Бот-профи
easy-bot-about = Новичок: зевает и ошибается.
normal-bot-about = Осторожен, играет в свою игру.
hard-bot-about = Быстр и играет против вас.
who-plays = Кто играет?
how-to-join = Чтобы войти, нажмите одну из своих клавиш или кнопку геймпада.
seats-full = Все места заняты.
free-seat = Свободно
add-bot = Ещё бот
strength = Сила
remove = Убрать
leave = Выйти
start = Старт
too-few-players = Добавьте игрока или бота
too-many-players = Предел игроков на этих уровнях — { $limit }. Освободите место или выберите другие уровни.
mouse = Мышь
gamepad-number = Геймпад { $number }
name = Имя
your-name = Ваше имя для рекордов
name-is = Имя: { $name }
type-a-name = Введите имя
delete = Удалить
done = Готово
wins = Победа: { $name }
draw = Ничья
rematch = Реванш
next-match = Новый матч
series-wins = Победы
wins-are = Побед: { $count }
skip-round = Сразу к итогу
for-exactly = Игроков: { $most }
for-between = Игроков: { $fewest }–{ $most }
seats = Игроки
level-of = Уровень { $number }/{ $count }
get-ready = Внимание!

## Snake Arena

arena-title = Арена змеек
arena-about = До шести змеек бьются за яблоки. В одиночку — кампания. Есть поддержка уровней Nibbles.
arena-rounds = Уровней в матче
arena-standings = После уровня { $number } из { $count }
arena-cleared = Уровень { $number } пройден
arena-legend-title = Призы и соперники
arena-apple-about = Очки: +{ $points }. Последнее завершает уровень.
arena-melon-about = Очки: +{ $points }. Рост как от двух яблок.
arena-slow-about = Остальные змейки вдвое медленнее. Шагов: { $steps }.
arena-shrink-about = Отрезает половину длины. Очки: +{ $points } и по 1 за звено.
arena-life = Жизнь
arena-life-about = Ещё одна жизнь. В конце уровня +{ $points } к очкам за каждую.
arena-warp = Телепорт
arena-warp-about = Ведёт к месту с той же буквой. «?» ведёт куда угодно.
arena-rival = Соперник
arena-rival-about = Очки: +{ $points }, если врежется в вас. Лоб в лоб — гибнут оба.

## Breakout Duel

duel-title = Арканоид 1×1
duel-about = По ракетке с каждой стороны. Бейте блоки и забивайте сопернику. Есть поддержка арен LBreakout2.
duel-time-left = Осталось
duel-to-win = Цель
duel-goal = За гол
duel-goals = Голы
duel-how-to-serve = Подача: вверх или вниз.

## Snake's twists

snake-apples = Яблоки
snake-twist = Режим
snake-twists-title = Режимы
snake-portals = Порталы
snake-portals-about = Яблоки идут парами с общей меткой. Съешьте одно и выйдете из другого.
snake-growing-walls = Камнепад
snake-growing-walls-about = За каждое второе яблоко вырастает камень. Обход есть всегда.
snake-poison = Яд
snake-poison-about = Ядовитое яблоко: -{ $cost } к очкам и -{ $cost } к длине.
snake-flip = Разворот
snake-flip-about = Яблоко меняет местами голову и хвост.

## Medals, daily games and ghosts

bronze = Бронза
silver = Серебро
gold = Золото
all-medals = У вас все три медали.
medal-needs-clearing = { $medal }: пройти уровень
medal-needs-solving = { $medal }: собрать без помощи
medal-needs-points = { $medal }: счёт от { $points }
medal-needs-moves = { $medal }: ходов до { $moves }
medal-won = Новая медаль: { $medal }
campaign = Кампания
map = Карта
play-level = Играть уровень { $number }
retry-level = Снова уровень { $number }
campaign-won = Кампания пройдена!
rival-beaten = Соперник побеждён!
world-hills = Холмы в сумерках
world-harbour = Лунная гавань
world-city = Город огней
world-forest = Совиный лес
world-volcano = Огненная гора
daily = Игра дня
daily-of = Игра дня за { $date }
daily-games = Игры дня
daily-result = Игра дня { $date }. Серия: { $streak }.
daily-done = Сыграно
moves-are = Ходов: { $moves }
today = Сегодня
past-day = { $date }: в серию не идёт
calendar = Календарь
month-of = { $month } { $year }
months = Январь, Февраль, Март, Апрель, Май, Июнь, Июль, Август, Сентябрь, Октябрь, Ноябрь, Декабрь
weekdays = Пн, Вт, Ср, Чт, Пт, Сб, Вс
not-best-today = Сегодня бывало и лучше
streak = Серия дней
days =
    { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[many] { $days } дней
    }
race = Гонка
race-best = Гонка с собой
ghost = Призрак
your-best = Ваш рекорд
ahead = Вы впереди
behind = Вы отстаёте
level-with = Вровень
race-won = Вы победили
race-lost = Вы проиграли
race-drawn = Ничья
race-score = { $own } : { $other }
lead-in-points = Очки на тот же момент
lead-in-tiles = Плиток на месте на тот же момент
ghost-finished = Итог призрака: { $score }.
ghost-solved = Время призрака: { $time }. Ходы: { $moves }.
share = В файл
shared = Сохранено: { $file }. Друг начнёт гонку, перетащив файл в окно.
trial-sets-no-record = Тест идёт без рекорда
back-to-editor = Назад в редактор

## The titles of the built-in levels

title-first-light = Рассвет
title-heartbeat = Пульс
title-toadstool = Мухомор
title-short-fuse = Фитилёк
title-visitor = Пришелец
title-side-door = Чёрный ход
title-regatta = Регата
title-queen-bee = Пчёлка
title-the-vault = Сейф
title-kitchen-garden = Огород
title-monarch = Монарх
title-lift-off = Поехали!
title-snow-day = Снегопад
title-first-aid = Аптечка
title-pinball = Пинбол
title-night-owl = Сова
title-haunted-house = Дом призраков
title-loaded-dice = Кости шулера
title-hourglass = Часы
title-opposites = Антиподы
title-jellyfish = Медуза
title-switchback = Серпантин
title-volcano = Вулкан
title-the-keep = Донжон
title-centipede = Сороконожка
title-meadow = Лужайка
title-four-gates = Ворота
title-pillars = Колонны
title-crossroads = Перекрёсток
title-open-sea = Океан
title-shortcut = Напрямик
title-courtyard = Дворик
title-lanes = Дорожки
title-diamond = Ромб
title-four-rooms = Четыре зала
title-combs = Гребёнки
title-stepping-stones = По камушкам
title-rings = Кольца
title-wormholes = Норы
title-hooks = Крючки
title-twin-towns = Побратимы
title-city-blocks = Кварталы
title-labyrinth = Лабиринт
title-citadel = Цитадель
title-warm-up = Разминка
title-the-wall = Стена
title-goalposts = Штанги
title-powder-keg = Порох
title-slalom = Слалом
title-garden = Сад
title-two-forts = Два форта

## The level editor

editor = Редактор
editor-new = С нуля: { $game }
editor-campaign = Копия наших: { $game }
editor-open = Изменить
editor-saved-as = Хранится в { $file }
editor-read-only = { $file } только для чтения: правки пойдут в копию среди ваших уровней.
editor-has-draft = У { $file } есть черновик; он вернётся при открытии.
editor-try = Тест
editor-bot = Тест ботом
editor-save = Сохранить
editor-save-copy = Копия файла
editor-paint = Кисть
editor-erase = Ластик
editor-pick = Пипетка
editor-line = Линия
editor-box = Рамка
editor-fill = Заливка
editor-mirror = Зеркало
editor-use = Применить
editor-brush = Элемент
editor-buttons = Кнопки
editor-title = Название
editor-author = Автор
editor-shift = Сдвиг
editor-add = Добавить
editor-copy = Копия
editor-sound = Уровень готов к игре. Правый клик стирает, колесо меняет элемент.
editor-nothing-to-break = Разбивать нечего, поэтому игра пропустит этот уровень.
editor-shut-in = Мячу не добраться до отмеченных блоков: без удачи уровень не пройти.
editor-bonus-needs-brick = Отмеченному бонусу нужен разрушаемый блок, иначе он не выпадет.
editor-no-start = На уровне нет старта. Поставьте его стрелкой.
editor-broken-warp = Отмеченный вход не работает. Нужны 2×2 свободные клетки и не больше одной пары или выхода; выходу нужен вход.
editor-faces-wall = Отмеченный старт смотрит в стену. Поверните его или дайте 3 клетки.
editor-no-room = Змейке с отмеченного старта не хватит места пройти уровень.
editor-wall = Стена
editor-wall-about = Край без стены — сквозной.
editor-start = Старт
editor-start-about = По одному на игрока, по строкам.
editor-entrance = Вход { $symbol }
editor-entrance-about = Два ведут друг к другу. Один — к своему выходу, а без него куда угодно.
editor-exit = Выход { $symbol }
editor-exit-about = Сюда ведёт телепорт с этой буквой.
editor-unsaved = Правки не сохранены.
editor-discard = Не сохранять
editor-keep-editing = Продолжить
editor-changed = Этот файл изменён другой программой.
editor-overwrite = Заменить моим
editor-reload = Загрузить вместо моего
editor-reloaded = Файл изменился и загружен заново. «Отмена» вернёт то, что было.
editor-recovered = Ваши правки восстановлены.
editor-set-full = Набор полон: не больше 30 000 уровней и 16 МБ. Начните другой.
editor-cut-off = При уменьшении пропало: { $name }. «Отмена» вернёт это.

## Opening files

open = Открыть
drop-advice = Перетащите в окно или вставьте картинку, скин, уровни или игру друга.
gallery-advice = Перетащите свои фото в окно.
skin-advice = Перетащите в окно скин или набор картинок.
drop-to-open = Отпустите, чтобы открыть
# The name of a text or a picture that was pasted, where a file's name would stand.
pasted = Буфер обмена
unknown-file = «{ $file }» — не картинка, не скин, не набор уровней, не запись игры и не код.
one-at-a-time = Вместе можно открыть только картинки. Откройте эти файлы по одному.
nothing-to-paste = Вставлять нечего. Сначала скопируйте файл, картинку или код друга.
no-dialog = Система не показала диалог. Перетащите или вставьте файл либо установите xdg-desktop-portal или zenity.
use-for = Взять для «{ $name }»
use-for-another = Взять для другого спрайта
use-for-a-sprite = Взять для спрайта
use-as-puzzle = Взять для пятнашек
click-a-sprite = Кликните по спрайту
sprite-used = Новая картинка: { $name }. Отмена — Ctrl+Z.
sprite-in-place = Этот файл уже среди ваших спрайтов.
sprite-taken-back = Замена картинки отменена.
nothing-to-take-back = Замен картинок больше нет: отменять нечего.
has-ground = У картинки сплошной фон
clear-ground = Убрать фон
keep-ground = Оставить фон
a-skin = Скин
a-skin-by = Скин от { $author }
install-and-use = Установить и выбрать
install-without-grounds = Установить и убрать сплошной фон
skin-in-use = Выбран скин «{ $name }».
skin-covered =
    { $count ->
        [one] { $count } ваш спрайт перекрывает этот скин.
        [few] { $count } ваших спрайта перекрывают этот скин.
       *[many] { $count } ваших спрайтов перекрывают этот скин.
    }
pack-of =
    { $count ->
        [one] { $count } картинка
        [few] { $count } картинки
       *[many] { $count } картинок
    }
make-skin = Сделать из этого скин
levels-for =
    { $count ->
        [one] { $count } уровень для игры «{ $game }»
        [few] { $count } уровня для игры «{ $game }»
       *[many] { $count } уровней для игры «{ $game }»
    }
install-and-play = Установить и играть
install-and-edit = Изменить
game-from = Играет { $name }, длительность: { $time }
a-friend = друг
race-it = Начать гонку
watch-it = Смотреть

## The sprite picker

change-sprites = Сменить спрайты
uncover-skin = Показать скин; Ctrl+Z вернёт мои
my-skin = Мой скин
picker-advice = Кликните по спрайту в игре, затем по картинке для него.
no-pictures-yet = Перетащите в окно картинки, папку или zip либо нажмите «Добавить».
all-of-its-kind = Все такие
cut-into-cells = Нарезать на клетки
all-pictures = Все картинки
columns = Столбцы
rows = Строки
turn = Поворот
flip = Зеркало
trim = Обрезка
add-pictures = Добавить
save-zip = Сохранить в zip
part-outside = Часть, которую skin.toml или атлас берёт из { $file }, выходит за его пределы ({ $limit } пикс.).
broken-atlas = { $file }: Centicade не читает такой атлас ({ $cause }); экспортируйте заново.
no-such-image = В { $file } указана картинка «{ $name }», которой нет в скине.
no-such-region = Рядом с { $file } нет атласа с областью «{ $name }».
out-of-shape = У { $file } сильно искажены пропорции ({ $name }); задайте ему `frames`, `rect` или `fit` в skin.toml.
solid-ground = У { $file } сплошной фон; чтобы убрать его, начните skin.toml со строки: { $name }
more-like-it = Таких файлов ещё { $count }, например { $name }.

## Sending

copy = В буфер
copy-to-send = Копировать для друга
copied = Скопировано. Вставьте это в сообщение другу.
cannot-copy = Буфер обмена недоступен, ничего не скопировано.
sent-points = { $game }, играет { $name }. Очки: { $score }.
sent-moves = { $game }, играет { $name }. Ходы: { $score }.
sent-levels = Уровни «{ $name }».
paste-into = Вставьте это в { $name }:
too-long-for-code = В код не помещается, поэтому сохранено в файл
send-the-file = Отправьте файл другу: он сможет перетащить его в окно.
show-folder = Показать папку
cannot-show-folder = Файловый менеджер не запускается, файлы не показать.
code-damaged = Код обрезан или изменён. Скопируйте его целиком или попросите ещё раз.
code-too-large = После распаковки код превышает предел в { $limit } МБ.
code-newer = Код создан более новой Centicade; обновите игру, чтобы открыть его.
editor-send = Послать
rename = Переименовать
name-taken = Набор нельзя назвать «{ $name }»; выберите другое имя.

touch-to-start = Коснитесь, чтобы начать
touch-paddle = Ведите пальцем в любом месте, чтобы двигать ракетку.
touch-steer = Поворот — свайпом.
touch-other = Играйте касаниями или свайпами.
touch-buttons = Нажимайте кнопки, чтобы играть.
breakout-how-to-serve-by-touch = Ведите пальцем, затем коснитесь
snake-tap = Коснитесь экрана
needs-larger-screen = Для этого нужен экран побольше.
settings-in-browser = Настройки, игры и рекорды хранятся в этом браузере.
download-data = Скачать данные
downloaded = Файл { $file } — в ваших загрузках.
data-title = Сохранённые игры и рекорды
data-about = Они добавятся к вашим вместе с медалями, скинами и уровнями. Ничего не заменяется.
data-add = Добавить к моим
data-added = Игры и рекорды добавлены.
storage-full = В браузере не осталось места. Игра продолжается; чтобы не потерять новое, скачайте данные в настройках.
storage-refused = Браузер не даёт этой странице ничего сохранять. Игра продолжается; чтобы не потерять новое, скачайте данные в настройках.
storage-cleared = Браузер удалил ваши данные. В этой вкладке они остались и будут сохранены снова.
link-unknown = Ссылка «{ $name }» никуда не ведёт. Возможно, она обрезана или сделана для новой версии.
fetch-failed = Не удалось загрузить { $file }. Подключитесь к интернету и обновите страницу.
crashed = Игра остановилась из-за ошибки. Сохранённые игры и рекорды не потеряны.
too-much-to-open = Это слишком много для браузера: предел — 10 000 файлов и { $limit } МБ.
