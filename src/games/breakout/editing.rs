//! Sets of levels in the editor. The bricks are the first layer, and the bonuses the second.

use std::path::Path;

use strum::VariantArray;

use super::ball::Walls;
use super::board::is_breakable;
use super::levels::{self, Bonus, Brick, CELLS, COLUMNS, Level, Piece, ROWS};
use super::view::{art, legend};
use crate::base::language::tr;
use crate::engine::editing::{Brush, EMPTY, LevelEditing, Outline, Page, Place, Warning, flood};
use crate::games::level_sets::is_for_snake;
use crate::graphics::scene::Scene;
use crate::raster::Rect;

const BRICKS: usize = 0;
const BONUSES: usize = 1;

/// For a game with these walls: a duel has none at the top.
#[derive(Debug)]
pub(super) struct Editing(pub(super) Walls);

impl Editing {
    fn is_duel(&self) -> bool {
        self.0 == Walls::Sides
    }
}

fn usual_symbol<T: Piece>(character: char) -> char {
    T::from_symbol(character).and_then(T::symbol).unwrap_or(EMPTY)
}

impl LevelEditing for Editing {
    fn claims(&self, path: &Path) -> bool {
        !is_for_snake(path) && levels::holds_arenas(path) == self.is_duel()
    }

    fn file_name(&self, stem: &str) -> String {
        if self.is_duel() && !levels::holds_arenas(stem.as_ref()) {
            format!("N_{stem}")
        } else {
            stem.into()
        }
    }

    fn blank(&self) -> String {
        let mut bricks = [None; CELLS];
        let rows = if self.is_duel() { ROWS / 2 - 1..ROWS / 2 + 1 } else { 2..3 };
        rows.for_each(|row| bricks[row * COLUMNS..][4..COLUMNS - 4].fill(Some(Brick::Blue)));
        levels::to_text(&[Level {
            author: String::new(),
            title: String::new(),
            bricks,
            bonuses: [None; CELLS],
        }])
    }

    fn outline(&self, text: &str) -> Result<Vec<Outline>, String> {
        let set = levels::parse(text).map_err(|error| error.to_string())?;
        let outline = |offsets: &[u32; 3]| {
            let [start, bricks, bonuses] = offsets.map(|lines| lines as usize);
            Outline {
                start,
                names: [Some(start + 2), Some(start + 1)],
                layers: vec![bricks, bonuses],
                size: [COLUMNS, ROWS],
            }
        };
        set.flaws.first().map_or_else(
            || Ok(set.offsets.iter().map(outline).collect()),
            |flaw| Err(flaw.to_string()),
        )
    }

    fn cell_aspect(&self) -> f32 {
        50.0 / 26.0
    }

    fn brushes(&self) -> Vec<Brush> {
        // The plain bricks come first.
        let bricks =
            Brick::VARIANTS.iter().cycle().skip(Brick::Red as usize).take(Brick::VARIANTS.len());
        let bricks = bricks.filter_map(|&brick| {
            let (name, about) = legend::describe_brick(brick);
            Some(Brush::new(BRICKS, brick.symbol()?, name, about))
        });
        let bonuses = Bonus::VARIANTS.iter().filter_map(|&bonus| {
            Some(Brush::new(
                BONUSES,
                bonus.symbol()?,
                art::bonus(bonus).name,
                art::bonus(bonus).about,
            ))
        });
        bricks.chain(bonuses).collect()
    }

    fn symbol(&self, layer: usize, character: char) -> char {
        if layer == BRICKS {
            usual_symbol::<Brick>(character)
        } else {
            usual_symbol::<Bonus>(character)
        }
    }

    fn draw(&self, scene: &mut Scene, rect: Rect, brush: &Brush) {
        match (brush.layer, Brick::from_symbol(brush.symbol), Bonus::from_symbol(brush.symbol)) {
            (BRICKS, Some(brick), _) => scene.image(art::brick(brick), rect),
            (BONUSES, _, Some(bonus)) => {
                scene.image(&art::bonus(bonus).art, rect.inset(0.0, 1.0).fitting(46.0, 30.0))
            }
            _ => {}
        }
    }

    fn check(&self, page: &Page) -> Option<Warning> {
        let brick = |place| Brick::from_symbol(page.get(BRICKS, place));
        let entrances = page.places().filter(|&[_, y]| y == ROWS - 1 || y == 0 && self.is_duel());
        let reached = flood(page, entrances, |place| brick(place).is_none_or(is_breakable));
        let mut breakable =
            page.places().filter(|&place| brick(place).is_some_and(is_breakable)).peekable();
        if breakable.peek().is_none() && !self.is_duel() {
            return Some(Warning::new(tr("editor-nothing-to-break"), Vec::new()));
        }
        let shut_in = Vec::from_iter(breakable.filter(|place| !reached.contains(place)));
        if !shut_in.is_empty() {
            return Some(Warning::new(tr("editor-shut-in"), shut_in));
        }
        let is_stranded =
            |&place: &Place| page.get(BONUSES, place) != EMPTY && !can_drop(page, place);
        let stranded = Vec::from_iter(page.places().filter(is_stranded));
        (!stranded.is_empty()).then(|| Warning::new(tr("editor-bonus-needs-brick"), stranded))
    }
}

/// Whether a bonus in this cell can ever fall: its brick breaks, or a seed grows one there.
fn can_drop(page: &Page, place: Place) -> bool {
    let brick = |place| Brick::from_symbol(page.get(BRICKS, place));
    let steps = (-1..=1).flat_map(|dx| (-1..=1).map(move |dy| (dx, dy)));
    let mut around = steps.filter_map(|step| page.beside(place, step));
    match brick(place) {
        Some(brick) => brick != Brick::Wall,
        None => around.any(|beside| brick(beside) == Some(Brick::Seed)),
    }
}
