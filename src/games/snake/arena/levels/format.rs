//! The format of GNOME Nibbles, as the shell finds, reads and edits it.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use super::parse::{self, LABELS, SIDES, STARTS};
use super::to_text;
use crate::base::language::tr;
use crate::base::text::MAX_WARNINGS;
use crate::engine::editing::{Brush, EMPTY, Outline, Page, Place, Warning};
use crate::engine::input::Direction;
use crate::engine::levels::{
    LevelError, LevelFormat, LevelSummary, LevelText, MAX_LEVELS, ParsedLevels,
};
use crate::engine::look::palette;
use crate::engine::seats::MAX_SEATS;
use crate::games::level_sets::is_for_snake;
use crate::games::snake::arena::map::{Link, Map};
use crate::games::snake::arena::view::{art, ground};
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

const WALL: char = '#';
/// A start needs so many free cells ahead, for the player to turn in time.
const RUN_UP: usize = 3;
/// A snake that has eaten all of a level's apples alone is this long.
const LEAST_ROOM: usize = 64;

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

    /// The first of our own, which is a walled field with six starts, without its names.
    fn blank(&self) -> String {
        let campaign = self.campaign_file();
        let rows =
            campaign.lines().skip(LABELS.len()).take_while(|line| !line.starts_with(LABELS[0]));
        rows.flat_map(|row| [row, "\n"]).collect()
    }

    fn outline(&self, text: &str) -> Result<Vec<Outline>, LevelError> {
        parse::outline(text)
    }

    fn labels(&self) -> [&'static str; 2] {
        LABELS
    }

    fn sides(&self) -> Option<RangeInclusive<usize>> {
        Some(SIDES)
    }

    fn cell_aspect(&self) -> f32 {
        1.0
    }

    fn brushes(&self) -> Vec<Brush> {
        let brush = |symbol, name, about| Brush::new(0, symbol, name, about);
        let starts = STARTS.into_iter().enumerate().map(|(index, (symbol, _))| {
            let mut start = brush(symbol, tr("editor-start"), tr("editor-start-about"));
            start.mirrored[index / 2] = STARTS[index ^ 1].0;
            start
        });
        let entrances = ('Q'..='Z').map(|it| Brush {
            span: 2,
            ..brush(it, tr("editor-entrance"), tr("editor-entrance-about"))
        });
        let exits = ('r'..='z').map(|it| brush(it, tr("editor-exit"), tr("editor-exit-about")));
        [brush(WALL, tr("editor-wall"), tr("editor-wall-about"))]
            .into_iter()
            .chain(starts)
            .chain(entrances)
            .chain(exits)
            .collect()
    }

    fn symbol(&self, _: usize, character: char) -> char {
        parse::meaning(character).unwrap_or(EMPTY)
    }

    fn is_landmark(&self, symbol: char) -> bool {
        symbol != WALL
    }

    /// Nibbles draws a wall by its character, so that has to join the walls beside it.
    fn spell(&self, page: &Page, layer: usize, place: Place) -> char {
        /// By the walls to the left, right, top and bottom, as bits from the lowest.
        const SHAPES: [char; 16] =
            ['╋', '━', '━', '━', '┃', '┛', '┗', '┻', '┃', '┓', '┏', '┳', '┃', '┫', '┣', '╋'];
        let is_joined = |way: &Direction| {
            page.beside(place, way.step()).is_some_and(|it| page.get(layer, it) == WALL)
        };
        match page.get(layer, place) {
            WALL => {
                SHAPES[Direction::ALL
                    .into_iter()
                    .filter(is_joined)
                    .map(|way| 1 << way as usize)
                    .sum::<usize>()]
            }
            other => other,
        }
    }

    fn draw(&self, scene: &mut Scene, rect: Rect, &Brush { symbol, .. }: &Brush) {
        let (center, radius) = (rect.center(), rect.width / 2.0);
        match STARTS.into_iter().find(|start| start.0 == symbol) {
            Some((_, way)) => {
                let ahead = vector(way) * radius;
                let aside = Point::new(ahead.y, -ahead.x) * 0.9;
                scene.polygon(
                    &[center + ahead, center - ahead * 0.8 + aside, center - ahead * 0.8 - aside],
                    palette::GREEN,
                );
            }
            None if symbol == WALL => scene.sprite_or(&art::WALL, rect, |scene| {
                scene.fill(rect, scene.mix(palette::WALL, palette::VIOLET, 0.3))
            }),
            None if symbol.is_uppercase() => ground::draw_entrance(scene, rect, symbol, 0.0),
            None => ground::draw_letter(scene, center, rect.width, symbol.to_ascii_uppercase()),
        }
    }

    fn check(&self, page: &Page) -> Option<Warning> {
        let (text, place) = (page.text(), |cell: Cell| [cell.x() as usize, cell.y() as usize]);
        let Ok(mut levels) = parse::parse_strictly(&text) else {
            // A page has no other flaws than these two, or it would not have opened.
            let broken = Vec::from_iter(parse::broken_warps(&text).into_iter().map(place));
            let message =
                if broken.is_empty() { tr("editor-no-start") } else { tr("editor-broken-warp") };
            return Some(Warning::new(message, broken));
        };
        let level = levels.pop()?;
        let (map, place) =
            (Map::new(&level, level.starts.len()), |start: &Segment| place(start.cell));
        let faces_wall = |start: &&Segment| {
            let last = map.ahead(start.cell, start.heading).take(RUN_UP).enumerate().last();
            let (count, cell) = last.map_or((0, start.cell), |(index, cell)| (index + 1, cell));
            count < RUN_UP && map.link(cell, start.heading) == Link::Wall
        };
        let blocked = Vec::from_iter(level.starts.iter().filter(faces_wall).map(place));
        if !blocked.is_empty() {
            return Some(Warning::new(tr("editor-faces-wall"), blocked));
        }
        let is_cramped =
            |start: &&Segment| Map::from_starts(&level, &[**start]).open_cells.len() < LEAST_ROOM;
        let cramped =
            Vec::from_iter(level.starts.iter().take(MAX_SEATS).filter(is_cramped).map(place));
        (!cramped.is_empty()).then(|| Warning::new(tr("editor-no-room"), cramped))
    }
}
