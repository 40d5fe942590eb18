//! Sets of levels: the trait that a file format implements, and the loader that all formats share.

use std::collections::HashSet;
use std::fmt::{Debug, Display};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::editing::{Brush, Outline, Page, Place, Warning};
use crate::base::files::Files;
use crate::base::language::{Label, Language};
use crate::base::text::{self, MAX_WARNINGS};
use crate::graphics::scene::Scene;
use crate::raster::Rect;

/// The name of the built-in sets of levels, and of their author.
pub(crate) const OUR_NAME: &str = "Centicade";
/// The largest size of a set of levels, in megabytes.
pub(crate) const MAX_MEGABYTES: u64 = 16;
/// The most levels in a set. A replay holds its set's whole text, and this limit keeps
/// that small enough.
pub(crate) const MAX_LEVELS: usize = 30_000;

/// A text format for levels, in which each level is some lines with one character for each cell.
pub(crate) trait LevelFormat: Debug + Sync {
    // Finding and reading sets.

    /// The name of the game that these levels are for, as `centicade levels --json` prints it.
    fn game(&self) -> &'static str;

    /// Whether a file of this name holds levels in this format.
    fn claims(&self, path: &Path) -> bool;

    /// Whether a file with this name and text is meant to hold levels in this format, even if they
    /// have mistakes.
    fn is_meant(&self, path: &Path, _text: &str) -> bool {
        self.claims(path)
    }

    /// Whether a folder of level files can be played as one set. Each file is a set in any case.
    fn folder_is_set(&self) -> bool {
        false
    }

    /// The folders in which other programs keep levels in this format. They need not exist.
    fn foreign_folders(&self) -> Vec<PathBuf>;

    /// The name to give the set of levels that is loaded from `path`, a file or a folder.
    fn set_name(&self, path: &Path) -> String {
        LevelText::name_of(path)
    }

    /// The whole file of the built-in set.
    fn campaign_file(&self) -> &'static str;

    /// The text of the built-in set, normalised as `parse` would write it.
    fn campaign_text(&self) -> &'static str {
        self.campaign_file()
    }

    /// Reads as much of a file's text as makes sense. A format may use `file_stem` as the title of
    /// a level that has none.
    fn parse(&self, text: &str, file_stem: &str) -> ParsedLevels;

    // Editing levels.

    /// The file name for a player's set with this stem.
    fn file_name(&self, stem: &str) -> String;

    /// The text of a new level, which can be played as it is.
    fn blank(&self) -> String;

    /// Finds the lines that hold each level's title, author and cells. Fails if the text is too
    /// flawed to be edited without loss.
    fn outline(&self, text: &str) -> Result<Vec<Outline>, LevelError>;

    /// The prefixes of a level's title line and author line, or empty strings if there are none. In
    /// a format with prefixes, those two lines are optional.
    fn labels(&self) -> [&'static str; 2] {
        [""; 2]
    }

    /// The widths and heights that a level may have, or `None` if all levels have one size.
    fn sides(&self) -> Option<RangeInclusive<usize>> {
        None
    }

    /// A cell's width divided by its height.
    fn cell_aspect(&self) -> f32;

    /// Every brush that can paint a level. The editor opens with the first.
    fn brushes(&self) -> Vec<Brush>;

    /// The symbol of the editor's brush that a character in a level file stands for, or
    /// [`EMPTY`](super::editing::EMPTY).
    fn symbol(&self, layer: usize, character: char) -> char;

    /// Whether a symbol is an individual object, such as a spawn point, rather than bulk such as
    /// walls. The editor checks that resizing a level loses no such object.
    fn is_landmark(&self, _symbol: char) -> bool {
        false
    }

    /// The character to write in the file for the cell at `place`, which has just been painted. By
    /// default it is the cell's symbol, but it may depend on the cells round it.
    fn spell(&self, page: &Page, layer: usize, place: Place) -> char {
        page.get(layer, place)
    }

    /// Draws a cell that has been painted with a brush.
    fn draw(&self, scene: &mut Scene, rect: Rect, brush: &Brush);

    /// The first mistake that would spoil a level, if it has any.
    fn check(&self, page: &Page) -> Option<Warning>;
}

impl dyn LevelFormat {
    /// The built-in set.
    pub(crate) fn campaign(&self) -> LevelText {
        LevelText { name: OUR_NAME.into(), text: self.campaign_text().into() }
    }

    /// A set's name without this format's extension, that of plain text, or that of another format.
    pub(crate) fn stem_of<'a>(&self, name: &'a str) -> &'a str {
        let Some((stem, extension)) = name.rsplit_once('.') else { return name };
        let is_extension = extension.eq_ignore_ascii_case("txt")
            || self.file_name(stem).eq_ignore_ascii_case(name)
            || !self.claims(self.file_name(name).as_ref());
        if is_extension { stem } else { name }
    }

    /// Whether a set is the built-in one.
    pub(crate) fn is_campaign(&self, set: &LevelText) -> bool {
        set.name == OUR_NAME && *set.text == *self.campaign_text()
    }

    /// The title of each level in a set.
    pub(crate) fn titles(&self, set: &LevelText) -> Vec<LevelTitle<String>> {
        let levels = self.parse(&set.text, "").levels;
        levels.into_iter().map(|level| LevelTitle::new(level.title, &level.author)).collect()
    }

    /// The paths that may hold sets of levels, found without parsing them: first those in the
    /// assets folders, and then those in other programs' folders.
    pub(crate) fn find(&self, files: &dyn Files, asset_folders: &[PathBuf]) -> Vec<PathBuf> {
        let mut seen = HashSet::new();
        let mut found = Vec::new();
        for folder in asset_folders.iter().map(|assets| assets.join("levels")) {
            if seen.insert(files.real_path(&folder)) {
                found.extend(visible_entries(files, &folder));
            }
        }
        for folder in self.foreign_folders() {
            if !seen.insert(files.real_path(&folder)) {
                continue;
            }
            if self.folder_is_set() {
                found.push(folder);
            } else {
                found.extend(visible_entries(files, &folder));
            }
        }
        found.retain(|path| {
            self.is_level_file(files, path)
                || (self.folder_is_set() && !self.files_in(files, path).is_empty())
        });
        found
    }

    /// Reads the set in a file or a folder. It fails only if there is no level to play, or if the
    /// set exceeds `MAX_MEGABYTES` or `MAX_LEVELS`. The error names the file.
    pub(crate) fn load(&self, files: &dyn Files, path: &Path) -> Result<LevelFile, String> {
        let is_folder = self.folder_is_set() && files.is_folder(path);
        let paths = if is_folder { self.files_in(files, path) } else { vec![path.into()] };
        let sizes = paths.iter().filter_map(|path| Some(files.metadata(path).ok()?.length));
        text::check_size(sizes.sum(), MAX_MEGABYTES).map_err(|error| in_file(path, error))?;

        let mut set_text = String::new();
        let mut levels = Vec::new();
        let mut warnings = Vec::new();
        let mut flaw_count = 0;
        for file in paths {
            let file: Arc<Path> = file.into();
            let stem = text::printable(file.file_stem().unwrap_or_default().display());
            let parsed = match text::read_file(files, &file, MAX_MEGABYTES) {
                Ok(text) => self.parse(&text, &stem),
                Err(error) => {
                    flaw_count += 1;
                    warnings.push(in_file(&file, error));
                    continue;
                }
            };
            let mut mistakes = parsed.flaws;
            mistakes.truncate(MAX_WARNINGS.saturating_sub(flaw_count));
            flaw_count += mistakes.len();
            mistakes.extend(parsed.garbled);
            mistakes.sort_by_key(|mistake| mistake.line);
            warnings.extend(mistakes.iter().map(|mistake| in_file(&file, mistake)));
            set_text.push_str(&parsed.text);
            levels.extend(parsed.levels.into_iter().map(|level| (file.clone(), level)));
            if levels.len() > MAX_LEVELS {
                return Err(in_file(path, LevelError::too_many(1).cause));
            }
        }
        if levels.is_empty() {
            let pattern = self.file_name("");
            let cause = format!("it is a folder with no {pattern} file; name a file in it");
            return Err(warnings.into_iter().next().unwrap_or(in_file(path, cause)));
        }
        let set = LevelText { name: self.set_name(path), text: set_text.into() };
        Ok(LevelFile { set, levels, warnings, is_flawed: flaw_count > 0 })
    }

    /// The files in a folder that hold levels in this format, in the order of their names.
    pub(crate) fn files_in(&self, files: &dyn Files, folder: &Path) -> Vec<PathBuf> {
        let mut paths = visible_entries(files, folder);
        paths.retain(|path| self.is_level_file(files, path));
        paths
    }

    fn is_level_file(&self, files: &dyn Files, path: &Path) -> bool {
        self.claims(path) && files.is_file(path)
    }
}

/// The paths in a folder, in the order of their names, without hidden files and editors' backups.
fn visible_entries(files: &dyn Files, folder: &Path) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    for entry in files.list(folder).unwrap_or_default() {
        let name = entry.path.file_name().unwrap_or_default().to_string_lossy();
        if !name.starts_with('.') && !name.ends_with('~') {
            paths.push(entry.path);
        }
    }
    paths.sort_by_cached_key(|path| path.to_string_lossy().to_lowercase());
    paths
}

fn in_file(path: &Path, message: impl Display) -> String {
    format!("{}: {message}", path.display())
}

/// A set of levels with its name, as a setup and a replay hold it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct LevelText {
    pub(crate) name: String,
    pub(crate) text: Arc<str>,
}

impl LevelText {
    /// This set with its text replaced by `text`, another spelling of the same levels. If the two
    /// are equal, as they nearly always are, the old `Arc` is kept, to avoid a second large copy.
    pub(crate) fn respelled(self, text: String) -> Self {
        if *self.text == text { self } else { Self { text: text.into(), ..self } }
    }

    /// A set's default name: the last component of its path. Replays hold that name, so it leaves
    /// out the rest of the path, which may reveal the player's login.
    pub(crate) fn name_of(path: &Path) -> String {
        path.file_name().map_or("levels".into(), |name| name.to_string_lossy().into())
    }
}

/// A set of levels that has been loaded, and can be played.
#[derive(Debug)]
pub(crate) struct LevelFile {
    pub(crate) set: LevelText,
    /// Each level, with the file that it came from.
    pub(crate) levels: Vec<(Arc<Path>, LevelSummary)>,
    /// Messages about mistakes that do not stop the set from being played, each naming its file.
    pub(crate) warnings: Vec<String>,
    /// Whether the set breaks its format. Invalid UTF-8 in a title or an author does not count.
    pub(crate) is_flawed: bool,
}

/// The result of parsing one file. If there is no level, the first flaw says why.
#[derive(Debug, Default)]
pub(crate) struct ParsedLevels {
    /// The levels that can be played. A parser may stop once it has one more than [`MAX_LEVELS`],
    /// which is enough to show that the set is too large.
    pub(crate) levels: Vec<LevelSummary>,
    /// The text of the levels that can be played, rewritten in the format's normal form.
    pub(crate) text: String,
    /// The first few places at which the file breaks the format.
    pub(crate) flaws: Vec<LevelError>,
    /// The first few titles and authors with invalid UTF-8, which does no harm to play.
    pub(crate) garbled: Vec<LevelError>,
}

/// The facts about one level that lists and `centicade levels` show.
#[derive(Debug)]
pub(crate) struct LevelSummary {
    pub(crate) title: String,
    pub(crate) author: String,
    /// Counts that describe the level, such as its number of bricks, each with its key in the
    /// output of `centicade levels --json`.
    pub(crate) measures: Vec<(&'static str, usize)>,
}

/// A mistake in the text of a set of levels.
#[derive(Debug, PartialEq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub(crate) struct LevelError {
    /// The number of the line with the mistake, from 1.
    pub(crate) line: usize,
    pub(crate) cause: String,
}

impl LevelError {
    pub(crate) fn new(line: usize, cause: impl Into<String>) -> Self {
        Self { line, cause: cause.into() }
    }

    pub(crate) fn too_many(line: usize) -> Self {
        Self::new(line, format!("a set holds at most {MAX_LEVELS} levels; split it"))
    }
}

/// The title of a level, which is translated if the level is a built-in one.
#[derive(Clone, Copy, Debug)]
pub(crate) struct LevelTitle<T> {
    pub(crate) text: T,
    is_built_in: bool,
}

impl<T> LevelTitle<T> {
    pub(crate) fn new(text: T, author: &str) -> Self {
        Self { text, is_built_in: author == OUR_NAME }
    }
}

impl<T: AsRef<str>> Label for LevelTitle<T> {
    fn write(&self, language: &Language, out: &mut String) {
        if self.is_built_in {
            language.write_title(self.text.as_ref(), out);
        } else {
            out.push_str(self.text.as_ref());
        }
    }
}
