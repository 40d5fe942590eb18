//! Texts that several games share.

messages! {
    SCORE: "Score", "Điểm", "得分";
    BEST: "Best", "Kỷ lục", "最佳";
    TIME: "Time", "Thời gian", "时间";
    MOVES: "Moves", "Số bước", "步数";
    AVERAGE_OF: "Average of {}", "Trung bình {} ván", "{} 局平均";
    LEVEL: "Level", "Màn", "关卡";
    SIZE: "Size", "Kích thước", "大小";
    DIFFICULTY: "Difficulty", "Độ khó", "难度";
    EASY: "Easy", "Dễ", "简单";
    NORMAL: "Normal", "Vừa", "普通";
    HARD: "Hard", "Khó", "困难";
    ON: "On", "Bật", "开";
    OFF: "Off", "Tắt", "关";
    MOVE: "Move", "Di chuyển", "移动";
    STEER: "Steer", "Đổi hướng", "转向";
    PAUSE: "Pause", "Tạm dừng", "暂停";
    RESTART: "Restart", "Chơi lại", "重新开始";
    RETRY: "Retry", "Thử lại", "重试";
    SHUFFLE: "Shuffle", "Xáo lại", "重新打乱";
    HINT: "Hint", "Gợi ý", "提示";
    UNDO: "Undo", "Hoàn tác", "撤销";
    REDO: "Redo", "Làm lại", "重做";
    LEGEND: "Legend", "Chú giải", "图例";
    GAME_OVER: "Game Over", "Trò chơi kết thúc", "游戏结束";
    VICTORY: "Victory", "Chiến thắng", "胜利";
    SPACE_KEY: "Space", "Cách", "空格";
}
