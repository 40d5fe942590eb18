//! The home screen: the logo, and a card for each game.

mod game_card;

use game_card::GameCard;

use super::editor::SetChooser;
use super::prelude::*;
use super::records::RecordsScreen;
use super::saves::{continue_playing, play_daily};
use super::settings::SettingsScreen;
use super::setup::SetupScreen;
use super::shell::Request;
use super::skins::SkinChooser;
use super::ui::Button;
use crate::base::language::Language;
use crate::base::program;
use crate::engine::Family;
use crate::graphics::render::Renderer;
use crate::raster::{Canvas, Color};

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

#[derive(Default)]
pub(super) struct Menu {
    cards: Vec<GameCard>,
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
        (content.width / columns as f32).min(1.5 * (cell_height - GameCard::WORDS_HEIGHT))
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
        let is_large = |card: &&GameCard| {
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
            self.cards = indices.map(|index| GameCard::new(index, shell.catalogue)).collect();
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
