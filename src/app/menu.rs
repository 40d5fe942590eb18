//! The home screen: the logo, and a card for each game.

use super::editor::SetChooser;
use super::prelude::*;
use super::records::RecordsScreen;
use super::saves::{continue_playing, play_daily};
use super::settings::SettingsScreen;
use super::setup::{Chosen, SetupScreen};
use super::shell::Request;
use super::skins::SkinChooser;
use super::ui::Button;
use crate::base::language::Language;
use crate::base::program;
use crate::engine::{Catalogue, Context, Family, Ranking};
use crate::graphics::render::Renderer;
use crate::raster::{Canvas, Color};
use crate::store::Category;

/// The home screen's greatest width, in page units. It exceeds that of other pages, so as to fill a
/// 21:9 window.
const MAX_WIDTH: f32 = 1760.0;
/// The least content width, in page units, at which the cards of the multiplayer games and of the
/// classics (`Family::Classic`) share a row.
const TWO_ROWS_WIDTH: f32 = 1440.0;
/// The least content width, in page units, at which a classic game's card has its text beside its
/// picture.
const FLAT_CLASSICS_WIDTH: f32 = 1180.0;
const CORNER_WIDTH: f32 = 22.0 * UNIT;
const SMALL_CARD_HEIGHT: f32 = 7.0 * UNIT;
const CAPTION_HEIGHT: f32 = 3.0 * UNIT;
const EMBLEM_WIDTH: f32 = 49.0;
const NAME: TextStyle = LARGE.sized(34.0);
const CHIP: TextStyle = SMALL.sized(13.0).bold().centered();
const CHIP_HEIGHT: f32 = 22.0;

#[derive(Default)]
pub(super) struct Menu {
    cards: Vec<Card>,
}

/// A choice on the home screen. A number is a mode's index in the catalogue.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Choice {
    Game(usize),
    Continue(usize),
    Daily(usize),
    Editor,
    Open,
    Records,
    Skins,
    Settings,
    Language,
    Quit,
}

#[derive(Clone, Copy, PartialEq)]
enum Group {
    Alone,
    Together,
    Classics,
}

impl Group {
    fn of(mode: &Mode) -> Self {
        match (mode.family, &mode.seating) {
            (Family::Classic, _) => Self::Classics,
            (Family::Full, None) => Self::Alone,
            (Family::Full, Some(_)) => Self::Together,
        }
    }
}

/// The room for each part of the arcade's own home screen.
struct Areas {
    alone: Rect,
    together: Rect,
    /// The area that holds both the streak of daily games and the button that opens the editor.
    corner: Rect,
    /// The area for a caption and the cards of the classics, the games copied from tutorials.
    classics: Rect,
}

impl Areas {
    fn of(content: Rect, is_tall: bool) -> Self {
        if is_tall {
            let heights = [Fill, Fixed(104.0), Fixed(208.0), Fixed(ROW + UNIT)];
            let [alone, together, classics, corner] = content.rows(heights, GAP);
            Self { alone, together, corner, classics }
        } else if content.width >= TWO_ROWS_WIDTH {
            let [alone, lower] = content.rows([Fill, Fixed(200.0)], UNIT);
            let widths = [Weight(2.1), Weight(4.0), Fixed(CORNER_WIDTH)];
            let [together, classics, corner] = lower.columns(widths, GAP);
            let [together, corner] = [together, corner].map(|area| split_off_caption(area)[1]);
            Self { alone, together, corner, classics }
        } else {
            let classics_height = if content.width >= FLAT_CLASSICS_WIDTH { 112.0 } else { 192.0 };
            let [upper, classics] = content.rows([Fill, Fixed(classics_height)], UNIT);
            let [alone, middle] = upper.rows([Fill, Fixed(104.0)], GAP);
            let [together, corner] = middle.columns([Fill, Fixed(CORNER_WIDTH)], GAP);
            Self { alone, together, corner, classics }
        }
    }
}

fn split_off_caption(area: Rect) -> [Rect; 2] {
    area.rows([Fixed(CAPTION_HEIGHT), Fill], UNIT / 2.0)
}

/// The rectangles of `count` equal cards, in the grid that makes their pictures largest. The home
/// screen uses this when the catalogue is another program's and not the arcade's own.
fn grid_of_equals(content: Rect, count: usize) -> impl Iterator<Item = Rect> {
    let card_width = |columns: usize| {
        let cell_height = content.height / count.div_ceil(columns) as f32;
        (content.width / columns as f32).min(1.5 * (cell_height - Card::WORDS_HEIGHT))
    };
    let best = (1..=count).rev().max_by(|&a, &b| card_width(a).total_cmp(&card_width(b)));
    let columns = best.unwrap_or(1);
    let rows = count.div_ceil(columns);
    let width = card_width(columns);
    let all = content.centered(1.4 * width * columns as f32, width * rows as f32);
    all.grid(columns, rows, GAP)
}

impl Menu {
    fn draw_arcade(&self, ui: &mut Ui<Choice>, content: Rect, is_tall: bool) {
        let areas = Areas::of(content, is_tall);
        let [caption, classics] = split_off_caption(areas.classics);
        ui.scene.text(tr("originals"), caption, SMALL);
        for group in [Group::Alone, Group::Together, Group::Classics] {
            let cards: Vec<_> =
                self.cards.iter().filter(|card| Group::of(card.mode) == group).collect();
            let count = cards.len();
            let places: Vec<Rect> = match group {
                Group::Alone if is_tall => {
                    let [first, others] = areas.alone.rows([Weight(1.2), Fill], GAP);
                    let others = others.grid(count.saturating_sub(1), 1, GAP);
                    std::iter::once(first).chain(others).collect()
                }
                Group::Alone => areas.alone.grid(count, 1, GAP).collect(),
                Group::Together => areas.together.grid(count, 1, GAP).collect(),
                Group::Classics if is_tall => classics.grid(2, count.div_ceil(2), GAP).collect(),
                Group::Classics => classics.grid(count, 1, GAP).collect(),
            };
            for (card, place) in cards.into_iter().zip(places) {
                card.draw(ui, place);
            }
        }
        let [streak, editor] = if is_tall {
            areas.corner.columns([Fill, Fill], GAP)
        } else {
            areas.corner.rows([Fill, Fixed(ROW)], UNIT)
        };
        draw_streak(ui.scene, streak, ui.shell);
        ui.button(editor, tr("editor"), Choice::Editor);
    }

    /// Draws the home screen of a phone: a large card for each full game for one, and small ones
    /// for the rest. It has no editor, which would not fit.
    fn draw_for_phone(&self, ui: &mut Ui<Choice>, page: Page) {
        let has_logo = ui.shell.catalogue.has_logo;
        let is_large = |card: &&Card| {
            self.cards.len() <= 3 || (has_logo && Group::of(card.mode) == Group::Alone)
        };
        let (large, small): (Vec<_>, Vec<_>) = self.cards.iter().partition(is_large);
        let columns = if page.is_tall() { 2 } else { 6 };
        let small_rows = small.len().div_ceil(columns);
        let small_height = (small_rows as f32 * (SMALL_CARD_HEIGHT + UNIT) - UNIT).max(0.0);
        let buttons_height = if page.is_tall() { 2.0 * ROW + UNIT } else { 0.0 };
        let [top, middle, bottom] =
            page.content.rows([Fill, Fixed(small_height), Fixed(buttons_height)], UNIT);

        let axis = if page.is_tall() { Axis::Vertical } else { Axis::Horizontal };
        for (card, place) in large.iter().zip(top.repeat(axis, Fill, large.len(), UNIT)) {
            card.draw(ui, place);
        }
        for (card, place) in small.iter().zip(middle.grid(columns, small_rows, UNIT)) {
            card.draw_small(ui, place);
        }
        let buttons = buttons(ui);
        let mut title = page.header;
        if page.is_tall() {
            for (buttons, row) in buttons.chunks(3).zip(bottom.grid(1, 2, UNIT)) {
                ui.buttons(row, buttons);
            }
        } else {
            let [rest, row] = page.header.columns([Fixed(24.0 * UNIT), Fill], UNIT);
            ui.buttons(row, &buttons);
            title = rest;
        }
        if has_logo {
            let [emblem, rest] = title.columns([Fixed(ROW), Fill], PHONE_GAP);
            ui.scene
                .within(emblem, (EMBLEM_WIDTH, 56.0), |scene| draw_emblem(scene, Point::default()));
            title = rest;
        }
        ui.scene.text(program::heading(), title, LARGE.sized(26.0));
    }

    fn draw_header(&self, ui: &mut Ui<Choice>, page: Page, toolbar: Rect) {
        let buttons = buttons(ui);
        let mut title = page.header;
        if page.is_tall() {
            ui.buttons(toolbar, &buttons);
        } else {
            // The row's width does not depend on the language, whose button is clicked repeatedly.
            let [rest, row] = toolbar.columns([Fill, Fixed(79.0 * UNIT)], UNIT);
            ui.buttons(row, &buttons);
            title.width = rest.width;
        }
        if ui.shell.catalogue.has_logo {
            draw_logo(ui.scene, title);
        } else {
            ui.scene.text(program::heading(), title, NAME);
        }
    }
}

/// The buttons that lead to everything but the games.
fn buttons(ui: &Ui<Choice>) -> Vec<Button<Choice>> {
    let mut buttons = vec![
        ui.new_button(tr("open"), Choice::Open),
        ui.new_button(tr("records"), Choice::Records),
        ui.new_button(tr("skins"), Choice::Skins),
        ui.new_button(tr("settings"), Choice::Settings),
        ui.new_button(ui.shell.language.name(), Choice::Language),
    ];
    if ui.shell.is_desktop() {
        buttons.push(ui.new_button(tr("quit"), Choice::Quit));
    }
    buttons
}

impl Screen for Menu {
    type Choice = Choice;

    fn draw(&self, ui: &mut Ui<Choice>) {
        ui.page(|ui, page| {
            if page.is_phone {
                return self.draw_for_phone(ui, page);
            }
            let page = page.with_max_width(MAX_WIDTH);
            let [toolbar, content] = page.toolbar_and_content();
            if ui.shell.catalogue.has_logo {
                self.draw_arcade(ui, content, page.is_tall());
            } else {
                let places = grid_of_equals(content, self.cards.len());
                for (card, place) in self.cards.iter().zip(places) {
                    card.draw(ui, place);
                }
            }
            self.draw_header(ui, page, toolbar);

            let [mute, quit, fullscreen] = [Control::Mute, Control::Quit, Control::Fullscreen]
                .map(|control| ui.shell.cap(control));
            let hints = [
                CHOOSE,
                CONFIRM,
                (mute.as_slice(), tr("mute")),
                (quit.as_slice(), tr("quit")),
                (fullscreen.as_slice(), tr("fullscreen")),
            ];
            ui.footer(page, &hints, Some(ui.scene.translate(tr("drop-advice"))));
        });
    }

    fn choose(&mut self, choice: Choice, _: i32, shell: &mut Shell) -> Transition {
        let modes = shell.catalogue.modes;
        match choice {
            Choice::Game(index) => Transition::open(SetupScreen::new(modes[index], shell)),
            Choice::Continue(index) => continue_playing(modes[index], shell),
            Choice::Daily(index) => play_daily(modes[index], shell),
            Choice::Editor => Transition::open(SetChooser::new(shell)),
            Choice::Open => {
                shell.requests.push(Request::ChooseFiles);
                Transition::Stay
            }
            Choice::Records => Transition::open(RecordsScreen::latest(shell)),
            Choice::Skins => Transition::open(SkinChooser::new(shell)),
            Choice::Settings => Transition::open(SettingsScreen),
            Choice::Language => {
                shell.step_language(1);
                Transition::Stay
            }
            Choice::Quit => Transition::Quit,
        }
    }

    /// Ignores Esc and a right click. Going back from the home screen would quit, which is easily
    /// done by pressing once too often.
    fn intercept(&mut self, event: Event, _: &mut Shell) -> Option<Transition> {
        matches!(event, Event::KeyDown { key: Key::Escape, .. } | Event::RightClick)
            .then_some(Transition::Stay)
    }

    fn reveal(&mut self, shell: &mut Shell) {
        if self.cards.is_empty() {
            let indices = 0..shell.catalogue.modes.len();
            self.cards = indices.map(|index| Card::new(index, shell.catalogue)).collect();
        }
        for card in &mut self.cards {
            card.update(shell);
        }
    }
}

/// Draws for how many days running the player has finished a daily game.
fn draw_streak(scene: &mut Scene, rect: Rect, shell: &Shell) {
    let days = shell.store.records().streak(shell.today());
    look::panel(scene, rect);
    let block = rect.centered(rect.width - 2.0 * UNIT, 42.0);
    let [caption, figure] = block.rows([Fixed(18.0), Fill], 0.0);
    let color = if days > 0 { palette::YELLOW } else { palette::MUTED };
    scene.text(tr("streak"), caption, SMALL.centered());
    scene.text(tr("days").with("days", &days), figure, BODY.bold().centered().colored(color));
}

/// Draws three bricks, a ball and a paddle, in a box of 49×56 units with `corner` at its top left.
fn draw_emblem(scene: &mut Scene, corner: Point) {
    let bricks =
        [(0.0, 6.0, palette::RED), (26.0, 6.0, palette::YELLOW), (0.0, 22.0, palette::VIOLET)];
    for (x, y, color) in bricks {
        let brick = Rect::new(corner.x + x, corner.y + y, 23.0, 13.0);
        let light = scene.mix(color, Color::rgb(0xF2F4FF), 0.3);
        scene.rounded(brick, 4.0, scene.shaded(brick, light, color));
    }
    scene.circle(corner + Point::new(37.5, 31.0), 6.0, palette::TEXT);
    scene.rounded(Rect::new(corner.x + 6.0, corner.y + 43.0, 37.0, 8.0), 4.0, palette::CYAN);
}

/// Draws the emblem, the arcade's name and its tagline.
fn draw_logo(scene: &mut Scene, rect: Rect) {
    let [emblem, words] = rect.columns([Fixed(EMBLEM_WIDTH), Fill], GAP);
    let [name, tagline] = words.rows([Fill, Fixed(20.0)], 0.0);
    draw_emblem(scene, emblem.origin());
    scene.text("Centicade", name, NAME);
    scene.text(tr("tagline"), tagline, SMALL);
}

/// The window's icon: the emblem on a square of `side` pixels.
pub(crate) fn icon(side: u32) -> Canvas {
    let area = Rect::new(0.0, 0.0, side as f32, side as f32);
    let mut scene = Scene::default();
    scene.begin(area, &Language::default());
    scene.fill(area, palette::PANEL);
    scene.within(area, (65.0, 65.0), |scene| draw_emblem(scene, Point::new(8.0, 4.0)));
    let mut renderer = Renderer::default();
    renderer.render(&scene, (side, side));
    renderer.canvas().clone()
}

struct Card {
    /// The mode's index in the catalogue.
    index: usize,
    mode: &'static Mode,
    /// A game that is never advanced, and is drawn as the card's picture.
    picture: Playthrough,
    has_save: bool,
    /// The key of the high-score table for the options last chosen, if the mode has any records.
    category: Option<Category>,
}

impl Card {
    const TITLE_HEIGHT: f32 = 28.0;
    const LINE_HEIGHT: f32 = 20.0;
    /// The height of the words under a picture.
    const WORDS_HEIGHT: f32 = Self::TITLE_HEIGHT + Self::LINE_HEIGHT;

    fn new(index: usize, catalogue: Catalogue) -> Self {
        let mode = catalogue.modes[index];
        Self { index, mode, picture: catalogue.example(mode), has_save: false, category: None }
    }

    /// Looks up the mode's saves and its chosen options again.
    fn update(&mut self, shell: &Shell) {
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
    fn draw_small(&self, ui: &mut Ui<Choice>, rect: Rect) {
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
    fn draw(&self, ui: &mut Ui<Choice>, rect: Rect) {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn another_program_s_cards_go_side_by_side_or_one_above_the_other_as_the_window_allows() {
        let corners = |width, height| -> Vec<_> {
            let cards = grid_of_equals(Rect::new(0.0, 0.0, width, height), 2);
            cards.map(Rect::origin).collect()
        };
        assert!(matches!(corners(896.0, 560.0)[..], [a, b] if a.y == b.y && a.x < b.x));
        assert!(matches!(corners(656.0, 1040.0)[..], [a, b] if a.x == b.x && a.y < b.y));
    }
}
