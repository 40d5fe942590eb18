//! One custom file, whose bytes are on disk, in a zip, in memory, or compiled into the program.

use std::fmt;
use std::io::{self, BufRead, BufReader, Read, SeekFrom};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use flate2::read::DeflateDecoder;
use rawzip::{CompressionMethod, RangeReader, ReaderAt, ZipArchive, ZipArchiveEntryWayfinder};

use super::error::{Cause, SkinError};
use super::hash_of;
use super::names::{AssetKind, name_of};
use crate::base::files::{EntryKind, Files, Reader};
use crate::base::text;
use crate::graphics::scene::Art;

/// The made-up folder name that paths of compiled-in files begin with, as shown in messages.
pub(super) const BUILTIN_FOLDER: &str = "(built-in)";

/// The length and the checksum of a file, which tell whether it has changed. The modification time
/// would not do, because an edit may leave it the same.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub(super) struct Stamp {
    pub(super) length: u64,
    pub(super) checksum: u32,
}

/// The place that a file's bytes are read from.
#[derive(Clone)]
pub(super) enum Storage {
    /// The file is at its path in this file system.
    Loose(Arc<dyn Files>),
    Zipped(ZipEntry),
    CompiledIn(&'static [u8]),
    /// The file was pasted, and is nowhere on disk.
    InMemory(Arc<[u8]>),
}

/// A custom file that has been listed, and can be read when it is needed.
#[derive(Clone)]
pub(crate) struct SkinFile {
    /// The file's path, for messages. For a file in a zip, it is the zip's path followed by the
    /// path inside the zip.
    pub(crate) path: PathBuf,
    /// The file's path from the top of its folder or zip, in lower case: `snake/food.png`.
    pub(crate) name: String,
    pub(super) storage: Storage,
}

impl SkinFile {
    /// The file at a path. It is part of no folder or zip, and so its `name` is its file name.
    pub(crate) fn at(files: Arc<dyn Files>, path: PathBuf) -> Self {
        let name = name_of(path.file_name().unwrap_or_default()).to_lowercase();
        Self { path, name, storage: Storage::Loose(files) }
    }

    /// A file that holds these bytes, and is nowhere on disk.
    pub(crate) fn in_memory(name: &str, bytes: Arc<[u8]>) -> Self {
        Self { path: name.into(), name: name.to_lowercase(), storage: Storage::InMemory(bytes) }
    }

    /// Whether the file's extension is one of those that are read for `kind`.
    pub(super) fn has_extension_of(&self, kind: AssetKind) -> bool {
        self.name.rsplit_once('.').is_some_and(|(_, ending)| kind.extensions().contains(&ending))
    }

    /// Whether the file has the extension of an atlas.
    pub(crate) fn may_be_atlas(&self) -> bool {
        self.has_extension_of(AssetKind::Atlas)
    }

    /// The file's [`Self::name`], in the letter case that its path has.
    pub(crate) fn spelled_name(&self) -> String {
        let mut parts: Vec<String> =
            self.path.iter().rev().take(self.name.split('/').count()).map(name_of).collect();
        parts.reverse();
        parts.join("/")
    }

    /// Whether two files have one path but for their extensions, as `a.png` and `a.xml` have.
    pub(super) fn is_namesake_of(&self, other: &Self) -> bool {
        Path::new(&self.name).with_extension("") == Path::new(&other.name).with_extension("")
    }

    /// A sprite's built-in PNG as a file, if the sprite has one.
    pub(super) fn builtin_png(art: &Art) -> Option<Self> {
        let name = format!("{}.png", art.stem());
        let path = Path::new(BUILTIN_FOLDER).join(&name);
        Some(Self { path, name, storage: Storage::CompiledIn(art.png()?) })
    }

    /// The file's absolute path, which identifies it from any working folder. A compiled-in file
    /// keeps its `(built-in)` path.
    pub(crate) fn address(&self) -> PathBuf {
        match std::path::absolute(&self.path) {
            Ok(path) if !self.path.starts_with(BUILTIN_FOLDER) => path,
            _ => self.path.clone(),
        }
    }

    /// Whether `address` is the file's [`Self::address`]. The file names are compared first, which
    /// usually saves a system call.
    pub(crate) fn has_address(&self, address: &Path) -> bool {
        self.path.file_name() == address.file_name() && self.address() == address
    }

    /// A photo's caption in the gallery: its file name without the extension. Built-in photos all
    /// share one file name, so each is captioned with the name of its skin or mode.
    pub(crate) fn caption(&self) -> impl fmt::Display {
        let caption = match self.path.strip_prefix(BUILTIN_FOLDER) {
            Ok(builtin) => builtin.iter().next(),
            Err(_) => self.path.file_stem(),
        };
        caption.unwrap_or_default().display()
    }

    pub(crate) fn error(&self, cause: Cause) -> SkinError {
        SkinError { path: self.path.clone(), cause }
    }

    /// Whether the file is an ordinary one on disk, and not in a zip or compiled in.
    pub(super) fn is_loose(&self) -> bool {
        matches!(self.storage, Storage::Loose(_))
    }

    /// A number that is likely to change when the file does. It is made from the path and metadata,
    /// without reading the content.
    pub(super) fn version(&self) -> u64 {
        match &self.storage {
            Storage::Loose(files) => hash_of((&self.path, files.metadata(&self.path).ok())),
            Storage::Zipped(entry) => hash_of((&self.path, entry.stamp)),
            Storage::CompiledIn(_) => hash_of(&self.path),
            Storage::InMemory(bytes) => hash_of(bytes),
        }
    }

    /// The file's size in bytes, unpacked.
    pub(crate) fn length(&self) -> Result<u64, Cause> {
        Ok(match &self.storage {
            Storage::Loose(files) => files.metadata(&self.path)?.length,
            Storage::Zipped(entry) => entry.stamp.length,
            Storage::CompiledIn(bytes) => bytes.len() as u64,
            Storage::InMemory(bytes) => bytes.len() as u64,
        })
    }

    /// Refuses a file of more than `megabytes`, and reads none of it.
    pub(super) fn check_length(&self, megabytes: u64) -> Result<(), Cause> {
        if self.length()? > megabytes << 20 {
            return Err(Cause::FileTooLarge(megabytes));
        }
        Ok(())
    }

    /// The file's length and checksum. A file of more than `megabytes` is refused before any of it
    /// is read.
    pub(super) fn stamp(&self, megabytes: u64) -> Result<Stamp, Cause> {
        self.check_length(megabytes)?;
        if let Storage::Zipped(entry) = &self.storage {
            return Ok(entry.stamp);
        }
        let mut stream = self.open()?;
        let mut hasher = crc32fast::Hasher::new();
        let mut length = 0;
        while let bytes @ [_, ..] = stream.fill_buf()? {
            let count = bytes.len();
            hasher.update(bytes);
            stream.consume(count);
            length += count as u64;
        }
        Ok(Stamp { length, checksum: hasher.finalize() })
    }

    pub(crate) fn open(&self) -> Result<BufReader<Box<dyn Read + Send + Sync>>, Cause> {
        let stream: Box<dyn Read + Send + Sync> = match &self.storage {
            // Opening a pipe would wait for ever.
            Storage::Loose(files) if files.metadata(&self.path)?.kind != EntryKind::File => {
                return Err(Cause::Unreadable("it is not a file".into()));
            }
            Storage::Loose(files) => files.open(&self.path)?,
            Storage::Zipped(entry) => entry.open()?,
            Storage::CompiledIn(bytes) => Box::new(*bytes),
            Storage::InMemory(bytes) => Box::new(io::Cursor::new(bytes.clone())),
        };
        Ok(BufReader::new(stream))
    }

    /// All of the file's bytes. Fails if the file is past the size limit for images, the highest of
    /// any kind.
    pub(crate) fn read(&self) -> Result<Vec<u8>, Cause> {
        self.check_length(AssetKind::Image.max_megabytes())?;
        let mut bytes = Vec::new();
        self.open()?.read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    /// The file's text. Fails if the file is past the size limit for `kind`.
    pub(super) fn read_text(&self, kind: AssetKind) -> Result<String, Cause> {
        self.check_length(kind.max_megabytes())?;
        Ok(text::read_from(self.open()?, kind.max_megabytes())?)
    }
}

impl fmt::Debug for SkinFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.path.fmt(f)
    }
}

/// The bytes of a zip, in a file or compiled in.
pub(super) type ZipBytes = Arc<dyn ReaderAt + Send + Sync>;

/// A file in a zip, as the zip's directory describes it.
#[derive(Clone)]
pub(super) struct ZipEntry {
    pub(super) zip: Arc<ZipArchive<ZipBytes>>,
    pub(super) position: ZipArchiveEntryWayfinder,
    pub(super) method: CompressionMethod,
    pub(super) is_encrypted: bool,
    pub(super) stamp: Stamp,
}

impl ZipEntry {
    /// A stream of the unpacked bytes. It fails as soon as it passes the length that the zip
    /// declares, since the size limits were checked against that length.
    fn open(&self) -> Result<Box<dyn Read + Send + Sync>, Cause> {
        if self.is_encrypted {
            return Err(Cause::ZipMethod);
        }
        let entry =
            self.zip.get_entry(self.position).map_err(|error| Cause::Damaged(error.to_string()))?;
        // The entry's own reader borrows the zip, and music is played long after this call.
        let (start, end) = entry.compressed_data_range();
        let packed = RangeReader::new(self.zip.get_ref().clone(), start..end);
        match self.method {
            CompressionMethod::STORE => Ok(Box::new(entry.verifying_reader(packed))),
            CompressionMethod::DEFLATE => {
                Ok(Box::new(entry.verifying_reader(DeflateDecoder::new(packed))))
            }
            _ => Err(Cause::ZipMethod),
        }
    }
}

/// An open zip, which several of its files can be read from at once.
pub(super) struct SharedReader {
    pub(super) file: Mutex<Box<dyn Reader>>,
}

impl ReaderAt for SharedReader {
    fn read_at(&self, buffer: &mut [u8], offset: u64) -> io::Result<usize> {
        let mut file = self.file.lock().unwrap_or_else(PoisonError::into_inner);
        file.seek(SeekFrom::Start(offset))?;
        file.read(buffer)
    }
}
