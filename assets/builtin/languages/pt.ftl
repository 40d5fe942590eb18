### Portuguese. Model-written; no native speaker has checked it.

## Words that several games share

score = Pontos
best = Recorde
time = Tempo
moves = Jogadas
average-of = Média de { $count }
level = Fase
size = Tamanho
difficulty = Dificuldade
easy = Fácil
normal = Normal
hard = Difícil
on = Sim
off = Não
move = Mover
steer = Virar
pause = Pausar
restart = Reiniciar
retry = Repetir
shuffle = Embaralhar
hint = Dica
show-move = Ver jogada
undo = Desfazer
redo = Refazer
legend = Legenda
game-over = Fim de jogo
victory = Vitória
space-key = Espaço

## Menus and messages

tagline = Só mais uma partida
classics = Clássicos
language-name = Português
records = Recordes
settings = Ajustes
quit = Sair
menu = Menu
back = Voltar
choose = Escolher
confirm = Confirmar
change = Mudar
continue = Continuar
play = Jogar
new-game = Novo jogo
saves-which = Qual jogo você quer continuar?
save-ordinary = Seu jogo
save-earlier = Um jogo anterior, de { $date }
save-race = A corrida contra { $name }
save-race-best = A corrida contra seu recorde
replace-save = Um novo jogo substitui o que está salvo.
continue-saved = Continuar o jogo salvo
replace-saved = Substituir por um novo
play-again = Jogar de novo
watch-bot = Assistir ao bot
best-is = Recorde: { $score }
best-moves =
    Recorde { $board }: { $moves ->
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    }
keys = Teclas
mouse-too = O mouse também serve. Botão direito pausa.

levels = Fases
level-set = Coleção
n-of = { $number } de { $count }
not-reached = Ainda bloqueada
choose-level = Escolher esta fase
jump-by-letter = Digite uma letra para ir a ela

press-to-start = Aperte uma tecla ou clique
paused = Pausado
resume = Continuar
solved = Resolvido
new-record = Novo recorde!
place = { $place }º lugar nos seus recordes
no-place = Fora dos seus { $count } melhores
no-points = Sem pontos desta vez
pace = Ritmo: { $pace } peças por segundo.
against-solver = Suas jogadas: { $own }. O bot: { $solver }.
bot-sets-no-record = O bot não marca recorde
help-sets-no-record = Ajuda ou tabuleiro já visto: sem recorde

game = Jogo
options = Opções
best-time = Melhor tempo
rank-by-time = Por tempo
rank-by-moves = Por jogadas
date = Data
watch = Assistir
finish-a-game = Termine um jogo e marque recorde.
seek = Pular
step = Passo
speed = Velocidade

language = Idioma
sound = Som
volume = Volume
reduced-motion = Menos movimento
window-size = Tamanho da janela, ao reabrir
always-on-top = Sempre no topo
show-data = Seus arquivos
usual-keys = Restaurar teclas padrão
press-new-key = Aperte a tecla…
no-key = Sem tecla
menu-key = { $key } é dos menus; escolha outra tecla.
key-swapped = “{ $control }” tinha essa tecla e agora usa { $key }.
key-lost = “{ $control }” tinha essa tecla e ficou sem.
button-fixed = Só os controles que mostram um botão podem receber outro.
legend-or-move = Legenda, ver jogada
your-keys = Aperte suas quatro teclas
left = Esquerda
right = Direita
up = Cima
down = Baixo
action = Ação
mute = Mudo
capture = Captura
meter = Desempenho

sound-on = Som ligado
sound-off = Som desligado
sound-too-long = { $file } é longo demais para um efeito; corte para até 30 segundos.
readings = Ritmo { $rate }% · desenho { $drawing } ms · saída { $presenting } ms
captured = Salvo nos seus arquivos: { $file }
captured-game = Salvo: { $file }, e o jogo até aqui em { $replay }
cannot-save = Erro ao salvar { $file }: { $cause }.
set-aside = { $file } não pode ser usado ({ $cause }) e ficou como { $name }. Corrija e renomeie para usar de novo.
newer-file = { $file } é de um Centicade mais novo e fica intacto; atualize para usá-lo.
unreadable = Erro ao ler { $file }: { $cause }
not-an-image = { $file } não é uma imagem que o Centicade leia; salve como PNG.
not-a-sound = { $file } não é um som que o Centicade leia; salve como WAV, Ogg Vorbis, MP3 ou FLAC.
sound-encoding = { $file } tem uma codificação que o Centicade não lê ({ $name }); salve como WAV simples, Ogg Vorbis, MP3 ou FLAC.
not-a-font = { $file } não é uma fonte que o Centicade leia; use uma TTF ou OTF vetorial.
not-a-zip = { $file } é um zip incompleto; recompacte a pasta do tema.
damaged-image = { $file } está danificado ou cortado ({ $cause }); salve de novo.
image-too-large = { $file } é grande demais; reduza para até 16.384 px por lado e 64 megapixels.
misnamed = { $file } tem um nome desconhecido; você quis dizer { $name }?
averages = Tempo médio dos seus últimos 5: { $five } · últimos 12: { $twelve }
saving-stopped = O jogo continua e tenta salvar até conseguir.
saving-resumed = Já dá para salvar de novo, e tudo está salvo.
quit-unsaved = Saindo com mudanças não salvas.
unsaved = Nem tudo foi salvo
unsaved-advice = Se liberar espaço ou corrigir a causa, tudo é salvo na hora. Se sair agora, isso se perde.
keep-trying = Tentar de novo
trying = Tentando salvar…
quit-in = Sair em { $seconds } s
loading = Carregando…
line-skipped = { $file }: { $cause }. A linha foi ignorada.
no-end-marker = { $file } não tem marca de fim, mas a imagem está inteira e é usada; salve de novo para corrigir.
unused-nested = { $file } não é usado, pois está em uma pasta à parte; mova para { $name }
unused-source = { $file } não é usado, pois é um arquivo próprio de editor; exporte como { $name }
unused-hidden = { $file } não é usado, pois { $name } tem prioridade; remova um dos dois.
unused-image = { $file } não é usado, pois nenhum sprite tem esse nome; solte-o na janela para escolher um.
unused-archive = { $file } não é usado; os temas ficam na pasta “skins”, como zip ou pasta.
unused-file = { $file } não é usado, pois não é parte de um tema nem coleção de fases; tire-o daí.
unused-files = Arquivos sem uso: { $count }.
unused-sound = { $file } não é usado; a música se chama music.ogg, e os efeitos em sounds/ são { $name }.
unused-misplaced = { $file } não é usado, pois não é procurado aí; mova para { $name }
fullscreen = Tela cheia
gamepad-plugged = Controle conectado
gamepad-unplugged = Controle desconectado
start-again = Reiniciar?
start-again-warning = Este jogo será perdido.
game-stopped = Uma falha no jogo o interrompeu
crash-kept = Envie esta gravação ao autor do jogo: { $file }
keep-playing = Voltar ao jogo
mouse-paddle = Clique, e a raquete segue o mouse. Botão direito pausa.
mouse-turns = Clique ao lado da cobra para virar. Botão direito pausa.

## Breakout

breakout-title = Breakout
breakout-about = Bombas, bônus e combos. Aceita fases do LBreakout.
breakout-serve = Sacar
breakout-aim = Mirar
breakout-lives = Vidas
breakout-combo = Combo
breakout-bricks-left = Tijolos
breakout-level-of = Fase { $number } de { $count }
breakout-level-number = Fase { $number }
breakout-by = por { $author }
breakout-how-to-serve = Mova para mirar e clique ou aperte { $key }
breakout-how-to-serve-by-space = Mova para mirar e clique ou aperte Espaço
breakout-cleared = Fase concluída
breakout-lives-bonus = +{ $points } por vidas restantes
breakout-seconds = { $seconds } s

breakout-bricks = Tijolos
breakout-good-bonuses = Bônus para pegar
breakout-other-bonuses = Perigos e apostas

breakout-plain = Comum
breakout-plain-about = Um golpe, qualquer cor. 100 pontos.
breakout-armored = Blindado
breakout-armored-about = Um golpe por rebite. 100 pontos por golpe.
breakout-healing = Autocura
breakout-healing-about = Ganha um golpe a cada 4 segundos, até três. 200 a 600 pontos.
breakout-hidden = Oculto
breakout-hidden-about = Surge ao ser atingido. 4 golpes, 400 pontos.
breakout-bomb = Bomba
breakout-bomb-about = Explode os vizinhos, até bombas. 200 pontos.
breakout-seed = Semente
breakout-seed-about = Ao quebrar, brotam tijolos em volta. 200 pontos.
breakout-steel = Aço
breakout-steel-about = Só a superbola o quebra. Opcional. 1000 pontos.
breakout-bumper = Rebatedor
breakout-bumper-about = Aço que desvia a bola ao acaso.
breakout-wall = Parede
breakout-wall-about = Nunca quebra. Dê a volta.
breakout-combo-about = Quebre tijolos sem parar: a cada cinco valem mais, até ×5.

breakout-points = Pontos
breakout-points-about = De 200 a 10.000.
breakout-gold-rush = Mina de ouro
breakout-gold-rush-about = Os comuns soltam 1000 pontos.
breakout-wider = Mais larga
breakout-wider-about = A raquete cresce.
breakout-life = Vida extra
breakout-life-about = Até nove.
breakout-extra-ball = Bola extra
breakout-extra-ball-about = Só a última bola custa uma vida.
breakout-sticky = Cola
breakout-sticky-about = Segure a bola, mire e saque de novo.
breakout-energy = Superbola
breakout-energy-about = Atravessa tijolos, até os de aço.
breakout-floor = Chão
breakout-floor-about = Nenhuma bola cai.
breakout-gun = Canhão
breakout-gun-about = A raquete atira sozinha.
breakout-slow = Bola lenta
breakout-slow-about = Dá para pensar.
breakout-joker = Curinga
breakout-joker-about = Pega bônus bons em dobro e remove os ruins.
breakout-explosive = Explosiva
breakout-explosive-about = Todo tijolo atingido explode.
breakout-magnet = Ímã
breakout-magnet-about = Atrai bônus bons para a raquete.
breakout-lightning = Raio
breakout-lightning-about = Cai se você empacar. Atinge tijolos em qualquer lugar.
breakout-narrower = Mais curta
breakout-narrower-about = A raquete encolhe.
breakout-frozen = Congelada
breakout-frozen-about = A raquete não se move.
breakout-fast = Bola rápida
breakout-fast-about = Velocidade máxima.
breakout-darkness = Escuridão
breakout-darkness-about = Só a bola ilumina os tijolos.
breakout-chaos = Caos
breakout-chaos-about = A bola quica ao acaso.
breakout-ghost = Fantasma
breakout-ghost-about = A raquete some quando está parada.
breakout-weak = Bola fraca
breakout-weak-about = Dois em cada 5 golpes falham.
breakout-bad-magnet = Azar
breakout-bad-magnet-about = Atrai perigos para a raquete.
breakout-random = Surpresa
breakout-random-about = Um bônus, bom ou ruim.
breakout-cancel = Limpeza
breakout-cancel-about = Anula todo efeito, bom ou ruim.
breakout-more-time = Mais tempo
breakout-more-time-about = Efeitos duram 7 segundos a mais.

## Snake

snake-title = Snake
snake-about = Coma, cresça e encha o tabuleiro, com itens e obstáculos.
snake-console-title = Snake de console
snake-console-about = O tutorial de C: em texto, cada vez mais rápido.
snake-canvas-title = Snake em Canvas
snake-canvas-about = O tutorial de JavaScript: bateu, recomeçou.

snake-edges = Bordas
snake-walls = Paredes
snake-wrap = Abertas
snake-obstacles = Obstáculos
snake-none = Nenhum
snake-fixed = Fixos
snake-moving = Móveis
snake-items = Itens

snake-steps = Passos
snake-length = Tamanho
snake-speed = Casas/s
snake-filled = Área ocupada

snake-legend-title = Comida, itens e obstáculos
snake-food = Maçã
snake-food-about = Um ponto e um segmento. Cada uma acelera você um pouco.
snake-big-food = Melão
snake-big-food-about = { $points } pontos. Surge a cada { $apples } maçãs e não espera muito.
snake-slow = Freio
snake-slow-about = Um terço mais devagar por { $steps } passos.
snake-shrink = Encolher
snake-shrink-about = Corta um quarto de você, até { $segments } segmentos. Os pontos ficam.
snake-ghost = Fantasma
snake-ghost-about = Atravesse paredes, obstáculos e seu corpo por { $steps } passos.
snake-double = Dobro
snake-double-about = A comida vale o dobro por { $steps } passos.
snake-stone = Pedra
snake-stone-about = Bater é fatal. As pedras nunca isolam a comida.
snake-moving-obstacle = Obstáculo móvel
snake-moving-obstacle-about = Vai e volta. Bater nele é fatal, mas ele nunca bate em você.

snake-console-score = PONTOS  : { $score }
snake-console-best = RECORDE : { $score }
snake-console-steer = { $up } { $left } { $down } { $right } : virar
snake-console-keys = { $pause } : pausar   { $restart } : reiniciar
snake-press-space = Espaço para continuar
snake-press-a = A para continuar
snake-thanks = Obrigado por jogar!
snake-press-enter = Aperte Enter para sair
snake-canvas-score = Pontos :{ $score }

## Fifteen

fifteen-title = Quinze
fifteen-window-title = Jogo dos 15
fifteen-about = Deslize e ordene as peças, de 2×2 a 10×10.
fifteen-board = Tabuleiro
fifteen-look = Peças
fifteen-numbers = Números
fifteen-layers = Cores por camada
fifteen-picture = Imagem
fifteen-mouse = Mouse
fifteen-click = Clicar
fifteen-hover = Apontar
fifteen-solved = Resolvido!
fifteen-unranked = Treino: sem recorde
fifteen-slide = Deslizar

## Classic Breakout and Bounce

breakout-classic-title = Breakout clássico
breakout-classic-about = O tutorial de Java Swing: uma parede, uma vida.
bounce-title = Bounce
bounce-about = O tutorial de libGDX, em quatro etapas.
bounce-stage = Etapa
bounce-roll = Rolar
bounce-rebound = Quicar
bounce-walls = 4 paredes
bounce-paddle = Raquete
bounce-velocity = Velocidade
bounce-original = Original
animation-too-large = { $file } é uma animação longa demais; reduza para até 2.000 quadros e 64 megapixels no total.
animation-too-deep = { $file } tem 16 bits por canal e fica parado; salve com 8 para animar.
file-too-large = { $file } passa do limite de { $limit } MB.
file-mistake = { $file }: { $cause }
skin-too-large = { $file } é grande demais para um tema; o limite é 10.000 arquivos e, em zip, 512 MB descompactados.
sprites-too-large = Os sprites de { $file } não são usados; reduza para até 256 megapixels no total.
no-room = { $file } não é usado; efeitos e fontes podem ocupar { $limit } MB de memória no total.
font-blank = { $file } não desenha { $name }; as fontes embutidas fazem isso.
script-undrawable = { $file } tem escrita que o Centicade não desenha: { $name }.
skin-empty = { $file } não tem nada que um tema use; solte-o na janela para criar um com as imagens dele.
skin = Tema
skin-default = padrão
skin-by = por { $author }
skin-game = Jogo
skin-use = Usar este tema
uneven-strip = { $file } não se divide em { $limit } quadros de mesmo tamanho; mude o tamanho, ou `frames` ou `columns` em skin.toml.
zip-method = { $file } tem senha ou compressão incomum; recompacte com os ajustes padrão.
zip-outside = { $file } tem a entrada { $name }, que aponta para fora do tema e é ignorada.
poor-contrast = Será difícil ver { $thing } sobre { $behind }; clareie ou escureça um dos dois.
skins = Temas
gallery = Imagens
gallery-open = Todas as imagens, e as suas
gallery-page = Página
music-volume = Vol. da música
outlines = Contornar os sprites
review-old = Antes
review-new = Depois
review-difference = Diferença
review-no-image = Sem imagem
review-same-pixels = Os pixels são iguais
review-all = Lado a lado
review-flip = Alternar
review-close-up = De perto
review-reject = Rejeitar
review-accept = Aceitar
review-zoom = Zoom
review-pan = Mover
review-skip = Pular
review-gone = { $file } sumiu ou não pode ser lido; repita a verificação.

## Games for several

player-number = Jogador { $number }
easy-bot = Bot fácil
normal-bot = Bot normal
hard-bot = Bot difícil
easy-bot-about = Um novato que se distrai e erra.
normal-bot-about = Cuidadoso, faz o próprio jogo.
hard-bot-about = É rápido e joga contra você.
who-plays = Quem joga?
how-to-join = Para entrar, aperte uma das suas teclas ou um botão do seu controle.
seats-full = Não há mais vagas.
free-seat = Vaga livre
add-bot = Incluir bot
strength = Força
remove = Remover
leave = Sair
start = Começar
too-few-players = Inclua antes um jogador ou bot
too-many-players = O limite de jogadores nestas fases é { $limit }. Libere um lugar ou escolha outras fases.
mouse = Mouse
gamepad-number = Controle { $number }
name = Nome
your-name = Seu nome nos recordes
name-is = Nome: { $name }
type-a-name = Digite um nome
delete = Excluir
done = Pronto
wins = { $name } venceu
draw = Empate
rematch = Revanche
next-match = Próxima partida
series-wins = Vitórias
wins-are = Vitórias: { $count }
skip-round = Pular para o resultado
for-exactly = { $most } jogadores
for-between = { $fewest } a { $most } jogadores
seats = Jogadores
level-of = Fase { $number } de { $count }
get-ready = Prepare-se

## Snake Arena

arena-title = Snake Arena
arena-about = Até seis cobras disputam as maçãs. No modo solo, é uma campanha. Aceita fases do Nibbles.
arena-rounds = Fases por partida
arena-standings = Após a fase { $number } de { $count }
arena-cleared = Fase { $number } concluída
arena-legend-title = Prêmios e rivais
arena-apple-about = { $points } pontos. A fase acaba na última maçã.
arena-melon-about = { $points } pontos, e faz crescer como 2 maçãs.
arena-slow-about = Os rivais ficam a meia velocidade por { $steps } passos.
arena-shrink-about = Corta metade de você: { $points } pontos e um por segmento.
arena-life = Vida
arena-life-about = Mais uma vida. Cada uma vale { $points } pontos no fim da fase.
arena-warp = Portal
arena-warp-about = Leva ao lugar com a mesma letra. Um “?”, a qualquer lugar.
arena-rival = Rival
arena-rival-about = { $points } pontos se um bater em você. De frente, os dois morrem.

## Breakout Duel

duel-title = Duelo Breakout
duel-about = Uma raquete de cada lado. Quebre tijolos e faça gol no rival. Aceita arenas do LBreakout2.
duel-time-left = Tempo
duel-to-win = Meta
duel-goal = Um gol
duel-goals = Gols
duel-how-to-serve = Saque com Cima ou Baixo.

## Snake's twists

snake-apples = Maçãs
snake-twist = Variante
snake-twists-title = Variantes
snake-portals = Portais
snake-portals-about = As maçãs vêm em pares com a mesma marca. Coma uma e saia pela outra.
snake-growing-walls = Mais paredes
snake-growing-walls-about = A cada duas maçãs surge uma pedra. Sempre dá para contornar.
snake-poison = Veneno
snake-poison-about = Maçã envenenada custa { $cost } pontos e { $cost } segmentos.
snake-flip = Inversão
snake-flip-about = A cada maçã, cabeça e cauda trocam de lugar.

## Medals, daily games and ghosts

bronze = Bronze
silver = Prata
gold = Ouro
all-medals = Você tem as três medalhas.
medal-needs-clearing = { $medal }: conclua esta fase
medal-needs-solving = { $medal }: resolva sem ajuda
medal-needs-points = { $medal }: { $points } pontos
medal-needs-moves = { $medal }: até { $moves } jogadas
medal-won = Nova medalha: { $medal }
campaign = Campanha
map = Mapa
play-level = Jogar a fase { $number }
retry-level = Repetir fase { $number }
campaign-won = Campanha vencida!
rival-beaten = Você venceu o rival!
world-hills = Colinas do poente
world-harbour = Porto da lua
world-city = Cidade neon
world-forest = Mata da coruja
world-volcano = Monte de fogo
daily = Jogo do dia
daily-of = Jogo do dia { $date }
daily-games = Jogos do dia
daily-result = Jogo do dia { $date }. Sequência: { $streak }.
daily-done = Feito
moves-are = Jogadas: { $moves }
today = Hoje
past-day = { $date }: não conta na sequência
calendar = Calendário
month-of = { $month } de { $year }
months = janeiro, fevereiro, março, abril, maio, junho, julho, agosto, setembro, outubro, novembro, dezembro
weekdays = seg, ter, qua, qui, sex, sáb, dom
not-best-today = Não é seu recorde do dia
streak = Dias seguidos
days =
    { $days ->
        [0] { $days } dias
        [one] { $days } dia
       *[other] { $days } dias
    }
race = Desafiar
race-best = Desafiar recorde
ghost = Fantasma
your-best = Seu recorde
ahead = Você lidera
behind = Você está atrás
level-with = Lado a lado
race-won = Você venceu
race-lost = Você perdeu
race-drawn = Empate
race-score = { $own } a { $other }
lead-in-points = Pontos, no mesmo instante
lead-in-tiles = Peças no lugar, no mesmo instante
ghost-finished = O fantasma fechou com { $score }.
ghost-solved = Tempo do fantasma: { $time }. Jogadas: { $moves }.
share = Salvar
shared = Salvo: { $file }. Um amigo pode soltá-lo na janela para desafiá-lo.
trial-sets-no-record = Teste não marca recorde
back-to-editor = Voltar ao editor

## The titles of the built-in levels

title-first-light = Alvorada
title-heartbeat = Pulsação
title-toadstool = Cogumelo
title-short-fuse = Pavio curto
title-visitor = Visitante
title-side-door = Porta lateral
title-regatta = Regata
title-queen-bee = Abelha-rainha
title-the-vault = O cofre
title-kitchen-garden = A horta
title-monarch = Monarca
title-lift-off = Decolagem
title-snow-day = Dia de neve
title-first-aid = Curativo
title-pinball = Pinball
title-night-owl = Corujão
title-haunted-house = Casa assombrada
title-loaded-dice = Dados viciados
title-hourglass = Ampulheta
title-opposites = Opostos
title-jellyfish = Água-viva
title-switchback = Zigue-zague
title-volcano = Vulcão
title-the-keep = O torreão
title-centipede = Centopeia
title-meadow = Campina
title-four-gates = Quatro portas
title-pillars = Pilares
title-crossroads = Encruzilhada
title-open-sea = Mar aberto
title-shortcut = Atalho
title-courtyard = Pátio
title-lanes = Pistas
title-diamond = Diamante
title-four-rooms = Quatro salas
title-combs = Pentes
title-stepping-stones = Caminho das pedras
title-rings = Anéis
title-wormholes = Passagens
title-hooks = Ganchos
title-twin-towns = Vilas gêmeas
title-city-blocks = Quarteirões
title-labyrinth = Labirinto
title-citadel = Cidadela
title-warm-up = Aquecendo
title-the-wall = A muralha
title-goalposts = As traves
title-powder-keg = Paiol
title-slalom = Slalom
title-garden = Jardim
title-two-forts = Dois fortes

## The level editor

editor = Editor de fases
editor-new = Nova: { $game }
editor-campaign = Copiar campanha: { $game }
editor-open = Editar
editor-saved-as = Fica salvo como { $file }
editor-read-only = { $file } é somente leitura; suas mudanças são salvas como cópia entre as suas fases.
editor-has-draft = { $file } tem mudanças não salvas, que voltam ao abri-lo.
editor-try = Testar
editor-bot = Testar com bot
editor-save = Salvar
editor-save-copy = Salvar cópia
editor-paint = Pintar
editor-erase = Apagar
editor-pick = Pegar
editor-line = Linha
editor-box = Caixa
editor-fill = Encher
editor-mirror = Espelho
editor-use = Usar
editor-brush = Pincel
editor-buttons = Botões
editor-title = Título
editor-author = Autor
editor-shift = Mover
editor-add = Incluir
editor-copy = Copiar
editor-sound = Esta fase pode ser jogada. O botão direito apaga e a roda troca o pincel.
editor-nothing-to-break = Não há tijolos para quebrar, então o jogo pula esta fase.
editor-shut-in = Nenhuma bola alcança os tijolos marcados; só com sorte dá para concluir esta fase.
editor-bonus-needs-brick = O bônus marcado precisa de um tijolo quebrável, ou nunca cai.
editor-no-start = Esta fase não tem início. Pinte um com uma seta.
editor-broken-warp = O portal marcado não funciona. Ele precisa de 2×2 casas livres e no máximo um par ou saída; uma saída precisa do seu portal.
editor-faces-wall = O início marcado dá para uma parede. Gire-o ou libere três casas.
editor-no-room = Do início marcado, a cobra não tem espaço para concluir a fase.
editor-wall = Parede
editor-wall-about = Borda sem parede leva ao outro lado.
editor-start = Início
editor-start-about = Um por jogador, na ordem de leitura.
editor-entrance = Portal { $symbol }
editor-entrance-about = Dois levam um ao outro. Um só leva à sua saída ou, sem ela, a qualquer lugar.
editor-exit = Saída { $symbol }
editor-exit-about = Aonde leva o portal com esta letra.
editor-unsaved = Há mudanças não salvas.
editor-discard = Descartar
editor-keep-editing = Voltar a editar
editor-changed = Outro programa mudou este arquivo.
editor-overwrite = Substituir pelo meu
editor-reload = Carregar no lugar do meu
editor-reloaded = O arquivo mudou e foi recarregado. Desfazer traz de volta o que havia.
editor-recovered = Mudanças recuperadas.
editor-set-full = Este conjunto está cheio: cabem 30.000 fases e 16 MB. Comece outro.
editor-cut-off = A fase menor perdeu: { $name }. Desfazer traz de volta.

## Opening files

open = Abrir
drop-advice = Solte na janela, ou cole, uma imagem, um tema, fases ou o jogo de um amigo.
gallery-advice = Solte suas fotos na janela.
skin-advice = Solte um tema ou um pacote de imagens na janela.
drop-to-open = Solte para abrir
# The name of a text or a picture that was pasted, where a file's name would stand.
pasted = Área de transferência
unknown-file = “{ $file }” não é imagem, tema, coleção de fases, replay nem código.
one-at-a-time = Só imagens podem ser abertas juntas. Abra estes arquivos um de cada vez.
nothing-to-paste = Não há nada para colar. Copie antes um arquivo, uma imagem ou o código de um amigo.
no-dialog = O sistema não mostrou nenhum diálogo. Solte ou cole o arquivo, ou instale xdg-desktop-portal ou zenity.
use-for = Usar para “{ $name }”
use-for-another = Usar para outro sprite
use-for-a-sprite = Usar para um sprite
use-as-puzzle = Usar como quebra-cabeça
click-a-sprite = Clique em um sprite
sprite-used = Nova imagem: { $name }. Ctrl+Z a retira.
sprite-in-place = Esse arquivo já está entre os seus sprites.
sprite-taken-back = Imagem retirada.
nothing-to-take-back = Não há mais imagens incluídas para retirar.
has-ground = Esta imagem tem fundo liso
clear-ground = Remover o fundo
keep-ground = Manter o fundo
a-skin = Um tema
a-skin-by = Um tema de { $author }
install-and-use = Instalar e usar
install-without-grounds = Instalar e remover os fundos lisos
skin-in-use = O tema “{ $name }” está em uso.
skin-covered =
    { $count ->
        [one] { $count } sprite seu encobre este tema.
       *[other] { $count } sprites seus encobrem este tema.
    }
pack-of =
    { $count ->
        [one] { $count } imagem
       *[other] { $count } imagens
    }
make-skin = Criar um tema com isto
levels-for =
    { $count ->
        [one] { $count } fase para { $game }
       *[other] { $count } fases para { $game }
    }
install-and-play = Instalar e jogar
install-and-edit = Editar
game-from = Um jogo de { $name }, com duração de { $time }
a-friend = um amigo
race-it = Desafiar
watch-it = Assistir

## The sprite picker

change-sprites = Mudar os sprites
uncover-skin = Mostrar o tema; Ctrl+Z traz os meus de volta
my-skin = Meu tema
picker-advice = Clique em um sprite do jogo e depois na imagem para ele.
no-pictures-yet = Solte imagens, uma pasta ou um zip na janela, ou escolha Incluir imagens.
all-of-its-kind = Todos do tipo
cut-into-cells = Cortar em células
all-pictures = Todas as imagens
columns = Colunas
rows = Linhas
turn = Girar
flip = Espelhar
trim = Aparar
add-pictures = Incluir imagens
save-zip = Salvar como zip
part-outside = Uma parte que skin.toml ou um atlas tira de { $file } fica fora dos seus { $limit } pixels.
broken-atlas = { $file } não é um atlas que o Centicade leia ({ $cause }); exporte de novo.
no-such-image = { $file } cita a imagem “{ $name }”, que não está no tema.
no-such-region = { $file } não tem ao lado um atlas com a região “{ $name }”.
out-of-shape = { $file } fica muito deformado ({ $name }); indique `frames`, um `rect` ou um `fit` em skin.toml.
solid-ground = { $file } tem fundo liso; para removê-lo, comece skin.toml com a linha: { $name }
more-like-it = O mesmo vale para mais { $count }, como { $name }.

## Sending

copy = Copiar
copy-to-send = Copiar para enviar
copied = Copiado. Cole em uma mensagem para um amigo.
cannot-copy = Sem acesso à área de transferência; nada foi copiado.
sent-points = { $game }, de { $name }. Pontos: { $score }.
sent-moves = { $game }, de { $name }. Jogadas: { $score }.
sent-levels = As fases “{ $name }”.
paste-into = Cole isto no { $name }:
too-long-for-code = Não cabe em um código, então foi salvo como arquivo
send-the-file = Envie o arquivo a um amigo, que pode soltá-lo na janela.
show-folder = Mostrar a pasta
cannot-show-folder = Nenhum gerenciador pôde ser aberto para mostrar seus arquivos.
code-damaged = O código está cortado ou alterado. Copie-o inteiro ou peça de novo.
code-too-large = Descompactado, o código passa do limite de { $limit } MB.
code-newer = O código é de um Centicade mais novo; atualize para abri-lo.
editor-send = Enviar
rename = Renomear
name-taken = A coleção não pode se chamar “{ $name }”; escolha outro nome.

touch-to-start = Toque para começar
touch-paddle = Arraste em qualquer lugar para mover a raquete.
touch-steer = Deslize para virar.
touch-other = Toque ou deslize para jogar.
touch-buttons = Segure os botões para jogar.
breakout-how-to-serve-by-touch = Arraste para mirar e toque
snake-tap = Toque para continuar
needs-larger-screen = Isto precisa de uma tela maior.
settings-in-browser = Ficam neste navegador, com seus jogos e recordes.
download-data = Baixar seus dados
downloaded = { $file } está nos seus downloads.
data-title = Jogos salvos e recordes
data-about = Eles se somam aos seus, com medalhas, temas e fases. Nada seu é substituído.
data-add = Juntar aos meus
data-added = Os jogos e os recordes foram adicionados.
storage-full = O navegador não tem mais espaço para salvar. O jogo continua; para guardar o que é novo, baixe seus dados nos ajustes.
storage-refused = O navegador não deixa esta página salvar nada. O jogo continua; para guardar o que é novo, baixe seus dados nos ajustes.
storage-cleared = O navegador apagou seus dados. Esta aba ainda os tinha e vai salvá-los de novo.
link-unknown = O link “{ $name }” não leva a nada aqui. Pode estar cortado ou ser de uma versão mais nova.
fetch-failed = Não foi possível baixar { $file }. Conecte-se à internet e recarregue a página.
crashed = Uma falha parou o jogo. Seus jogos salvos e recordes estão mantidos.
too-much-to-open = É demais para abrir em um navegador; os limites são 10.000 arquivos e { $limit } MB.
