//! The card that stands for a game on the home screen.

use super::Choice;
use crate::app::campaign::Campaign;
use crate::app::medals::{Attainment, MedalCount};
use crate::app::options::Chosen;
use crate::app::prelude::*;
use crate::engine::{Context, Family, Ranking};
use crate::store::Category;

const CHIP: TextStyle = SMALL.sized(13.0).bold().centered();
const CHIP_HEIGHT: f32 = 22.0;
const CAMPAIGN_WIDTH: f32 = 14.0 * UNIT;

/// A game's picture, title, best result and medals, with the buttons for its campaign and its save.
pub(super) struct GameCard {
    /// The mode's index in the catalogue.
    index: usize,
    pub(super) mode: &'static Mode,
    /// A game that is never advanced, and is drawn as the card's picture.
    picture: Playthrough,
    /// The campaign that the card leads to. The card of a game for several shows none.
    campaign: Option<Campaign>,
    /// Whether the card has a small button that resumes a saved game.
    pub(super) offers_save: bool,
    /// The key of the high-score table for the options last chosen, if the mode has any records.
    category: Option<Category>,
}

impl GameCard {
    /// The height of the title under a picture.
    pub(super) const TITLE_HEIGHT: f32 = 4.0 * UNIT;

    pub(super) fn new(index: usize, shell: &Shell) -> Self {
        let mode = shell.catalogue.modes[index];
        let campaign = if mode.seating.is_none() { Campaign::of(mode, shell) } else { None };
        let picture = shell.catalogue.example(mode);
        Self { index, mode, picture, campaign, offers_save: false, category: None }
    }

    /// Looks up the mode's chosen options again.
    pub(super) fn update(&mut self, shell: &Shell) {
        self.category = None;
        // The category serves only to find a record, and reading the levels takes time.
        if shell.store.records().of_mode(self.mode.name).next().is_some()
            && let Ok(chosen) = Chosen::read(self.mode, shell)
        {
            self.category = Some(Category::of(chosen.preview.setup()));
        }
    }

    /// Draws a card with only the title and, if there is room, a small picture.
    pub(super) fn draw_small(&self, ui: &mut Ui<Choice>, rect: Rect) {
        ui.card(rect, rect, Choice::Game(self.index));
        let inner = rect.inset(0.75 * UNIT, 0.75 * UNIT);
        let picture_width = if inner.width > 3.0 * inner.height { inner.height } else { 0.0 };
        let [picture, title] = inner.columns([Fixed(picture_width), Fill], UNIT);
        if picture_width > 0.0 {
            self.draw_picture(ui.scene, picture);
        }
        let style = SMALL.bold().wrapped().colored(palette::TEXT);
        ui.scene.text(self.mode.title, title.inset(0.0, -UNIT / 2.0), style);
    }

    /// Draws the card. Its text goes under its picture, or beside it if the card is wide and low.
    pub(super) fn draw(&self, ui: &mut Ui<Choice>, rect: Rect) {
        let is_flat = rect.width > 2.4 * rect.height;
        let has_shelf = self.mode.goals.is_some() && self.mode.seating.is_none();
        let button_height = if ui.shell.is_phone() { ROW } else { 4.5 * UNIT };
        let [body, shelf] = match (has_shelf, is_flat) {
            (false, _) => [rect, Rect::default()],
            (true, true) => rect.columns([Fill, Fixed(CAMPAIGN_WIDTH + UNIT)], 0.0),
            (true, false) => rect.rows([Fill, Fixed(button_height + UNIT)], 0.0),
        };
        ui.card(rect, body, Choice::Game(self.index));
        let inner = body.inset(UNIT, UNIT);
        let picture = if is_flat {
            let picture_width = (1.4 * inner.height).min(0.42 * inner.width);
            let [picture, words] = inner.columns([Fixed(picture_width), Fill], UNIT);
            self.draw_picture(ui.scene, picture);
            self.draw_words_beside(ui, words);
            picture
        } else {
            let [picture, title] = inner.rows([Fill, Fixed(Self::TITLE_HEIGHT - UNIT)], UNIT);
            self.draw_picture(ui.scene, picture);
            self.draw_words_below(ui, picture, title.inset(UNIT / 2.0, -UNIT / 2.0));
            picture
        };
        if self.offers_save {
            let width = chip_width(ui.scene, tr("continue"), picture);
            let room = picture.inset(UNIT / 2.0, UNIT / 2.0);
            let chip =
                Rect::new(room.right() - width, room.bottom() - CHIP_HEIGHT, width, CHIP_HEIGHT);
            draw_chip(ui.scene, chip, tr("continue"), palette::ON_ACCENT, palette::YELLOW);
            // On a phone the chip's target is as high as any other.
            let height = if ui.shell.is_phone() { ROW } else { chip.height };
            let target = Rect::around(chip.center(), chip.width, height);
            ui.target(target, Choice::Continue(self.index), Reach::PointerOnly);
        }
        if has_shelf {
            self.draw_shelf(ui, shelf, is_flat, button_height);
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

    fn title_style(&self) -> TextStyle {
        BODY.bold().sized(if self.mode.family == Family::Full { 22.0 } else { BODY.size })
    }

    /// Draws the title, and the best result in a corner of the picture.
    fn draw_words_below(&self, ui: &mut Ui<Choice>, picture: Rect, title: Rect) {
        ui.scene.text(self.mode.title, title, self.title_style());
        if let Some(best) = self.best(ui.shell) {
            let width = chip_width(ui.scene, &best, picture);
            let chip =
                Rect::new(picture.x + UNIT / 2.0, picture.y + UNIT / 2.0, width, CHIP_HEIGHT);
            draw_chip(ui.scene, chip, best, palette::YELLOW, palette::FIELD);
        }
    }

    /// Draws the title, and under it the best result or else how many can play.
    fn draw_words_beside(&self, ui: &mut Ui<Choice>, rect: Rect) {
        let best = self.best(ui.shell).map(|best| (best, palette::YELLOW));
        let note = best.or_else(|| Some((self.players(ui.scene)?, palette::ACCENT)));
        let note_height = if note.is_some() { 4.5 * UNIT } else { 0.0 };
        let block = rect.centered(rect.width, Self::TITLE_HEIGHT + note_height);
        let [title, line] = block.rows([Fill, Fixed(note_height)], 0.0);
        let style = if rect.width < 22.0 * UNIT { BODY.bold() } else { self.title_style() };
        ui.scene.text(self.mode.title, title, style);
        if let Some((words, color)) = note {
            ui.scene.text(words, line, SMALL.wrapped().colored(color));
        }
    }

    /// Draws the medals that have been won, and any button for the campaign.
    fn draw_shelf(&self, ui: &mut Ui<Choice>, shelf: Rect, is_flat: bool, button_height: f32) {
        let [button, count] = if is_flat {
            let height = if self.campaign.is_some() { button_height } else { 0.0 };
            let [count, button] =
                shelf.column(0.0, CAMPAIGN_WIDTH).inset(0.0, UNIT).rows([Fill, Fixed(height)], 0.0);
            [button, count]
        } else {
            shelf
                .row(0.0, button_height)
                .inset(UNIT, 0.0)
                .columns([Fill, Fixed(MedalCount::WIDTH)], UNIT / 2.0)
        };
        let store = &ui.shell.store;
        let mut goals = Attainment::of_boards(self.mode, store);
        if let Some(campaign) = &self.campaign {
            goals.extend(campaign.levels(store));
            let button = button.column(0.0, button.width.min(1.5 * CAMPAIGN_WIDTH));
            ui.button(button, tr("campaign"), Choice::Campaign(self.index));
        }
        MedalCount::of(goals).draw(ui.scene, count);
    }

    /// How many can play, in words, or `None` for a single-player game.
    fn players(&self, scene: &Scene) -> Option<String> {
        let counts = self.mode.seating.as_ref()?;
        let fewest = counts.start();
        let most = counts.end();
        Some(if fewest == most {
            scene.translate(tr("for-exactly").with("most", most))
        } else {
            scene.translate(tr("for-between").with("fewest", fewest).with("most", most))
        })
    }

    /// The best result with the options last chosen, as text, or `None` if there is none above 0.
    fn best(&self, shell: &Shell) -> Option<String> {
        let category = self.category.as_ref()?;
        let score = shell.store.records().bests(category).score.filter(|&score| score > 0)?;
        Some(if self.mode.ranking == Ranking::FewestMoves {
            let board = category.options.values().next().map_or("", String::as_str);
            tr("best-moves").with("board", &board).with("moves", &score).to_text(&shell.language)
        } else {
            tr("best-is").with("score", &score).to_text(&shell.language)
        })
    }
}

/// The width of a chip for `label` on a `picture`.
fn chip_width(scene: &Scene, label: impl Label, picture: Rect) -> f32 {
    (scene.text_width(label, CHIP).ceil() + 3.0 * UNIT).min(picture.width - UNIT)
}

fn draw_chip(
    scene: &mut Scene,
    chip: Rect,
    label: impl Label,
    ink: ThemeColor,
    ground: ThemeColor,
) {
    scene.rounded(chip, CHIP_HEIGHT / 2.0, ground);
    scene.text(label, chip.inset(UNIT / 2.0, 0.0), CHIP.colored(ink));
}
