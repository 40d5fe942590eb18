//! The game of breakout.
