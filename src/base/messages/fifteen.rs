//! The texts of `fifteen`.

messages! {
    TITLE: "Fifteen", "Xếp số", "石头阵";
    WINDOW_TITLE: "Fifteen Puzzle", "Trò chơi xếp số", "石头阵游戏";
    ABOUT: "Slide the tiles into order, from 2×2 to 10×10.", "Trượt các ô về đúng thứ tự, từ 2×2 đến 10×10.", "滑动方块排好顺序，从 2×2 到 10×10。";
    BOARD: "Board", "Bàn chơi", "棋盘";
    LOOK: "Tiles", "Kiểu ô", "方块样式";
    NUMBERS: "Numbers", "Số", "数字";
    LAYERS: "Colours by layer", "Màu theo lớp", "分层配色";
    PICTURE: "Picture", "Tranh", "图片";
    MOUSE: "Mouse", "Chuột", "鼠标";
    CLICK: "Click", "Nhấp", "点击";
    HOVER: "Hover", "Rê qua", "悬停";
    MOVES: "Moves: {}", "Bước: {}", "步数:{}";
    SOLVED: "Solved!", "Xong rồi!", "游戏成功";
    BEST: "Best {} · {}", "Kỷ lục {} · {}", "最佳 {} · {}";
    AVERAGES: "Ao5 {} · Ao12 {}", "TB5 {} · TB12 {}", "5局 {} · 12局 {}";
    UNRANKED: "Practice: no record", "Luyện tập: không tính kỷ lục", "练习局，不计纪录";
    SLIDE: "Slide", "Trượt", "滑动";
    MUTE: "Mute", "Tắt tiếng", "静音";
}
