//! What meets the outside: the command line, the window, the speaker and the wall clock.
//! It hands the catalogue of games to the layers below.

#[cfg(feature = "cli")]
pub(crate) mod cli;
#[cfg(feature = "window")]
pub(crate) mod desktop;
#[cfg(feature = "cli")]
mod folders;
#[cfg(fuzzing)]
pub mod fuzzing;
mod library;
pub(crate) mod program;
pub mod snapshot;
#[cfg(feature = "cli")]
mod threads;
