//! Tells by its content what the player has opened. Nothing here writes a file.

use std::io::{BufRead, Read};
use std::path::Path;
use std::sync::Arc;

use super::Arrival;
use super::data::data_folder_in;
use crate::app::prelude::*;
use crate::base::files::{Files, is_replay};
use crate::base::language::Language;
use crate::base::text;
use crate::engine::code::{self, CodeError, Contents};
use crate::engine::levels::{MAX_LEVELS, MAX_MEGABYTES};
use crate::engine::replay::{Replay, ReplayKind};
use crate::engine::{Catalogue, LevelError, LevelFormat, LevelText};
use crate::graphics::skin::{
    Cause, NewImage, PREVIEW_SIDE, Pack, Package, Photo, Picture, Skin, SkinError, SkinFile,
    Sources, Wanted,
};

/// How much of a file's start is searched for a zip's signature, a replay's first line or a code.
const START_BYTES: u64 = 256 << 10;

/// Something that the player has opened, and that can be used.
pub(super) enum Opened {
    /// Images that are each named after a sprite, with those names.
    Sprites(Vec<(String, NewImage)>),
    Image(NewImage),
    /// A folder or a zip that is a skin as it stands, and that skin as it would load.
    Skin(OpenedPack, Box<Skin>),
    /// A pack of other images, and its first picture if that can be read.
    Pack(OpenedPack, Option<Picture>),
    Levels(NewLevels),
    /// The files of another data folder.
    Data(Pack),
    Game {
        replay: Replay,
        sender: String,
    },
}

impl Opened {
    fn pack(opened: OpenedPack) -> Self {
        let thumbnail =
            |photo: &Photo| Picture::thumbnail(&photo.file, &photo.cut, PREVIEW_SIDE).ok();
        let preview = opened.pictures.first().and_then(thumbnail);
        Self::Pack(opened, preview)
    }
}

/// A pack, with the pictures that it offers and the faults of its atlases.
#[derive(Clone)]
pub(super) struct OpenedPack {
    pub(super) pack: Pack,
    pub(super) pictures: Vec<Photo>,
    pub(super) errors: Vec<SkinError>,
}

impl OpenedPack {
    pub(super) fn of(pack: Pack) -> Self {
        let (pictures, errors) = pack.pictures();
        Self { pack, pictures, errors }
    }
}

/// A set of levels that can be played.
#[derive(Clone)]
pub(super) struct NewLevels {
    pub(super) mode: &'static Mode,
    pub(super) format: &'static dyn LevelFormat,
    /// The set's name as its sender gave it, which is not safe as a file's name.
    pub(super) name: String,
    pub(super) bytes: Arc<[u8]>,
    pub(super) count: usize,
    /// A setup that starts the set's first level.
    pub(super) setup: Setup,
}

/// The reason why something cannot be opened.
pub(super) enum Refusal {
    File(SkinError),
    Code(CodeError),
    /// The file or the text with this name is of no kind that we know.
    Unknown(String),
    /// Several files were opened together, and they are not images.
    Several,
}

impl Label for Refusal {
    fn write(&self, language: &Language, out: &mut String) {
        match self {
            Self::File(error) => error.write(language, out),
            Self::Code(error) => error.write(language, out),
            Self::Unknown(name) => tr("unknown-file").with("file", name).write(language, out),
            Self::Several => tr("one-at-a-time").write(language, out),
        }
    }
}

impl From<SkinError> for Refusal {
    fn from(error: SkinError) -> Self {
        Self::File(error)
    }
}

fn mistake_in(file: &SkinFile, mistake: impl ToString) -> Refusal {
    file.error(Cause::Mistake(mistake.to_string())).into()
}

/// All that a job needs in order to read what has arrived.
pub(super) struct Reader {
    pub(super) files: Arc<dyn Files>,
    pub(super) catalogue: Catalogue,
    /// The name, in the player's language, for something pasted that is no file.
    pub(super) pasted_name: String,
}

impl Reader {
    pub(super) fn read(&self, arrival: Arrival) -> Result<Opened, Refusal> {
        match arrival {
            Arrival::Bytes(bytes) => {
                self.read_file(&SkinFile::in_memory(&self.pasted_name, bytes.into()))
            }
            Arrival::Files(paths) => match &paths[..] {
                [path] if self.files.is_folder(path) => self.read_pack(path, true),
                [path] => self.read_file(&SkinFile::at(self.files.clone(), path.clone())),
                _ => {
                    let file = |path| SkinFile::at(self.files.clone(), path);
                    self.read_several(paths.into_iter().map(file).collect())
                }
            },
        }
    }

    fn read_file(&self, file: &SkinFile) -> Result<Opened, Refusal> {
        let in_file = |cause| Refusal::File(file.error(cause));
        let mut start = Vec::new();
        let mut stream = file.open().map_err(in_file)?.take(START_BYTES);
        stream.read_to_end(&mut start).map_err(|error| in_file(error.into()))?;
        if start.starts_with(b"PK\x03\x04") {
            return self.read_pack(&file.path, false);
        }
        // Texts come before images, since some image formats begin with letters that a text may too.
        let start = text::read_from(&start[..], 1).map_err(|error| in_file(error.into()))?;
        if is_replay(&start) {
            return self.read_replay(file, text::decoded(file.open().map_err(in_file)?), &start);
        }
        match code::read(&start).transpose().map_err(Refusal::Code)? {
            Some(Contents::Replay(text)) => return self.read_replay(file, text.as_bytes(), &text),
            Some(Contents::Levels(set)) => {
                return self.read_levels(file, &set.name, set.text.as_bytes());
            }
            None => {}
        }
        if let Some(image) = NewImage::read(file).map_err(in_file)? {
            return Ok(match image.sprite_name(&self.catalogue.asset_names()) {
                Some(name) => Opened::Sprites(vec![(name, image)]),
                None => Opened::Image(image),
            });
        }
        if file.may_be_atlas() {
            let opened = OpenedPack::of(Pack::of_files(&self.files, vec![file.clone()]));
            return match opened.errors.first() {
                Some(error) => Err(error.clone().into()),
                None if opened.pictures.is_empty() => Err(self.unknown(&file.path)),
                None => Ok(Opened::pack(opened)),
            };
        }
        if file.length().map_err(in_file)? > MAX_MEGABYTES << 20 {
            return Err(self.unknown(&file.path));
        }
        self.read_levels(file, &LevelText::name_of(&file.path), &file.read().map_err(in_file)?)
    }

    /// Reads the replay in `file` from `stream`. `start` is the start of the replay's text.
    fn read_replay(
        &self,
        file: &SkinFile,
        stream: impl BufRead,
        start: &str,
    ) -> Result<Opened, Refusal> {
        let replay = Replay::parse(stream, ReplayKind::Typed, self.catalogue);
        let replay = replay.map_err(|error| mistake_in(file, error))?;
        Ok(Opened::Game { replay, sender: code::sender_of(start) })
    }

    fn unknown(&self, path: &Path) -> Refusal {
        Refusal::Unknown(LevelText::name_of(path))
    }

    /// Reads files that were opened together: as sprites if each is named after one, and otherwise
    /// as a pack.
    fn read_several(&self, files: Vec<SkinFile>) -> Result<Opened, Refusal> {
        let names = self.catalogue.asset_names();
        if !files.is_empty() && files.iter().all(|file| names.is_sprite(&file.name)) {
            let mut sprites: Vec<(String, NewImage)> = Vec::new();
            for file in &files {
                let Opened::Sprites(found) = self.read_file(file)? else {
                    return Err(Refusal::Several);
                };
                sprites.retain(|(name, _)| *name != found[0].0);
                sprites.extend(found);
            }
            return Ok(Opened::Sprites(sprites));
        }
        let opened = OpenedPack::of(Pack::of_files(&self.files, files));
        if opened.pictures.is_empty() { Err(Refusal::Several) } else { Ok(Opened::pack(opened)) }
    }

    /// Reads a folder or a zip. A folder with no images may be a set of levels, one to a file.
    fn read_pack(&self, path: &Path, is_folder: bool) -> Result<Opened, Refusal> {
        let names = self.catalogue.asset_names();
        let package = Package::at(path.into(), is_folder);
        let pack = Pack::open(&self.files, &package, &names)?;
        if let Some(data) = data_folder_in(&pack) {
            return Ok(Opened::Data(data));
        }
        let opened = OpenedPack::of(pack);
        if opened.pack.is_skin(&names) {
            let sources = Sources { skin: Some(package), ..Sources::default() };
            let skin =
                self.catalogue.scanner(self.files.clone(), sources, Wanted::Everything).load();
            return Ok(Opened::Skin(opened, skin.into()));
        }
        if !opened.pictures.is_empty() {
            return Ok(Opened::pack(opened));
        }
        let folder = SkinFile::at(self.files.clone(), path.into());
        for (_, format) in self.catalogue.level_formats() {
            if format.folder_is_set() && !format.files_in(&*self.files, path).is_empty() {
                let loaded = format.load(&*self.files, path);
                let set = loaded.map_err(|error| mistake_in(&folder, error))?.set;
                return self.read_levels(
                    &folder,
                    &format.file_name(&set.name),
                    set.text.as_bytes(),
                );
            }
        }
        Err(self.unknown(path))
    }

    /// Reads the bytes of `file` as a set of levels called `name`. The format that such a name
    /// suggests is tried first.
    fn read_levels(&self, file: &SkinFile, name: &str, bytes: &[u8]) -> Result<Opened, Refusal> {
        let text =
            text::read_from(bytes, MAX_MEGABYTES).map_err(|error| mistake_in(file, error))?;
        let mut formats: Vec<_> = self.catalogue.level_formats().collect();
        formats.sort_by_key(|(_, format)| !format.claims(name.as_ref()));
        let mut first_flaw = None;
        for (mode, format) in formats {
            let parsed = format.parse(&text, format.stem_of(name));
            let count = parsed.levels.len();
            if count > MAX_LEVELS {
                return Err(mistake_in(file, LevelError::too_many(1).cause));
            }
            if count == 0 {
                if format.is_meant(name.as_ref(), &text) {
                    first_flaw = first_flaw.or(parsed.flaws.into_iter().next());
                }
                continue;
            }
            let mut setup = Setup::new(mode, 0);
            setup.levels = Some(LevelText { name: name.into(), text: parsed.text.into() });
            setup.seat_fewest();
            Playthrough::start(setup.clone()).map_err(|error| mistake_in(file, error))?;
            let name = format.stem_of(name).into();
            return Ok(Opened::Levels(NewLevels {
                mode,
                format,
                name,
                bytes: bytes.into(),
                count,
                setup,
            }));
        }
        Err(first_flaw.map_or_else(|| self.unknown(&file.path), |flaw| mistake_in(file, flaw)))
    }
}
