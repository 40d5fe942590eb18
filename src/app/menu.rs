//! The first screen: a card for each game.

use std::path::PathBuf;

use super::chosen::Chosen;
use super::editor::SetChooser;
use super::records::RecordsScreen;
use super::saves::{continue_playing, play_daily};
use super::screen::{Screen, Transition};
use super::settings::SettingsScreen;
use super::setup::SetupScreen;
use super::skins::SkinChooser;
use super::ui::{ARROWS, CONTENT, HEADER, Reach, Ui, share};
use super::{Event, Shell, logo};
use crate::base::language::tr;
use crate::base::program;
use crate::engine::controls::{Control, Key};
use crate::engine::look::{self, BODY, LARGE, RADIUS, SMALL, UNIT, palette};
use crate::engine::playthrough::Playthrough;
use crate::engine::replay::{Kind, Replay};
use crate::engine::seats::Seating;
use crate::engine::{Catalogue, Context, Family, Mode, Ranking, Setup};
use crate::graphics::scene::Scene;
use crate::raster::{Color, Rect};
use crate::store::Category;

struct Card {
    mode: &'static Mode,
    picture: Playthrough,
    has_save: bool,
    /// That of the options last chosen.
    category: Option<Category>,
}

/// The rows of cards, from the top.
#[derive(Clone, Copy, PartialEq)]
enum Row {
    Alone,
    Together,
    Classics,
}

impl Row {
    fn of(mode: &Mode) -> Self {
        match (mode.family, &mode.seating) {
            (Family::Classic, _) => Self::Classics,
            (Family::Full, None) => Self::Alone,
            (Family::Full, Some(_)) => Self::Together,
        }
    }

    fn rect(self) -> Rect {
        match self {
            Self::Alone => CONTENT.row(0.0, 232.0),
            Self::Together => CONTENT.row(248.0, 104.0).column(0.0, 704.0),
            Self::Classics => CONTENT.row(388.0, 162.0),
        }
    }

    /// The room for the picture and that for the words, inside a card.
    fn split(self, inner: Rect) -> (Rect, Rect) {
        if self == Self::Together {
            let frame = inner.column(0.0, 128.0);
            return (
                frame,
                inner
                    .column(frame.width + 1.5 * UNIT, inner.width - frame.width - 2.0 * UNIT)
                    .row(8.0, 48.0),
            );
        }
        let frame = inner.row(0.0, inner.height - 56.0);
        (frame, inner.row(frame.height + 6.0, 48.0).inset(UNIT / 2.0, 0.0))
    }
}

#[derive(Default)]
pub(super) struct Menu {
    cards: Vec<Card>,
    assets_folder: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Choice {
    Game(usize),
    Continue(usize),
    Daily(usize),
    Editor,
    Records,
    Skins,
    Settings,
    Language,
    Quit,
}

fn picture(mode: &'static Mode, catalogue: Catalogue) -> Playthrough {
    let game = match &mode.poster {
        Some(poster) => Replay::parse(poster.replay.as_bytes(), Kind::Typed, catalogue)
            .ok()
            .map(|it| Playthrough::at_end(&it)),
        None => Playthrough::start(Setup::new(mode, 0)).ok(),
    };
    game.expect("the catalogue has been validated")
}

/// The place of a card in another program's menu, where all are alike.
fn grid_cell(index: usize, count: usize) -> Rect {
    let rows = count.isqrt().max(1 + usize::from(count > 2));
    let columns = count.div_ceil(rows);
    let (gap, width) = (2.0 * UNIT, CONTENT.width.min(720.0 * columns as f32));
    let room = (CONTENT.height - UNIT + gap) / rows as f32 - gap;
    let height = room.min(width / columns as f32);
    let all = Rect::around(CONTENT.center(), width, (height + gap) * rows as f32 - gap);
    share(all.row((index / columns) as f32 * (height + gap), height), index % columns, columns, gap)
}

impl Menu {
    /// Our own cards, in their rows.
    fn draw_arcade(&self, ui: &mut Ui<Choice>, shell: &Shell) {
        for (index, card) in self.cards.iter().enumerate() {
            let row = Row::of(card.mode);
            let count = |cards: &[Card]| cards.iter().filter(|it| Row::of(it.mode) == row).count();
            let rect =
                share(row.rect(), count(&self.cards[..index]), count(&self.cards), 2.0 * UNIT);
            card.draw(ui, rect, index, shell);
        }
        let corner = CONTENT.row(248.0, 104.0).column(720.0, 176.0);
        draw_streak(ui.scene, corner.row(0.0, 52.0), shell);
        ui.button(corner.row(60.0, 44.0), tr("editor"), Choice::Editor);
        ui.scene.text(tr("originals"), Row::Classics.rect().row(-26.0, 22.0), SMALL);
    }
}

impl Screen for Menu {
    type Choice = Choice;

    fn draw(&self, ui: &mut Ui<Choice>, shell: &Shell) {
        ui.fixed_page(shell.window, |ui| {
            if shell.catalogue.has_logo {
                self.draw_arcade(ui, shell);
                logo::draw(ui.scene, HEADER);
            } else {
                for (index, card) in self.cards.iter().enumerate() {
                    card.draw(ui, grid_cell(index, self.cards.len()), index, shell);
                }
                ui.scene.text(
                    program::heading().as_str(),
                    HEADER.column(0.0, 296.0),
                    LARGE.sized(34.0),
                );
            }
            let buttons = HEADER.column(HEADER.width - 592.0, 592.0).inset(0.0, UNIT);
            let button = |index| share(buttons, index, 5, UNIT);
            ui.button(button(0), tr("records"), Choice::Records);
            ui.button(button(1), tr("skins"), Choice::Skins);
            ui.button(button(2), tr("settings"), Choice::Settings);
            ui.button(button(3), shell.language.name(), Choice::Language);
            ui.button(button(4), tr("quit"), Choice::Quit);

            let [mute, quit, fullscreen] =
                [Control::Mute, Control::Quit, Control::Fullscreen].map(|it| shell.cap(it));
            let hints = [
                (ARROWS, tr("choose")),
                (&[Key::Enter], tr("confirm")),
                (mute.as_slice(), tr("mute")),
                (quit.as_slice(), tr("quit")),
                (fullscreen.as_slice(), tr("fullscreen")),
            ];
            ui.hints_over_folder(&hints, tr("assets-folder"), self.assets_folder.as_deref());
        });
    }

    fn choose(&mut self, choice: Choice, _: i32, shell: &mut Shell) -> Transition {
        match choice {
            Choice::Game(index) => {
                Transition::open(SetupScreen::new(shell.catalogue.modes[index], shell))
            }
            Choice::Continue(index) => continue_playing(self.cards[index].mode, shell),
            Choice::Daily(index) => play_daily(self.cards[index].mode, shell),
            Choice::Editor => Transition::open(SetChooser::new(shell)),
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

    fn reveal(&mut self, shell: &mut Shell) {
        if self.cards.is_empty() {
            self.cards = shell
                .catalogue
                .modes
                .iter()
                .map(|&mode| Card {
                    mode,
                    picture: picture(mode, shell.catalogue),
                    has_save: false,
                    category: None,
                })
                .collect();
            self.assets_folder = shell.sources.folders.last().cloned();
        }
        for card in &mut self.cards {
            card.has_save = !shell.store.saves(card.mode).is_empty();
            // It serves only to find a record, and reading the levels takes time.
            let has_records = shell.store.records().of_mode(card.mode.name).next().is_some();
            let chosen = has_records
                .then(|| Chosen::read(card.mode, shell.store.progress(), &*shell.files).ok())
                .flatten();
            card.category = chosen.map(|chosen| Category::of(chosen.preview.setup()));
        }
    }

    fn intercept(&mut self, event: Event, _: &mut Shell) -> Option<Transition> {
        // One Esc too many on the way back here should not close the window.
        matches!(event, Event::KeyDown { key: Key::Escape, .. } | Event::RightClick)
            .then_some(Transition::Stay)
    }
}

/// For how many days running the player has finished a daily game.
fn draw_streak(scene: &mut Scene, rect: Rect, shell: &Shell) {
    let days = shell.store.records().streak((shell.today)());
    look::panel(scene, rect);
    let (inner, color) =
        (rect.inset(UNIT, 5.0), if days > 0 { palette::YELLOW } else { palette::MUTED });
    scene.text(tr("streak"), inner.row(0.0, 18.0), SMALL.centered());
    scene.text(
        tr("days").with("days", &days),
        inner.row(18.0, 24.0),
        BODY.bold().centered().colored(color),
    );
}

impl Card {
    fn draw_picture(&self, scene: &mut Scene, frame: Rect) {
        let Some(poster) = &self.mode.poster else {
            scene.fill(frame, palette::FIELD);
            scene.fill(self.mode.frame_in(frame), Color::BLACK);
            return self.picture.draw(scene, frame, &Context::CANONICAL);
        };
        let view = poster.view.row(0.0, poster.view.width * frame.height / frame.width);
        let (width, height) = self.mode.extent();
        scene.within(frame, (view.width, view.height), |scene| {
            self.picture.draw(
                scene,
                Rect::new(-view.x, -view.y, width, height),
                &Context::CANONICAL,
            );
        });
    }

    /// The way to today's game, which shows its result once there is one.
    fn draw_daily(&self, ui: &mut Ui<Choice>, chip: Rect, index: usize, shell: &Shell) {
        ui.target(chip, Choice::Daily(index), Reach::PointerOnly);
        ui.scene.rounded(chip, chip.height / 2.0, palette::FIELD);
        let (words, style) = (chip.inset(UNIT, 0.0), SMALL.sized(13.0).bold().centered());
        let records = shell.store.records();
        let today = (shell.today)();
        match records.bests(&Category::daily(self.mode, today)).score {
            _ if !records.has_finished_daily(self.mode, today) => {
                ui.scene.text(tr("daily"), words, style.colored(palette::ACCENT))
            }
            Some(score) => ui.scene.text(
                tr("today-is").with("score", &score),
                words,
                style.colored(palette::GREEN),
            ),
            None => ui.scene.text(tr("today-done"), words, style.colored(palette::GREEN)),
        }
    }

    fn draw(&self, ui: &mut Ui<Choice>, rect: Rect, index: usize, shell: &Shell) {
        let is_focused = ui.target(rect, Choice::Game(index), Reach::Button);
        if is_focused {
            ui.scene.rounded(rect.inset(-6.0, -6.0), RADIUS + 6.0, palette::ACCENT.with_alpha(50));
            ui.scene.rounded(rect, RADIUS, palette::BUTTON);
            ui.scene.outline(rect.inset(-2.0, -2.0), RADIUS + 2.0, 3.0, palette::ACCENT);
        } else {
            look::panel(ui.scene, rect);
        }
        let inner = rect.inset(UNIT, UNIT);
        let (frame, words) = Row::of(self.mode).split(inner);
        self.draw_picture(ui.scene, frame);

        if let Some(Seating { counts, .. }) = &self.mode.seating {
            let (line, (fewest, most)) = (words.row(50.0, 20.0), (counts.start(), counts.end()));
            let players = if fewest == most {
                tr("for-exactly").with("most", most)
            } else {
                tr("for-between").with("fewest", fewest).with("most", most)
            };
            ui.scene.text(players, line, SMALL.colored(palette::ACCENT));
        }
        let size = if self.mode.family == Family::Full { 22.0 } else { BODY.size };
        let mut title = words.row(0.0, 28.0);
        if self.mode.daily.is_some() {
            title.width -= 112.0;
            self.draw_daily(
                ui,
                Rect::new(inner.right() - 112.0, words.y + 2.0, 112.0, 22.0),
                index,
                shell,
            );
        }
        ui.scene.text(self.mode.title, title, BODY.bold().sized(size));
        let best = self.category.as_ref().and_then(|category| {
            Some((
                shell.store.records().bests(category).score.filter(|&score| score > 0)?,
                category,
            ))
        });
        let chip = Rect::new(inner.right() - 80.0, words.y + 27.0, 80.0, 22.0);
        let room = if self.has_save { chip.x - words.x } else { words.width };
        let (line, gold) =
            (words.row(28.0, 20.0).column(0.0, room), SMALL.colored(palette::YELLOW));
        match best {
            Some((moves, category)) if self.mode.ranking == Ranking::FewestMoves => {
                let board = category.options.values().next().map_or("", String::as_str);
                ui.scene.text(
                    tr("best-moves").with("board", &board).with("moves", &moves),
                    line,
                    gold,
                );
            }
            Some((score, _)) => ui.scene.text(tr("best-is").with("score", &score), line, gold),
            None => ui.scene.text(tr("no-record"), line, SMALL),
        }

        if self.has_save {
            ui.target(chip, Choice::Continue(index), Reach::PointerOnly);
            ui.scene.rounded(chip, 11.0, palette::YELLOW);
            ui.scene.text(
                tr("continue"),
                chip.inset(UNIT, 0.0),
                SMALL.sized(13.0).bold().centered().colored(palette::ON_ACCENT),
            );
        }
    }
}
