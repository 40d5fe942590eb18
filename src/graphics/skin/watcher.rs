//! Live reload: a thread that rescans the drop folders, so that decoding never holds up a tick.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, SendError, Sender};
use std::thread;
use std::time::Duration;

use super::{Problem, Scanner, Skin, all_art};

const SCAN_INTERVAL: Duration = Duration::from_millis(200);
/// How long the first frame waits, so that it need not flash the built-in art.
const FIRST_WAIT: Duration = Duration::from_millis(40);

/// The skin that the drop folders make, kept up to date.
pub(crate) struct Watcher {
    skin: Skin,
    skins: Receiver<Skin>,
    problems: Receiver<Problem>,
}

impl Watcher {
    pub(crate) fn start(folders: Vec<PathBuf>) -> Self {
        let ((new_skins, skins), (new_problems, problems)) = (mpsc::channel(), mpsc::channel());
        thread::spawn(move || {
            watch(Scanner::new(folders, all_art().collect()), &new_skins, &new_problems).ok()
        });
        Self { skin: skins.recv_timeout(FIRST_WAIT).unwrap_or_default(), skins, problems }
    }

    pub(crate) fn skin(&self) -> &Skin {
        &self.skin
    }

    /// Takes up the newest skin, and tells whether there was one.
    pub(crate) fn update(&mut self) -> bool {
        self.skins.try_iter().last().map(|skin| self.skin = skin).is_some()
    }

    /// The problems that have arisen since the last call.
    pub(crate) fn problems(&self) -> impl Iterator<Item = Problem> {
        self.problems.try_iter()
    }
}

fn watch(
    mut scanner: Scanner,
    skins: &Sender<Skin>,
    problems: &Sender<Problem>,
) -> Result<(), SendError<()>> {
    let (mut sent, mut suspects, mut reported) = (None, Vec::new(), Vec::new());
    loop {
        let skin = scanner.scan();
        if !sent.as_ref().is_some_and(|sent| skin.looks_like(sent)) {
            skins.send(sent.insert(skin).clone()).map_err(|_| SendError(()))?;
        }
        // A file that is being saved is broken for a moment, so a problem must last for two scans.
        let present = scanner.problems();
        reported.retain(|path| present.iter().any(|problem| problem.path == *path));
        for problem in present.iter().filter(|problem| suspects.contains(*problem)) {
            if !reported.contains(&problem.path) {
                reported.push(problem.path.clone());
                problems.send(problem.clone()).map_err(|_| SendError(()))?;
            }
        }
        suspects = present;
        thread::sleep(SCAN_INTERVAL);
    }
}
