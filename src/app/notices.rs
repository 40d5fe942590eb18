//! The messages that show for a while over any screen, each where it hides the least.

use std::collections::VecDeque;

use super::prelude::*;
use crate::graphics::scene::Shape;

/// The most notices that show at once. Others wait their turn.
const MAX_SHOWN: usize = 2;
/// The most earlier warnings that stay queued when a notice is added. Standard error has them all.
const MAX_KEPT: usize = 5;
const NEWS_TICKS: u32 = 250;
const WARNING_TICKS: u32 = 700;
/// The widths at which a notice's text may wrap. The last fits a column of a game's panels.
const TEXT_WIDTHS: [f32; 3] = [92.0 * UNIT, 40.0 * UNIT, 20.5 * UNIT];
const MAX_TEXT_HEIGHT: f32 = 24.0 * UNIT;
/// The number of heights at which a notice may stand.
const LEVELS: u8 = 24;
const STYLE: TextStyle = TextStyle::new(SMALL.size, palette::TEXT).centered().wrapped();

/// What it costs to hide the whole of a caption, such as the words beside a key.
const CAPTION_COST: f32 = 1.0;
/// What it costs to hide the whole of a sprite, or of a text that is larger than a caption.
const FIGURE_COST: f32 = 20.0;
/// What it costs to hide the whole of another notice.
const NOTICE_COST: f32 = 1000.0;

struct Notice {
    text: String,
    is_warning: bool,
    ticks_left: u32,
    /// Where the notice was last drawn.
    place: Option<Rect>,
}

/// The notices, oldest first.
#[derive(Default)]
pub(super) struct Notices(VecDeque<Notice>);

impl Notices {
    pub(super) fn add(&mut self, text: String, is_warning: bool) {
        // News is overtaken by newer news, while every warning has its time.
        self.0.retain(|notice| notice.is_warning);
        self.0.truncate(MAX_KEPT);
        let ticks_left = if is_warning { WARNING_TICKS } else { NEWS_TICKS };
        self.0.push_back(Notice { text, is_warning, ticks_left, place: None });
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Shows the newest notice at once, ahead of any that are waiting.
    pub(super) fn hurry_newest(&mut self) {
        self.0.rotate_right(1);
    }

    /// Counts one tick off the time of each notice on show, and tells whether any has expired.
    pub(super) fn tick(&mut self) -> bool {
        let count = self.0.len();
        for notice in self.0.iter_mut().take(MAX_SHOWN) {
            notice.ticks_left -= 1;
        }
        self.0.retain(|notice| notice.ticks_left > 0);
        self.0.len() < count
    }

    /// Draws the notices in `area`. A notice stays where it is until something comes under it.
    pub(super) fn draw(&mut self, scene: &mut Scene, area: Rect, mut obstacles: Obstacles) {
        for notice in self.0.iter_mut().take(MAX_SHOWN) {
            let places = possible_places(scene, &notice.text, area);
            let costs: Vec<f32> = places.iter().map(|&place| obstacles.cost(place)).collect();
            let cheapest =
                (0..places.len()).min_by(|&a, &b| costs[a].total_cmp(&costs[b])).unwrap_or(0);
            let last = places.iter().position(|&place| Some(place) == notice.place);
            let kept = last.filter(|&last| costs[last] <= costs[cheapest] + CAPTION_COST);
            let place = places[kept.unwrap_or(cheapest)];
            notice.place = Some(place);
            obstacles.0.push((place, NOTICE_COST));

            let border = if notice.is_warning { palette::ORANGE } else { palette::ACCENT };
            scene.rounded(place, RADIUS, palette::PANEL);
            scene.outline(place, RADIUS, 2.0, border);
            scene.text(&notice.text, place.inset(1.5 * UNIT, UNIT - 1.0), STYLE);
        }
    }
}

/// The places in `area` that a notice may take, the most usual first: the middle of the bottom edge.
fn possible_places(scene: &Scene, text: &str, area: Rect) -> Vec<Rect> {
    let room = area.inset(UNIT, UNIT);
    let mut places = Vec::new();
    for max_width in TEXT_WIDTHS {
        let text_width =
            (scene.text_width(text, STYLE) + UNIT).min(max_width).min(room.width - 3.0 * UNIT);
        let text_height = scene.text_height(text, STYLE, text_width).ceil();
        if text_height > MAX_TEXT_HEIGHT && !places.is_empty() {
            break;
        }
        let (width, height) =
            (text_width + 3.0 * UNIT, text_height.min(MAX_TEXT_HEIGHT) + 2.0 * UNIT);
        for level in (0..=LEVELS).rev() {
            let y = room.y + (room.height - height) * f32::from(level) / f32::from(LEVELS);
            for share in [0.5, 1.0, 0.0] {
                places.push(Rect::new(room.x + share * (room.width - width), y, width, height));
            }
        }
    }
    places
}

/// The things on a screen that a notice should not hide, each with the cost of hiding all of it.
pub(super) struct Obstacles(Vec<(Rect, f32)>);

impl Obstacles {
    /// The texts and the sprites of `scene`, with their places multiplied by `zoom`. A large sprite,
    /// such as a field's background, costs little, since a notice hides only a part of it.
    pub(super) fn of(scene: &Scene, zoom: f32) -> Self {
        let mut things: Vec<_> =
            scene.shown_sprites().map(|(_, rect)| (rect.scaled(zoom), FIGURE_COST)).collect();
        for (shape, _) in scene.shapes() {
            if let Shape::Text { rect, style, .. } = shape {
                let is_caption = style.size * zoom < SMALL.size + 0.5;
                things
                    .push((rect.scaled(zoom), if is_caption { CAPTION_COST } else { FIGURE_COST }));
            }
        }
        Self(things)
    }

    fn cost(&self, place: Rect) -> f32 {
        let area = |rect: Rect| rect.width.max(0.0) * rect.height.max(0.0);
        let hidden_share = |thing: Rect| area(thing.intersection(place)) / area(thing).max(1.0);
        self.0.iter().map(|&(thing, cost)| cost * hidden_share(thing)).sum()
    }
}
