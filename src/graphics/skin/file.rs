//! One custom file, on disk or inside a zip.

use std::fmt;
use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::ops::Range;
use std::panic::RefUnwindSafe;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use flate2::read::DeflateDecoder;
use rawzip::{CompressionMethod, RangeReader, ReaderAt};

use super::error::Cause;
use super::hash_of;
use super::names::Kind;

/// The length and the checksum of a file's bytes. Its date can lie.
pub(super) type Stamp = (u64, u32);

/// The bytes of a zip, on disk or compiled in.
pub(super) type Archive = Arc<dyn ReaderAt + Send + Sync + RefUnwindSafe>;

/// Where a file lies in an archive.
#[derive(Clone)]
pub(super) struct Packed {
    pub(super) archive: Archive,
    pub(super) range: Range<u64>,
    /// `None` if it is encrypted.
    pub(super) method: Option<CompressionMethod>,
    pub(super) stamp: Stamp,
}

/// A file that has been listed, and can be read when it is needed.
#[derive(Clone)]
pub(crate) struct SkinFile {
    /// What messages call it. In a zip, it goes on from the zip's own path.
    pub(crate) path: PathBuf,
    pub(super) packed: Option<Packed>,
}

impl SkinFile {
    pub(crate) fn on_disk(path: PathBuf) -> Self {
        Self { path, packed: None }
    }

    pub(super) fn compiled_in(path: PathBuf, bytes: &'static [u8]) -> Self {
        let (length, method) = (bytes.len() as u64, Some(CompressionMethod::STORE));
        let stamp = (length, crc32fast::hash(bytes));
        Self {
            path,
            packed: Some(Packed { archive: Arc::new(bytes), range: 0..length, method, stamp }),
        }
    }

    /// Its path from any working folder.
    pub(crate) fn address(&self) -> PathBuf {
        match std::path::absolute(&self.path) {
            Ok(path) if !self.path.starts_with(super::package::BUILTIN_FOLDER) => path,
            _ => self.path.clone(),
        }
    }

    /// As [`Self::address`], with no call to the system for a file of another name.
    pub(crate) fn has_address(&self, address: &Path) -> bool {
        self.path.file_name() == address.file_name() && self.address() == address
    }

    /// Its name or, since the built-in pictures all have one name, that of their skin.
    pub(crate) fn caption(&self) -> impl fmt::Display {
        let builtin = self.path.strip_prefix(super::package::BUILTIN_FOLDER).ok();
        builtin
            .and_then(|path| path.iter().next())
            .or(self.path.file_stem())
            .unwrap_or_default()
            .display()
    }

    /// Its path, unless it is in an archive.
    pub(super) fn disk_path(&self) -> Option<&Path> {
        self.packed.is_none().then_some(&self.path)
    }

    /// A number that is likely to change when the file does, and costs no reading.
    pub(super) fn version(&self) -> u64 {
        let on_disk = self.disk_path().and_then(|path| path.metadata().ok());
        let packed = self.packed.as_ref().map(|packed| packed.stamp);
        hash_of((&self.path, packed, on_disk.map(|it| (it.len(), it.modified().ok()))))
    }

    /// The file's size in bytes, unpacked.
    pub(super) fn length(&self) -> Result<u64, Cause> {
        Ok(match &self.packed {
            Some(packed) => packed.stamp.0,
            None => self.path.metadata()?.len(),
        })
    }

    /// Refuses a file of more than `megabytes`, and reads none of it.
    pub(super) fn checked_length(&self, megabytes: u64) -> Result<u64, Cause> {
        let length = self.length()?;
        if length > megabytes << 20 { Err(Cause::FileTooLarge(megabytes)) } else { Ok(length) }
    }

    /// Refuses a file of more than `megabytes`, before reading any of it.
    pub(super) fn stamp(&self, megabytes: u64) -> Result<Stamp, Cause> {
        let length = self.checked_length(megabytes)?;
        if let Some(packed) = &self.packed {
            return Ok(packed.stamp);
        }
        let (mut stream, mut hasher) = (self.open()?, crc32fast::Hasher::new());
        while let bytes @ [_, ..] = stream.fill_buf()? {
            let length = bytes.len();
            hasher.update(bytes);
            stream.consume(length);
        }
        Ok((length, hasher.finalize()))
    }

    pub(crate) fn open(&self) -> Result<BufReader<Box<dyn Read + Send + Sync>>, Cause> {
        let Some(Packed { archive, range, method, stamp }) = self.packed.clone() else {
            // Opening a pipe would wait for ever.
            if !self.path.metadata()?.is_file() {
                return Err(Cause::Unreadable("it is not a file".into()));
            }
            return Ok(BufReader::new(Box::new(File::open(&self.path)?)));
        };
        let bytes = RangeReader::new(archive, range);
        // The limits were checked against the length that the zip declares.
        Ok(BufReader::new(match method {
            Some(CompressionMethod::STORE) => Box::new(bytes.take(stamp.0)),
            Some(CompressionMethod::DEFLATE) => Box::new(DeflateDecoder::new(bytes).take(stamp.0)),
            _ => return Err(Cause::ZipMethod),
        }))
    }

    pub(crate) fn read(&self) -> Result<Vec<u8>, Cause> {
        // No kind of file may be larger than an image.
        self.checked_length(Kind::Image.max_megabytes())?;
        let mut bytes = Vec::new();
        self.open()?.read_to_end(&mut bytes)?;
        match &self.packed {
            Some(packed) if packed.stamp != (bytes.len() as u64, crc32fast::hash(&bytes)) => {
                Err(Cause::Damaged("its checksum in the zip is wrong".into()))
            }
            _ => Ok(bytes),
        }
    }
}

impl fmt::Debug for SkinFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.path.fmt(f)
    }
}
