//! Gamepads on Linux: the kernel's `js*` devices, which need no library.

mod device;
mod mapping;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::fs::File;
use std::io::Read;
use std::os::unix::fs::{FileTypeExt, MetadataExt};
use std::path::Path;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use device::Device;
use mapping::Mapping;

use super::Change;

const SEARCH_INTERVAL: Duration = Duration::from_millis(500);
/// A device that floods gets no more than this of a frame's attention.
const MAX_WAITING: usize = 256;

pub(super) struct Source(Receiver<(u64, Change)>);

impl Source {
    /// Looks in `/dev/input`, or in the folder that `CENTICADE_GAMEPADS` names.
    pub(super) fn open() -> Self {
        let (sender, changes) = mpsc::sync_channel(MAX_WAITING);
        let folder = std::env::var_os("CENTICADE_GAMEPADS").unwrap_or("/dev/input".into());
        thread::spawn(move || search(Path::new(&folder), &sender));
        Self(changes)
    }

    pub(super) fn poll(&mut self, mut take: impl FnMut(u64, Change)) {
        self.0.try_iter().take(MAX_WAITING).for_each(|(id, change)| take(id, change));
    }
}

/// Keeps a thread on each device.
fn search(folder: &Path, changes: &SyncSender<(u64, Change)>) {
    let mut readers = HashMap::<u64, JoinHandle<_>>::new();
    loop {
        readers.retain(|_, reader| !reader.is_finished());
        let entries = folder.read_dir().into_iter().flatten().flatten();
        for entry in entries.filter(|entry| entry.file_name().to_string_lossy().starts_with("js")) {
            let Ok(file) = entry.path().metadata() else { continue };
            if file.file_type().is_char_device() || file.file_type().is_fifo() {
                let (changes, id) = (changes.clone(), file.ino());
                let start = || thread::spawn(move || read(&entry.path(), id, &changes));
                readers.entry(id).or_insert_with(start);
            }
        }
        thread::sleep(SEARCH_INTERVAL);
    }
}

/// Follows a device until it is unplugged.
fn read(path: &Path, id: u64, changes: &SyncSender<(u64, Change)>) -> Option<()> {
    let own_mappings = std::env::var("SDL_GAMECONTROLLERCONFIG").unwrap_or_default();
    let mapping = Mapping::of(&Device::at(path)?, &own_mappings);
    let mut file = File::open(path).ok()?;
    let mut bytes = [0; 512];
    let send = |change| changes.send((id, change)).ok();
    // Lamps and keyboards pose as joysticks too. Such a device counts from its first press.
    let mut is_gamepad = mapping.is_certain;
    if is_gamepad {
        send(Change::Plugged(true))?;
    }
    while let Ok(length @ 1..) = file.read(&mut bytes) {
        for &event in bytes[..length].as_chunks().0 {
            if !is_gamepad && mapping::is_press(event) {
                is_gamepad = true;
                send(Change::Plugged(true))?;
            }
            if is_gamepad {
                mapping.decode(event).try_for_each(send)?;
            }
        }
    }
    if is_gamepad { send(Change::Plugged(false)) } else { None }
}
