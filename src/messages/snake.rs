//! The texts of `snake`.

messages! {}
