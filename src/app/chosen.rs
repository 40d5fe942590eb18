//! The options and levels that were last chosen for a mode.

use super::Shell;
use crate::base::files::Files;
use crate::engine::playthrough::Playthrough;
use crate::engine::{LevelFile, Mode, Setup};
use crate::store::Progress;

/// The option that the level picker sets.
pub(super) const LEVEL_OPTION: &str = "level";

pub(super) struct Chosen {
    /// The options as chosen, where the preview has them as they were worked out.
    pub(super) setup: Setup,
    pub(super) preview: Playthrough,
    /// What is wrong with the level file.
    warnings: Vec<String>,
}

impl Chosen {
    /// Fails if they no longer start, with the cause if a file is to blame.
    pub(super) fn read(
        mode: &'static Mode,
        progress: &Progress,
        files: &dyn Files,
    ) -> Result<Self, Option<String>> {
        let (mut setup, mut warnings) = (Setup::new(mode, 0), Vec::new());
        for (key, value) in progress.options.get(mode.name).into_iter().flatten() {
            setup.set(key, value).ok();
        }
        if let Some((format, path)) = mode.levels.zip(progress.level_file(mode)) {
            let LevelFile { set, warnings: flaws, .. } = format.load(files, path)?;
            (setup.levels, warnings) = (Some(set), flaws);
        }
        let preview = Playthrough::start(setup.clone()).or_else(|_| {
            // The levels may have no room for all who last played.
            setup.seat_fewest();
            Playthrough::start(setup.clone()).map_err(|_| None)
        })?;
        Ok(Self { setup, preview, warnings })
    }

    /// Reads them, forgets those that no longer start, and tells the player what is wrong.
    pub(super) fn open(mode: &'static Mode, shell: &mut Shell) -> Self {
        // A level file may have gone or shrunk since it was chosen.
        let chosen = Self::read(mode, shell.store.progress(), &*shell.files).or_else(|cause| {
            cause.into_iter().for_each(|cause| shell.warn(cause));
            shell.store.change_progress(|progress| {
                progress.options.entry(mode.name.into()).or_default().remove(LEVEL_OPTION);
                if mode.levels.is_some() {
                    progress.choose_level_file(mode, None);
                }
            });
            Self::read(mode, shell.store.progress(), &*shell.files)
        });
        let mut chosen = chosen.unwrap_or_else(|_| {
            shell.store.change_progress(|progress| drop(progress.options.remove(mode.name)));
            Self::read(mode, &Progress::default(), &*shell.files)
                .expect("every mode starts with its defaults")
        });
        chosen.warnings.drain(..).for_each(|warning| shell.warn_once(warning));
        chosen
    }
}
