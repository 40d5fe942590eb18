//! Levels in the format of GNOME Nibbles: reading them, and finding them.

mod parse;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

use parse::parse;
pub(super) use parse::{LABELS, SIDES, STARTS, broken_warps, meaning, outline, parse_strictly};

use crate::base::text::{self, MAX_WARNINGS};
use crate::engine::{LevelFile, LevelFormat, LevelText, LevelTitle, OUR_NAME};
use crate::games::level_sets::{
    self, LevelError, MAX_LEVELS, MAX_MEGABYTES, in_file, is_for_snake,
};
use crate::games::snake::body::Segment;
use crate::games::snake::grid::{Bounds, Cell};

const INSTALL_ROOTS: [&str; 5] = [
    "/usr/share",
    "/usr/local/share",
    "/opt/homebrew/share",
    "/snap/gnome-nibbles/current/usr/share",
    "/var/lib/flatpak/app/org.gnome.Nibbles/current/active/files/share",
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Tile {
    Empty,
    Wall,
    /// A part of the entrance of the warp with this index.
    Warp(u8),
}

/// An entrance of 2×2 cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Warp {
    /// Its bottom right cell.
    pub(super) corner: Cell,
    pub(super) letter: char,
    pub(super) exit: Exit,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Exit {
    /// The other entrance of a two-way warp, by its corner.
    Partner(Cell),
    At(Cell),
    Anywhere,
}

#[derive(Clone, Debug)]
pub(crate) struct Level {
    /// Either may be empty.
    pub(crate) title: String,
    pub(crate) author: String,
    pub(super) bounds: Bounds,
    /// Row by row.
    tiles: Vec<Tile>,
    /// In reading order.
    pub(super) starts: Vec<Segment>,
    pub(super) warps: Vec<Warp>,
    /// Its rows as they were typed, with a `.` for each space.
    rows: String,
}

impl Level {
    pub(super) fn tile(&self, cell: Cell) -> Tile {
        self.tiles[cell.index(self.bounds.width as usize)]
    }

    /// Its width and height, and how many walls and starts it has.
    pub(crate) fn measures(&self) -> [usize; 4] {
        let walls = self.tiles.iter().filter(|&&tile| tile == Tile::Wall).count();
        [self.bounds.width as usize, self.bounds.height as usize, walls, self.starts.len()]
    }
}

/// All that the shell does with sets.
pub(super) static FORMAT: LevelFormat =
    LevelFormat { campaign, find, load, titles, editing: &super::editing::Editing };

/// The levels of a file, or of the files in a folder.
#[derive(Default)]
pub(crate) struct LevelSet {
    /// At least one, each with its file.
    pub(crate) levels: Vec<(PathBuf, Level)>,
    /// Why the first few that were left out cannot be played.
    pub(crate) flaws: Vec<String>,
}

/// Fails only if there is no level to play, or if the set is past a limit.
pub(crate) fn read(path: &Path) -> Result<LevelSet, String> {
    let files = if path.is_dir() { level_files(path) } else { vec![path.into()] };
    let size = files.iter().filter_map(|file| file.metadata().ok()).map(|file| file.len()).sum();
    text::check_size(size, MAX_MEGABYTES).map_err(|error| in_file(path, error))?;
    let mut set = LevelSet::default();
    for file in files {
        let text = text::read(&file, MAX_MEGABYTES);
        let text = text.map_err(|error| set.flaws.push(in_file(&file, error)));
        for level in text.iter().flat_map(|text| parse(text)) {
            match level {
                Ok(_) if set.levels.len() == MAX_LEVELS => {
                    return Err(in_file(path, LevelError::too_many(1).cause));
                }
                Ok(mut level) => {
                    if level.title.is_empty() {
                        level.title =
                            text::printable(file.file_stem().unwrap_or_default().display());
                    }
                    set.levels.push((file.clone(), level));
                }
                Err(error) if set.flaws.len() < MAX_WARNINGS => {
                    set.flaws.push(in_file(&file, error))
                }
                Err(_) => {}
            }
        }
    }
    if !set.levels.is_empty() {
        return Ok(set);
    }
    Err(set
        .flaws
        .into_iter()
        .next()
        .unwrap_or_else(|| in_file(path, "it is a folder with no .gnl file; name a file in it")))
}

fn level_files(folder: &Path) -> Vec<PathBuf> {
    let mut files = level_sets::entries(folder);
    files.retain(|path| is_for_snake(path) && path.is_file());
    files
}

fn load(path: &Path) -> Result<LevelFile, String> {
    let LevelSet { levels, flaws } = read(path)?;
    let text = to_text(levels.iter().map(|(_, level)| level)).into();
    Ok(LevelFile { set: LevelText { name: LevelText::name_of(path), text }, warnings: flaws })
}

/// The files and folders that may be sets, unread: custom ones, and then an installed Nibbles'.
fn find(asset_folders: &[PathBuf]) -> Vec<PathBuf> {
    let custom =
        asset_folders.iter().flat_map(|folder| level_sets::entries(&folder.join("levels")));
    let installed = INSTALL_ROOTS.map(|root| Path::new(root).join("gnome-nibbles/levels"));
    let is_set = |path: &PathBuf| is_for_snake(path) || !level_files(path).is_empty();
    custom.chain(installed).filter(is_set).collect()
}

/// Our own levels.
pub(super) fn campaign() -> LevelText {
    let text = include_str!("../../../../../assets/builtin/Arena.gnl");
    LevelText { name: OUR_NAME.into(), text: text.into() }
}

fn titles(set: &LevelText) -> Vec<LevelTitle<String>> {
    parse(&set.text).flatten().map(|level| LevelTitle::new(level.title, &level.author)).collect()
}

/// The one spelling of these levels.
pub(super) fn to_text<'a>(levels: impl IntoIterator<Item = &'a Level>) -> String {
    let spell = |Level { title, author, rows, .. }: &Level| {
        let author =
            if author.is_empty() { String::new() } else { format!("{} {author}\n", LABELS[1]) };
        format!("{}\n{author}{rows}", format!("{} {title}", LABELS[0]).trim_end())
    };
    levels.into_iter().map(spell).collect()
}
