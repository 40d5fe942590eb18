//! The texts of `fifteen`.

messages! {}
