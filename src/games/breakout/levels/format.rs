//! The `LevelFormat` for LBreakout files, through which the arcade finds, reads and edits sets of
//! Breakout levels.

use std::path::{Path, PathBuf};

use strum::VariantArray;

use super::{Bonus, Brick, CELLS, COLUMNS, Level, LevelSet, Piece, ROWS, parse, to_text};
use crate::base::language::tr;
use crate::engine::editing::{Brush, EMPTY, Outline, Page, Place, Warning, flood};
use crate::engine::levels::{LevelError, LevelFormat, LevelSummary, ParsedLevels};
use crate::games::breakout::view::art;
use crate::games::shared::is_for_snake;
use crate::graphics::scene::Scene;
use crate::raster::Rect;

/// The LBreakout file format, for sets of one-player levels.
pub(crate) const FORMAT: &dyn LevelFormat = &LBreakout { is_duel: false };
/// The LBreakout file format, for sets of duel levels (arenas), which have no wall at the top.
pub(crate) const ARENAS: &dyn LevelFormat = &LBreakout { is_duel: true };

/// The folders, below the home folder, in which LBreakout keeps a player's own sets.
const PLAYERS_FOLDERS: [&str; 3] =
    [".lbreakouthd/levels", ".local/share/lbreakouthd/levels", ".lgames/lbreakout2-levels"];
const INSTALL_ROOTS: [&str; 5] = [
    "/usr/share/games",
    "/usr/share",
    "/usr/local/share/games",
    "/usr/local/share",
    "/opt/homebrew/share",
];
const INSTALLED_FOLDERS: [&str; 2] = ["lbreakouthd/levels", "lbreakout2/levels"];

// The editor's two layers.
const BRICKS: usize = 0;
const BONUSES: usize = 1;

#[derive(Debug)]
struct LBreakout {
    is_duel: bool,
}

/// Whether a file's name starts with `N_`, which marks a set of levels for two players.
fn holds_arenas(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"N_"))
}

/// The canonical character for the brick or bonus that `character` stands for, or `EMPTY` if it
/// stands for none.
fn usual_symbol<T: Piece>(character: char) -> char {
    T::from_symbol(character).and_then(T::symbol).unwrap_or(EMPTY)
}

impl LevelFormat for LBreakout {
    fn game(&self) -> &'static str {
        "breakout"
    }

    fn foreign_folders(&self) -> Vec<PathBuf> {
        let mut folders = Vec::new();
        if let Some(home) = std::env::home_dir() {
            folders.extend(PLAYERS_FOLDERS.map(|folder| home.join(folder)));
        }
        for root in INSTALL_ROOTS {
            folders.extend(INSTALLED_FOLDERS.map(|folder| Path::new(root).join(folder)));
        }
        folders
    }

    fn campaign_file(&self) -> &'static str {
        if self.is_duel {
            include_str!("../../../../assets/builtin/Duel.levels")
        } else {
            include_str!("../../../../assets/builtin/Centicade.levels")
        }
    }

    fn campaign_text(&self) -> &'static str {
        // A file may begin with a version, which the canonical spelling does not have.
        let file = self.campaign_file();
        file.find("Level:").map_or(file, |start| &file[start..])
    }

    fn parse(&self, text: &str, _: &str) -> ParsedLevels {
        let LevelSet { levels, flaws, garbled, .. } = match parse(text) {
            Ok(set) => set,
            Err(error) => return ParsedLevels { flaws: vec![error], ..ParsedLevels::default() },
        };
        let text = to_text(&levels);
        let summary = |level: Level| LevelSummary {
            measures: vec![("bricks", level.bricks.iter().flatten().count())],
            title: level.title,
            author: level.author,
        };
        ParsedLevels { levels: levels.into_iter().map(summary).collect(), text, flaws, garbled }
    }

    fn is_meant(&self, _: &Path, text: &str) -> bool {
        text.contains(Brick::HEADER)
    }

    fn claims(&self, path: &Path) -> bool {
        !is_for_snake(path) && holds_arenas(path) == self.is_duel
    }

    fn file_name(&self, stem: &str) -> String {
        if self.is_duel && !holds_arenas(stem.as_ref()) { format!("N_{stem}") } else { stem.into() }
    }

    fn blank(&self) -> String {
        let mut bricks = [None; CELLS];
        let rows = if self.is_duel { ROWS / 2 - 1..ROWS / 2 + 1 } else { 2..3 };
        for row in rows {
            bricks[row * COLUMNS..][4..COLUMNS - 4].fill(Some(Brick::Blue));
        }
        let bonuses = [None; CELLS];
        to_text(&[Level { author: String::new(), title: String::new(), bricks, bonuses }])
    }

    fn outline(&self, text: &str) -> Result<Vec<Outline>, LevelError> {
        let set = parse(text)?;
        match set.flaws.into_iter().next() {
            Some(flaw) => Err(flaw),
            None => Ok(set.outlines),
        }
    }

    fn cell_aspect(&self) -> f32 {
        50.0 / 26.0
    }

    fn brushes(&self) -> Vec<Brush> {
        // The plain bricks come first.
        let (special, plain) = Brick::VARIANTS.split_at(Brick::Red as usize);
        let mut brushes = Vec::new();
        for &brick in plain.iter().chain(special) {
            if let Some(symbol) = brick.symbol() {
                let (name, about) = art::describe_brick(brick);
                brushes.push(Brush::new(BRICKS, symbol, name, about));
            }
        }
        for &bonus in Bonus::VARIANTS {
            if let Some(symbol) = bonus.symbol() {
                let look = art::bonus(bonus);
                brushes.push(Brush::new(BONUSES, symbol, look.name, look.about));
            }
        }
        brushes
    }

    fn symbol(&self, layer: usize, character: char) -> char {
        if layer == BRICKS {
            usual_symbol::<Brick>(character)
        } else {
            usual_symbol::<Bonus>(character)
        }
    }

    fn draw(&self, scene: &mut Scene, rect: Rect, brush: &Brush) {
        if brush.layer == BRICKS {
            if let Some(brick) = Brick::from_symbol(brush.symbol) {
                scene.image(art::brick(brick), rect);
            }
        } else if let Some(bonus) = Bonus::from_symbol(brush.symbol) {
            scene.image(&art::bonus(bonus).art, rect.inset(0.0, 1.0).fitting(46.0, 30.0));
        }
    }

    fn check(&self, page: &Page) -> Option<Warning> {
        let is_breakable = |&place: &Place| brick_at(page, place).is_some_and(Brick::is_breakable);
        let breakable: Vec<Place> = page.places().filter(is_breakable).collect();
        if breakable.is_empty() && !self.is_duel {
            return Some(Warning::new(tr("editor-nothing-to-break"), Vec::new()));
        }

        let entrances = page.places().filter(|&[_, y]| y == ROWS - 1 || (y == 0 && self.is_duel));
        let is_open = |place| brick_at(page, place).is_none_or(Brick::is_breakable);
        let reached = flood(page, entrances, is_open);
        let shut_in: Vec<Place> =
            breakable.into_iter().filter(|place| !reached.contains(place)).collect();
        if !shut_in.is_empty() {
            return Some(Warning::new(tr("editor-shut-in"), shut_in));
        }

        let is_stranded =
            |&place: &Place| page.get(BONUSES, place) != EMPTY && !can_drop(page, place);
        let stranded: Vec<Place> = page.places().filter(is_stranded).collect();
        if !stranded.is_empty() {
            return Some(Warning::new(tr("editor-bonus-needs-brick"), stranded));
        }
        None
    }
}

fn brick_at(page: &Page, place: Place) -> Option<Brick> {
    Brick::from_symbol(page.get(BRICKS, place))
}

/// Whether a bonus in this cell can ever fall: the cell has a brick that can be destroyed, or is
/// empty and next to a seed, which grows a brick there when it breaks.
fn can_drop(page: &Page, place: Place) -> bool {
    if let Some(brick) = brick_at(page, place) {
        return brick != Brick::Wall;
    }
    let steps = (-1..=1).flat_map(|dx| (-1..=1).map(move |dy| (dx, dy)));
    let mut around = steps.filter_map(|step| page.beside(place, step));
    around.any(|beside| brick_at(page, beside) == Some(Brick::Seed))
}
