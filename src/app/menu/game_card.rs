//! The card that stands for a game on the home screen.

use super::Choice;
use crate::app::prelude::*;
use crate::app::setup::Chosen;
use crate::engine::{Catalogue, Context, Family, Ranking};
use crate::store::Category;

const CHIP: TextStyle = SMALL.sized(13.0).bold().centered();
const CHIP_HEIGHT: f32 = 22.0;

/// A game's picture, title and best result, with the buttons for its daily game and its save.
pub(super) struct GameCard {
    /// The mode's index in the catalogue.
    index: usize,
    pub(super) mode: &'static Mode,
    /// A game that is never advanced, and is drawn as the card's picture.
    picture: Playthrough,
    has_save: bool,
    /// The key of the high-score table for the options last chosen, if the mode has any records.
    category: Option<Category>,
}

impl GameCard {
    const TITLE_HEIGHT: f32 = 28.0;
    const LINE_HEIGHT: f32 = 20.0;
    /// The height of the words under a picture.
    pub(super) const WORDS_HEIGHT: f32 = Self::TITLE_HEIGHT + Self::LINE_HEIGHT;

    pub(super) fn new(index: usize, catalogue: Catalogue) -> Self {
        let mode = catalogue.modes[index];
        Self { index, mode, picture: catalogue.example(mode), has_save: false, category: None }
    }

    /// Looks up the mode's saves and its chosen options again.
    pub(super) fn update(&mut self, shell: &Shell) {
        self.has_save = !shell.store.saves(self.mode).is_empty();
        self.category = None;
        // The category serves only to find a record, and reading the levels takes time.
        if shell.store.records().of_mode(self.mode.name).next().is_some()
            && let Ok(chosen) = Chosen::read(self.mode, shell)
        {
            self.category = Some(Category::of(chosen.preview.setup()));
        }
    }

    /// Draws the card's ground, which is lit if the card has the focus.
    fn draw_ground(&self, ui: &mut Ui<Choice>, rect: Rect) {
        if ui.target(rect, Choice::Game(self.index), Reach::Button) {
            ui.scene.rounded(rect.inset(-6.0, -6.0), RADIUS + 6.0, palette::ACCENT.with_alpha(50));
            ui.scene.rounded(rect, RADIUS, palette::BUTTON);
            ui.scene.outline(rect.inset(-2.0, -2.0), RADIUS + 2.0, 3.0, palette::ACCENT);
        } else {
            look::panel(ui.scene, rect);
        }
    }

    /// Draws a card with only the title and, if there is room, a small picture.
    pub(super) fn draw_small(&self, ui: &mut Ui<Choice>, rect: Rect) {
        self.draw_ground(ui, rect);
        let inner = rect.inset(0.75 * UNIT, 0.75 * UNIT);
        let picture_width = if inner.width > 3.0 * inner.height { inner.height } else { 0.0 };
        let [picture, title] = inner.columns([Fixed(picture_width), Fill], UNIT);
        if picture_width > 0.0 {
            self.draw_picture(ui.scene, picture);
        }
        ui.scene.text(self.mode.title, title, SMALL.bold().wrapped().colored(palette::TEXT));
    }

    /// Draws the card. Its text goes under its picture, or beside it if the card is wide and low.
    pub(super) fn draw(&self, ui: &mut Ui<Choice>, rect: Rect) {
        self.draw_ground(ui, rect);
        let inner = rect.inset(UNIT, UNIT);
        let is_flat = inner.width > 2.6 * inner.height;
        let [picture, words] = if is_flat {
            let picture_width = (1.4 * inner.height).min(0.42 * inner.width);
            inner.columns([Fixed(picture_width), Fill], UNIT)
        } else {
            inner.rows([Fill, Fixed(Self::WORDS_HEIGHT)], UNIT)
        };
        self.draw_picture(ui.scene, picture);
        self.draw_words(ui, words.inset(UNIT / 2.0, 0.0), is_flat);
        if self.has_save {
            self.draw_continue(ui, picture);
        }
    }

    fn draw_picture(&self, scene: &mut Scene, frame: Rect) {
        let Some(poster) = &self.mode.poster else {
            scene.fill(frame, palette::FIELD);
            self.picture.draw_field(scene, frame, &Context::CANONICAL);
            return;
        };
        // A flat frame shows the poster's top, and a narrow one its middle.
        let fitted = poster.view.fitting(frame.width, frame.height);
        let crop = Rect { y: poster.view.y, ..fitted };
        self.picture.draw_crop(scene, frame, crop, &Context::CANONICAL);
    }

    /// Draws the title and the best result. The daily game's button or the number of players gets a
    /// third line if the card `is_flat` (wide and low), and otherwise shares a line.
    fn draw_words(&self, ui: &mut Ui<Choice>, rect: Rect, is_flat: bool) {
        let players = self.players(ui.scene);
        let best = self.best(ui.shell, ui.scene);
        let has_third_line = is_flat && (players.is_some() || self.mode.daily.is_some());
        let third_height = if has_third_line { CHIP_HEIGHT + UNIT / 2.0 } else { 0.0 };
        let block = rect.centered(rect.width, Self::WORDS_HEIGHT + third_height);
        let [mut title, mut second, third] =
            block.rows([Fixed(Self::TITLE_HEIGHT), Fill, Fixed(third_height)], 0.0);

        if self.mode.daily.is_some() {
            let (label, color) = self.daily_label(ui.shell, ui.scene);
            let width = chip_width(ui.scene, &label);
            let place = if is_flat {
                // A finger that aims at the middle of the card must not hit the chip.
                let width = width.min(third.width);
                let x = if ui.shell.is_phone() { third.right() - width } else { third.x };
                Rect { x, width, ..third }
            } else {
                split_off_right(&mut title, width)
            };
            let chip = place.centered(place.width, CHIP_HEIGHT);
            target_chip(ui, chip, Choice::Daily(self.index));
            draw_chip(ui.scene, chip, label, color, palette::FIELD);
        }
        let size = if self.mode.family == Family::Full { 22.0 } else { BODY.size };
        ui.scene.text(self.mode.title, title, BODY.bold().sized(size));

        if let Some(players) = players {
            let style = SMALL.colored(palette::ACCENT);
            if is_flat {
                ui.scene.text(players, third, style);
            } else if best.is_some() {
                let place = split_off_right(&mut second, ui.scene.text_width(&players, style));
                ui.scene.text(players, place, style);
            } else {
                ui.scene.text(players, second, style);
                return;
            }
        }
        match best {
            Some(best) => ui.scene.text(best, second, SMALL.colored(palette::YELLOW)),
            None => ui.scene.text(tr("no-record"), second, SMALL),
        }
    }

    /// How many can play, in words, or `None` for a single-player game.
    fn players(&self, scene: &Scene) -> Option<String> {
        let counts = &self.mode.seating.as_ref()?.counts;
        let fewest = counts.start();
        let most = counts.end();
        Some(if fewest == most {
            scene.translate(tr("for-exactly").with("most", most))
        } else {
            scene.translate(tr("for-between").with("fewest", fewest).with("most", most))
        })
    }

    /// The best result with the options last chosen, as text, or `None` if there is none above 0.
    fn best(&self, shell: &Shell, scene: &Scene) -> Option<String> {
        let category = self.category.as_ref()?;
        let score = shell.store.records().bests(category).score.filter(|&score| score > 0)?;
        Some(if self.mode.ranking == Ranking::FewestMoves {
            let board = category.options.values().next().map_or("", String::as_str);
            scene.translate(tr("best-moves").with("board", &board).with("moves", &score))
        } else {
            scene.translate(tr("best-is").with("score", &score))
        })
    }

    /// The label and colour of the small button that opens the daily game. Once today's game is
    /// finished, the label gives the result.
    fn daily_label(&self, shell: &Shell, scene: &Scene) -> (String, ThemeColor) {
        let records = shell.store.records();
        let today = shell.today();
        if !records.has_finished_daily(self.mode, today) {
            return (scene.translate(tr("daily")), palette::ACCENT);
        }
        let result = match records.bests(&Category::daily(self.mode, today)).score {
            Some(score) => scene.translate(tr("today-is").with("score", &score)),
            None => scene.translate(tr("today-done")),
        };
        (result, palette::GREEN)
    }

    /// Draws the small button that resumes a saved game, in the bottom right corner of the picture.
    fn draw_continue(&self, ui: &mut Ui<Choice>, picture: Rect) {
        let room = picture.inset(UNIT / 2.0, UNIT / 2.0);
        let label = ui.scene.translate(tr("continue"));
        let width = chip_width(ui.scene, &label).min(room.width);
        let [_, line] = room.rows([Fill, Fixed(CHIP_HEIGHT)], 0.0);
        let [_, chip] = line.columns([Fill, Fixed(width)], 0.0);
        target_chip(ui, chip, Choice::Continue(self.index));
        draw_chip(ui.scene, chip, label, palette::ON_ACCENT, palette::YELLOW);
    }
}

/// Takes `width` off the right of `line`, but no more than half, and returns that part.
fn split_off_right(line: &mut Rect, width: f32) -> Rect {
    let [rest, right] = line.columns([Fill, Fixed(width.min(line.width / 2.0))], UNIT / 2.0);
    *line = rest;
    right
}

/// Lets a click on a chip make a choice. On a phone the chip's target is as high as any other.
fn target_chip(ui: &mut Ui<Choice>, chip: Rect, choice: Choice) {
    let height = if ui.shell.is_phone() { ROW } else { chip.height };
    ui.target(Rect::around(chip.center(), chip.width, height), choice, Reach::PointerOnly);
}

fn chip_width(scene: &Scene, label: &str) -> f32 {
    scene.text_width(label, CHIP).ceil() + 3.0 * UNIT
}

fn draw_chip(scene: &mut Scene, rect: Rect, label: String, ink: ThemeColor, ground: ThemeColor) {
    scene.rounded(rect, rect.height / 2.0, ground);
    scene.text(label, rect.inset(UNIT / 2.0, 0.0), CHIP.colored(ink));
}
