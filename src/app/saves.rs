//! The ways into a game that may be saved: resuming it, choosing among saves, and asking before one
//! is replaced. Also the way out while something is unsaved.

use super::dialog::Dialog;
use super::loading::saved_game;
use super::page::{USUAL_HINTS, overlay_area};
use super::play::Play;
use super::screen::{Screen, Transition};
use super::ui::Ui;
use super::{Event, Shell};
use crate::base::language::{Label, Message, tr};
use crate::engine::controls::{Control, Key};
use crate::engine::look::{self, palette};
use crate::engine::playthrough::Playthrough;
use crate::engine::{Mode, Setup};
use crate::store::Slot;

/// How many saves the list has room for. An older one shows once a newer one is finished.
const MAX_LISTED: usize = 8;
/// The ticks after which the app quits with something unsaved, so that closing the window closes it.
const QUIT_COUNTDOWN: u32 = 400;

/// What a game that is started from the command line does about the saved one of its kind.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum SavedGame {
    Resume,
    Replace,
    /// The saved game stays among the mode's saves, as an earlier game.
    Keep,
}

/// Opens `fresh` or, if `how` says to resume, the saved game of its kind where there is one.
pub(super) fn resume_or_start(fresh: Play, how: SavedGame, shell: &mut Shell) -> Transition {
    let mode = fresh.mode();
    let slot = fresh.slot_to_resume(shell);
    match how {
        SavedGame::Resume if shell.store.has_save(mode, slot) => {
            let reading = saved_game(mode, slot, shell);
            reading.then(mode, shell, |saved, shell| {
                match saved.and_then(|saved| Play::resume(saved, shell)) {
                    Some(resumed) => Transition::open(resumed.recorded_as(fresh)),
                    None => Transition::open(fresh),
                }
            })
        }
        SavedGame::Replace => Transition::open(fresh.replacing(slot)),
        SavedGame::Resume | SavedGame::Keep => Transition::open(fresh),
    }
}

/// Opens today's game of a mode that has one, where it was left.
pub(super) fn play_daily(mode: &'static Mode, shell: &mut Shell) -> Transition {
    match Setup::daily(mode, shell.today()).map(Playthrough::start) {
        Some(Ok(game)) => resume_or_start(Play::start(game, shell), SavedGame::Resume, shell),
        _ => Transition::Stay,
    }
}

/// Opens a new ordinary game, after a question if it would replace a save.
pub(super) fn play_new(game: Playthrough, shell: &mut Shell) -> Transition {
    let mode = game.setup().mode;
    if shell.store.has_save(mode, Slot::Ordinary) {
        Transition::open(ReplaceQuestion { game })
    } else {
        Transition::open(Play::start(game, shell))
    }
}

/// Resumes a mode's saved game, or lists them if it has several.
pub(super) fn continue_playing(mode: &'static Mode, shell: &mut Shell) -> Transition {
    match shell.store.saves(mode)[..] {
        [] => Transition::Menu,
        [only] => resume(mode, only, shell),
        ref slots => {
            let named = slots.iter().map(|&slot| (slot, describe(mode, slot, shell)));
            Transition::open(SaveList { mode, saves: named.take(MAX_LISTED).collect() })
        }
    }
}

fn resume(mode: &'static Mode, slot: Slot, shell: &mut Shell) -> Transition {
    saved_game(mode, slot, shell).then(mode, shell, |saved, shell| {
        match saved.and_then(|saved| Play::resume(saved, shell)) {
            Some(resumed) => Transition::open(resumed),
            // The menu then looks for saves again.
            None => Transition::Menu,
        }
    })
}

fn describe(mode: &Mode, slot: Slot, shell: &Shell) -> String {
    let language = &shell.language;
    match slot {
        Slot::Ordinary => tr("save-ordinary").to_text(language),
        Slot::Daily(day) | Slot::Practice(day) => {
            tr("daily-of").with("date", &day).to_text(language)
        }
        Slot::Race(_) => match shell.store.rival_name(mode, slot).as_str() {
            "" => tr("save-race-best").to_text(language),
            name => tr("save-race").with("name", &name).to_text(language),
        },
        Slot::Earlier(_) => {
            let day = shell.store.saved_at(mode, slot).date();
            tr("save-earlier").with("date", &day).to_text(language)
        }
    }
}

/// Draws a page with a question, and a button for each answer. The Back button's choice is `None`.
fn draw_question<C: Copy + PartialEq>(
    ui: &mut Ui<Option<C>>,
    mode: &Mode,
    question: Message,
    answers: impl IntoIterator<Item = (C, impl Label)>,
    shell: &Shell,
) {
    ui.page(shell.window, |ui, page| {
        let mut dialog = Dialog::new(ui, question);
        for (choice, label) in answers {
            dialog.button(label, None, Some(choice));
        }
        dialog.show(page.content);
        ui.header(page, mode.title, None);
        ui.footer(page, &USUAL_HINTS, None);
    });
}

/// The screen that asks which save to resume, in a mode that has several.
struct SaveList {
    mode: &'static Mode,
    saves: Vec<(Slot, String)>,
}

impl Screen for SaveList {
    type Choice = Option<Slot>;

    fn draw(&self, ui: &mut Ui<Self::Choice>, shell: &Shell) {
        let answers = self.saves.iter().map(|(slot, label)| (*slot, label));
        draw_question(ui, self.mode, tr("saves-which"), answers, shell);
    }

    fn choose(&mut self, choice: Self::Choice, _: i32, shell: &mut Shell) -> Transition {
        choice.map_or(Transition::Back, |slot| resume(self.mode, slot, shell))
    }
}

/// The screen that asks before a new game replaces the saved one. The harmless answer starts with
/// the focus.
struct ReplaceQuestion {
    game: Playthrough,
}

#[derive(Clone, Copy, PartialEq)]
enum Answer {
    Continue,
    Replace,
}

impl Screen for ReplaceQuestion {
    type Choice = Option<Answer>;

    fn draw(&self, ui: &mut Ui<Self::Choice>, shell: &Shell) {
        let answers =
            [(Answer::Continue, tr("continue-saved")), (Answer::Replace, tr("replace-saved"))];
        let mode = self.game.setup().mode;
        draw_question(ui, mode, tr("replace-save"), answers, shell);
    }

    fn choose(&mut self, choice: Self::Choice, _: i32, shell: &mut Shell) -> Transition {
        match choice {
            Some(Answer::Continue) => resume(self.game.setup().mode, Slot::Ordinary, shell),
            Some(Answer::Replace) => Transition::open(
                Play::start(self.game.duplicate(), shell).replacing(Slot::Ordinary),
            ),
            None => Transition::Back,
        }
    }
}

/// The screen that stands between quitting and the end while something is not on disk.
pub(super) struct UnsavedScreen {
    /// The ticks until the app quits, or `None` once the player has chosen to wait.
    ticks_left: Option<u32>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum UnsavedChoice {
    Wait,
    Quit,
}

impl Default for UnsavedScreen {
    fn default() -> Self {
        Self { ticks_left: Some(QUIT_COUNTDOWN) }
    }
}

impl Screen for UnsavedScreen {
    type Choice = UnsavedChoice;

    fn draw(&self, ui: &mut Ui<UnsavedChoice>, shell: &Shell) {
        // The window may be a small game's, in which a whole page could not be read.
        let area = overlay_area(shell.window);
        look::ground(ui.scene, shell.window);
        ui.within(shell.window, (area.width, area.height), |ui| {
            let mut dialog = Dialog::new(ui, tr("unsaved"));
            dialog.color_title(palette::ORANGE);
            if let Some(error) = shell.store.write_error() {
                dialog.text(error);
            }
            dialog.text(tr("unsaved-advice"));
            let quit_key = shell.cap(Control::Quit);
            if let Some(ticks) = self.ticks_left {
                let seconds = ticks.div_ceil(100);
                dialog.button(tr("keep-trying"), Some(Key::Escape), UnsavedChoice::Wait);
                dialog.button(
                    tr("quit-in").with("seconds", &seconds),
                    quit_key,
                    UnsavedChoice::Quit,
                );
            } else {
                dialog.button(tr("trying"), Some(Key::Escape), UnsavedChoice::Wait);
                dialog.button(tr("quit"), quit_key, UnsavedChoice::Quit);
            }
            dialog.show(area);
        });
    }

    fn choose(&mut self, choice: UnsavedChoice, _: i32, _: &mut Shell) -> Transition {
        self.ticks_left = None;
        if choice == UnsavedChoice::Quit { Transition::Quit } else { Transition::Stay }
    }

    fn tick(&mut self, _: &mut Shell) -> bool {
        self.ticks_left = self.ticks_left.map(|ticks| ticks.saturating_sub(1));
        self.ticks_left.is_some()
    }

    /// Makes Esc wait, since going back from here would quit.
    fn intercept(&mut self, event: Event, shell: &mut Shell) -> Option<Transition> {
        match event {
            Event::KeyDown { key: Key::Escape, .. } | Event::RightClick => {
                Some(self.choose(UnsavedChoice::Wait, 1, shell))
            }
            _ => None,
        }
    }

    fn successor(&mut self, shell: &mut Shell) -> Option<Transition> {
        (self.ticks_left == Some(0) || shell.store.write_error().is_none())
            .then_some(Transition::Quit)
    }
}
