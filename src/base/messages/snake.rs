//! The texts of `snake`, `snake-console` and `snake-canvas`.

messages! {
    TITLE: "Snake", "Rắn săn mồi", "贪吃蛇";
    ABOUT: "Eat, grow and fill the board, with items and obstacles.", "Ăn, lớn lên và lấp đầy bàn, cùng vật phẩm và vật cản.", "边吃边长，填满棋盘，还有道具和障碍。";
    CONSOLE_TITLE: "Console Snake", "Rắn trên console", "控制台贪吃蛇";
    CONSOLE_ABOUT: "The C tutorial: text cells, and ever faster.", "Bài học C: ô ký tự, càng lúc càng nhanh.", "C 语言教程：字符画面，越吃越快。";
    CANVAS_TITLE: "Canvas Snake", "Rắn trên canvas", "画布贪吃蛇";
    CANVAS_ABOUT: "The JavaScript tutorial: crash, and start again.", "Bài học JavaScript: đâm là chơi lại ngay.", "JavaScript 教程：撞上就重来。";

    EDGES: "Edges", "Mép bàn", "边界";
    WALLS: "Walls", "Tường", "围墙";
    WRAP: "Wrap round", "Thông nhau", "穿越";
    OBSTACLES: "Obstacles", "Vật cản", "障碍";
    NONE: "None", "Không có", "无";
    FIXED: "Fixed", "Cố định", "固定";
    MOVING: "Moving", "Di động", "移动";
    ITEMS: "Items", "Vật phẩm", "道具";

    STEPS: "Steps", "Số bước", "步数";
    LENGTH: "Length", "Độ dài", "长度";
    SPEED: "Cells a second", "Ô mỗi giây", "每秒格数";
    FILLED: "Board filled", "Đã lấp đầy", "已填满";

    LEGEND_TITLE: "Food, items and obstacles", "Mồi, vật phẩm và vật cản", "食物、道具与障碍";
    FOOD: "Apple", "Táo", "苹果";
    FOOD_ABOUT: "One point and one segment. Each makes you a little faster.", "Thêm một điểm và một đốt. Mỗi quả làm rắn nhanh hơn một chút.", "加一分，长一节。每吃一个都会快一点。";
    BIG_FOOD: "Melon", "Dưa hấu", "西瓜";
    BIG_FOOD_ABOUT: "{} points. It follows every {} apples, and does not wait long.", "{} điểm. Xuất hiện sau mỗi {} quả táo và không ở lại lâu.", "加 {} 分。每吃 {} 个苹果出现一次，过时消失。";
    SLOW: "Slow", "Chậm lại", "减速";
    SLOW_ABOUT: "You go a third slower for {} steps.", "Rắn đi chậm hơn một phần ba trong {} bước.", "速度降低三分之一，持续 {} 步。";
    SHRINK: "Shrink", "Thu ngắn", "缩短";
    SHRINK_ABOUT: "Cuts off a quarter of you, up to {} segments. The score stays.", "Cắt một phần tư thân, tối đa {} đốt. Điểm vẫn giữ nguyên.", "剪掉四分之一的身体，最多 {} 节，得分不变。";
    GHOST: "Ghost", "Xuyên thấu", "穿透";
    GHOST_ABOUT: "Pass through walls, obstacles and yourself for {} steps.", "Đi xuyên tường, vật cản và thân mình trong {} bước.", "可穿过围墙、障碍和自己，持续 {} 步。";
    DOUBLE: "Double", "Nhân đôi", "双倍";
    DOUBLE_ABOUT: "Food scores twice as much for {} steps.", "Mồi cho điểm gấp đôi trong {} bước.", "食物得分加倍，持续 {} 步。";
    STONE: "Stone", "Đá", "石块";
    STONE_ABOUT: "Deadly to run into. Stones never wall off the food.", "Đâm vào là thua. Đá không bao giờ vây kín mồi.", "撞上就输。石块绝不会把食物围死。";
    PATROL: "Urchin", "Nhím biển", "海胆";
    PATROL_ABOUT: "Roams to and fro. Deadly to run into, but it never runs into you.", "Đi qua đi lại. Đâm vào là thua, nhưng nó không tự đâm vào rắn.", "来回游走。撞上就输，但它不会主动撞你。";

    CONSOLE_SCORE: "SCORE : {}", "ĐIỂM : {}", "得分 : {}";
    CONSOLE_BEST: "BEST  : {}", "KỶ LỤC : {}", "最佳 : {}";
    CONSOLE_STEER: "{} {} {} {} : steer", "{} {} {} {} : đổi hướng", "{} {} {} {} : 转向";
    CONSOLE_KEYS: "{} : pause   {} : restart", "{} : tạm dừng   {} : chơi lại", "{} : 暂停   {} : 重新开始";
    PRESS_SPACE: "Press Space to go on", "Nhấn phím cách để tiếp tục", "按空格键继续";
    THANKS: "Thank you for playing!", "Cảm ơn bạn đã chơi!", "感谢游玩！";
    PRESS_ENTER: "Press Enter to leave", "Nhấn Enter để thoát", "按回车键退出";
    CANVAS_SCORE: "Score :{}", "Điểm :{}", "得分 :{}";
}
