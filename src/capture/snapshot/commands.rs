//! The commands that a failed check suggests.

use std::path::{Path, PathBuf};
use std::thread;

use super::history::Parting;
use super::{Check, UPDATE_VARIABLE};
use crate::base::program;

/// The ticks for which a clip of the moment at which two games part runs on, to show what follows.
const AFTERMATH_TICKS: u64 = 50;

impl Check {
    /// The command that repeats this check, and accepts its frames.
    pub(super) fn command_that_updates(&self, program: &str, paths: &[PathBuf]) -> String {
        let mut words = vec!["snapshot".into()];
        words.extend(paths.iter().map(|path| text(path)));
        words.extend(self.look_flags());
        words.extend(flags([
            ("--baselines", self.baselines.as_deref().map(text)),
            ("--tolerance", (self.tolerance > 0).then(|| self.tolerance.to_string())),
            ("--filter", self.filter.clone()),
        ]));
        words.push("--update".into());
        command(program, &words)
    }

    /// The command that draws a clip of the moment at which a replay's game goes another way.
    pub(super) fn command_that_shows(
        &self,
        program: &str,
        replay: &Path,
        parting: Parting,
    ) -> String {
        let Parting { after, by } = parting;
        let name = replay.file_stem().unwrap_or_default().display();
        let mut words = vec!["render".into(), text(replay)];
        words.extend(self.look_flags());
        words.extend(flags([
            ("--from", Some(after.to_string())),
            ("--to", Some((by + AFTERMATH_TICKS).to_string())),
            ("--out", Some(format!("{name}-{after}.gif"))),
        ]));
        command(program, &words)
    }

    /// The command that opens the review of the canvases in a folder.
    pub(super) fn command_that_reviews(&self, folder: &Path) -> String {
        let program = self.catalogue.map_or(program::OURS, |catalogue| catalogue.name);
        command(program, &["snapshot".into(), text(folder), "--review".into()])
    }

    /// The flags that choose this check's assets folder, skin and language.
    fn look_flags(&self) -> Vec<String> {
        flags([
            ("--assets", self.assets.as_deref().map(text)),
            ("--skin", self.skin.as_deref().map(text)),
            ("--lang", self.lang.clone()),
        ])
    }
}

/// The words of those flags that have a value.
fn flags(options: impl IntoIterator<Item = (&'static str, Option<String>)>) -> Vec<String> {
    options.into_iter().filter_map(|(flag, value)| Some([flag.into(), value?])).flatten().collect()
}

/// A command line, with its words quoted for a shell.
fn command(program: &str, words: &[String]) -> String {
    let words = shlex::try_join(words.iter().map(String::as_str)).unwrap_or_default();
    format!("{program} {words}")
}

fn text(path: &Path) -> String {
    path.to_string_lossy().into_owned()
}

/// The command that runs the present test again, and accepts its canvases.
pub(super) fn command_that_updates_this_test() -> String {
    // The test harness names each thread after its test.
    match thread::current().name() {
        Some("main") | None => format!("{UPDATE_VARIABLE}=1 cargo test"),
        Some(test) => format!("{UPDATE_VARIABLE}=1 cargo test {test}"),
    }
}
