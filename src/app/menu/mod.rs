//! The home screen: the logo, the game to continue, today's games, and a card for each game.

mod game_card;
mod lead;
mod logo;

use game_card::GameCard;
use lead::Tile;
pub(crate) use logo::icon;
use logo::{EMBLEM_SIZE, NAME, draw_emblem, draw_logo};

use super::campaign::MapScreen;
use super::daily::DailyScreen;
use super::editor::SetChooser;
use super::languages::LanguageScreen;
use super::prelude::*;
use super::records::RecordsScreen;
use super::saves::{continue_playing, play_daily};
use super::settings::SettingsScreen;
use super::setup::SetupScreen;
use super::shell::Request;
use super::skins::SkinChooser;
use super::ui::Button;
use crate::base::program;
use crate::engine::Family;

/// The home screen's greatest width, in page units. It exceeds that of other pages, so as to fill a
/// 21:9 window.
const MAX_WIDTH: f32 = 1760.0;
const EDITOR_WIDTH: f32 = 22.0 * UNIT;
const LEAD_HEIGHT: f32 = 8.0 * UNIT;
/// The most of another program's daily games that each get a tile. More are on their page alone.
const MAX_DAILY_TILES: usize = 3;
const MAX_TILE_WIDTH: f32 = 48.0 * UNIT;
const TOGETHER_HEIGHT: f32 = 11.0 * UNIT;
const CLASSICS_HEIGHT: f32 = 6.5 * UNIT;
const CAPTION_HEIGHT: f32 = 2.5 * UNIT;

#[derive(Default)]
pub(super) struct Menu {
    cards: Vec<GameCard>,
    /// The index of the mode whose save was played last, if any has one.
    latest_save: Option<usize>,
}

/// A choice on the home screen. A number is a mode's index in the catalogue.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Choice {
    Game(usize),
    Continue(usize),
    Daily(usize),
    Campaign(usize),
    Calendar,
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

/// The rectangles of `count` equal cards, in the grid that makes their pictures largest. The home
/// screen uses this when the catalogue is another program's and not the arcade's own.
fn grid_of_equals(content: Rect, count: usize) -> impl Iterator<Item = Rect> {
    let card_width = |columns: usize| {
        let cell_height = content.height / count.div_ceil(columns) as f32;
        (content.width / columns as f32).min(1.5 * (cell_height - GameCard::TITLE_HEIGHT))
    };
    let best = (1..=count).rev().max_by(|&a, &b| card_width(a).total_cmp(&card_width(b)));
    let columns = best.unwrap_or(1);
    let rows = count.div_ceil(columns);
    let width = card_width(columns);
    let all = content.centered(1.4 * width * columns as f32, width * rows as f32);
    all.grid(columns, rows, GAP)
}

impl Menu {
    fn group(&self, group: Group) -> Vec<&GameCard> {
        self.cards.iter().filter(|card| Group::of(card.mode) == group).collect()
    }

    /// Draws the arcade's own games: the leading row, a large card for each full game for one, smaller
    /// ones for the games for several, and the classics.
    fn draw_arcade(&self, ui: &mut Ui<Choice>, content: Rect, is_tall: bool) {
        let mut tiles: Vec<Tile> = self.continue_tile(ui.shell).into_iter().collect();
        let mut today = Tile::of_today(ui.shell);
        tiles.push(Tile::of_calendar(ui.shell));
        let lead_rows = if is_tall {
            vec![tiles, today]
        } else {
            tiles.append(&mut today);
            vec![tiles]
        };
        let lead_height = lead_rows.len() as f32 * (LEAD_HEIGHT + UNIT) - UNIT;
        let heights = [
            Fixed(lead_height),
            Fill,
            Fixed(TOGETHER_HEIGHT),
            Fixed(CAPTION_HEIGHT + CLASSICS_HEIGHT),
        ];
        let [lead, alone, middle, bottom] = content.rows(heights, 1.5 * UNIT);
        for (tiles, row) in lead_rows.iter().zip(lead.grid(1, lead_rows.len(), UNIT)) {
            for (tile, place) in tiles.iter().zip(row.grid(tiles.len(), 1, UNIT)) {
                tile.draw(ui, place);
            }
        }

        let large = self.group(Group::Alone);
        let places: Vec<Rect> = if is_tall {
            let [first, others] = alone.rows([Weight(1.2), Fill], GAP);
            std::iter::once(first).chain(others.grid(large.len() - 1, 1, GAP)).collect()
        } else {
            alone.grid(large.len(), 1, GAP).collect()
        };
        for (card, place) in large.into_iter().zip(places) {
            card.draw(ui, place);
        }
        let editor_width = if is_tall { 0.6 * EDITOR_WIDTH } else { EDITOR_WIDTH };
        let [together, editor] = middle.columns([Fill, Fixed(editor_width)], GAP);
        let cards = self.group(Group::Together);
        for (card, place) in cards.iter().zip(together.grid(cards.len(), 1, GAP)) {
            card.draw(ui, place);
        }
        ui.card(editor, editor, Choice::Editor);
        ui.scene.text(tr("editor"), editor.inset(UNIT, UNIT), CONTROL.bold().centered().wrapped());

        let [caption, classics] = bottom.rows([Fixed(CAPTION_HEIGHT), Fill], 0.0);
        ui.scene.text(tr("classics"), caption.shifted(0.0, -UNIT / 2.0), SMALL);
        draw_small_cards(ui, &self.group(Group::Classics), classics, 1);
    }

    /// Draws the leading row of another crate's program, if it has daily games, and returns the rest
    /// of `content`. On a phone, today's games are on their own page.
    fn draw_daily_row(ui: &mut Ui<Choice>, content: Rect) -> Rect {
        let mut tiles = Tile::of_today(ui.shell);
        if tiles.is_empty() {
            return content;
        } else if ui.shell.is_phone() || tiles.len() > MAX_DAILY_TILES {
            tiles.clear();
        }
        tiles.push(Tile::of_calendar(ui.shell));
        let height = if ui.shell.is_phone() { ROW + UNIT } else { LEAD_HEIGHT };
        let [row, rest] = content.rows([Fixed(height), Fill], UNIT);
        let row = row.centered(tiles.len() as f32 * MAX_TILE_WIDTH, height);
        for (tile, place) in tiles.iter().zip(row.grid(tiles.len(), 1, UNIT)) {
            tile.draw(ui, place);
        }
        rest
    }

    fn continue_tile(&self, shell: &Shell) -> Option<Tile> {
        Some(Tile::to_continue(self.latest_save?, shell))
    }

    /// Draws the arcade's own games on a phone. It has no editor, which would not fit, and today's
    /// games are on their own page.
    fn draw_arcade_for_phone(&self, ui: &mut Ui<Choice>, content: Rect, is_tall: bool) {
        let mut tiles: Vec<Tile> = self.continue_tile(ui.shell).into_iter().collect();
        tiles.push(Tile::of_calendar(ui.shell));
        let [lead, alone, together, caption, classics] = if is_tall {
            let heights =
                [Fixed(ROW + UNIT), Fill, Fixed(ROW), Fixed(2.0 * UNIT), Fixed(2.0 * ROW + UNIT)];
            content.rows(heights, 0.75 * UNIT)
        } else {
            let [top, alone, bottom] = content.rows([Fixed(ROW + UNIT), Fill, Fixed(ROW)], UNIT);
            let [lead, together] = top.columns([Weight(1.2), Fill], UNIT);
            let [caption, classics] = bottom.columns([Fixed(10.0 * UNIT), Fill], 0.0);
            [lead, alone, together, caption, classics]
        };
        for (tile, place) in tiles.iter().zip(lead.grid(tiles.len(), 1, UNIT)) {
            tile.draw(ui, place);
        }
        draw_large_cards(ui, &self.group(Group::Alone), alone, is_tall);
        draw_small_cards(ui, &self.group(Group::Together), together, 1);
        ui.scene.text(tr("classics"), caption.inset(0.0, -2.0), SMALL);
        draw_small_cards(ui, &self.group(Group::Classics), classics, if is_tall { 2 } else { 1 });
    }

    fn draw_for_phone(&self, ui: &mut Ui<Choice>, page: Page) {
        let has_logo = ui.shell.catalogue.has_logo;
        let buttons_height = if page.is_tall() { 2.0 * ROW + UNIT } else { 0.0 };
        let [games, bottom] = page.content.rows([Fill, Fixed(buttons_height)], UNIT);
        let cards: Vec<&GameCard> = self.cards.iter().collect();
        let games = if has_logo { games } else { Self::draw_daily_row(ui, games) };
        if has_logo {
            self.draw_arcade_for_phone(ui, games, page.is_tall());
        } else if cards.len() <= 3 {
            draw_large_cards(ui, &cards, games, page.is_tall());
        } else {
            draw_small_cards(
                ui,
                &cards,
                games,
                cards.len().div_ceil(if page.is_tall() { 2 } else { 4 }),
            );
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
            ui.scene.within(emblem, EMBLEM_SIZE, |scene| draw_emblem(scene, Point::default()));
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

/// Fills `rect` with large cards, one above the other if the page `is_tall`.
fn draw_large_cards(ui: &mut Ui<Choice>, cards: &[&GameCard], rect: Rect, is_tall: bool) {
    let axis = if is_tall { Axis::Vertical } else { Axis::Horizontal };
    for (card, place) in cards.iter().zip(rect.repeat(axis, Fill, cards.len(), UNIT)) {
        card.draw(ui, place);
    }
}

/// Fills `rect` with so many `rows` of small cards.
fn draw_small_cards(ui: &mut Ui<Choice>, cards: &[&GameCard], rect: Rect, rows: usize) {
    for (card, place) in cards.iter().zip(rect.grid(cards.len().div_ceil(rows), rows, UNIT)) {
        card.draw_small(ui, place);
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
        ui.focus.get_or_insert(self.latest_save.map_or(Choice::Game(0), Choice::Continue));
        ui.page(|ui, page| {
            if page.is_phone {
                return self.draw_for_phone(ui, page);
            }
            let page = page.with_max_width(MAX_WIDTH);
            let [toolbar, content] = page.toolbar_and_content();
            if ui.shell.catalogue.has_logo {
                self.draw_arcade(ui, content, page.is_tall());
            } else {
                let places = grid_of_equals(Self::draw_daily_row(ui, content), self.cards.len());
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
            Choice::Daily(index) => play_daily(modes[index], shell.today(), shell),
            Choice::Campaign(index) => MapScreen::open(modes[index], shell),
            Choice::Calendar => Transition::open(DailyScreen::new(shell.today(), shell)),
            Choice::Editor => Transition::open(SetChooser::new(shell)),
            Choice::Open => {
                shell.requests.push(Request::ChooseFiles);
                Transition::Stay
            }
            Choice::Records => Transition::open(RecordsScreen::latest(shell)),
            Choice::Skins => Transition::open(SkinChooser::new(shell)),
            Choice::Settings => Transition::open(SettingsScreen),
            Choice::Language => Transition::open(LanguageScreen::new(shell)),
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
            self.cards = indices.map(|index| GameCard::new(index, shell)).collect();
        }
        let mut saved_at = Vec::new();
        for (index, card) in self.cards.iter_mut().enumerate() {
            card.update(shell);
            let slots = shell.store.saves(card.mode);
            card.offers_save = !slots.is_empty();
            saved_at.extend(
                slots.into_iter().map(|slot| (shell.store.saved_at(card.mode, slot), index)),
            );
        }
        // Only the arcade's own home screen has a tile to continue.
        if shell.catalogue.has_logo {
            self.latest_save = saved_at.into_iter().max().map(|(_, index)| index);
        }
        if let Some(index) = self.latest_save {
            self.cards[index].offers_save = false;
        }
    }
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
