//! The texts of the menus and overlays.

messages! {
    TAGLINE: "A hundred ticks a second", "Một trăm nhịp mỗi giây", "每秒一百拍的小游戏厅";
    ORIGINALS: "The tutorials, true to their originals", "Các bài học, giữ đúng như bản gốc", "经典教程，忠于原作";
    LANGUAGE_NAME: "English", "Tiếng Việt", "简体中文";
    RECORDS: "Records", "Kỷ lục", "纪录";
    SETTINGS: "Settings", "Cài đặt", "设置";
    QUIT: "Quit", "Thoát", "退出";
    MENU: "Menu", "Menu", "菜单";
    BACK: "Back", "Quay lại", "返回";
    CHOOSE: "Choose", "Chọn", "选择";
    CONFIRM: "Confirm", "Xác nhận", "确定";
    CHANGE: "Change", "Đổi", "更改";
    CONTINUE: "Continue", "Chơi tiếp", "继续";
    PLAY: "Play", "Chơi", "开始";
    NEW_GAME: "New game", "Ván mới", "新游戏";
    PLAY_AGAIN: "Play again", "Chơi lại", "再玩一局";
    WATCH_BOT: "Watch the bot", "Xem máy chơi", "观看电脑";
    BEST_IS: "Best: {}", "Kỷ lục: {}", "最佳：{}";
    BEST_MOVES: "Best {}: {} moves", "Kỷ lục {}: {} bước", "{} 最佳：{} 步";
    NO_RECORD: "No record yet", "Chưa có kỷ lục", "暂无纪录";
    DROP_FOLDER: "Drop your own PNGs into {}", "Thả ảnh PNG của bạn vào {}", "把你自己的 PNG 图片放到 {}";
    KEYS: "Keys", "Phím", "按键";
    MOUSE_TOO: "The mouse works too. Right click pauses.", "Có thể dùng chuột. Chuột phải: tạm dừng.", "也可以用鼠标，右键暂停。";

    LEVELS: "Levels", "Màn chơi", "关卡集";
    LEVEL_SET: "Level set", "Bộ màn", "关卡集";
    N_OF: "{} of {}", "{} trên {}", "{} / {}";
    NOT_REACHED: "Not reached yet", "Chưa mở khóa", "尚未解锁";
    CHOOSE_LEVEL: "Choose this level", "Chọn màn này", "选择这一关";
    JUMP_BY_LETTER: "Type a letter to jump to it", "Gõ một chữ cái để nhảy tới", "输入字母可快速跳转";

    PRESS_TO_START: "Press a key to start", "Nhấn phím để bắt đầu", "按键开始";
    PAUSED: "Paused", "Đã tạm dừng", "已暂停";
    RESUME: "Resume", "Tiếp tục", "继续";
    SOLVED: "Solved", "Đã giải xong", "游戏成功";
    NEW_RECORD: "A new record!", "Kỷ lục mới!", "新纪录！";
    PLACE: "Number {} in your records", "Hạng {} trong bảng kỷ lục", "纪录榜第 {} 名";
    NO_PLACE: "Not among your {} best", "Chưa vào nhóm {} ván tốt nhất", "未进入前 {} 名";
    NO_POINTS: "No points this time", "Ván này chưa có điểm", "这一局没有得分";
    PACE: "{} tiles a second · Average of 5: {} · of 12: {}", "{} ô mỗi giây · Trung bình 5 ván: {} · 12 ván: {}", "每秒 {} 步 · 5 局平均：{} · 12 局平均：{}";
    BOT_SETS_NO_RECORD: "The bot sets no record", "Máy chơi không lập kỷ lục", "电脑不计纪录";
    HELP_SETS_NO_RECORD: "With help or a known board: no record", "Có trợ giúp hoặc bàn đã biết: không tính", "借助提示或已知盘面：不计纪录";

    GAME: "Game", "Trò chơi", "游戏";
    OPTIONS: "Options", "Tùy chọn", "选项";
    BEST_TIME: "Best time", "Nhanh nhất", "最快用时";
    DATE: "Date", "Ngày", "日期";
    WATCH: "Watch", "Xem lại", "回放";
    FINISH_A_GAME: "Finish a game to set a record.", "Chơi hết một ván để lập kỷ lục.", "完成一局即可留下纪录。";
    SEEK: "Seek", "Tua", "跳转";
    STEP: "Step", "Từng nhịp", "单步";
    SPEED: "Speed", "Tốc độ", "速度";

    LANGUAGE: "Language", "Ngôn ngữ", "语言";
    SOUND: "Sound", "Âm thanh", "声音";
    VOLUME: "Volume", "Âm lượng", "音量";
    REDUCED_MOTION: "Reduced motion", "Giảm chuyển động", "减少动态效果";
    WINDOW_SIZE: "Window size, from the next start", "Cỡ cửa sổ, từ lần mở sau", "窗口大小（下次启动生效）";
    ALWAYS_ON_TOP: "Always on top (Windows, macOS)", "Luôn ở trên (Windows, macOS)", "窗口置顶（Windows、macOS）";
    SETTINGS_FILE: "These are kept in {}", "Cài đặt được lưu ở {}", "设置保存在 {}";
    USUAL_KEYS: "Restore the usual keys", "Khôi phục phím mặc định", "恢复默认按键";
    PRESS_NEW_KEY: "Press a key…", "Nhấn một phím…", "请按键…";
    NO_KEY: "No key", "Chưa có phím", "未设置";
    MENU_KEY: "{} works the menus; choose another key.", "Phím {} dùng cho menu; hãy chọn phím khác.", "{} 键用于菜单，请换一个键。";
    KEY_SWAPPED: "“{}” had that key, and is now on {}.", "“{}” từng dùng phím đó, nay chuyển sang {}.", "该键原属“{}”，它已改为 {}。";
    KEY_LOST: "“{}” had that key, and now has none.", "“{}” từng dùng phím đó, nay không còn phím nào.", "该键原属“{}”，它现在没有按键了。";
    LEFT: "Left", "Trái", "左";
    RIGHT: "Right", "Phải", "右";
    UP: "Up", "Lên", "上";
    DOWN: "Down", "Xuống", "下";
    ACTION: "Action", "Hành động", "动作";
    MUTE: "Mute", "Tắt tiếng", "静音";
    CAPTURE: "Screenshot", "Chụp màn hình", "截图";
    METER: "Speed meter", "Đo tốc độ", "性能显示";

    SOUND_ON: "Sound is on", "Đã bật âm thanh", "声音已开启";
    SOUND_OFF: "Sound is off", "Đã tắt âm thanh", "声音已关闭";
    READINGS: "{} ticks/s · draw {} ms · present {} ms", "{} nhịp/s · vẽ {} ms · hiện {} ms", "{} 拍/秒 · 绘制 {} ms · 显示 {} ms";
    CAPTURED: "Saved {}", "Đã lưu {}", "已保存 {}";
    CAPTURED_GAME: "Saved {}, and the game so far as {}", "Đã lưu {}, và ván chơi đến lúc này ở {}", "已保存 {}，本局回放为 {}";
    CANNOT_SAVE: "Cannot save {}: {}. Play goes on without saving.", "Không lưu được {}: {}. Vẫn chơi được nhưng sẽ không lưu.", "无法保存 {}：{}。游戏继续，但不会保存。";
    SET_ASIDE: "{} cannot be used ({}), and is kept as {}. Mend it and rename it to use it again.", "Không dùng được {} ({}); tệp được giữ lại với tên {}. Hãy sửa và đổi lại tên để dùng tiếp.", "{} 无法使用（{}），已改名为 {}。修正后改回原名即可再用。";
    NEWER_FILE: "{} comes from a newer Centicade and is left untouched; update to use it.", "{} thuộc về bản Centicade mới hơn nên được giữ nguyên; hãy cập nhật để dùng.", "{} 来自更新版本的 Centicade，未作改动；请升级后使用。";
    UNREADABLE: "{} cannot be read: {}", "Không đọc được {}: {}", "无法读取 {}：{}";
    NOT_AN_IMAGE: "{} is not a PNG or JPEG image; save it as one.", "{} không phải ảnh PNG hay JPEG; hãy lưu lại đúng định dạng.", "{} 不是 PNG 或 JPEG 图片，请另存为这两种格式。";
    DAMAGED_IMAGE: "{} is damaged or cut short ({}); save it again.", "{} bị hỏng hoặc thiếu dữ liệu ({}); hãy lưu lại.", "{} 已损坏或不完整（{}），请重新保存。";
    IMAGE_TOO_LARGE: "{} is too large; reduce it to at most 16,384 px a side and 64 megapixels.", "{} quá lớn; hãy thu nhỏ còn tối đa 16.384 px mỗi cạnh và 64 megapixel.", "{} 太大，请缩小到每边 16384 像素、总共 6400 万像素以内。";
    MISNAMED: "{} is not a sprite's name; did you mean {}?", "{} không phải tên của hình nào; ý bạn là {}?", "{} 不是可用的图片名称，是否应为 {}？";
}
