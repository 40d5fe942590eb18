//! The parts that every layer uses: chance, sizes, files, jobs, text and translations.

pub(crate) mod bits;
pub(crate) mod chance;
pub(crate) mod files;
pub(crate) mod jobs;
pub(crate) mod language;
pub(crate) mod large_files;
pub(crate) mod panics;
pub(crate) mod program;
pub(crate) mod progress;
pub(crate) mod size;
pub(crate) mod stack;
pub(crate) mod text;
pub(crate) mod toml;
