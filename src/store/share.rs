//! Copies of replays under plain names, for a player to send.

use std::io;

use super::folder::Folder;
use super::writer::{Reply, Write};
use super::{News, Store};
use crate::engine::replay::Replay;

impl Store {
    /// Writes `shared/MODE-DAY-SCORE.replay`, with a number after it if that name is taken.
    pub(crate) fn share(&mut self, replay: Replay, day: jiff::civil::Date, score: u64) {
        let (shared, stem) =
            (self.folder().join("shared"), format!("{}-{day}-{score}", replay.setup.mode.name));
        let first = shared.join(format!("{stem}.replay"));
        self.writer.add(Write::step(first.clone(), move |folder: &Folder| {
            let others = (2..).map(|number| shared.join(format!("{stem}-{number}.replay")));
            let path = [first.clone()]
                .into_iter()
                .chain(others)
                .find(|path| path.symlink_metadata().is_err())
                .unwrap_or_default();
            folder.replace(&path, |out: &mut dyn io::Write| replay.write(out))?;
            folder.reply(Reply::News(News::Shared(path)));
            Ok(())
        }));
    }
}
