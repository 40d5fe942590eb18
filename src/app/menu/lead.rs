//! The row with which the home screen leads: the game to continue, and today's games.

use super::Choice;
use crate::app::daily::{daily_result, draw_flame};
use crate::app::prelude::*;

/// One tile of the row: a title under a caption.
pub(super) struct Tile {
    choice: Choice,
    caption: String,
    caption_color: ThemeColor,
    title: Message,
}

impl Tile {
    /// The tile that resumes a game of the mode with this index in the catalogue.
    pub(super) fn to_continue(index: usize, shell: &Shell) -> Self {
        let caption = shell.catalogue.modes[index].title.to_text(&shell.language);
        Self {
            choice: Choice::Continue(index),
            caption,
            caption_color: palette::YELLOW,
            title: tr("continue"),
        }
    }

    /// A tile for each of today's games, with its result once it has one.
    pub(super) fn of_today(shell: &Shell) -> Vec<Self> {
        let mut tiles = Vec::new();
        for (index, mode) in shell.catalogue.modes.iter().enumerate() {
            if mode.daily.is_some() {
                let (caption, caption_color) = match daily_result(mode, shell.today(), shell) {
                    Some(result) => (
                        format!("{} · {result}", tr("today").to_text(&shell.language)),
                        palette::GREEN,
                    ),
                    None => (tr("daily").to_text(&shell.language), palette::ACCENT),
                };
                tiles.push(Self {
                    choice: Choice::Daily(index),
                    caption,
                    caption_color,
                    title: mode.title,
                });
            }
        }
        tiles
    }

    /// The tile that opens the page of the daily games. It shows the streak, once there is one.
    pub(super) fn of_calendar(shell: &Shell) -> Self {
        let caption = match shell.store.records().streak(shell.today()) {
            0 => tr("calendar").to_text(&shell.language),
            days => tr("days").with("days", &days).to_text(&shell.language),
        };
        Self {
            choice: Choice::Calendar,
            caption,
            caption_color: palette::ORANGE,
            title: tr("daily-games"),
        }
    }

    pub(super) fn draw(&self, ui: &mut Ui<Choice>, rect: Rect) {
        ui.card(rect, rect, self.choice);
        let inner = rect.inset(UNIT, 0.0).centered(rect.width, 5.5 * UNIT);
        let has_icon = !matches!(self.choice, Choice::Daily(_));
        let icon_width = if has_icon { 3.0 * UNIT } else { 0.0 };
        let [icon, words] = inner.columns([Fixed(icon_width), Fill], UNIT / 2.0);
        let square = icon.centered(icon_width, 4.0 * UNIT);
        match self.choice {
            Choice::Continue(_) => {
                let corners = [(-7.0, -10.0), (10.0, 0.0), (-7.0, 10.0)];
                ui.scene.polygon(
                    &corners.map(|(x, y)| square.center() + Point::new(x, y)),
                    palette::YELLOW,
                );
            }
            Choice::Calendar => draw_flame(ui.scene, square, true),
            _ => {}
        }
        let words = if has_icon { words } else { words.inset(UNIT / 2.0, 0.0) };
        let [caption, title] = words.rows([Fill, Weight(1.2)], 0.0);
        ui.scene.text(&self.caption, caption, SMALL.sized(13.0).colored(self.caption_color));
        ui.scene.text(self.title, title, CONTROL.bold());
    }
}
