//! The texts of `breakout`.

messages! {}
