//! The largest built-in files: two fonts, the skins and the puzzle's photo. The desktop has them
//! compiled in. The page starts without them, and fetches each once something has asked for it.
//!
//! `.ci/package` copies each of them into the page, under the name by which it is asked for.

pub(crate) use source::*;

/// The name of the font for Chinese and Japanese, which is larger than all the rest of the program.
pub(crate) const CHINESE_FONT: &str = "chinese.ttf";

#[cfg(not(all(feature = "window", target_family = "wasm")))]
mod source {
    /// The bytes of a file, which `compiled_in` gives.
    pub(crate) fn get(
        _name: &'static str,
        compiled_in: impl FnOnce() -> &'static [u8],
    ) -> Option<&'static [u8]> {
        Some(compiled_in())
    }

    /// The number of files that have arrived since the start, of which the desktop has none.
    pub(crate) fn arrivals() -> usize {
        0
    }
}

#[cfg(all(feature = "window", target_family = "wasm"))]
mod source {
    use std::collections::BTreeMap;
    use std::sync::Mutex;

    use crate::base::jobs::lock;

    #[derive(Clone, Copy, PartialEq)]
    enum State {
        Wanted,
        /// The file is on its way, or could not be fetched.
        Requested,
        Arrived(&'static [u8]),
    }

    static FILES: Mutex<BTreeMap<&'static str, State>> = Mutex::new(BTreeMap::new());

    /// The bytes of a file, or `None` until it has been fetched. `_compiled_in` is never called, and
    /// so its bytes are left out of the program.
    pub(crate) fn get(
        name: &'static str,
        _compiled_in: impl FnOnce() -> &'static [u8],
    ) -> Option<&'static [u8]> {
        match *lock(&FILES).entry(name).or_insert(State::Wanted) {
            State::Arrived(bytes) => Some(bytes),
            State::Wanted | State::Requested => None,
        }
    }

    /// The number of files that have arrived since the start.
    pub(crate) fn arrivals() -> usize {
        lock(&FILES).values().filter(|state| matches!(state, State::Arrived(_))).count()
    }

    /// The names of the files that have been asked for since the last call, for the host to fetch.
    pub(crate) fn take_wanted() -> Vec<&'static str> {
        let mut wanted = Vec::new();
        for (&name, state) in lock(&FILES).iter_mut().filter(|(_, state)| **state == State::Wanted)
        {
            *state = State::Requested;
            wanted.push(name);
        }
        wanted
    }

    /// Takes a file that has been fetched.
    pub(crate) fn install(name: &'static str, bytes: Vec<u8>) {
        lock(&FILES).insert(name, State::Arrived(bytes.leak()));
    }
}
