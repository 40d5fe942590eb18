//! The options and levels that the player last chose for a mode, and the row that changes an option.

use super::prelude::*;
use crate::base::files::Files;
use crate::engine::{LevelFile, OptionSpec};
use crate::store::Progress;

/// The key of the option that holds the starting level, counted from 1. The level picker sets it.
pub(super) const LEVEL_OPTION: &str = "level";

/// The options and levels that were last chosen for a mode.
pub(super) struct Chosen {
    /// The options as the player chose them. The setup in `preview` has the values that the game
    /// settled on when it started.
    pub(super) setup: Setup,
    /// A game with these options, at its start.
    pub(super) preview: Playthrough,
    /// The warnings from loading the level file.
    warnings: Vec<String>,
}

impl Chosen {
    /// Reads the options and levels last chosen for a mode. Fails if a game no longer starts with
    /// them. The error has a message only if the level file could not be loaded.
    pub(super) fn read(mode: &'static Mode, shell: &Shell) -> Result<Self, Option<String>> {
        Self::from_progress(mode, shell.store.progress(), &*shell.files)
    }

    fn from_progress(
        mode: &'static Mode,
        progress: &Progress,
        files: &dyn Files,
    ) -> Result<Self, Option<String>> {
        let mut setup = Setup::new(mode, 0);
        let mut warnings = Vec::new();
        for (key, value) in progress.options.get(mode.name).into_iter().flatten() {
            setup.set(key, value).ok();
        }
        if let Some(format) = mode.levels
            && let Some(path) = progress.level_file(mode)
        {
            let LevelFile { set, warnings: flaws, .. } = format.load(files, path)?;
            setup.levels = Some(set);
            warnings = flaws;
        }
        let mut started = Playthrough::start(setup.clone());
        if started.is_err() {
            // The levels may have no room for all who last played.
            setup.seat_fewest();
            started = Playthrough::start(setup.clone());
        }
        Ok(Self { setup, preview: started.map_err(|_| None)?, warnings })
    }

    /// Reads the options and levels last chosen for a mode, and resets them if a game no longer
    /// starts with them. Warns the player of any fault in the level file.
    pub(super) fn open(mode: &'static Mode, shell: &mut Shell) -> Self {
        let mut result = Self::read(mode, shell);
        // A level file may have gone or shrunk since it was chosen.
        if let Err(cause) = result {
            if let Some(cause) = cause {
                shell.warn(cause);
            }
            shell.store.change_progress(|progress| {
                progress.options.entry(mode.name.into()).or_default().remove(LEVEL_OPTION);
                if mode.levels.is_some() {
                    progress.choose_level_file(mode, None);
                }
            });
            result = Self::read(mode, shell);
        }
        let mut chosen = result.unwrap_or_else(|_| {
            shell.store.change_progress(|progress| {
                progress.options.remove(mode.name);
            });
            Self::from_progress(mode, &Progress::default(), &*shell.files)
                .expect("every mode starts by default")
        });
        for warning in chosen.warnings.drain(..) {
            shell.warn_once(warning);
        }
        chosen
    }
}

/// Draws a row with an option's label, and its `value` between two arrows.
pub(super) fn draw_option<C: Copy + PartialEq>(
    ui: &mut Ui<C>,
    rect: Rect,
    spec: &OptionSpec,
    value: &str,
    choice: C,
) {
    let label = spec.describe(value, &ui.shell.language);
    // The arrows stay still while the value changes, for a pointer that rests on one.
    ui.stepper(rect, spec.label, label, choice, 0.53 * rect.width);
}

/// Chooses the value of an option that is `step` places on from `value`.
pub(super) fn step_option(
    mode: &'static Mode,
    spec: &'static OptionSpec,
    value: &str,
    step: i32,
    shell: &mut Shell,
) {
    let current = spec.values().position(|choice| choice == value);
    let (value, _) = spec.choices[stepped(current, step, spec.choices.len())];
    shell.store.change_progress(move |progress| progress.choose(mode.name, spec.key, value));
}
