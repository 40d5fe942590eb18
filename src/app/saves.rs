//! Resuming a saved game, choosing among saves, and asking before a save is replaced. Also the
//! warning on quitting while something could not be written to disk.

use jiff::civil::Date;

use super::dialog::Dialog;
use super::loading::saved_game;
use super::page::overlay_area;
use super::play::{Play, SavedGame};
use super::prelude::*;
use crate::store::Slot;

/// The most saves that are listed. One left out appears once a listed game has been finished.
const MAX_LISTED: usize = 8;
/// How long the warning about unsaved data shows before the app quits anyway, in ticks of 10 ms.
const QUIT_COUNTDOWN: u32 = 400;

/// Opens a mode's game of a day, resuming that day's save if there is one. Does nothing if the mode has
/// no daily game.
pub(super) fn play_daily(mode: &'static Mode, day: Date, shell: &mut Shell) -> Transition {
    match Setup::daily(mode, day).map(Playthrough::start) {
        Some(Ok(game)) => Play::start(game, shell).open(SavedGame::Resume, shell),
        _ => Transition::Stay,
    }
}

/// Opens a new game that is neither a daily game nor a race. Asks first if it would replace a save.
pub(super) fn play_new(game: Playthrough, shell: &mut Shell) -> Transition {
    let mode = game.setup().mode;
    if shell.store.has_save(mode, Slot::Ordinary) {
        let saves = vec![(Slot::Ordinary, tr("continue-saved").to_text(&shell.language))];
        Transition::open(SaveQuestion { mode, saves, new_game: Some(game) })
    } else {
        Transition::open(Play::start(game, shell))
    }
}

/// Resumes a mode's only save, or lists its saves if it has several. With no save, it returns to
/// the home screen.
pub(super) fn continue_playing(mode: &'static Mode, shell: &mut Shell) -> Transition {
    match shell.store.saves(mode)[..] {
        [] => Transition::Menu,
        [only] => resume(mode, only, shell),
        ref slots => {
            let named = slots.iter().map(|&slot| (slot, describe(mode, slot, shell)));
            let saves = named.take(MAX_LISTED).collect();
            Transition::open(SaveQuestion { mode, saves, new_game: None })
        }
    }
}

fn resume(mode: &'static Mode, slot: Slot, shell: &mut Shell) -> Transition {
    saved_game(mode, slot, shell).then(mode, shell, |saved, shell| {
        // If the save has gone, the menu looks for saves again.
        Play::resume(saved, None, shell).unwrap_or(Transition::Menu)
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

/// The screen that asks which save to resume, or whether a new game is to replace the saved one.
struct SaveQuestion {
    mode: &'static Mode,
    /// Each save on offer, with the words on its button.
    saves: Vec<(Slot, String)>,
    new_game: Option<Playthrough>,
}

#[derive(Clone, Copy, PartialEq)]
enum Answer {
    Resume(Slot),
    Replace,
    Back,
}

impl Screen for SaveQuestion {
    type Choice = Answer;

    fn draw(&self, ui: &mut Ui<Answer>) {
        ui.page(|ui, page| {
            let question =
                if self.new_game.is_some() { tr("replace-save") } else { tr("saves-which") };
            let mut dialog = Dialog::new(ui, question);
            // The harmless answers come first, so that one of them starts with the focus.
            for (slot, label) in &self.saves {
                dialog.button(label, None, Answer::Resume(*slot));
            }
            if self.new_game.is_some() {
                dialog.button(tr("replace-saved"), None, Answer::Replace);
            }
            dialog.show(page.content);
            ui.header(page, self.mode.title, Answer::Back);
            ui.footer(page, &USUAL_HINTS, None);
        });
    }

    fn choose(&mut self, answer: Answer, _: i32, shell: &mut Shell) -> Transition {
        match (answer, &self.new_game) {
            (Answer::Resume(slot), _) => resume(self.mode, slot, shell),
            (Answer::Replace, Some(game)) => {
                Transition::open(Play::start(game.duplicate(), shell).replacing(Slot::Ordinary))
            }
            _ => Transition::Back,
        }
    }
}

/// The warning that is shown on quitting if something could not be written to disk.
#[derive(Default)]
pub(super) struct UnsavedScreen {
    /// The ticks since the screen opened. The app quits at [`QUIT_COUNTDOWN`].
    ticks: u32,
    /// Whether the player has stopped the countdown.
    is_waiting: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum UnsavedChoice {
    Wait,
    Quit,
}

impl Screen for UnsavedScreen {
    type Choice = UnsavedChoice;

    fn draw(&self, ui: &mut Ui<UnsavedChoice>) {
        let shell = ui.shell;
        // The window may be a small game's, in which a whole page could not be read.
        let area = overlay_area(shell);
        look::ground(ui.scene, shell.window);
        ui.within(shell.window, area, |ui| {
            let mut dialog = Dialog::new(ui, tr("unsaved"));
            dialog.title_color = palette::ORANGE;
            if let Some(error) = shell.store.write_error() {
                dialog.text(error);
            }
            dialog.text(tr("unsaved-advice"));
            let quit_key = shell.cap(Control::Quit);
            if self.is_waiting {
                dialog.button(tr("trying"), Some(Key::Escape), UnsavedChoice::Wait);
                dialog.button(tr("quit"), quit_key, UnsavedChoice::Quit);
            } else {
                let seconds = (QUIT_COUNTDOWN - self.ticks).div_ceil(100);
                let quit = tr("quit-in").with("seconds", &seconds);
                dialog.button(tr("keep-trying"), Some(Key::Escape), UnsavedChoice::Wait);
                dialog.button(quit, quit_key, UnsavedChoice::Quit);
            }
            dialog.show(area);
        });
    }

    fn choose(&mut self, choice: UnsavedChoice, _: i32, _: &mut Shell) -> Transition {
        self.is_waiting = true;
        if choice == UnsavedChoice::Quit { Transition::Quit } else { Transition::Stay }
    }

    fn tick(&mut self, _: &mut Shell) -> bool {
        self.ticks = (self.ticks + 1).min(QUIT_COUNTDOWN);
        !self.is_waiting
    }

    /// Makes Esc and a right click stop the countdown, since going back from here would quit.
    fn intercept(&mut self, event: Event, shell: &mut Shell) -> Option<Transition> {
        match event {
            Event::KeyDown { key: Key::Escape, .. } | Event::RightClick => {
                Some(self.choose(UnsavedChoice::Wait, 1, shell))
            }
            _ => None,
        }
    }

    fn successor(&mut self, shell: &mut Shell) -> Option<Transition> {
        let is_due = !self.is_waiting && self.ticks == QUIT_COUNTDOWN;
        (is_due || shell.store.write_error().is_none()).then_some(Transition::Quit)
    }
}
