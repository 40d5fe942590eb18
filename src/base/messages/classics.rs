//! The texts of `breakout-classic` and `bounce`.

messages! {
    BREAKOUT_TITLE: "Classic Breakout", "Phá gạch cổ điển", "经典打砖块";
    BREAKOUT_ABOUT: "The Java Swing tutorial: one wall, one life.", "Bài học Java Swing: một bức tường, một mạng.", "Java Swing 教程：一面墙，一条命。";
    BOUNCE_TITLE: "Bounce", "Bóng nảy", "弹球";
    BOUNCE_ABOUT: "The libGDX tutorial, built up in four stages.", "Bài học libGDX, dựng qua bốn bước.", "libGDX 教程，分四步完成。";
    STAGE: "Stage", "Bước", "阶段";
    ROLL: "Roll", "Lăn", "滚动";
    REBOUND: "Rebound", "Bật lại", "反弹";
    WALLS: "Four walls", "Bốn bức tường", "四面墙";
    PADDLE: "Paddle", "Thanh đỡ", "挡板";
    VELOCITY: "Velocity", "Vận tốc", "速度";
    ORIGINAL: "Original", "Như bản gốc", "原版";
}
