//! The layer that meets the outside: the command line, the window, the speaker and the wall clock.
//! It hands the catalogue of games, the files and a way to run long work to the layers below.

#[cfg(feature = "cli")]
pub(crate) mod cli;
#[cfg(feature = "window")]
pub(crate) mod desktop;
#[cfg(fuzzing)]
pub mod fuzzing;
#[cfg(feature = "cli")]
mod os;
pub(crate) mod program;
pub mod snapshot;
