### Vietnamese, model-written. No native speaker has checked it.

## Words that several games share

score = Điểm
best = Kỷ lục
time = Thời gian
moves = Số bước
average-of = Trung bình { $count } ván
level = Màn
size = Kích thước
difficulty = Độ khó
easy = Dễ
normal = Vừa
hard = Khó
on = Bật
off = Tắt
move = Di chuyển
steer = Đổi hướng
pause = Tạm dừng
restart = Chơi lại
retry = Thử lại
shuffle = Xáo lại
hint = Gợi ý
undo = Hoàn tác
redo = Làm lại
legend = Chú giải
game-over = Trò chơi kết thúc
victory = Chiến thắng
space-key = Cách

## Menus and messages

tagline = Một trăm nhịp mỗi giây
originals = Các bài học, giữ đúng như bản gốc
language-name = Tiếng Việt
records = Kỷ lục
settings = Cài đặt
quit = Thoát
menu = Menu
back = Quay lại
choose = Chọn
confirm = Xác nhận
change = Đổi
continue = Chơi tiếp
play = Chơi
new-game = Ván mới
play-again = Chơi lại
watch-bot = Xem máy chơi
best-is = Kỷ lục: { $score }
best-moves = Kỷ lục { $board }: { $moves } bước
no-record = Chưa có kỷ lục
assets-folder = Thả ảnh PNG của bạn vào { $folder }
keys = Phím
mouse-too = Có thể dùng chuột. Chuột phải: tạm dừng.

levels = Màn chơi
level-set = Bộ màn
n-of = { $number } trên { $count }
not-reached = Chưa mở khóa
choose-level = Chọn màn này
jump-by-letter = Gõ một chữ cái để nhảy tới

press-to-start = Nhấn phím để bắt đầu
paused = Đã tạm dừng
resume = Tiếp tục
solved = Đã giải xong
new-record = Kỷ lục mới!
place = Hạng { $place } trong bảng kỷ lục
no-place = Chưa vào nhóm { $count } ván tốt nhất
no-points = Ván này chưa có điểm
pace = { $pace } ô mỗi giây · Trung bình 5 ván: { $five } · 12 ván: { $twelve }
bot-sets-no-record = Máy chơi không lập kỷ lục
help-sets-no-record = Có trợ giúp hoặc bàn đã biết: không tính

game = Trò chơi
options = Tùy chọn
best-time = Nhanh nhất
date = Ngày
watch = Xem lại
finish-a-game = Chơi hết một ván để lập kỷ lục.
seek = Tua
step = Từng nhịp
speed = Tốc độ

language = Ngôn ngữ
sound = Âm thanh
volume = Âm lượng
reduced-motion = Giảm chuyển động
window-size = Cỡ cửa sổ, từ lần mở sau
always-on-top = Luôn ở trên (Windows, macOS)
settings-file = Cài đặt được lưu ở { $file }
usual-keys = Khôi phục phím mặc định
press-new-key = Nhấn một phím…
no-key = Chưa có phím
menu-key = Phím { $key } dùng cho menu; hãy chọn phím khác.
key-swapped = “{ $control }” từng dùng phím đó, nay chuyển sang { $key }.
key-lost = “{ $control }” từng dùng phím đó, nay không còn phím nào.
left = Trái
right = Phải
up = Lên
down = Xuống
action = Hành động
mute = Tắt tiếng
capture = Chụp màn hình
meter = Đo tốc độ

sound-on = Đã bật âm thanh
sound-off = Đã tắt âm thanh
readings = { $rate } nhịp/s · vẽ { $drawing } ms · hiện { $presenting } ms
captured = Đã lưu { $file }
captured-game = Đã lưu { $file }, và ván chơi đến lúc này ở { $replay }
cannot-save = Không lưu được { $file }: { $cause }. Vẫn chơi được nhưng sẽ không lưu.
set-aside = Không dùng được { $file } ({ $cause }); tệp được giữ lại với tên { $name }. Hãy sửa và đổi lại tên để dùng tiếp.
newer-file = { $file } thuộc về bản Centicade mới hơn nên được giữ nguyên; hãy cập nhật để dùng.
unreadable = Không đọc được { $file }: { $cause }
not-an-image = { $file } không phải ảnh PNG hay JPEG; hãy lưu lại đúng định dạng.
damaged-image = { $file } bị hỏng hoặc thiếu dữ liệu ({ $cause }); hãy lưu lại.
image-too-large = { $file } quá lớn; hãy thu nhỏ còn tối đa 16.384 px mỗi cạnh và 64 megapixel.
misnamed = { $file } không phải tên của hình nào; ý bạn là { $name }?

## Breakout

breakout-title = Phá gạch
breakout-about = Bom, vật phẩm, chuỗi điểm. Chơi được cả màn LBreakout.
breakout-serve = Giao bóng
breakout-aim = Ngắm
breakout-lives = Mạng
breakout-combo = Chuỗi
breakout-bricks-left = Gạch còn lại
breakout-level-of = Màn { $number } / { $count }
breakout-level-number = Màn { $number }
breakout-by = của { $author }
breakout-how-to-serve = Di chuyển để ngắm, rồi nhấp chuột hoặc nhấn { $key }
breakout-how-to-serve-by-space = Di chuyển để ngắm, rồi nhấp chuột hoặc nhấn phím cách
breakout-cleared = Qua màn
breakout-lives-bonus = +{ $points } cho số mạng còn lại
breakout-no-effects = Hứng vật phẩm để xem thời gian hiệu lực ở đây.
breakout-seconds = { $seconds } giây

breakout-bricks = Gạch
breakout-good-bonuses = Vật phẩm nên hứng
breakout-other-bonuses = Bẫy và may rủi

breakout-plain = Gạch thường
breakout-plain-about = Màu nào cũng vỡ sau một lần chạm. 100 điểm.
breakout-armored = Gạch bọc giáp
breakout-armored-about = Mỗi đinh tán chịu một lần chạm. 100 điểm mỗi đinh.
breakout-healing = Gạch tự lành
breakout-healing-about = Cứ 4 giây lành một nấc. 200 điểm mỗi dấu cộng.
breakout-hidden = Gạch ẩn
breakout-hidden-about = Chạm vào mới hiện. Bốn lần chạm, 400 điểm.
breakout-bomb = Bom
breakout-bomb-about = Phá gạch xung quanh, nổ dây chuyền. 200 điểm.
breakout-seed = Hạt giống
breakout-seed-about = Khi vỡ sẽ mọc gạch mới xung quanh. 200 điểm.
breakout-steel = Thép
breakout-steel-about = Chỉ bóng năng lượng phá được. Không bắt buộc. 1000 điểm.
breakout-bumper = Gạch đẩy
breakout-bumper-about = Như thép, và hất bóng theo hướng ngẫu nhiên.
breakout-wall = Tường
breakout-wall-about = Không bao giờ vỡ. Hãy tìm đường vòng.
breakout-combo-about = Phá gạch liên tục: cứ năm viên tăng hệ số điểm, tối đa ×5.

breakout-points = Điểm thưởng
breakout-points-about = Từ 200 đến 10.000.
breakout-gold-rush = Mưa vàng
breakout-gold-rush-about = Gạch thường thả ra 1000 điểm.
breakout-wider = Thanh dài
breakout-wider-about = Thanh đỡ dài ra.
breakout-life = Thêm mạng
breakout-life-about = Tối đa chín mạng.
breakout-extra-ball = Thêm bóng
breakout-extra-ball-about = Rơi quả cuối cùng mới mất mạng.
breakout-sticky = Thanh dính
breakout-sticky-about = Giữ bóng, ngắm rồi giao lại.
breakout-energy = Năng lượng
breakout-energy-about = Bóng xuyên qua gạch, kể cả thép.
breakout-floor = Sàn chắn
breakout-floor-about = Bóng không thể rơi ra ngoài.
breakout-gun = Súng
breakout-gun-about = Thanh đỡ tự động bắn.
breakout-slow = Bóng chậm
breakout-slow-about = Có thêm thời gian để tính.
breakout-joker = Joker
breakout-joker-about = Nhận gấp đôi vật phẩm tốt đang rơi, xóa bẫy.
breakout-explosive = Bóng nổ
breakout-explosive-about = Gạch nào bị chạm cũng phát nổ.
breakout-magnet = Nam châm
breakout-magnet-about = Hút vật phẩm tốt về thanh đỡ.
breakout-lightning = Sét
breakout-lightning-about = Rơi khi bạn bế tắc. Đánh trúng gạch ở mọi nơi.
breakout-narrower = Thanh ngắn
breakout-narrower-about = Thanh đỡ ngắn lại.
breakout-frozen = Đóng băng
breakout-frozen-about = Thanh đỡ không di chuyển được.
breakout-fast = Bóng nhanh
breakout-fast-about = Lên ngay tốc độ cao nhất.
breakout-darkness = Bóng tối
breakout-darkness-about = Chỉ quả bóng soi sáng gạch.
breakout-chaos = Hỗn loạn
breakout-chaos-about = Bóng nảy theo hướng ngẫu nhiên.
breakout-ghost = Bóng ma
breakout-ghost-about = Thanh đỡ biến mất khi đứng yên.
breakout-weak = Bóng yếu
breakout-weak-about = Năm lần chạm thì hai lần vô ích.
breakout-bad-magnet = Vận xui
breakout-bad-magnet-about = Hút bẫy về thanh đỡ.
breakout-random = Bất ngờ
breakout-random-about = Một vật phẩm bất kỳ, tốt hoặc xấu.
breakout-cancel = Xóa hiệu ứng
breakout-cancel-about = Chấm dứt mọi hiệu ứng, cả tốt lẫn xấu.
breakout-more-time = Thêm giờ
breakout-more-time-about = Các hiệu ứng kéo dài thêm 7 giây.

## Snake

snake-title = Rắn săn mồi
snake-about = Ăn, lớn lên và lấp đầy bàn, cùng vật phẩm và vật cản.
snake-console-title = Rắn trên console
snake-console-about = Bài học C: ô ký tự, càng lúc càng nhanh.
snake-canvas-title = Rắn trên canvas
snake-canvas-about = Bài học JavaScript: đâm là chơi lại ngay.

snake-edges = Mép bàn
snake-walls = Tường
snake-wrap = Thông nhau
snake-obstacles = Vật cản
snake-none = Không có
snake-fixed = Cố định
snake-moving = Di động
snake-items = Vật phẩm

snake-steps = Số bước
snake-length = Độ dài
snake-speed = Ô mỗi giây
snake-filled = Đã lấp đầy

snake-legend-title = Mồi, vật phẩm và vật cản
snake-food = Táo
snake-food-about = Thêm một điểm và một đốt. Mỗi quả làm rắn nhanh hơn một chút.
snake-big-food = Dưa hấu
snake-big-food-about = { $points } điểm. Xuất hiện sau mỗi { $apples } quả táo và không ở lại lâu.
snake-slow = Chậm lại
snake-slow-about = Rắn đi chậm hơn một phần ba trong { $steps } bước.
snake-shrink = Thu ngắn
snake-shrink-about = Cắt một phần tư thân, tối đa { $segments } đốt. Điểm vẫn giữ nguyên.
snake-ghost = Xuyên thấu
snake-ghost-about = Đi xuyên tường, vật cản và thân mình trong { $steps } bước.
snake-double = Nhân đôi
snake-double-about = Mồi cho điểm gấp đôi trong { $steps } bước.
snake-stone = Đá
snake-stone-about = Đâm vào là thua. Đá không bao giờ vây kín mồi.
snake-moving-obstacle = Vật cản di động
snake-moving-obstacle-about = Đi qua đi lại. Đâm vào là thua, nhưng nó không tự đâm vào rắn.

snake-console-score = ĐIỂM : { $score }
snake-console-best = KỶ LỤC : { $score }
snake-console-steer = { $up } { $left } { $down } { $right } : đổi hướng
snake-console-keys = { $pause } : tạm dừng   { $restart } : chơi lại
snake-press-space = Nhấn phím cách để tiếp tục
snake-thanks = Cảm ơn bạn đã chơi!
snake-press-enter = Nhấn Enter để thoát
snake-canvas-score = Điểm :{ $score }

## Fifteen

fifteen-title = Xếp số
fifteen-window-title = Trò chơi xếp số
fifteen-about = Trượt các ô về đúng thứ tự, từ 2×2 đến 10×10.
fifteen-board = Bàn chơi
fifteen-look = Kiểu ô
fifteen-numbers = Số
fifteen-layers = Màu theo lớp
fifteen-picture = Tranh
fifteen-mouse = Chuột
fifteen-click = Nhấp
fifteen-hover = Rê qua
fifteen-moves = Bước: { $moves }
fifteen-solved = Xong rồi!
fifteen-best = Kỷ lục { $moves } · { $time }
fifteen-averages = TB5 { $five } · TB12 { $twelve }
fifteen-unranked = Luyện tập: không tính kỷ lục
fifteen-slide = Trượt
fifteen-mute = Tắt tiếng

## Classic Breakout and Bounce

breakout-classic-title = Phá gạch cổ điển
breakout-classic-about = Bài học Java Swing: một bức tường, một mạng.
bounce-title = Bóng nảy
bounce-about = Bài học libGDX, dựng qua bốn bước.
bounce-stage = Bước
bounce-roll = Lăn
bounce-rebound = Bật lại
bounce-walls = Bốn bức tường
bounce-paddle = Thanh đỡ
bounce-velocity = Vận tốc
bounce-original = Như bản gốc
