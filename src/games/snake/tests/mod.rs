//! Tests of the three Snakes.
