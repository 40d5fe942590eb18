//! The ways into a game that may be saved: resuming, choosing among saves, and asking before one
//! is replaced.

use jiff::tz::TimeZone;

use super::Shell;
use super::loading::saved_game;
use super::play::Play;
use super::screen::{Activity, Screen, Transition};
use super::ui::{CONTENT, ROW, Ui};
use crate::base::language::{Label, Message, tr};
use crate::engine::look::{self, BODY, UNIT};
use crate::engine::playthrough::Playthrough;
use crate::engine::{Mode, Setup};
use crate::raster::Rect;
use crate::store::Slot;

/// How many saves the list has room for. An older one shows once a newer one is finished.
const MAX_LISTED: usize = 8;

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
        SavedGame::Resume if shell.store.has_save(mode, slot) => saved_game(mode, slot, shell)
            .then(mode, shell, |saved, shell| {
                match saved.and_then(|saved| Play::resume(saved, shell)) {
                    Some(resumed) => Transition::open(resumed.recorded_as(fresh)),
                    None => Transition::open(fresh),
                }
            }),
        SavedGame::Replace => Transition::open(fresh.replacing(slot)),
        SavedGame::Resume | SavedGame::Keep => Transition::open(fresh),
    }
}

/// Opens today's game of a mode that has one, where it was left.
pub(super) fn play_daily(mode: &'static Mode, shell: &mut Shell) -> Transition {
    match Setup::daily(mode, (shell.today)()).map(Playthrough::start) {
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
        // With no game after all, the menu looks for saves again.
        saved
            .and_then(|saved| Play::resume(saved, shell))
            .map_or(Transition::Menu, Transition::open)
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
            let time = jiff::Timestamp::try_from(shell.store.saved_at(mode, slot));
            let day = time.unwrap_or_default().to_zoned(TimeZone::system()).date();
            tr("save-earlier").with("date", &day).to_text(language)
        }
    }
}

/// Draws a page with a question, and a button for each answer. `None` is the way back.
fn draw_question<C: Copy + PartialEq>(
    ui: &mut Ui<Option<C>>,
    mode: &Mode,
    question: Message,
    answers: impl ExactSizeIterator<Item = (C, impl Label)>,
) {
    let top = 8.0 * UNIT;
    let pitch = ROW + UNIT;
    let height = top + answers.len() as f32 * pitch + 5.0 * UNIT;
    let card = Rect::around(CONTENT.center(), 74.0 * UNIT, height);
    look::panel(ui.scene, card);
    let inner = card.inset(3.0 * UNIT, 3.0 * UNIT);
    ui.scene.text(question, inner.row(0.0, top - 2.0 * UNIT), BODY.bold().sized(22.0).centered());
    for (index, (choice, label)) in answers.enumerate() {
        ui.button(inner.row(top + index as f32 * pitch, ROW), label, Some(choice));
    }
    ui.header(mode.title, None);
    ui.footer();
}

/// The saves of a mode that has several.
struct SaveList {
    mode: &'static Mode,
    saves: Vec<(Slot, String)>,
}

impl Activity for SaveList {}

impl Screen for SaveList {
    type Choice = Option<Slot>;

    fn draw(&self, ui: &mut Ui<Self::Choice>, shell: &Shell) {
        let answers = self.saves.iter().map(|(slot, label)| (*slot, label));
        ui.page(shell.window, |ui| draw_question(ui, self.mode, tr("saves-which"), answers));
    }

    fn choose(&mut self, choice: Self::Choice, _: i32, shell: &mut Shell) -> Transition {
        choice.map_or(Transition::Back, |slot| resume(self.mode, slot, shell))
    }
}

/// Asks before a new game replaces the saved one. The harmless answer starts with the focus.
struct ReplaceQuestion {
    game: Playthrough,
}

#[derive(Clone, Copy, PartialEq)]
enum Answer {
    Continue,
    Replace,
}

impl Activity for ReplaceQuestion {}

impl Screen for ReplaceQuestion {
    type Choice = Option<Answer>;

    fn draw(&self, ui: &mut Ui<Self::Choice>, shell: &Shell) {
        let answers =
            [(Answer::Continue, tr("continue-saved")), (Answer::Replace, tr("replace-saved"))];
        let mode = self.game.setup().mode;
        ui.page(shell.window, |ui| {
            draw_question(ui, mode, tr("replace-save"), answers.into_iter())
        });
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
