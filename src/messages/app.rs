//! The texts of the menus and overlays.

messages! {
    UNREADABLE: "{} cannot be read: {}", "Không đọc được {}: {}", "无法读取 {}：{}";
    NOT_AN_IMAGE: "{} is not a PNG or JPEG image; save it as one.", "{} không phải ảnh PNG hay JPEG; hãy lưu lại đúng định dạng.", "{} 不是 PNG 或 JPEG 图片，请另存为这两种格式。";
    DAMAGED_IMAGE: "{} is damaged or cut short ({}); save it again.", "{} bị hỏng hoặc thiếu dữ liệu ({}); hãy lưu lại.", "{} 已损坏或不完整（{}），请重新保存。";
    IMAGE_TOO_LARGE: "{} is too large; reduce it to at most 16,384 px a side and 64 megapixels.", "{} quá lớn; hãy thu nhỏ còn tối đa 16.384 px mỗi cạnh và 64 megapixel.", "{} 太大，请缩小到每边 16384 像素、总共 6400 万像素以内。";
    MISNAMED: "{} is not a sprite's name; did you mean {}?", "{} không phải tên của hình nào; ý bạn là {}?", "{} 不是可用的图片名称，是否应为 {}？";
}
