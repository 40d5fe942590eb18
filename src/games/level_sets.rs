//! What the games that play sets of levels share: their limits, errors and first level.

use std::fmt::Display;
use std::fs;
use std::path::{Path, PathBuf};

use crate::base::language::tr;
use crate::engine::{OptionSpec, Ranked, Refusal, Setup, SetupError};

pub(super) use crate::engine::editing::{MAX_LEVELS, MAX_MEGABYTES};

pub(super) static LEVEL: OptionSpec = OptionSpec {
    key: "level",
    label: tr("level"),
    default: "1",
    choices: &[],
    allowed: Some("the number of one of the set's levels, from 1"),
    ranked: Ranked::UnlessDefault,
};

/// The index of the level to begin on, among `count`.
pub(super) fn first_level(setup: &mut Setup, count: usize) -> Result<usize, SetupError> {
    match setup.option::<usize>(&LEVEL)? {
        level if (1..=count).contains(&level) => Ok(level - 1),
        _ => Err(setup.refuse(&LEVEL, format_args!("the set has levels 1 to {count}"))),
    }
}

/// What is wrong with a set, and on which line, from 1.
#[derive(Debug, PartialEq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub(crate) struct LevelError {
    pub(crate) line: usize,
    pub(crate) cause: String,
}

impl LevelError {
    pub(super) fn too_many(line: usize) -> Self {
        Self { line, cause: format!("a set holds at most {MAX_LEVELS} levels; split it") }
    }
}

impl From<LevelError> for SetupError {
    fn from(LevelError { line, cause }: LevelError) -> Self {
        Self(Refusal::BadLevels { line, reason: cause })
    }
}

pub(super) fn in_file(path: &Path, message: impl Display) -> String {
    format!("{}: {message}", path.display())
}

/// What a folder holds, in the order of the names, without hidden files and editors' backups.
pub(super) fn entries(folder: &Path) -> Vec<PathBuf> {
    let is_stray = |name: &str| name.starts_with('.') || name.ends_with('~');
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let kept = entries.filter(|entry| !is_stray(&entry.file_name().to_string_lossy()));
    let mut paths = Vec::from_iter(kept.map(|entry| entry.path()));
    paths.sort_by_cached_key(|path| (path.to_string_lossy().to_lowercase(), path.clone()));
    paths
}

/// Whether a file's name says that it holds Snake levels.
pub(crate) fn is_for_snake(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("gnl"))
}
