//! The files in a zip, which are read where they lie.

use std::path::Path;

use rawzip::{RECOMMENDED_BUFFER_SIZE, ZipLocator};

use super::error::{Cause, SkinError};
use super::file::{Archive, Packed, SkinFile};
use super::names::name_of_bytes;
use super::package::{Contents, MAX_FILES};

const MAX_UNPACKED_BYTES: u64 = 512 << 20;

/// Lists an archive of `length` bytes that is called `path`.
pub(super) fn list(path: &Path, archive: Archive, length: u64) -> Result<Contents, Cause> {
    let mut buffer = vec![0; RECOMMENDED_BUFFER_SIZE];
    let located = ZipLocator::new().locate_in_reader(archive.clone(), &mut buffer, length);
    let zip = located.map_err(|_| Cause::NotAZip)?;
    let (mut contents, mut entries) = (Contents::default(), zip.entries(&mut buffer));
    let (mut count, mut unpacked) = (0, 0_u64);
    while let Some(entry) = entries.next_entry().map_err(|_| Cause::NotAZip)? {
        count += 1;
        unpacked = unpacked.saturating_add(entry.uncompressed_size_hint());
        if count > MAX_FILES || unpacked > MAX_UNPACKED_BYTES {
            return Err(Cause::SkinTooLarge);
        }
        // Some of Windows' own tools write backslashes.
        let name = name_of_bytes(entry.file_path().as_bytes()).replace('\\', "/");
        let parts = Vec::from_iter(name.split('/').filter(|&part| part != "."));
        if parts.contains(&"..")
            || name.starts_with('/')
            || parts.first().is_some_and(|it| it.ends_with(':'))
        {
            contents.errors.push(SkinError { path: path.into(), cause: Cause::Outside(name) });
        } else if !name.ends_with('/') {
            let found = zip.get_entry(entry.wayfinder()).map_err(|_| Cause::NotAZip)?;
            let (start, end) = found.compressed_data_range();
            let packed = Packed {
                archive: archive.clone(),
                range: start..end,
                method: (!entry.flags().is_encrypted()).then(|| entry.compression_method()),
                stamp: (entry.uncompressed_size_hint(), entry.crc32()),
            };
            let name = parts.join("/");
            contents.add(&name, SkinFile { path: path.join(&name), packed: Some(packed) });
        }
    }
    Ok(contents)
}
