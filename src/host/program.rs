//! The library's entry points: [`Program`] for another crate's games, and the constructors of
//! [`Replay`] and [`Camera`] that need the disk or Centicade's own games.

use std::io;
use std::path::Path;
use std::process::ExitCode;
use std::str::FromStr;
use std::sync::Arc;

#[cfg(all(feature = "cli", not(target_family = "wasm")))]
use super::cli::run;
#[cfg(all(feature = "window", target_family = "wasm"))]
use super::page::run;
use crate::base::program;
use crate::capture::camera::{Camera, whole_skin};
use crate::capture::determinism;
use crate::capture::disk::{Disk, Inputs};
use crate::capture::snapshot::Check;
use crate::engine::replay::{Replay, ReplayError, ReplayKind};
use crate::engine::{Catalogue, Mode};
use crate::games::CATALOGUE;
use crate::graphics::skin::{OwnSkin, Package, Sources, Wanted};

/// An arcade program made of your own games (modes). Declare it as a `static`, for `main` and for
/// your tests.
///
/// # Panics
///
/// Each method but `new` panics if a declaration is faulty, as with two modes of one name. The
/// message says how to mend it.
#[derive(Clone, Copy, Debug)]
pub struct Program(Catalogue);

impl Program {
    /// A program of 1 to 12 modes, in the order of its menu.
    ///
    /// Give it the `name` of its executable, such as `space-pong`. The window shows that as
    /// "Space Pong". The player's files go into a folder of that name, or into the one in the
    /// environment variable `SPACE_PONG_HOME`.
    pub const fn new(name: &'static str, modes: &'static [&'static Mode]) -> Self {
        Self(Catalogue::new(name, modes))
    }

    /// Gives the program a skin of its own, compiled in, so that its executable or its page is all
    /// that a player needs. A player's files lie over it, and replace only what they name.
    ///
    /// ```text
    /// Program::new("asteroids", &[&MODE]).skin(include_skin!("$CARGO_MANIFEST_DIR/skin"))
    /// ```
    ///
    /// The folder has the form of any skin (`docs/skins.md`), and each part may be left out:
    ///
    /// | File | What it is |
    /// |---|---|
    /// | `ship.png` | The image of the sprite `ship`; see [`Art::in_skin`](crate::game::Art::in_skin) |
    /// | `sounds/laser.wav` | The sound [`Sound::Own("laser")`](crate::game::Sound::Own), or a new sound for one of ours |
    /// | `music.ogg` | The music |
    /// | `font.ttf` | The font of all texts |
    /// | `skin.toml` | The colours of the [`palette`](crate::game::palette), and each sprite's `frames` and `smooth` |
    /// | `languages/de.ftl` | Texts for [`Translated`](crate::game::Translated), titles and labels, with `en.ftl` for English |
    /// | `icon.png` | The icon of the window and of the page |
    #[must_use]
    pub const fn skin(self, skin: OwnSkin) -> Self {
        Self(Catalogue { own_skin: Some(skin), ..self.0 })
    }

    /// Does what the command line asks. With no command it opens the menu; the commands are
    /// `play`, `watch`, `render`, `trace`, `snapshot`, `assets` and `scores`.
    ///
    /// Call it from the main thread. Without the feature `window` there is no menu, `play` or
    /// `watch`, and without `cli` it only says that it has no commands. In a browser it starts the
    /// page, and returns at once.
    #[track_caller]
    pub fn run(&self) -> ExitCode {
        let catalogue = self.catalogue();
        program::set_name(catalogue.name);
        run(catalogue)
    }

    /// Reads the text of a replay, for a [`Playthrough`](crate::Playthrough) to play and a
    /// [`Camera`] to draw. `"centicade-replay 1\nmode NAME"` is a new game.
    #[track_caller]
    pub fn replay(&self, text: &str) -> Result<Replay, ReplayError> {
        Replay::parse(text.as_bytes(), ReplayKind::Typed, self.catalogue())
    }

    /// Reads a replay file of one of the program's modes.
    #[track_caller]
    pub fn load(&self, path: impl AsRef<Path>) -> Result<Replay, ReplayError> {
        Replay::open(&Disk, path.as_ref(), self.catalogue())
    }

    /// A camera that draws this program's games, in its [own skin](Self::skin) if it has one.
    #[track_caller]
    pub fn camera(&self) -> Camera {
        Camera::of(self.catalogue())
    }

    /// A camera that draws this program's games in a player's skin. [`Camera::with_skin`] knows only the
    /// sprites of Centicade's own games.
    #[track_caller]
    pub fn camera_with_skin(&self, skin: impl AsRef<Path>) -> io::Result<Camera> {
        Camera::skinned(self.catalogue(), skin.as_ref())
    }

    /// A check of the program's replays against their images: `PROGRAM.snapshots().run(["tests/frames"])`.
    #[track_caller]
    pub fn snapshots(&self) -> Check {
        Check::of(self.catalogue())
    }

    /// Checks, in a test, that the program's games follow from their seeds, options and inputs alone.
    ///
    /// The check plays several seeded games of each mode, for up to 30 seconds of game time, with
    /// random options and input, and with the bot. It plays each again a second later, and a third
    /// time from its save. So it catches rules that read the clock, a global or the order of a
    /// `HashMap`.
    ///
    /// The check sees only what changes the [trace](crate::game::Rules::trace) or the picture in
    /// those games. A rule that looks at the date, or that only a late level reaches, can slip
    /// through.
    ///
    /// # Panics
    ///
    /// If two runs differ, with the first tick and the fields in which they do.
    /// Also if a game plays a [`Sound::Own`](crate::game::Sound::Own) that has no file.
    #[track_caller]
    pub fn assert_deterministic(&self) {
        if let Err(difference) = determinism::check(self.catalogue()) {
            panic!("{difference}");
        }
    }

    #[track_caller]
    fn catalogue(&self) -> Catalogue {
        assert!(
            self.0.name != program::OURS,
            "a program named {:?} would share our files; choose another name",
            self.0.name
        );
        if let Err(fault) = self.0.validate().and_then(|()| check_own_skin(self.0)) {
            panic!("{}: {fault}", self.0.name);
        }
        self.0
    }
}

/// Checks that a program's own skin has an image for each sprite that needs one. It decodes none.
fn check_own_skin(catalogue: Catalogue) -> Result<(), String> {
    let mut scanner = catalogue.scanner(Arc::new(Disk), Sources::default(), Wanted::Translations);
    scanner.scan();
    match scanner.missing_own_sprite() {
        Some(art) => Err(format!(
            "the sprite {0:?} has no image; put {0}.png into the folder that `Program::skin` is given",
            art.name
        )),
        None => Ok(()),
    }
}

/// Runs the `centicade` program.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub fn run_command_line() -> ExitCode {
    run(CATALOGUE)
}

#[cfg(not(any(feature = "window", all(feature = "cli", not(target_family = "wasm")))))]
fn run(_: Catalogue) -> ExitCode {
    crate::base::text::report("this build has no commands; turn on centicade's default features");
    ExitCode::from(2)
}

impl Replay {
    /// Reads a replay file.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, ReplayError> {
        Self::open(&Disk, path.as_ref(), CATALOGUE)
    }
}

impl FromStr for Replay {
    type Err = ReplayError;

    fn from_str(text: &str) -> Result<Self, ReplayError> {
        Self::parse(text.as_bytes(), ReplayKind::Typed, CATALOGUE)
    }
}

impl Camera {
    /// A camera that draws in a skin, which is the name of a built-in skin, or the path of a folder
    /// or a zip.
    ///
    /// The call fails if there is no such skin, or if a file in the skin cannot be used.
    pub fn with_skin(skin: impl AsRef<Path>) -> io::Result<Self> {
        Self::skinned(CATALOGUE, skin.as_ref())
    }

    /// A camera that draws a catalogue's games in the skin with this name or path.
    fn skinned(catalogue: Catalogue, skin: &Path) -> io::Result<Self> {
        let package = Package::find(&Disk, skin, &catalogue.skins(&Disk, &[]))
            .map_err(|unknown| io::Error::new(io::ErrorKind::NotFound, unknown.to_string()))?;
        let sources = Sources { skin: package, ..Sources::default() };
        let skin = whole_skin(catalogue, sources, &mut Inputs::default())
            .map_err(|reasons| io::Error::other(reasons.join("\n")))?;
        Ok(Self::in_english(skin))
    }
}
