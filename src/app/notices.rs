//! Messages that show for a while over any screen, and the meter.

use std::collections::VecDeque;
use std::time::Duration;

use unicode_width::UnicodeWidthStr;

use crate::base::language::tr;
use crate::engine::look::{RADIUS, SMALL, UNIT, palette};
use crate::graphics::scene::Scene;
use crate::raster::Rect;

/// More than this wait their turn.
const MAX_SHOWN: usize = 2;
/// Standard error has them all.
const MAX_KEPT: usize = 5;
const MAX_LINES: f32 = 10.0;

struct Notice {
    text: String,
    is_warning: bool,
    ticks_left: u32,
}

#[derive(Default)]
pub(super) struct Notices(VecDeque<Notice>);

impl Notices {
    pub(super) fn add(&mut self, text: String, is_warning: bool) {
        // News is overtaken by newer news, while every warning has its time.
        self.0.retain(|notice| notice.is_warning);
        self.0.truncate(MAX_KEPT);
        self.0.push_back(Notice {
            text,
            is_warning,
            ticks_left: if is_warning { 700 } else { 250 },
        });
    }

    /// Lets a tick pass, and tells whether a notice has gone.
    pub(super) fn tick(&mut self) -> bool {
        let count = self.0.len();
        self.0.iter_mut().take(MAX_SHOWN).for_each(|notice| notice.ticks_left -= 1);
        self.0.retain(|notice| notice.ticks_left > 0);
        self.0.len() < count
    }

    /// Over a game they keep to the top, clear of paddles; over a page to the bottom, clear of its buttons.
    pub(super) fn draw(&self, scene: &mut Scene, area: Rect, is_over_game: bool) {
        let mut taken = UNIT;
        for notice in self.0.iter().take(MAX_SHOWN) {
            let (width, height) = notice.size(area);
            let top = if is_over_game { taken } else { area.height - taken - height };
            notice.draw(scene, Rect::new(area.center().x - width / 2.0, top, width, height));
            taken += height + UNIT;
        }
    }
}

impl Notice {
    /// A scene cannot measure text, so this is a guess. A text shrinks a little to fit its box.
    fn size(&self, area: Rect) -> (f32, f32) {
        let length = self.text.width() as f32 * SMALL.size * 0.54;
        let width = (length + 4.0 * UNIT).min(area.width - 2.0 * UNIT).min(760.0);
        let lines = (length / (width - 3.0 * UNIT)).ceil().min(MAX_LINES);
        (width, 19.0 * lines + 2.0 * UNIT)
    }

    fn draw(&self, scene: &mut Scene, rect: Rect) {
        let border = if self.is_warning { palette::ORANGE } else { palette::ACCENT };
        scene.rounded(rect, RADIUS, palette::PANEL);
        scene.outline(rect, RADIUS, 2.0, border);
        let style = SMALL.colored(palette::TEXT).centered().wrapped();
        scene.text(&self.text, rect.inset(1.5 * UNIT, UNIT), style);
    }
}

/// How the loop has run in the last second.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Readings {
    pub(crate) tick_rate: f32,
    /// The mean of the frames that were presented, as `presenting` is.
    pub(crate) drawing: Duration,
    pub(crate) presenting: Duration,
}

impl Readings {
    pub(super) fn draw(self, scene: &mut Scene, area: Rect) {
        let rect = Rect::new(UNIT, area.bottom() - 4.0 * UNIT, 304.0, 3.0 * UNIT);
        let [drawing, presenting] =
            [self.drawing, self.presenting].map(|time| time.as_secs_f32() * 1000.0);
        scene.rounded(rect, 6.0, palette::FIELD);
        scene.text(
            tr("readings")
                .with("rate", &format_args!("{:.1}", self.tick_rate))
                .with("drawing", &format_args!("{drawing:.2}"))
                .with("presenting", &format_args!("{presenting:.2}")),
            rect.inset(UNIT, 0.0),
            SMALL.sized(12.0).colored(palette::GREEN).centered(),
        );
    }
}
