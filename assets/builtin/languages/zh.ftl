### Simplified Chinese, model-written. No native speaker has checked it.

## Words that several games share

score = 得分
best = 最佳
time = 时间
moves = 步数
average-of = { $count } 局平均
level = 关卡
size = 大小
difficulty = 难度
easy = 简单
normal = 普通
hard = 困难
on = 开
off = 关
move = 移动
steer = 转向
pause = 暂停
restart = 重新开始
retry = 重试
shuffle = 重新打乱
hint = 提示
undo = 撤销
redo = 重做
legend = 图例
game-over = 游戏结束
victory = 胜利
space-key = 空格

## Menus and messages

tagline = 每秒一百拍的小游戏厅
originals = 经典教程，忠于原作
language-name = 简体中文
records = 纪录
settings = 设置
quit = 退出
menu = 菜单
back = 返回
choose = 选择
confirm = 确定
change = 更改
continue = 继续
play = 开始
new-game = 新游戏
play-again = 再玩一局
watch-bot = 观看电脑
best-is = 最佳：{ $score }
best-moves = { $board } 最佳：{ $moves } 步
no-record = 暂无纪录
assets-folder = 把你自己的 PNG 图片放到 { $folder }
keys = 按键
mouse-too = 也可以用鼠标，右键暂停。

levels = 关卡集
level-set = 关卡集
n-of = { $number } / { $count }
not-reached = 尚未解锁
choose-level = 选择这一关
jump-by-letter = 输入字母可快速跳转

press-to-start = 按键开始
paused = 已暂停
resume = 继续
solved = 游戏成功
new-record = 新纪录！
place = 纪录榜第 { $place } 名
no-place = 未进入前 { $count } 名
no-points = 这一局没有得分
pace = 每秒 { $pace } 步 · 5 局平均：{ $five } · 12 局平均：{ $twelve }
bot-sets-no-record = 电脑不计纪录
help-sets-no-record = 借助提示或已知盘面：不计纪录

game = 游戏
options = 选项
best-time = 最快用时
date = 日期
watch = 回放
finish-a-game = 完成一局即可留下纪录。
seek = 跳转
step = 单步
speed = 速度

language = 语言
sound = 声音
volume = 音量
reduced-motion = 减少动态效果
window-size = 窗口大小（下次启动生效）
always-on-top = 窗口置顶（Windows、macOS）
settings-file = 设置保存在 { $file }
usual-keys = 恢复默认按键
press-new-key = 请按键…
no-key = 未设置
menu-key = { $key } 键用于菜单，请换一个键。
key-swapped = 该键原属“{ $control }”，它已改为 { $key }。
key-lost = 该键原属“{ $control }”，它现在没有按键了。
left = 左
right = 右
up = 上
down = 下
action = 动作
mute = 静音
capture = 截图
meter = 性能显示

sound-on = 声音已开启
sound-off = 声音已关闭
readings = { $rate } 拍/秒 · 绘制 { $drawing } ms · 显示 { $presenting } ms
captured = 已保存 { $file }
captured-game = 已保存 { $file }，本局回放为 { $replay }
cannot-save = 无法保存 { $file }：{ $cause }。游戏继续，但不会保存。
set-aside = { $file } 无法使用（{ $cause }），已改名为 { $name }。修正后改回原名即可再用。
newer-file = { $file } 来自更新版本的 Centicade，未作改动；请升级后使用。
unreadable = 无法读取 { $file }：{ $cause }
not-an-image = { $file } 不是 PNG 或 JPEG 图片，请另存为这两种格式。
damaged-image = { $file } 已损坏或不完整（{ $cause }），请重新保存。
image-too-large = { $file } 太大，请缩小到每边 16384 像素、总共 6400 万像素以内。
misnamed = { $file } 不是可用的图片名称，是否应为 { $name }？

## Breakout

breakout-title = 打砖块
breakout-about = 炸弹、道具与连击，可玩内置关卡或 LBreakout 关卡集。
breakout-serve = 发球
breakout-aim = 瞄准
breakout-lives = 生命
breakout-combo = 连击
breakout-bricks-left = 剩余砖块
breakout-level-of = 第 { $number } 关，共 { $count } 关
breakout-level-number = 第 { $number } 关
breakout-by = 作者：{ $author }
breakout-how-to-serve = 移动以瞄准，然后单击或按 { $key }
breakout-how-to-serve-by-space = 移动以瞄准，然后单击或按空格键
breakout-cleared = 过关
breakout-lives-bonus = 剩余生命奖励 +{ $points }
breakout-no-effects = 接住掉落的道具，剩余时间会显示在这里。
breakout-seconds = { $seconds } 秒

breakout-bricks = 砖块
breakout-good-bonuses = 有益道具
breakout-other-bonuses = 陷阱与运气

breakout-plain = 普通砖
breakout-plain-about = 任何颜色都一击即碎。100 分。
breakout-armored = 装甲砖
breakout-armored-about = 每颗铆钉承受一击。每击 100 分。
breakout-healing = 自愈砖
breakout-healing-about = 每 4 秒恢复一击。每个十字 200 分。
breakout-hidden = 隐形砖
breakout-hidden-about = 击中后才显形。需四击，400 分。
breakout-bomb = 炸弹砖
breakout-bomb-about = 炸毁周围的砖，可连锁引爆。200 分。
breakout-seed = 种子砖
breakout-seed-about = 打碎后在周围长出新砖。200 分。
breakout-steel = 钢砖
breakout-steel-about = 只有能量球能打碎，不必清除。1000 分。
breakout-bumper = 弹射砖
breakout-bumper-about = 与钢砖相同，还会把球随机弹开。
breakout-wall = 墙
breakout-wall-about = 永远打不碎，只能绕过去。
breakout-combo-about = 连续打碎砖块：每五块提高一级倍数，最高 ×5。

breakout-points = 奖励分
breakout-points-about = 200 到 10000 分。
breakout-gold-rush = 淘金热
breakout-gold-rush-about = 普通砖会掉落 1000 分。
breakout-wider = 加长
breakout-wider-about = 挡板变长。
breakout-life = 加命
breakout-life-about = 最多九条命。
breakout-extra-ball = 加球
breakout-extra-ball-about = 最后一个球落下才会丢命。
breakout-sticky = 粘板
breakout-sticky-about = 接住球，瞄准后再发出。
breakout-energy = 能量球
breakout-energy-about = 穿透砖块，连钢砖也不例外。
breakout-floor = 护底
breakout-floor-about = 球不会掉出场外。
breakout-gun = 火炮
breakout-gun-about = 挡板自动开火。
breakout-slow = 慢速球
breakout-slow-about = 让你从容思考。
breakout-joker = 百搭
breakout-joker-about = 双倍收取下落的有益道具，并清除陷阱。
breakout-explosive = 爆炸球
breakout-explosive-about = 击中的砖都会爆炸。
breakout-magnet = 磁铁
breakout-magnet-about = 把有益道具吸向挡板。
breakout-lightning = 闪电
breakout-lightning-about = 久攻不下时掉落，可击碎任何位置的砖。
breakout-narrower = 缩短
breakout-narrower-about = 挡板变短。
breakout-frozen = 冰冻
breakout-frozen-about = 挡板无法移动。
breakout-fast = 快速球
breakout-fast-about = 立刻达到最高速度。
breakout-darkness = 黑暗
breakout-darkness-about = 只有球能照亮砖块。
breakout-chaos = 混乱
breakout-chaos-about = 球会随机反弹。
breakout-ghost = 幽灵
breakout-ghost-about = 挡板静止时会隐形。
breakout-weak = 无力球
breakout-weak-about = 四成的撞击无效。
breakout-bad-magnet = 厄运
breakout-bad-magnet-about = 把陷阱吸向挡板。
breakout-random = 惊喜
breakout-random-about = 随机道具，有好有坏。
breakout-cancel = 清除
breakout-cancel-about = 结束所有效果，不论好坏。
breakout-more-time = 延时
breakout-more-time-about = 现有效果延长 7 秒。

## Snake

snake-title = 贪吃蛇
snake-about = 边吃边长，填满棋盘，还有道具和障碍。
snake-console-title = 控制台贪吃蛇
snake-console-about = C 语言教程：字符画面，越吃越快。
snake-canvas-title = 画布贪吃蛇
snake-canvas-about = JavaScript 教程：撞上就重来。

snake-edges = 边界
snake-walls = 围墙
snake-wrap = 穿越
snake-obstacles = 障碍
snake-none = 无
snake-fixed = 固定
snake-moving = 移动
snake-items = 道具

snake-steps = 步数
snake-length = 长度
snake-speed = 每秒格数
snake-filled = 已填满

snake-legend-title = 食物、道具与障碍
snake-food = 苹果
snake-food-about = 加一分，长一节。每吃一个都会快一点。
snake-big-food = 西瓜
snake-big-food-about = 加 { $points } 分。每吃 { $apples } 个苹果出现一次，过时消失。
snake-slow = 减速
snake-slow-about = 速度降低三分之一，持续 { $steps } 步。
snake-shrink = 缩短
snake-shrink-about = 剪掉四分之一的身体，最多 { $segments } 节，得分不变。
snake-ghost = 穿透
snake-ghost-about = 可穿过围墙、障碍和自己，持续 { $steps } 步。
snake-double = 双倍
snake-double-about = 食物得分加倍，持续 { $steps } 步。
snake-stone = 石块
snake-stone-about = 撞上就输。石块绝不会把食物围死。
snake-moving-obstacle = 移动障碍
snake-moving-obstacle-about = 来回游走。撞上就输，但它不会主动撞你。

snake-console-score = 得分 : { $score }
snake-console-best = 最佳 : { $score }
snake-console-steer = { $up } { $left } { $down } { $right } : 转向
snake-console-keys = { $pause } : 暂停   { $restart } : 重新开始
snake-press-space = 按空格键继续
snake-thanks = 感谢游玩！
snake-press-enter = 按回车键退出
snake-canvas-score = 得分 :{ $score }

## Fifteen

fifteen-title = 石头阵
fifteen-window-title = 石头阵游戏
fifteen-about = 滑动方块排好顺序，从 2×2 到 10×10。
fifteen-board = 棋盘
fifteen-look = 方块样式
fifteen-numbers = 数字
fifteen-layers = 分层配色
fifteen-picture = 图片
fifteen-mouse = 鼠标
fifteen-click = 点击
fifteen-hover = 悬停
fifteen-moves = 步数:{ $moves }
fifteen-solved = 游戏成功
fifteen-best = 最佳 { $moves } · { $time }
fifteen-averages = 5局 { $five } · 12局 { $twelve }
fifteen-unranked = 练习局，不计纪录
fifteen-slide = 滑动
fifteen-mute = 静音

## Classic Breakout and Bounce

breakout-classic-title = 经典打砖块
breakout-classic-about = Java Swing 教程：一面墙，一条命。
bounce-title = 弹球
bounce-about = libGDX 教程，分四步完成。
bounce-stage = 阶段
bounce-roll = 滚动
bounce-rebound = 反弹
bounce-walls = 四面墙
bounce-paddle = 挡板
bounce-velocity = 速度
bounce-original = 原版
