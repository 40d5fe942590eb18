//! What meets the outside: the command line, the window, the speaker and the wall clock.
//! It hands the catalogue of games to the layers below.

pub(crate) mod cli;
mod desktop;
mod folders;
#[cfg(fuzzing)]
pub mod fuzzing;
