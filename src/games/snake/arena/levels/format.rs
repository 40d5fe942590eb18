//! The level format of GNOME Nibbles: how the arcade finds, reads and edits its files.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use super::parse::{self, AUTHOR_LABEL, SIDES, STARTS, TITLE_LABEL, WALL};
use super::{Link, Map, to_text};
use crate::base::language::tr;
use crate::base::text::MAX_WARNINGS;
use crate::engine::editing::{Brush, EMPTY, Outline, Page, Place, Warning};
use crate::engine::input::Direction;
use crate::engine::levels::{
    LevelError, LevelFormat, LevelSummary, LevelText, MAX_LEVELS, ParsedLevels,
};
use crate::engine::look::palette;
use crate::engine::seats::MAX_SEATS;
use crate::games::shared::is_for_snake;
use crate::games::snake::arena::view::art;
use crate::games::snake::body::Segment;
use crate::games::snake::grid::Cell;
use crate::games::snake::view::vector;
use crate::graphics::scene::Scene;
use crate::raster::{Point, Rect};

/// The format of the arena's levels.
pub(crate) const FORMAT: &dyn LevelFormat = &Nibbles;

const INSTALL_ROOTS: [&str; 5] = [
    "/usr/share",
    "/usr/local/share",
    "/opt/homebrew/share",
    "/snap/gnome-nibbles/current/usr/share",
    "/var/lib/flatpak/app/org.gnome.Nibbles/current/active/files/share",
];
/// The folder of Nibbles' own levels, below one of the [`INSTALL_ROOTS`].
const INSTALLED_FOLDER: &str = "gnome-nibbles/levels";

/// The number of free cells that a spawn point needs ahead of it, for the player to turn in time.
const RUN_UP: usize = 3;
/// The fewest cells that must be reachable from a spawn point: the length of a snake that has eaten
/// all of a level's apples alone.
const MIN_ROOM: usize = 64;

#[derive(Debug)]
struct Nibbles;

impl LevelFormat for Nibbles {
    fn game(&self) -> &'static str {
        "snake"
    }

    fn folder_is_set(&self) -> bool {
        true
    }

    fn foreign_folders(&self) -> Vec<PathBuf> {
        INSTALL_ROOTS.map(|root| Path::new(root).join(INSTALLED_FOLDER)).into()
    }

    fn set_name(&self, path: &Path) -> String {
        if path.ends_with(INSTALLED_FOLDER) {
            "gnome-nibbles".into()
        } else {
            LevelText::name_of(path)
        }
    }

    fn campaign_file(&self) -> &'static str {
        include_str!("../../../../../assets/builtin/Arena.gnl")
    }

    fn parse(&self, text: &str, file_stem: &str) -> ParsedLevels {
        let mut parsed = ParsedLevels::default();
        for level in parse::parse(text) {
            let mut level = match level {
                Ok(level) => level,
                Err(flaw) => {
                    if parsed.flaws.len() < MAX_WARNINGS {
                        parsed.flaws.push(flaw);
                    }
                    continue;
                }
            };
            if level.title.is_empty() {
                level.title = file_stem.into();
            }
            parsed.text += &to_text(std::slice::from_ref(&level));
            let measures =
                ["width", "height", "walls", "starts"].into_iter().zip(level.measures()).collect();
            parsed.levels.push(LevelSummary { title: level.title, author: level.author, measures });
            if parsed.levels.len() > MAX_LEVELS {
                break;
            }
        }
        parsed
    }

    fn claims(&self, path: &Path) -> bool {
        is_for_snake(path)
    }

    fn file_name(&self, stem: &str) -> String {
        format!("{stem}.gnl")
    }

    /// The text of a new level in the editor: the first built-in level, a walled field with six
    /// spawn points, without its title and author.
    fn blank(&self) -> String {
        let lines = self.campaign_file().lines().skip(self.labels().len());
        let rows = lines.take_while(|line| !line.starts_with(TITLE_LABEL));
        rows.flat_map(|row| [row, "\n"]).collect()
    }

    fn outline(&self, text: &str) -> Result<Vec<Outline>, LevelError> {
        parse::outline(text)
    }

    fn labels(&self) -> [&'static str; 2] {
        [TITLE_LABEL, AUTHOR_LABEL]
    }

    fn sides(&self) -> Option<RangeInclusive<usize>> {
        Some(SIDES)
    }

    fn cell_aspect(&self) -> f32 {
        1.0
    }

    fn brushes(&self) -> Vec<Brush> {
        let brush = |symbol, name, about| Brush::new(0, symbol, name, about);
        let mut brushes = vec![brush(WALL, tr("editor-wall"), tr("editor-wall-about"))];
        for (axis, pair) in STARTS.chunks(2).enumerate() {
            for (&(symbol, _), &(opposite, _)) in pair.iter().zip(pair.iter().rev()) {
                let mut start = brush(symbol, tr("editor-start"), tr("editor-start-about"));
                start.mirrored[axis] = opposite;
                brushes.push(start);
            }
        }
        for letter in 'Q'..='Z' {
            let entrance = brush(letter, tr("editor-entrance"), tr("editor-entrance-about"));
            brushes.push(Brush { span: 2, ..entrance });
        }
        for letter in 'r'..='z' {
            brushes.push(brush(letter, tr("editor-exit"), tr("editor-exit-about")));
        }
        brushes
    }

    fn symbol(&self, _: usize, character: char) -> char {
        parse::meaning(character).unwrap_or(EMPTY)
    }

    fn is_landmark(&self, symbol: char) -> bool {
        symbol != WALL
    }

    /// The character to save for a cell. A wall gets the box-drawing character that joins it to the
    /// walls beside it, because GNOME Nibbles picks a wall's picture by that character.
    fn spell(&self, page: &Page, layer: usize, place: Place) -> char {
        /// A wall's character, by the walls beside it: bits 0 to 3 are left, right, top and bottom.
        const SHAPES: [char; 16] =
            ['╋', '━', '━', '━', '┃', '┛', '┗', '┻', '┃', '┓', '┏', '┳', '┃', '┫', '┣', '╋'];
        let symbol = page.get(layer, place);
        if symbol != WALL {
            return symbol;
        }
        let mut joins = 0;
        for (bit, direction) in Direction::ALL.into_iter().enumerate() {
            if let Some(beside) = page.beside(place, direction.step())
                && page.get(layer, beside) == WALL
            {
                joins |= 1 << bit;
            }
        }
        SHAPES[joins]
    }

    fn draw(&self, scene: &mut Scene, rect: Rect, &Brush { symbol, .. }: &Brush) {
        let center = rect.center();
        match parse::start_heading(symbol) {
            Some(heading) => {
                let ahead = vector(heading) * (rect.width / 2.0);
                let aside = Point::new(ahead.y, -ahead.x) * 0.9;
                let back = center - ahead * 0.8;
                scene.polygon(&[center + ahead, back + aside, back - aside], palette::GREEN);
            }
            None if symbol == WALL => scene.sprite_or(&art::WALL, rect, |scene| {
                scene.fill(rect, scene.mix(palette::WALL, palette::VIOLET, 0.3))
            }),
            None if symbol.is_uppercase() => art::draw_entrance(scene, rect, symbol, 0.0),
            None => art::draw_letter(scene, center, rect.width, symbol.to_ascii_uppercase()),
        }
    }

    fn check(&self, page: &Page) -> Option<Warning> {
        let text = page.text();
        let Ok(mut levels) = parse::parse_strictly(&text) else {
            // A page has no other flaws than these two, or it would not have opened.
            let broken: Vec<Place> = parse::broken_warps(&text).into_iter().map(place_of).collect();
            let message =
                if broken.is_empty() { tr("editor-no-start") } else { tr("editor-broken-warp") };
            return Some(Warning::new(message, broken));
        };
        let level = levels.pop()?;

        let map = Map::new(&level, &level.starts);
        let blocked = level.starts.iter().filter(|start| faces_wall(&map, start));
        let blocked: Vec<Place> = blocked.map(|start| place_of(start.cell)).collect();
        if !blocked.is_empty() {
            return Some(Warning::new(tr("editor-faces-wall"), blocked));
        }

        let mut cramped = Vec::new();
        for &start in level.starts.iter().take(MAX_SEATS) {
            if Map::new(&level, &[start]).open_cells.len() < MIN_ROOM {
                cramped.push(place_of(start.cell));
            }
        }
        if !cramped.is_empty() {
            return Some(Warning::new(tr("editor-no-room"), cramped));
        }
        None
    }
}

fn place_of(cell: Cell) -> Place {
    [cell.x() as usize, cell.y() as usize]
}

/// Whether a snake that goes straight on from a spawn point meets a wall within [`RUN_UP`] steps.
fn faces_wall(map: &Map, start: &Segment) -> bool {
    let free: Vec<Cell> = map.ahead(start.cell, start.heading).take(RUN_UP).collect();
    let last = free.last().copied().unwrap_or(start.cell);
    free.len() < RUN_UP && map.link(last, start.heading) == Link::Wall
}
