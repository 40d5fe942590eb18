//! The game of fifteen.
