//! What the test programs share.

#![allow(dead_code, reason = "each of them uses only some")]

use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};

/// A file or folder under `tests/`.
pub fn fixture(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(path)
}

/// The files in a folder that have an extension.
pub fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|it| it == extension)).collect()
}

/// A PNG with stripes of these colours, each 4 pixels wide and high.
pub fn png(colors: &[[u8; 3]]) -> Vec<u8> {
    let image =
        image::RgbImage::from_fn(4 * colors.len() as u32, 4, |x, _| colors[x as usize / 4].into());
    let mut file = Cursor::new(Vec::new());
    image.write_to(&mut file, image::ImageFormat::Png).unwrap();
    file.into_inner()
}

/// A zip of these files, under exactly these names.
pub fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = rawzip::ZipArchiveWriter::new(Vec::new());
    for (name, bytes) in files {
        let file = archive.new_file(rawzip::path::EntryPath::verbatim(name.as_bytes()));
        let (mut entry, config) =
            file.compression_method(rawzip::CompressionMethod::DEFLATE).start().unwrap();
        let mut writer = config
            .wrap(flate2::write::DeflateEncoder::new(&mut entry, flate2::Compression::fast()));
        writer.write_all(bytes).unwrap();
        let (encoder, descriptor) = writer.finish().unwrap();
        encoder.finish().unwrap();
        entry.finish(descriptor).unwrap();
    }
    archive.finish().unwrap()
}

/// Builds an example, which Cargo gives a test no path to.
pub fn example_program(name: &str) -> PathBuf {
    let mut cargo = std::process::Command::new(env!("CARGO"));
    cargo.args(["build", "--example", name, "--message-format", "json"]);
    let output = cargo.current_dir(fixture("..")).output().unwrap();
    let mut messages =
        serde_json::Deserializer::from_slice(&output.stdout).into_iter::<serde_json::Value>();
    let path = messages.find_map(|message| Some(message.ok()?["executable"].as_str()?.into()));
    path.unwrap_or_else(|| panic!("{}", String::from_utf8_lossy(&output.stderr)))
}
