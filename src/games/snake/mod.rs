//! The game of snake.
